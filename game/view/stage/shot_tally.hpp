// Works out which shot lies behind each event, and what each shot came to.
#pragma once

#include "game/model/events.hpp"

#include <map>
#include <set>
#include <span>

namespace carom::view::detail {

// The figure shown for a wound. A routed hit counts its overkill, or a x4 on a rat would read as a x1.
Fixed force_of(const event::Wounded& wounded);

// Whether a status or a pool dealt it, rather than a hit.
inline bool lingers(const event::Wounded& wounded) {
    return wounded.delivery == Delivery::status || wounded.delivery == Delivery::pool;
}

// Where the event's cause stands in `events`, if it is there.
std::optional<std::size_t> cause_of(std::span<const Event> events, const Event& event);
// The shot that the event itself names, if any.
Entity shot_named_by(const Event& event);

struct ShotTally {
    Fixed damage;
    int multiplier = 1; // the highest that it reached
    int kills = 0;
    std::set<Entity> victims;
    std::set<SideId> sides_hurt;
    std::vector<EventSerial> events; // all that it led to, in order
};

// Whether the copies of a turned shot are counted with it.
enum class Copies : std::uint8_t { apart, joined };

// Bursts and deaths count with the shot that led to them.
std::map<Entity, ShotTally> tally_shots(std::span<const Event> events, Copies copies);

} // namespace carom::view::detail
