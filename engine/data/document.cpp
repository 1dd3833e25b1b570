#include "engine/data/document.hpp"

#include "engine/data/merge.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace carom::data {
namespace {

using detail::Node;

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
        // Without its zero bytes, even a file in UTF-16 shows which names it holds.
        std::ranges::remove_copy(text, std::back_inserter(unparsed_text_), '\0');
    } else if (only_table.empty()) {
        detail::merge(*root_, *parsed, *problems_);
    } else if (const auto found = parsed->index_by_key.find(only_table);
               found != parsed->index_by_key.end()) {
        Node& table = *parsed->children[found->second];
        if (Value(table, *problems_).expect_table()) {
            detail::merge(*root_, table, *problems_);
        }
    }
}

void Document::resolve_extensions() {
    detail::resolve_extensions(*root_, *problems_);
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
