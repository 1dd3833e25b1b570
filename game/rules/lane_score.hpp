// What a shot or a whole turn has done for one side. Whoever must choose between lanes compares these.
#pragma once

#include "game/model/content.hpp"
#include "game/model/events.hpp"

#include <functional>
#include <span>
#include <tuple>

namespace carom {

struct LaneScore {
    int rooms = 0;   // 1 if the room is won, and -1 if it is lost
    Fixed dealt;     // to others; damage beyond a hull does not count
    Fixed suffered;  // by the side and its allies
    int turners = 0; // the most that a shot passed on its way to a hit
    int kills = 0;

    // A wound of one's own costs double. Of two that do as much, the longer way round is the better.
    [[nodiscard]] auto merit() const { return std::tuple(rooms, dealt - (suffered * 2), turners, kills); }
    [[nodiscard]] bool beats(const LaneScore& other) const { return merit() > other.merit(); }
};

// Reads the events of a DryRun or a forecast, up to the first roll of the dice. With `counts`, a hit on a foe
// is worth something only if that accepts the foe.
LaneScore score_of(const Content& content, SideId side, std::span<const Event> events,
                   const std::function<bool(Entity)>& counts = {});

} // namespace carom
