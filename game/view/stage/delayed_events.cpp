#include "game/view/stage/delayed_events.hpp"

#include "game/view/stage/camera.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr float zap_seconds = 0.05F;
constexpr float landing_seconds = 0.13F;
constexpr float trap_link_seconds = 0.1F;
constexpr float longest_chain_seconds = 1;
// A battle this large is watched from afar, and nobody waits on one dagger.
constexpr std::size_t most_events = 1000;

} // namespace

float toss_seconds(const event::Thrown& thrown) {
    return 0.07F + (0.018F * (art_of(thrown.at) - art_of(thrown.from)).length() / tile_size);
}

std::span<const Event> DelayedEvents::schedule(std::span<const Event> events) {
    elapsed_ = 0;
    lasts_ = 0;
    if (events.size() > most_events) {
        return events;
    }
    std::optional<std::string_view> hero_step;
    bool trap_sprung = false;
    for (const Event& event : events) {
        if (hero_step && event.step != *hero_step) {
            hero_step.reset();
            lasts_ += landing_seconds;
        }
        if (event.as<event::Sprung>() != nullptr && std::exchange(trap_sprung, true) &&
            lasts_ < longest_chain_seconds) {
            lasts_ += trap_link_seconds;
        }
        if (lasts_ > 0) {
            waiting_.push_back({lasts_, event});
        }
        const auto* thrown = event.as<event::Thrown>();
        if (thrown != nullptr || event.as<event::Zapped>() != nullptr) {
            hero_step = event.step;
            lasts_ += thrown != nullptr ? toss_seconds(*thrown) : zap_seconds;
        }
    }
    lasts_ += hero_step ? landing_seconds : 0;
    return events.first(events.size() - waiting_.size());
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
    return advance(lasts_);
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
