// Writes the sprite icon_app as an SVG file, for the desktop entry. The build runs it.
#include "engine/data/files.hpp"
#include "game/content/media.hpp"
#include "game/content/sources.hpp"

#include <fmt/core.h>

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

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        fmt::print(stderr, "usage: carom-icon ASSETS OUTPUT.svg\n");
        return 2;
    }
    try {
        const carom::Media media = carom::load_media(carom::read_sources({.base = argv[1]}));
        carom::data::write_durably(argv[2], svg_of(media.sprites.at("icon_app").frames.at(0)));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
