#include "game/view/content_warnings.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>

namespace carom::view {
namespace {

// Any character may stand for a tile or a colour, and is never shown as a letter.
constexpr std::array<std::string_view, 5> never_shown{"frames", "map", "png", "legend", "snapshot"};

void find_undrawable(const data::Value& value, platform::Typesetter& type, data::Problems& found) {
    if (value.is_text()) {
        if (const std::optional<char32_t> code = type.first_undrawable(value.text())) {
            found.add(value.origin(),
                      fmt::format("the font cannot draw the character U+{:04X}, so it shows as a box",
                                  static_cast<std::uint32_t>(*code)));
        }
    } else if (value.is_table() || value.is_list()) {
        for (const data::Value& part : value.is_table() ? value.entries() : value.items()) {
            if (!find_name(part.key(), never_shown)) {
                find_undrawable(part, type, found);
            }
        }
    }
}

} // namespace

std::string undrawable_text(const data::Document& document, platform::Typesetter& type) {
    data::Problems found;
    find_undrawable(document.root(), type, found);
    return found.text();
}

std::vector<std::string> content_warnings(const Library& library, platform::Typesetter& type) {
    std::vector<std::string> warnings;
    warnings.reserve(library.left_out.size() + 1);
    for (const LeftOutMod& mod : library.left_out) {
        warnings.push_back(fmt::format("The mod '{}' has been left out.\n{}",
                                       std::filesystem::path(mod.folder).filename().string(), mod.cause));
    }
    if (!mod_names(library.sources).empty()) {
        if (std::string text = undrawable_text(parse_sources(library.sources), type); !text.empty()) {
            warnings.push_back(std::move(text));
        }
    }
    return warnings;
}

} // namespace carom::view
