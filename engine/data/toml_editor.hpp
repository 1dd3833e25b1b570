// Sets, inserts and erases single values in TOML text, and leaves every other byte alone. Internal to
// engine/data. Each change throws toml::parse_error if it has broken the text.
#pragma once

#include "engine/data/toml_source.hpp"

namespace carom::data::detail {

class TomlEditor {
public:
    explicit TomlEditor(std::string text);

    // Its nodes last until the next change.
    [[nodiscard]] const TomlSource& now() const { return now_; }
    // Whether the text means what the same changes make of its tree.
    [[nodiscard]] bool faithful() const;

    // Makes any tables on the way. `spelling` is that of `value`.
    void set(const TomlPath& path, const toml::node& value, const std::string& spelling);
    // `path` ends with the place in a list that `item`, a node of `source`, is to have. A list that is not
    // there is begun, as `[[sections]]`.
    void insert(const TomlPath& path, const toml::node& item, const TomlSource& source);
    void erase(const TomlPath& path);

private:
    void splice(std::size_t begin, std::size_t end, const std::string& words);
    void cut(std::size_t begin, std::size_t end);
    void append_section(const std::string& section);
    void add_pair(const TomlPath& path, const std::string& spelling);
    void add_item(const toml::array& list, std::size_t index, const std::string& spelling);
    void remove(TomlPath path);
    void remove_with_comma(const toml::node& holder, const toml::node& value);
    void mean(const TomlPath& path, const toml::node* value);

    TomlSource now_;
    toml::table meant_;
    std::string line_end_;
};

} // namespace carom::data::detail
