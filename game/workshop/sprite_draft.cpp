#include "game/workshop/sprite_draft.hpp"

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
        std::string& grid = grids.emplace_back();
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                grid += nearest_in(palette, frame.at(x, y)).first;
            }
            grid += '\n';
        }
    }
    return fmt::format("[sprite.{}]\nframes = ['''\n{}''']\n", id, fmt::join(grids, "''', '''\n"));
}

std::optional<std::string> with_sprite_replaced(std::string file_text, const std::string& id,
                                                const std::string& table) {
    constexpr std::string_view ending = "''']";
    const std::size_t begin = ('\n' + file_text).find(fmt::format("\n[sprite.{}]", id));
    const std::size_t end = file_text.find(ending, begin);
    if (end == std::string::npos || file_text.find("\n[", begin) < end) {
        return std::nullopt;
    }
    // Only the frames are replaced, so a comment under the table's name stays.
    const std::size_t frames = file_text.rfind("frames", file_text.find("'''", begin));
    if (frames == std::string::npos || frames < begin) {
        return std::nullopt;
    }
    const std::size_t first = table.find('\n') + 1;
    return file_text.replace(frames, end - frames, table, first, table.rfind(ending) - first);
}

} // namespace carom
