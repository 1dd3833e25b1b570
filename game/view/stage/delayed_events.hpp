// Events that have happened but are not yet shown.
//
// A tick is instant, yet the player should see a throw fly, land and set off one trap after another before
// anybody moves. So a tick's events are spread over a moment of real time, and until each is shown the stage
// draws the world with that event undone.
#pragma once

#include "game/model/events.hpp"

#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace carom::view::detail {

// How long a thrown thing is in the air.
float toss_seconds(const event::Thrown& thrown);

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
    // Takes the events of one tick, and returns those at its start that need not wait. Call `take_all`
    // first.
    std::span<const Event> schedule(std::span<const Event> events);
    // Removes and returns the events whose time has come.
    std::vector<Event> advance(float seconds);
    std::vector<Event> take_all();

    // Whether time must stand still.
    [[nodiscard]] bool holding() const { return elapsed_ < lasts_; }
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
    float elapsed_ = 0;
    // How long the turn must wait, which may be longer than its last event does.
    float lasts_ = 0;
};

} // namespace carom::view::detail
