// Finds the single changes that carry the difference between two texts over to a third.
#include "engine/data/document.hpp"
#include "engine/data/toml_editor.hpp"
#include "engine/data/toml_text.hpp"

#include <algorithm>

namespace carom::data {
namespace {

using detail::TomlEditor;
using detail::TomlPath;
using detail::TomlSource;

bool same_value(const toml::node* one, const toml::node* other) {
    return one == nullptr || other == nullptr ? one == other : one->visit([other](const auto& typed) {
        const auto* alike = other->as<std::remove_cvref_t<decltype(typed)>>();
        return alike != nullptr && *alike == typed;
    });
}

TomlPath operator/(TomlPath path, detail::PathStep step) {
    path.push_back(std::move(step));
    return path;
}

// Without indentation and blank lines. There are none unless the node is a text.
std::vector<std::string_view> rows_in(const toml::node* grid) {
    const std::string_view text = grid != nullptr ? grid->value_or(std::string_view()) : "";
    std::vector<std::string_view> rows;
    for (std::size_t end = 0, begin = 0; (begin = text.find_first_not_of(" \t\r\n", end)) != text.npos;) {
        end = text.find_last_not_of(" \t\r\n", text.find('\n', begin)) + 1;
        rows.push_back(text.substr(begin, end - begin));
    }
    return rows;
}

// Carries changes whose new values are nodes of `source`. A null node is an absent value.
class ChangeCarrier {
public:
    ChangeCarrier(TomlEditor& editor, const TomlSource& source) : editor_(&editor), source_(&source) {}

    void carry(const TomlPath& path, const toml::node* before, const toml::node* after) const {
        const toml::node* own = editor_->now().at(path);
        if (same_value(before, after) || same_value(own, after)) {
            return;
        }
        if (after == nullptr) {
            editor_->erase(path);
        } else if (after->is_table() &&
                   ((own != nullptr && own->is_table()) || !detail::in_one_piece(*after))) {
            carry_table(path, before, *after->as_table());
        } else if (after->is_array() && !after->as_array()->empty() &&
                   ((own != nullptr && own->is_array()) || !detail::in_one_piece(*after))) {
            carry_list(path, before, *after->as_array());
        } else if (source_->spelling(*after).starts_with("'''") && own != nullptr && own->is_array()) {
            carry_rows(path, *after);
        } else if (source_->spelling(*after).starts_with("'''") && !rows_in(own).empty()) {
            carry_grid(path, before, *after);
        } else {
            editor_->set(path, *after, source_->spelling(*after));
        }
    }

private:
    void carry_table(const TomlPath& path, const toml::node* before, const toml::table& after) const {
        if (const toml::node* own = editor_->now().at(path); own != nullptr && !own->is_table()) {
            editor_->erase(path);
        }
        const toml::node* known = before == nullptr || before->is_table() ? before : editor_->now().at(path);
        const toml::table old = known != nullptr ? *known->as_table() : toml::table{};
        for (const auto& [key, value] : detail::entries_of(after)) {
            carry(path / key, old.get(key), value);
        }
        for (const auto& [key, value] : old) {
            if (!after.contains(key)) {
                carry(path / std::string(key.str()), &value, nullptr);
            }
        }
    }

    void carry_list(const TomlPath& path, const toml::node* before, const toml::array& after) const {
        const toml::array* own = toml::node_view(editor_->now().at(path)).as_array();
        const toml::array* known = toml::node_view(before).as_array();
        if (!detail::in_one_piece(after) && (own == nullptr || own->empty())) {
            editor_->erase(path);
            own = nullptr;
        }
        // The items of `before` stand for the file's own, however those are spelt, if there are as many.
        const toml::array old = own == nullptr
                                    ? toml::array{}
                                    : *(known != nullptr && known->size() == own->size() ? known : own);
        for (std::size_t from = 0, to = 0; from < old.size() || to < after.size();) {
            const bool in_step =
                old.size() - from == after.size() - to && same_value(old.get(from + 1), after.get(to + 1));
            const auto is_next = [&](const toml::node& item) { return same_value(&item, after.get(to)); };
            const bool fresh =
                std::none_of(old.begin() + static_cast<std::ptrdiff_t>(from), old.end(), is_next);
            const bool gone = std::ranges::none_of(
                after, [&](const auto& item) { return same_value(&item, old.get(from)); });
            if (from < old.size() && to < after.size() &&
                (in_step || is_next(old[from]) || (fresh && gone))) {
                carry(path / to, old.get(from++), after.get(to));
                ++to;
            } else if (to < after.size() && fresh) {
                editor_->insert(path / to, after[to], *source_);
                ++to;
            } else {
                editor_->erase(path / to);
                ++from;
            }
        }
    }

    // A grid that is written as a list of rows stays one.
    void carry_rows(const TomlPath& path, const toml::node& after) const {
        std::string list = "rows = [";
        for (const std::string_view row : rows_in(&after)) {
            list += toml_string(row) + ',';
        }
        const TomlSource rows(list + ']');
        ChangeCarrier(*editor_, rows).carry(path, nullptr, rows.root.get("rows"));
    }

    void carry_grid(const TomlPath& path, const toml::node* before, const toml::node& after) const {
        const std::string& text = editor_->now().at(path)->as_string()->get();
        const std::vector<std::string_view> own = rows_in(editor_->now().at(path));
        const std::vector<std::string_view> old = rows_in(before);
        const std::vector<std::string_view> rows = rows_in(&after);
        const auto begin_of = [&](std::size_t row) {
            return static_cast<std::size_t>(own[row].data() - text.data());
        };
        const std::size_t line = text.rfind('\n', begin_of(own.size() - 1)) + 1;
        std::string grid;
        std::size_t done = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (row < own.size()) {
                grid += text.substr(done, begin_of(row) - done);
                done = begin_of(row) + own[row].size();
            } else {
                grid += '\n' + text.substr(line, begin_of(own.size() - 1) - line);
            }
            grid +=
                old.size() == own.size() && row < old.size() && old[row] == rows[row] ? own[row] : rows[row];
        }
        grid += text.substr(begin_of(own.size() - 1) + own.back().size());
        editor_->set(path, toml::value<std::string>(grid), toml_grid(grid));
    }

    TomlEditor* editor_;
    const TomlSource* source_;
};

} // namespace

std::string with_changes(const std::string& file, const std::string& text, const std::string& before,
                         const std::string& after) {
    Document(file, text).problems().throw_if_any();
    try {
        TomlEditor editor(text);
        const TomlSource old(before);
        const TomlSource wanted(after);
        ChangeCarrier(editor, wanted).carry({}, &old.root, &wanted.root);
        if (editor.faithful()) {
            return editor.now().text;
        }
    } catch (const toml::parse_error& error) {
        throw BadInput({file}, "cannot take this change: " + std::string(error.description()));
    }
    throw BadInput({file}, "cannot take this change without harm to the rest of it");
}

} // namespace carom::data
