#include "engine/platform/typesetter.hpp"

#include "engine/core/spelling.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace carom::platform {
namespace {

// Forgets what has not been asked for in a while: entries move to `old_` when `fresh_` fills, and are dropped
// the next time.
template <class Key, class Value>
class RecentlyUsed {
public:
    template <class Make>
    const Value& get(const Key& key, Make make) {
        if (const auto found = fresh_.find(key); found != fresh_.end()) {
            return found->second;
        }
        auto kept = old_.extract(key);
        if (fresh_.size() >= generation_size) {
            old_ = std::exchange(fresh_, {});
        }
        return fresh_.emplace(key, kept ? std::move(kept.mapped()) : make()).first->second;
    }

private:
    static constexpr std::size_t generation_size = 600;

    std::map<Key, Value> fresh_;
    std::map<Key, Value> old_;
};

struct Face {
    int size = 0;
    bool bold = false;
    int outline = 0;

    friend auto operator<=>(const Face&, const Face&) = default;
};

Face face_of(const TextStyle& style) {
    return {.size = std::max(1, static_cast<int>(std::lround(style.size))), .bold = style.bold};
}

std::size_t next_character(std::string_view text, std::size_t from) {
    const std::string_view rest = text.substr(from + 1);
    return from + 1 +
           static_cast<std::size_t>(std::ranges::find_if_not(rest, continues_character) - rest.begin());
}

// Of the bytes of one UTF-8 character.
char32_t code_point(std::string_view bytes) {
    char32_t code =
        static_cast<unsigned char>(bytes.front()) & (bytes.size() == 1 ? 0x7FU : 0x7FU >> bytes.size());
    for (const char byte : bytes.substr(1)) {
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return code;
}

float share_left_of_anchor(Align align) {
    if (align == Align::left) {
        return 0;
    }
    return align == Align::centre ? 0.5F : 1;
}

} // namespace

struct Typesetter::Cache {
    using Font = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;
    using Line = std::pair<Face, std::string>;

    std::string regular_path;
    std::string bold_path;
    std::map<Face, Font> fonts;
    RecentlyUsed<Line, int> widths;
    RecentlyUsed<Line, Texture> pictures;

    TTF_Font* font(Face face) {
        if (const auto found = fonts.find(face); found != fonts.end()) {
            return found->second.get();
        }
        const std::string& path = face.bold ? bold_path : regular_path;
        Font opened(TTF_OpenFont(path.c_str(), face.size), &TTF_CloseFont);
        if (!opened) {
            detail::fail_to("read the font " + path);
        }
        TTF_SetFontHinting(opened.get(), TTF_HINTING_LIGHT);
        TTF_SetFontOutline(opened.get(), face.outline);
        return fonts.emplace(face, std::move(opened)).first->second.get();
    }

    // In white, so that one picture serves every colour.
    const Texture& picture(SDL_Renderer* renderer, const Line& line) {
        return pictures.get(line, [&] {
            const SDL_Color ink{.r = 255, .g = 255, .b = 255, .a = 255};
            const auto surface =
                detail::own(TTF_RenderUTF8_Blended(font(line.first), line.second.c_str(), ink), "draw text");
            return Texture(renderer, *surface);
        });
    }
};

Typesetter::Typesetter(Canvas& canvas, std::string regular_font, std::string bold_font)
    : canvas_(&canvas), cache_(std::make_unique<Cache>()) {
    if (TTF_Init() != 0) {
        detail::fail_to("start drawing text");
    }
    cache_->regular_path = std::move(regular_font);
    cache_->bold_path = std::move(bold_font);
    cache_->font(face_of({.bold = false}));
    cache_->font(face_of({.bold = true}));
}

Typesetter::~Typesetter() {
    cache_.reset();
    TTF_Quit();
}

float Typesetter::line_height(const TextStyle& style) {
    return static_cast<float>(TTF_FontHeight(cache_->font(face_of(style))));
}

float Typesetter::width(std::string_view line, const TextStyle& style) {
    const Cache::Line key{face_of(style), line};
    return static_cast<float>(cache_->widths.get(key, [&] {
        int pixels = 0;
        TTF_SizeUTF8(cache_->font(key.first), key.second.c_str(), &pixels, nullptr);
        return pixels;
    }));
}

std::size_t Typesetter::fitting(std::string_view line, float limit, const TextStyle& style) {
    if (width(line, style) <= limit) {
        return line.size();
    }
    // Halve the gap between a length that fits and one that does not.
    std::size_t fits = 0;
    std::size_t too_long = line.size();
    while (fits < too_long && next_character(line, fits) < too_long) {
        std::size_t middle = next_character(line, fits + ((too_long - fits - 1) / 2));
        middle = middle < too_long ? middle : next_character(line, fits);
        (width(line.substr(0, middle), style) <= limit ? fits : too_long) = middle;
    }
    return fits;
}

std::vector<std::string> Typesetter::wrap(std::string_view text, float limit, const TextStyle& style) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        std::size_t length = fitting(paragraph, limit, style);
        if (length < paragraph.size()) {
            const std::size_t space = paragraph.rfind(' ', length);
            length = space != std::string_view::npos ? space : std::max(length, next_character(paragraph, 0));
        }
        lines.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
        if (text.starts_with(' ') || text.starts_with('\n')) {
            text.remove_prefix(1);
        }
    }
    return lines;
}

std::string Typesetter::shorten(std::string_view line, float limit, const TextStyle& style) {
    constexpr std::string_view ellipsis = "…";
    if (width(line, style) <= limit) {
        return std::string(line);
    }
    return std::string(line.substr(0, fitting(line, limit - width(ellipsis, style), style))).append(ellipsis);
}

std::optional<char32_t> Typesetter::first_undrawable(std::string_view text) {
    constexpr std::size_t longest_character = 4;
    while (!text.empty()) {
        const std::size_t length = std::min(next_character(text, 0), longest_character);
        const char32_t code = code_point(text.substr(0, length));
        if (code > U' ' && TTF_GlyphIsProvided32(cache_->font(face_of({})), code) == 0) {
            return code;
        }
        text.remove_prefix(length);
    }
    return std::nullopt;
}

Rect Typesetter::draw(std::string_view line, Vec2 anchor, const TextStyle& style) {
    // Longer than any screen, and short enough for any texture.
    constexpr float widest = 8000;
    line = line.substr(0, fitting(line, widest, style));
    const Vec2 size{.x = width(line, style), .y = line_height(style)};
    const Vec2 corner = (anchor - Vec2{.x = size.x * share_left_of_anchor(style.align)}).rounded();
    const auto stamp = [&](int outline, Colour colour) {
        Face face = face_of(style);
        face.outline = outline;
        const Texture& picture = cache_->picture(canvas_->renderer(), {face, std::string(line)});
        canvas_->draw(picture, picture.bounds(), picture.bounds().moved(corner - vec2(outline, outline)),
                      {.tint = colour});
    };
    if (size.x > 0) {
        if (style.outlined) {
            stamp(1 + (face_of(style).size / 16),
                  Colour{.red = 10, .green = 8, .blue = 16, .alpha = style.colour.alpha});
        }
        stamp(0, style.colour);
    }
    return Rect::at(corner, size);
}

Rect Typesetter::draw_centred(std::string_view line, Vec2 centre, TextStyle style) {
    style.align = Align::centre;
    return draw(line, centre - Vec2{.y = line_height(style) / 2}, style);
}

} // namespace carom::platform
