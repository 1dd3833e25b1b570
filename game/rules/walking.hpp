// The capability to take a step, which the hero and the AI share. What lies on the new tile is left to the
// `trap` step.
#pragma once

#include "game/rules/panes.hpp"

namespace carom {

class Walking {
public:
    using Scope = SmashScope::With<Body, Footfalls>;

    explicit Walking(Scope scope) : scope_(scope) {}

    // `to` is a neighbour that can be entered, and `cost` is how long it will be until the walker's next
    // action.
    void step(Entity walker, Tile to, Ticks cost) const;

    [[nodiscard]] EventLog::Appender log() const { return scope_.appender<EventLog>(); }

private:
    Scope scope_;
};

} // namespace carom
