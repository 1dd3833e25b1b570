// One or more TOML files read as a single tree.
//
//     Document document("settings.toml", text);
//     const Value root = document.root();
//     volume = root["volume"].integer(0, 100, 80);
//     document.finish();      // throws BadInput listing every problem, keys nobody read included
//
// Files are added in layers. Tables merge key by key; for anything else a later layer replaces an
// earlier one, and two files of one layer that set the same key are a problem. A list that begins with "+"
// is added to the earlier one instead, and one that begins with "-" is taken out of it.
#pragma once

#include "engine/data/problems.hpp"
#include "engine/data/value.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace carom::data {

class Document {
public:
    static constexpr int most_depth = 32;
    static constexpr int most_dots_a_line = 2048;

    Document();
    Document(const std::string& file, std::string_view text);
    Document(const Document&) = delete;
    Document(Document&& other) noexcept;
    Document& operator=(const Document&) = delete;
    Document& operator=(Document&& other) noexcept;
    ~Document();

    // `file` names the text in problems. With `only_table`, that top-level table stands for the whole
    // file. Add every file before reading.
    void add(const std::string& file, std::string_view text, int layer = 0, std::string_view only_table = {});

    // After the last `add`: gives each `[SECTION.ID]` that has `extends = "OTHER"` the keys of
    // `[SECTION.OTHER]`, apart from `name`, `card` and `unused`, as an earlier layer. `extends` is left
    // naming the first of the line.
    void resolve_extensions();

    // Values are valid while the document lives, wherever it is moved.
    [[nodiscard]] Value root() const;
    [[nodiscard]] Problems& problems() const { return *problems_; }

    // Whether a file that could not be parsed holds this word. A name that such a file probably defines
    // is not worth a second problem.
    [[nodiscard]] bool unparsed_file_mentions(std::string_view word) const;

    // Every key that has been asked for anywhere, once each: what a manual must explain.
    [[nodiscard]] std::vector<std::string> known_keys() const;

    // Reports unread keys, then throws BadInput if there is any problem.
    void finish() const;

private:
    std::unique_ptr<detail::Node> root_;
    std::unique_ptr<Problems> problems_;
    std::string unparsed_text_;
};

} // namespace carom::data
