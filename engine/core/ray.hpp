// The one grid walk: a line from a tile's centre, visiting each tile that it passes through.
//
// Which edge comes next is decided with whole numbers alone, so the walk is the same however it is cut into
// ticks, and a mirrored map gives a mirrored walk. Bouncing and reversing are exact too: the mirror image of
// a tile centre in a tile edge is another tile centre.
#pragma once

#include "engine/core/geometry.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace carom {

struct Ray {
    Tile tile;                            // where it is now
    Offset direction{1, 0};               // never zero
    std::int32_t length = units_per_tile; // of `direction`, in fine units
    Offset crossed;                       // edges passed on each axis since the origin
    std::int32_t travelled = 0;           // fine units since the origin

    // A zero direction points east.
    static Ray from(Tile origin, Offset direction);

    // The step through the next edge; diagonal where the line meets a corner exactly.
    [[nodiscard]] constexpr Offset next_step() const {
        const std::int64_t to_x = (2 * std::int64_t{crossed.x} + 1) * direction.y * sign(direction.y);
        const std::int64_t to_y = (2 * std::int64_t{crossed.y} + 1) * direction.x * sign(direction.x);
        // Arithmetic rather than branches, which a processor cannot predict here.
        return {sign(direction.x) * (static_cast<int>(to_x <= to_y) | static_cast<int>(direction.y == 0)),
                sign(direction.y) * (static_cast<int>(to_y <= to_x) | static_cast<int>(direction.x == 0))};
    }

    // What `travelled` will be on reaching the edge that `step`, the next step, crosses.
    [[nodiscard]] constexpr std::int32_t edge_at(Offset step) const {
        const int across = step.x * step.x;
        const int edges = (across * crossed.x) + ((1 - across) * crossed.y);
        const int part = (direction.x * step.x) + ((1 - across) * direction.y * step.y);
        return static_cast<std::int32_t>((2 * std::int64_t{edges} + 1) * length / (2 * std::int64_t{part}));
    }

    constexpr void cross(Offset step) {
        tile = tile + step;
        crossed = crossed + Offset{step.x * step.x, step.y * step.y};
    }

    // At an edge: reflects about the face with this normal, staying in the present tile.
    constexpr void bounce(Offset normal) {
        crossed = crossed + Offset{normal.x * normal.x, normal.y * normal.y};
        direction = {normal.x != 0 ? -direction.x : direction.x, normal.y != 0 ? -direction.y : direction.y};
    }

    // Goes back along the very same line.
    constexpr void reverse() {
        direction = -direction;
        crossed = -crossed;
        travelled = -travelled;
    }

    [[nodiscard]] Point position() const;
};

// The normal of the face that stops `step` out of `from`, or nothing if the way is open. A diagonal step
// slips past one solid corner but not between two.
template <class IsSolid>
constexpr std::optional<Offset> solid_face(Tile from, Offset step, IsSolid is_solid) {
    const bool ahead = is_solid(from + step);
    if (step.x == 0 || step.y == 0) {
        return ahead ? std::optional(-step) : std::nullopt;
    }
    const bool beside_x = is_solid(from + Offset{step.x, 0});
    const bool beside_y = is_solid(from + Offset{0, step.y});
    if (!ahead && !(beside_x && beside_y)) {
        return std::nullopt;
    }
    if (beside_x == beside_y) {
        return -step;
    }
    return beside_x ? Offset{-step.x, 0} : Offset{0, -step.y};
}

} // namespace carom
