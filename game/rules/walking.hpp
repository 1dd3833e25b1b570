// The capability to take a step, which the hero and the AI share. What lies on the new tile is left to the
// `trap` step.
#pragma once

#include "game/rules/arena.hpp"

namespace carom {

class Walking {
public:
    using Scope = ecs::Scope<const Clock, const Map, const Creature, Body, Occupancy, Footfalls,
                             ecs::Appends<EventLog>>;

    explicit Walking(Scope scope) : scope_(scope) {}

    // `to` is a free neighbour, and `cost` is how long it will be until the walker's next action.
    void step(Entity walker, Tile to, Ticks cost) const;

private:
    Scope scope_;
};

} // namespace carom
