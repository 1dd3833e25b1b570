#include "game/view/stage/delayed_events.hpp"

#include <algorithm>
#include <limits>

namespace carom::view::detail {
namespace {

// A battle this large is watched from afar, and nobody waits on one dagger.
constexpr std::size_t most_events = 1000;

} // namespace

std::vector<Event> DelayedEvents::schedule(const Content& content, std::span<const Event> events,
                                           ShotPace pace, float delay) {
    *this = {};
    if (events.size() > most_events) {
        return {events.begin(), events.end()};
    }
    EventTiming timing = time_events(content, events, pace);
    for (std::size_t index = 0; index < events.size(); ++index) {
        waiting_.push_back({timing.due[index], events[index]});
    }
    std::ranges::stable_sort(waiting_, {}, &Waiting::due);
    legs_ = std::move(timing.legs);
    lasts_ = timing.lasts;
    elapsed_ = -delay;
    return advance(0);
}

std::vector<Event> DelayedEvents::advance(float seconds) {
    elapsed_ = std::min(elapsed_ + seconds, lasts_);
    std::vector<Event> due;
    for (; !waiting_.empty() && waiting_.front().due <= elapsed_; waiting_.pop_front()) {
        due.push_back(std::move(waiting_.front().event));
    }
    return due;
}

std::vector<Event> DelayedEvents::take_all() {
    return advance(std::numeric_limits<float>::max());
}

std::map<Entity, Vec2> DelayedEvents::routed_shots() const {
    std::map<Entity, Vec2> places;
    for (const TimedLeg& leg : legs_) {
        if (holding() && leg.leaves <= elapsed_) {
            places[leg.shot] =
                elapsed_ < leg.arrives
                    ? between(leg.from, leg.to, (elapsed_ - leg.leaves) / (leg.arrives - leg.leaves))
                    : leg.to;
        }
    }
    return places;
}

UnshownChanges DelayedEvents::unshown_changes(Entity creature) const {
    UnshownChanges undo;
    if (waiting_.empty()) {
        return undo;
    }
    each<event::Moved>([&](const event::Moved& moved) {
        if (moved.who.entity == creature && !undo.tile) {
            undo.tile = moved.from;
        }
    });
    each<event::Polymorphed>([&](const event::Polymorphed& changed) {
        if (changed.who.entity == creature && !undo.kind) {
            undo.kind = changed.was;
        }
    });
    each<event::Wounded>([&](const event::Wounded& wounded) {
        if (wounded.who.entity == creature) {
            undo.hull += wounded.wound.hull;
            undo.shield += wounded.wound.shield;
        }
    });
    undo.unborn =
        any<event::Spawned>([&](const event::Spawned& spawned) { return spawned.who.entity == creature; });
    return undo;
}

} // namespace carom::view::detail
