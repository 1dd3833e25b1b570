// Measures, wraps and draws UTF-8 text at the window's own resolution. A line is rendered once and
// kept for as long as it goes on being drawn.
#pragma once

#include "engine/platform/canvas.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carom::platform {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 16; // the height of the type in pixels, rounded to a whole number
    Colour colour = media::white;
    bool bold = false;
    Align align = Align::left;
    // A dark edge, for text over a busy picture. It does not change the measurements.
    bool outlined = false;
};

class Typesetter {
public:
    // Takes the paths of two font files. Throws Error if either cannot be read.
    Typesetter(Canvas& canvas, std::string regular_font, std::string bold_font);
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter(Typesetter&&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    Typesetter& operator=(Typesetter&&) = delete;

    [[nodiscard]] float line_height(const TextStyle& style);
    [[nodiscard]] float width(std::string_view line, const TextStyle& style);
    // Breaks at spaces and newlines, and inside a word only if it is too long for a line of its own.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, float limit, const TextStyle& style);
    // The line, cut short with an ellipsis if it is wider than `limit`.
    [[nodiscard]] std::string shorten(std::string_view line, float limit, const TextStyle& style);

    // The first character of `text` for which the font has no picture, and which is drawn as a box.
    [[nodiscard]] std::optional<char32_t> first_undrawable(std::string_view text);

    // Draws one line with its top at `anchor`, aligned about it. Returns the area that it took.
    Rect draw(std::string_view line, Vec2 anchor, const TextStyle& style);
    // Draws one line in the middle of `centre`, whatever the style's alignment.
    Rect draw_centred(std::string_view line, Vec2 centre, TextStyle style);

private:
    struct Cache;

    // How many bytes of `line` fit, in whole characters.
    std::size_t fitting(std::string_view line, float limit, const TextStyle& style);

    Canvas* canvas_;
    std::unique_ptr<Cache> cache_;
};

} // namespace carom::platform
