// Decides when each event of a tick is shown, so that causes are seen before their effects.
#pragma once

#include "game/model/content.hpp"
#include "game/model/events.hpp"
#include "game/view/stage/camera.hpp"

#include <span>
#include <vector>

namespace carom::view::detail {

// How long a thrown thing is in the air.
float toss_seconds(const event::Thrown& thrown);

// One straight part of a routed shot's path. The shot rests at `to` until its next leg leaves.
struct TimedLeg {
    Entity shot;
    Vec2 from; // in art space
    Vec2 to;
    float leaves = 0;
    float arrives = 0;
};

// How long the routed shots of a tick take.
struct ShotPace {
    float slowness = 1;
    float most_seconds = 1.3F; // they are hastened to fit
};

// In seconds from the start of the tick.
struct EventTiming {
    std::vector<float> due; // for each event
    std::vector<TimedLeg> legs;
    float lasts = 0; // how long the turn must wait, which may be longer than its last event does
};

// The routed shots of one step fly side by side, resting at each turner, and longer as the count rises.
EventTiming time_events(const Content& content, std::span<const Event> events, ShotPace pace);

} // namespace carom::view::detail
