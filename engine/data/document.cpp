#include "engine/data/document.hpp"

#include "engine/data/node.hpp"

#include <iterator>
#include <set>
#include <utility>

namespace carom::data {
namespace {

using detail::Kind;
using detail::Node;

// A lone earlier value counts as a list of one, as it does for readers.
void append(std::unique_ptr<Node>& earlier, std::unique_ptr<Node> list) {
    if (earlier->kind == Kind::list) {
        list->children.insert(list->children.begin(), std::make_move_iterator(earlier->children.begin()),
                              std::make_move_iterator(earlier->children.end()));
    } else {
        list->children.insert(list->children.begin(), std::move(earlier));
    }
    earlier = std::move(list);
}

void merge(Node& into, Node& from, Problems& problems) {
    for (std::unique_ptr<Node>& child : from.children) {
        const auto [place, fresh] = into.index_by_key.emplace(child->key, into.children.size());
        if (fresh) {
            into.children.push_back(std::move(child));
            continue;
        }
        std::unique_ptr<Node>& earlier = into.children[place->second];
        if (earlier->kind == Kind::table && child->kind == Kind::table) {
            merge(*earlier, *child, problems);
        } else if (child->appends) {
            append(earlier, std::move(child));
        } else if (earlier->layer == child->layer) {
            problems.add(origin_of(*child),
                         in_quotes(child->key) + " is already set at " + to_string(origin_of(*earlier)));
        } else if (earlier->kind == Kind::table) {
            problems.add(origin_of(*child), in_quotes(child->key) + " must be a table, as it is at " +
                                                to_string(origin_of(*earlier)));
        } else {
            earlier = std::move(child);
        }
    }
}

void gather_asked(const Node& node, std::set<std::string>& keys) {
    keys.insert(node.asked.begin(), node.asked.end());
    for (const auto& child : node.children) {
        gather_asked(*child, keys);
    }
}

} // namespace

Document::Document() : root_(std::make_unique<Node>()), problems_(std::make_unique<Problems>()) {}

Document::Document(const std::string& file, std::string_view text) : Document() {
    add(file, text);
}

Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

void Document::add(const std::string& file, std::string_view text, int layer, std::string_view only_table) {
    if (!root_->file) {
        root_->file = std::make_shared<const std::string>(file);
        root_->line = 1;
    }
    const std::unique_ptr<Node> parsed = detail::parse_toml(file, text, layer, *problems_);
    if (!parsed) {
        root_->incomplete = true;
        unparsed_text_ += text;
    } else if (only_table.empty()) {
        merge(*root_, *parsed, *problems_);
    } else if (const auto found = parsed->index_by_key.find(only_table);
               found != parsed->index_by_key.end()) {
        Node& table = *parsed->children[found->second];
        if (Value(table, *problems_).expect_table()) {
            merge(*root_, table, *problems_);
        }
    }
}

Value Document::root() const {
    return {*root_, *problems_};
}

bool Document::unparsed_file_mentions(std::string_view word) const {
    return !word.empty() && unparsed_text_.find(word) != std::string::npos;
}

std::vector<std::string> Document::known_keys() const {
    std::set<std::string> keys;
    gather_asked(*root_, keys);
    return {keys.begin(), keys.end()};
}

void Document::finish() const {
    root().report_unread();
    problems_->throw_if_any();
}

} // namespace carom::data
