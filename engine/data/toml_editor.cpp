#include "engine/data/toml_editor.hpp"

#include "engine/data/toml_text.hpp"

#include <algorithm>

namespace carom::data::detail {
namespace {

using Steps = std::span<const PathStep>;

std::string dotted_key(Steps path) {
    std::string key;
    for (const PathStep& step : path) {
        if (const auto* name = std::get_if<std::string>(&step)) {
            key += (key.empty() ? "" : ".") + toml_key(*name);
        }
    }
    return key;
}

// How many steps of `path` lead to the table or list in whose own text the end of `path` is written.
std::size_t depth_of_holder(const TomlSource& source, Steps path) {
    std::size_t depth = path.size() - 1;
    while (source.at(path.first(depth)) == nullptr || source.is_dotted(*source.at(path.first(depth)))) {
        --depth;
    }
    return depth;
}

// A table that has no header of its own goes with its last key.
void drop_empty_tables(toml::node& node) {
    if (toml::array* list = node.as_array()) {
        std::ranges::for_each(*list, drop_empty_tables);
    } else if (toml::table* table = node.as_table()) {
        for (auto entry = table->begin(); entry != table->end();) {
            drop_empty_tables(entry->second);
            const bool empty = entry->second.is_table() && entry->second.as_table()->empty();
            entry = empty ? table->erase(entry) : std::next(entry);
        }
    }
}

} // namespace

TomlEditor::TomlEditor(std::string text)
    : now_(std::move(text)), meant_(now_.root),
      line_end_(now_.text.compare(now_.line_end(0), 1, "\r") == 0 ? "\r\n" : "\n") {}

bool TomlEditor::faithful() const {
    toml::table written = now_.root;
    toml::table meant = meant_;
    drop_empty_tables(written);
    drop_empty_tables(meant);
    return written == meant;
}

void TomlEditor::set(const TomlPath& path, const toml::node& value, const std::string& spelling) {
    mean(path, nullptr);
    mean(path, &value);
    if (const toml::node* old = now_.at(path); old != nullptr && in_one_piece(*old)) {
        splice(now_.begin(*old), now_.end(*old), spelling);
    } else {
        remove(path);
        add_pair(path, spelling);
    }
}

void TomlEditor::insert(const TomlPath& path, const toml::node& item, const TomlSource& source) {
    mean(path, &item);
    const toml::node* list = now_.at(Steps(path).first(path.size() - 1));
    if (list != nullptr && in_one_piece(*list)) {
        add_item(*list->as_array(), std::get<std::size_t>(path.back()), source.spelling(item));
        return;
    }
    std::string section = "[[" + dotted_key(path) + "]]\n";
    for (const auto& [key, value] : entries_of(*item.as_table())) {
        section += toml_key(key) + " = " + source.spelling(*value) + '\n';
    }
    if (const toml::node* next = now_.at(path)) {
        // The comments straight above a header belong to it.
        std::size_t line = next->source().begin.line - 1;
        while (line > 0 && now_.text[now_.past_blanks(now_.lines[line - 1])] == '#') {
            --line;
        }
        splice(now_.lines[line], now_.lines[line], section + '\n');
    } else {
        append_section(section);
    }
}

void TomlEditor::erase(const TomlPath& path) {
    mean(path, nullptr);
    remove(path);
}

void TomlEditor::splice(std::size_t begin, std::size_t end, const std::string& words) {
    std::string text = now_.text.substr(0, begin);
    for (const char byte : words) {
        text += byte == '\n' ? line_end_ : std::string(byte == '\r' ? 0 : 1, byte);
    }
    now_ = TomlSource(text + now_.text.substr(end));
}

// A line that is left blank goes too. A comment stays.
void TomlEditor::cut(std::size_t begin, std::size_t end) {
    if (now_.past_blanks(now_.line_begin(begin)) == begin) {
        end = now_.past_blanks(end);
        if (end == now_.line_end(end)) {
            begin = now_.line_begin(begin);
            end = std::min(now_.text.find('\n', end), now_.text.size() - 1) + 1;
        }
    }
    splice(begin, end, "");
}

void TomlEditor::append_section(const std::string& section) {
    const std::string& text = now_.text;
    const bool parted = text.size() == now_.lines[0] || text.ends_with('\n' + line_end_);
    splice(text.size(), text.size(), (parted ? "" : (text.ends_with('\n') ? "\n" : "\n\n")) + section);
}

void TomlEditor::add_pair(const TomlPath& path, const std::string& spelling) {
    const Steps steps(path);
    const std::size_t depth = depth_of_holder(now_, steps);
    const toml::node& holder = *now_.at(steps.first(depth));
    const std::string pair = dotted_key(steps.subspan(depth)) + " = " + spelling;
    // It goes beside the dotted keys that begin as it does, if there are any.
    const toml::node* kin = now_.at(steps.first(depth + 1));
    const std::size_t last = now_.end_of_pairs(kin != nullptr ? *kin : holder);
    const bool direct = depth + 1 == path.size();
    if (in_one_piece(holder)) {
        const std::size_t place = last != 0 ? last : now_.begin(holder) + 1;
        splice(place, place, last != 0 ? ", " + pair : ' ' + pair + ' ');
    } else if (last != 0 && (direct || kin != nullptr)) {
        splice(now_.line_end(last), now_.line_end(last), '\n' + now_.indentation(last) + pair);
    } else if (direct && depth == 0) {
        splice(now_.lines[0], now_.lines[0], pair + '\n');
    } else if (direct && now_.has_header(steps.first(depth))) {
        const std::size_t place = now_.line_end(now_.begin(holder));
        splice(place, place, '\n' + pair);
    } else {
        append_section('[' + dotted_key(steps.first(path.size() - 1)) + "]\n" + dotted_key(steps.last(1)) +
                       " = " + spelling + '\n');
    }
}

void TomlEditor::add_item(const toml::array& list, std::size_t index, const std::string& spelling) {
    if (list.empty()) {
        splice(now_.begin(list) + 1, now_.begin(list) + 1, spelling);
        return;
    }
    const toml::node& neighbour = list[std::min(index, list.size() - 1)];
    const std::size_t begin = now_.begin(neighbour);
    const std::size_t end = now_.end(neighbour);
    const bool own_line = now_.past_blanks(now_.line_begin(begin)) == begin;
    const std::string gap = own_line ? '\n' + now_.indentation(begin) : " ";
    const std::size_t line_end = now_.line_end(end);
    if (index < list.size()) {
        splice(begin, begin, spelling + ',' + gap);
    } else if (line_end < now_.end(list) && now_.text[now_.past_blanks(end)] == ',') {
        splice(line_end, line_end, '\n' + now_.indentation(begin) + spelling + ',');
    } else {
        splice(end, end, ',' + gap + spelling);
    }
}

void TomlEditor::remove(TomlPath path) {
    const toml::node* node = now_.at(path);
    if (node == nullptr) {
        return;
    }
    if (in_one_piece(*node)) {
        const toml::node& holder = *now_.at(Steps(path).first(depth_of_holder(now_, path)));
        if (in_one_piece(holder)) {
            remove_with_comma(holder, *node);
        } else {
            cut(now_.past_blanks(now_.line_begin(now_.begin(*node))), now_.end(*node));
        }
    } else if (node->is_table() && node->as_table()->empty()) {
        // The blank line that parted the header from what is above it goes with it.
        const std::size_t line = now_.line_begin(now_.begin(*node));
        const bool parted = now_.text.substr(0, line).ends_with('\n' + line_end_);
        cut(now_.begin(*node), now_.end(*node));
        splice(line - (parted ? line_end_.size() : 0), line, "");
    } else {
        TomlPath part = path;
        part.push_back(node->is_table() ? PathStep(entries_of(*node->as_table()).back().first)
                                        : PathStep(node->as_array()->size() - 1));
        remove(std::move(part));
        remove(std::move(path));
    }
}

void TomlEditor::remove_with_comma(const toml::node& holder, const toml::node& value) {
    const std::string text = now_.text;
    std::size_t begin = now_.begin(value);
    if (holder.is_table()) {
        begin = text.find_first_not_of(", \t",
                                       std::max(now_.end_of_pairs(holder, begin), now_.begin(holder) + 1));
    }
    const std::size_t end = now_.end(value);
    std::size_t next = text.find_first_not_of(" \t\r\n", end);
    while (text[next] == '#') {
        next = text.find_first_not_of(" \t\r\n", now_.line_end(next));
    }
    const std::size_t previous = text.find_last_not_of(" \t", begin - 1);
    if (text[next] != ',') {
        cut(text[previous] == ',' ? previous : begin, end);
    } else if (next == now_.past_blanks(end)) {
        cut(begin, now_.past_blanks(next + 1));
    } else {
        splice(begin, next + 1, text.substr(end, next - end));
    }
}

// Inserts into the tree, or erases from it if there is no value.
void TomlEditor::mean(const TomlPath& path, const toml::node* value) {
    toml::node* parent = &meant_;
    for (std::size_t depth = 0; depth + 1 < path.size(); ++depth) {
        if (const auto* key = std::get_if<std::string>(&path[depth]);
            key != nullptr && path[depth + 1].index() == 0) {
            parent->as_table()->insert(*key, toml::table{});
        } else if (key != nullptr) {
            parent->as_table()->insert(*key, toml::array{});
        }
        parent = node_at(parent, Steps(path).subspan(depth, 1));
    }
    if (toml::array* list = parent->as_array()) {
        const auto place = list->cbegin() + static_cast<std::ptrdiff_t>(std::get<std::size_t>(path.back()));
        value != nullptr ? list->insert(place, *value) : list->erase(place);
    } else if (value != nullptr) {
        parent->as_table()->insert(std::get<std::string>(path.back()), *value);
    } else {
        parent->as_table()->erase(std::get<std::string>(path.back()));
    }
}

} // namespace carom::data::detail
