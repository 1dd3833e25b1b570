// Remembers the room's best routed shot, with all that the stage needs to show its tick again.
#pragma once

#include "game/view/stage/shot_tally.hpp"
#include "game/view/stage/shot_trails.hpp"

namespace carom::view::detail {

struct BestShot {
    ShotTally tally;
    ecs::World world; // as the tick left it
    std::vector<Event> events;
    ShotTrails trails; // as the tick found them
};

// Replaces `best` if this tick holds a better shot: one whose damage to foes times its multiplier is higher.
void keep_best_shot(std::optional<BestShot>& best, const ecs::World& world, std::span<const Event> events,
                    const ShotTrails& trails);

// "x4 for 72 damage, 3 slain".
std::string best_shot_text(const BestShot& best);

} // namespace carom::view::detail
