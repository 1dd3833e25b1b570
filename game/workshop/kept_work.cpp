#include "game/workshop/kept_work.hpp"

#include "game/content/terrain_marks.hpp"

#include <algorithm>
#include <bit>

namespace carom {

bool RoomWork::sound() const {
    const std::string grounds = std::string(terrain_marks).append(chance_marks) + RoomCell::gate;
    const auto is_known = [&](const RoomCell& cell) {
        return grounds.find(cell.ground) != std::string::npos;
    };
    return std::min(draft.width, draft.height) > 0 &&
           std::max(draft.width, draft.height) <= Map::largest_side &&
           draft.cells.size() == draft.tiles().size() && std::ranges::all_of(draft.cells, is_known);
}

SpriteFrames SpriteWork::frames() const {
    SpriteFrames frames;
    for (const auto& frame : pixels) {
        std::ranges::transform(frame, frames.emplace_back(sprite_size, sprite_size).pixels().begin(),
                               [](std::uint32_t bits) { return std::bit_cast<media::Colour>(bits); });
    }
    return frames;
}

void SpriteWork::set_frames(const SpriteFrames& frames) {
    pixels.clear();
    for (const media::Image& frame : frames) {
        std::ranges::transform(frame.pixels(), pixels.emplace_back().begin(),
                               [](media::Colour colour) { return std::bit_cast<std::uint32_t>(colour); });
    }
}

} // namespace carom
