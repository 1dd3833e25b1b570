#include "engine/data/node.hpp"

#include "engine/data/document.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <locale>
#include <utility>

namespace carom::data::detail {
namespace {

int line_of(const toml::source_position& position) {
    return std::max(1, static_cast<int>(position.line));
}

class Converter {
public:
    Converter(const std::string& file, int layer, Problems& problems)
        : file_(std::make_shared<const std::string>(file)), layer_(layer), problems_(&problems) {}

    [[nodiscard]] std::unique_ptr<Node> convert(const toml::node& source, std::string_view key,
                                                int depth) const {
        auto node = std::make_unique<Node>();
        node->key = key;
        node->file = file_;
        node->line = line_of(source.source().begin);
        node->layer = layer_;
        if (depth > Document::most_depth) {
            problems_->add(origin_of(*node),
                           "nested more than " + std::to_string(Document::most_depth) + " deep");
        } else if (const auto* table = source.as_table()) {
            fill_table(*node, *table, depth);
        } else if (const auto* list = source.as_array()) {
            fill_list(*node, *list, depth);
        } else {
            fill_scalar(*node, source);
        }
        return node;
    }

private:
    void fill_table(Node& node, const toml::table& table, int depth) const {
        // toml++ keeps keys in alphabetical order.
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [key, value] : table) {
            entries.emplace_back(&key, &value);
        }
        std::stable_sort(entries.begin(), entries.end(), [](const auto& left, const auto& right) {
            return left.first->source().begin < right.first->source().begin;
        });
        for (const auto& [key, value] : entries) {
            node.index_by_key.emplace(key->str(), node.children.size());
            node.children.push_back(convert(*value, key->str(), depth + 1));
        }
    }

    void fill_list(Node& node, const toml::array& list, int depth) const {
        node.kind = Kind::list;
        node.appends = !list.empty() && list.front().value<std::string_view>() == "+";
        node.removes = list.size() > 1 && list.front().value<std::string_view>() == "-";
        for (std::size_t index = node.appends || node.removes ? 1 : 0; index < list.size(); ++index) {
            node.children.push_back(convert(list[index], node.key, depth + 1));
        }
    }

    static void fill_scalar(Node& node, const toml::node& source) {
        if (const auto* text = source.as_string()) {
            node.kind = Kind::text;
            node.text = text->get();
            const auto breaks = static_cast<int>(std::count(node.text.begin(), node.text.end(), '\n'));
            node.text_line = std::max(node.line, line_of(source.source().end) - breaks);
        } else if (const auto* integer = source.as_integer()) {
            node.kind = Kind::integer;
            node.integer = integer->get();
        } else if (const auto* decimal = source.as_floating_point()) {
            node.kind = Kind::decimal;
            node.decimal = decimal->get();
        } else if (const auto* flag = source.as_boolean()) {
            node.kind = Kind::flag;
            node.integer = flag->get() ? 1 : 0;
        } else {
            node.kind = Kind::date;
        }
    }

    std::shared_ptr<const std::string> file_;
    int layer_;
    Problems* problems_;
};

// toml++ recurses once for each part of a dotted key and sets no limit on them. Returns the first
// line with too many dots, or 0.
int overly_dotted_line(std::string_view text) {
    int line = 1;
    int dots = 0;
    for (const char letter : text) {
        if (letter == '\n') {
            ++line;
            dots = 0;
        } else if (letter == '.' && ++dots > Document::most_dots_a_line) {
            return line;
        }
    }
    return 0;
}

// The first line that is not UTF-8 text, or 0. The zero bytes of UTF-16 are valid UTF-8, but are not text.
int misencoded_line(std::string_view text) {
    using Decoder = std::codecvt<char32_t, char8_t, std::mbstate_t>;
    const std::u8string bytes(text.begin(), text.end());
    std::mbstate_t state{};
    const auto valid =
        static_cast<std::size_t>(std::use_facet<Decoder>(std::locale::classic())
                                     .length(state, bytes.data(), bytes.data() + bytes.size(), bytes.size()));
    const std::string_view good = text.substr(0, std::min(valid, text.find('\0')));
    return good.size() == text.size() ? 0 : 1 + static_cast<int>(std::ranges::count(good, '\n'));
}

} // namespace

std::unique_ptr<Node> parse_toml(const std::string& file, std::string_view text, int layer,
                                 Problems& problems) {
    if (const int line = misencoded_line(text); line != 0) {
        problems.add({file, line}, "this file is not UTF-8 text; save it as UTF-8");
        return nullptr;
    }
    if (const int line = overly_dotted_line(text); line != 0) {
        problems.add({file, line},
                     "more than " + std::to_string(Document::most_dots_a_line) + " dots on one line");
        return nullptr;
    }
    try {
        return Converter(file, layer, problems).convert(toml::parse(text), "", 0);
    } catch (const toml::parse_error& error) {
        problems.add({file, line_of(error.source().begin)}, std::string(error.description()));
        return nullptr;
    }
}

} // namespace carom::data::detail
