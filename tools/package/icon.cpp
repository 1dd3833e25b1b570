// Writes the sprite icon_app as an SVG file for the desktop entry, or as an ICO file for Windows.
#include "engine/data/files.hpp"
#include "game/content/media.hpp"
#include "game/content/sources.hpp"

#include <fmt/format.h>

#include <array>

namespace {

std::string svg_of(const carom::media::Image& image) {
    std::string text = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" shape-rendering="crispEdges">)",
        image.width(), image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const carom::media::Colour colour = image.at(x, y); colour.alpha != 0) {
                text +=
                    fmt::format(R"(<rect x="{}" y="{}" width="1" height="1" fill="#{:02x}{:02x}{:02x}"/>)", x,
                                y, colour.red, colour.green, colour.blue);
            }
        }
    }
    return text + "</svg>\n";
}

struct Field {
    int value;
    int bytes;
};

void append(std::string& file, std::initializer_list<Field> fields) {
    for (const Field field : fields) {
        for (int byte = 0; byte < field.bytes; ++byte) {
            file += static_cast<char>(field.value >> (8 * byte));
        }
    }
}

// A bitmap header, then the rows from the bottom up, then a mask of one bit a pixel that alpha overrides.
std::string bitmap_of(const carom::media::Image& image, int side) {
    constexpr int header_bytes = 40;
    std::string bitmap;
    append(bitmap, {{header_bytes, 4}, {side, 4}, {2 * side, 4}, {1, 2}, {32, 2}});
    bitmap.resize(header_bytes);
    for (int y = side - 1; y >= 0; --y) {
        for (int x = 0; x < side; ++x) {
            const carom::media::Colour colour = image.at(x * image.width() / side, y * image.height() / side);
            append(bitmap, {{colour.blue, 1}, {colour.green, 1}, {colour.red, 1}, {colour.alpha, 1}});
        }
    }
    return bitmap + std::string(side * ((side + 31) / 32) * 4, '\0');
}

std::string ico_of(const carom::media::Image& image) {
    constexpr std::array sides{16, 32, 48, 64};
    constexpr int count = sides.size();
    std::string directory;
    std::string bitmaps;
    append(directory, {{0, 2}, {1, 2}, {count, 2}});
    for (const int side : sides) {
        const std::string bitmap = bitmap_of(image, side);
        const int size = static_cast<int>(bitmap.size());
        const int offset = 6 + (16 * count) + static_cast<int>(bitmaps.size());
        append(directory, {{side, 1}, {side, 1}, {0, 2}, {1, 2}, {32, 2}, {size, 4}, {offset, 4}});
        bitmaps += bitmap;
    }
    return directory + bitmaps;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        fmt::print(stderr, "usage: carom-icon ASSETS OUTPUT.svg|OUTPUT.ico\n");
        return 2;
    }
    try {
        const carom::Media media = carom::load_media(carom::read_sources({.base = argv[1]}));
        const carom::media::Image& icon = media.sprites.at("icon_app").frames.at(0);
        carom::data::write_durably(argv[2],
                                   std::string_view(argv[2]).ends_with(".ico") ? ico_of(icon) : svg_of(icon));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
