// Glass: how it breaks, and how it bends a shot.
#pragma once

#include "game/rules/arena.hpp"

namespace carom {

// Takes a pane off its tile. The `death` step removes it. One that the hero picks up is in hand again at
// once.
using SmashScope = Arena::Scope::With<Health, Occupancy, Pieces, SmashedPanes, ecs::Appends<EventLog>>;
void smash_pane(SmashScope scope, Entity pane, Entity by);

// The way that a shot leaves glass which lies along `facing`.
constexpr Offset mirrored(Offset direction, Direction facing) {
    const Offset glass = offset_of(facing);
    if (glass.x == 0 || glass.y == 0) {
        return glass.x == 0 ? Offset{-direction.x, direction.y} : Offset{direction.x, -direction.y};
    }
    return glass.x == glass.y ? Offset{direction.y, direction.x} : Offset{-direction.y, -direction.x};
}

constexpr Direction facing_of(Terrain mirror) {
    return mirror == Terrain::mirror_slash ? Direction::ne : Direction::se;
}

} // namespace carom
