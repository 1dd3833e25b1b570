// Events that have happened but are not yet shown.
//
// A tick is instant, yet the player should see a throw fly, land and set off one trap after another before
// anybody moves, and a shot go from turner to turner. So a tick's events are spread over a moment of real
// time, and until each is shown the stage draws the world with that event undone.
#pragma once

#include "game/view/stage/event_timing.hpp"

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace carom::view::detail {

// How a creature must be drawn to hide what has not been shown.
struct UnshownChanges {
    std::optional<Tile> tile;
    CreatureId kind;
    Fixed hull;
    Fixed shield;
    bool unborn = false;
};

class DelayedEvents {
public:
    // Takes the events of one tick, and returns those that need not wait. Call `take_all` first.
    // Everything waits `delay` seconds more.
    std::vector<Event> schedule(const Content& content, std::span<const Event> events, ShotPace pace = {},
                                float delay = 0);
    // Removes and returns the events whose time has come.
    std::vector<Event> advance(float seconds);
    std::vector<Event> take_all();

    // Whether time must stand still.
    [[nodiscard]] bool holding() const { return elapsed_ < lasts_; }
    [[nodiscard]] float seconds_left() const { return lasts_ - elapsed_; }
    // Where each routed shot that has set out has got to, in art space.
    [[nodiscard]] std::map<Entity, Vec2> routed_shots() const;
    [[nodiscard]] UnshownChanges unshown_changes(Entity creature) const;

    template <class Kind, class Visit>
    void each(Visit visit) const {
        for (const Waiting& waiting : waiting_) {
            if (const Kind* what = waiting.event.as<Kind>()) {
                visit(*what);
            }
        }
    }

    template <class Kind, class Test>
    [[nodiscard]] bool any(Test test) const {
        bool found = false;
        each<Kind>([&](const Kind& what) { found = found || test(what); });
        return found;
    }

private:
    struct Waiting {
        float due = 0;
        Event event;
    };

    std::deque<Waiting> waiting_;
    std::vector<TimedLeg> legs_;
    float elapsed_ = 0;
    float lasts_ = 0;
};

} // namespace carom::view::detail
