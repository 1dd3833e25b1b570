#include "game/workshop/sprite_draft.hpp"

#include "engine/data/toml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom {
namespace {

int colour_distance(media::Colour one, media::Colour other) {
    if (one.alpha == 0 && other.alpha == 0) {
        return 0;
    }
    const auto apart = [](int left, int right) { return (left - right) * (left - right); };
    // Alpha weighs as much as the rest together, so that what is clear stays clear.
    return apart(one.red, other.red) + apart(one.green, other.green) + apart(one.blue, other.blue) +
           (3 * apart(one.alpha, other.alpha));
}

const Palette::value_type& nearest_in(const Palette& palette, media::Colour colour) {
    return *std::ranges::min_element(palette, {}, [colour](const Palette::value_type& entry) {
        return colour_distance(entry.second, colour);
    });
}

} // namespace

void flood_fill(media::Image& frame, Tile pixel, media::Colour colour) {
    const media::Colour covered = frame.at(pixel.x, pixel.y);
    std::vector<Tile> frontier{pixel};
    while (covered != colour && !frontier.empty()) {
        const Tile at = frontier.back();
        frontier.pop_back();
        const bool inside = at.x >= 0 && at.y >= 0 && at.x < frame.width() && at.y < frame.height();
        if (inside && frame.at(at.x, at.y) == covered) {
            frame.set(at.x, at.y, colour);
            for (const Direction way : {Direction::n, Direction::e, Direction::s, Direction::w}) {
                frontier.push_back(at + offset_of(way));
            }
        }
    }
}

media::Image in_palette(const media::Image& frame, const Palette& palette) {
    return media::Image::painted(frame.width(), frame.height(),
                                 [&](int x, int y) { return nearest_in(palette, frame.at(x, y)).second; });
}

std::string sprite_text(const std::string& id, const SpriteFrames& frames, const Palette& palette) {
    std::vector<std::string> grids;
    for (const media::Image& frame : frames) {
        std::string grid;
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                grid += nearest_in(palette, frame.at(x, y)).first;
            }
            grid += '\n';
        }
        grids.push_back(data::toml_grid(grid));
    }
    return fmt::format("[sprite.{}]\nframes = [{}]\n", data::toml_key(id), fmt::join(grids, ", "));
}

} // namespace carom
