#include "game/debug/traced_past.hpp"

#include "engine/ecs/inspect.hpp"
#include "game/content/content_names.hpp"
#include "schedule/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::debug {
namespace {

template <class Entry>
void slide(std::vector<Entry>& kept, const std::vector<Entry>& fresh, Tick oldest) {
    kept.erase(kept.begin(), std::ranges::lower_bound(kept, oldest, {}, &Entry::tick));
    kept.insert(kept.end(), fresh.begin(), fresh.end());
}

std::optional<std::int64_t> number_of(const Watch& watch, const ecs::World& world) {
    const std::optional<reflect::ConstValue> value = watch.in(world);
    return value ? std::optional(value->number()) : std::nullopt;
}

std::string_view next_step_name(const Simulation& simulation) {
    return simulation.plan()->name(simulation.plan()->order()[simulation.next_step()]);
}

// At the start of `tick`, or of the present chapter if that is later.
Playhead looking_back(const Session& session, Tick tick) {
    const std::size_t chapter = session.playhead().cursor.chapter;
    const bool within = tick > session.recording().chapters()[chapter].begins;
    return within ? session.playhead_at({tick}) : Playhead::opening(session.recording(), chapter);
}

} // namespace

std::optional<reflect::ConstValue> Watch::in(const ecs::World& world) const {
    const std::optional<reflect::ConstValue> whole =
        entity ? ecs::find_component(world, entity, part) : ecs::find_resource(world, part);
    try {
        return whole ? std::optional(whole->at(path)) : std::nullopt;
    } catch (const reflect::Error&) {
        return std::nullopt; // an element that its list no longer has
    }
}

std::optional<Break> TracedPast::follow(const Session& session) {
    if (!session.records()) {
        forget();
        events_.clear();
        trace_ = {};
        return std::nullopt;
    }
    if (can_catch_up(session)) {
        if (follower_->moment() == session.moment() && follower_->cursor == session.playhead().cursor) {
            return std::nullopt;
        }
        std::optional<Break> hit = catch_up(session);
        // A new game can stand just where the old one did.
        if (follower_->simulation.hash() == session.simulation().hash()) {
            return hit;
        }
    }
    restart(session);
    return std::nullopt;
}

const std::vector<StepChanges>& TracedPast::changes(const Session& session) {
    if (changes_) {
        return *changes_;
    }
    changes_.emplace();
    if (session.records()) {
        const Moment present = session.moment();
        const ContentNames names(session.content());
        Playhead playhead = looking_back(session, present.tick + Ticks{present.step == 0 ? -1 : 0});
        while (playhead.moment() < present) {
            if (playhead.simulation.next_step() == 0) {
                playhead.feed(session.recording());
            }
            const ecs::World before = playhead.simulation.world();
            const std::string_view step = next_step_name(playhead.simulation);
            playhead.simulation.step();
            std::vector<ecs::Change> changes = ecs::diff(before, playhead.simulation.world(), &names);
            std::erase_if(changes, [](const ecs::Change& change) { return change.part == "Clock"; });
            changes_->push_back({playhead.moment(), step, std::move(changes)});
        }
    }
    return *changes_;
}

void TracedPast::watch(Watch wanted) {
    std::erase_if(watches_, [&](const Watch& watch) {
        return watch.entity == wanted.entity && watch.part == wanted.part && watch.path == wanted.path;
    });
    watches_.push_back(std::move(wanted));
    forget();
}

bool TracedPast::can_catch_up(const Session& session) const {
    const Cursor goal = session.playhead().cursor;
    return follower_ && jumps_ == session.jumps() && follower_->moment() <= session.moment() &&
           follower_->cursor.chapter == goal.chapter && follower_->cursor.input <= goal.input &&
           follower_->simulation.shared_content() == session.simulation().shared_content();
}

void TracedPast::restart(const Session& session) {
    events_.clear();
    trace_ = {};
    for (Watch& watch : watches_) {
        watch.samples.clear();
    }
    jumps_ = session.jumps();
    follower_ = looking_back(session, session.moment().tick + (reach * -1));
    follower_->simulation.set_tracing(true);
    sample();
    catch_up(session);
}

std::optional<Break> TracedPast::catch_up(const Session& session) {
    changes_.reset();
    std::optional<Break> first;
    while (follower_->moment() < session.moment()) {
        std::optional<std::string> reason = step(session.recording());
        if (reason && !first) {
            first = {follower_->moment(), std::move(*reason)};
        }
    }
    follower_->feed_until(session.recording(), session.playhead().cursor);
    collect();
    return first;
}

std::optional<std::string> TracedPast::step(const Recording& recording) {
    const Simulation& simulation = follower_->simulation;
    if (simulation.next_step() == 0) {
        follower_->feed(recording);
        collect();
    }
    std::vector<std::optional<std::int64_t>> before;
    before.reserve(watches_.size());
    for (const Watch& watch : watches_) {
        before.push_back(number_of(watch, simulation.world()));
    }
    const std::string_view name = next_step_name(simulation);
    follower_->simulation.step();

    std::optional<std::string> reason;
    for (const Event& event : simulation.events()) {
        if (!reason && breaking_events_.contains(event.type())) {
            reason = fmt::format("'{}' event in {}", event.type(), name);
        }
    }
    for (std::size_t index = 0; index < watches_.size(); ++index) {
        const Watch& watch = watches_[index];
        if (watch.breaks && number_of(watch, simulation.world()) != before[index]) {
            reason = fmt::format("{} changed {}.{}", name, watch.part, watch.path);
        }
    }
    collect();
    if (simulation.next_step() == 0) {
        sample();
    }
    return reason;
}

void TracedPast::collect() {
    Simulation& simulation = follower_->simulation;
    const Tick oldest = simulation.now() + (reach * -1);
    slide(events_, simulation.world().resource<EventLog>().events, oldest);
    slide(trace_.searches, simulation.trace().searches, oldest);
    slide(trace_.assaults, simulation.trace().assaults, oldest);
    slide(trace_.sweeps, simulation.trace().sweeps, oldest);
    simulation.clear_events();
}

void TracedPast::sample() {
    for (Watch& watch : watches_) {
        if (const std::optional<reflect::ConstValue> value = watch.in(follower_->simulation.world())) {
            const auto number = static_cast<float>(value->number());
            watch.samples.push_back(value->type->kind == reflect::Kind::fixed ? number / Fixed::scale
                                                                              : number);
        }
        if (std::ssize(watch.samples) > reach.count + 1) {
            watch.samples.erase(watch.samples.begin());
        }
    }
}

} // namespace carom::debug
