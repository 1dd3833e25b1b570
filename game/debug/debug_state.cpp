#include "game/debug/debug_state.hpp"

#include "engine/ecs/inspect.hpp"
#include "game/debug/labels.hpp"
#include "game/debug/why/why.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace carom::debug {
namespace {

constexpr const char* no_past = "this game is not recorded, so it has no past";

} // namespace

void DebugState::look_at(const Session& session) {
    session_ = &session;
    if (named_content_ != session.simulation().shared_content()) {
        named_content_ = session.simulation().shared_content();
        names_.emplace(*named_content_);
        brush = {};
        tool = tool == Tool::place ? Tool::inspect : tool;
    }
    profile.sample(session.step_times());
    follow();
}

std::vector<Event> DebugState::finish(Session& session) {
    Controls controls(session);
    std::vector<Event> events;
    for (const Change& change : std::exchange(changes_, {})) {
        const std::uint64_t jumps = session.jumps();
        try {
            if (const std::optional<Refusal> refusal = change(controls)) {
                notice = {"Refused: " + refusal->reason, true};
            }
        } catch (const std::runtime_error& error) {
            // The past of a resumed game may come from a version that this one cannot play.
            notice = {error.what(), true};
        }
        std::ranges::move(controls.take_events(), std::back_inserter(events));
        if (session.jumps() != jumps) {
            events.clear();
        }
    }
    return events;
}

void DebugState::follow() {
    const std::uint64_t retractions = chronicle.retractions();
    chronicle.follow(*session_);
    if (chronicle.retractions() != retractions) {
        answer.reset();
    }
    if (lit && lit->moment != session_->moment()) {
        lit.reset();
    }
    fields.follow(*session_, chronicle.begins());
    if (const std::optional<Trip> trip = breakpoints.follow(*session_, break_conditions(), *names_)) {
        paused = true;
        later([this, stop = *trip](Controls& controls) {
            stop_at(stop, controls);
            return std::nullopt;
        });
    }
}

void DebugState::stop_at(const Trip& trip, Controls& controls) {
    if (controls.session().moment() != trip.after) {
        controls.session().seek(trip.after);
    }
    const std::string who = trip.entity ? ", for " + label_of(world(), trip.entity) : "";
    const std::string value = trip.field ? ". It became " + trip.value : "";
    notice = {fmt::format("Stopped at '{}' {}{}{}.", trip.condition, trip.by, who, value), false, trip.field};
    selected = trip.entity || trip.field ? trip.entity : selected;
}

std::vector<BreakCondition> DebugState::break_conditions() {
    std::vector<BreakCondition> conditions;
    for (const Breakpoint& breakpoint : breakpoints.list) {
        if (breakpoint.on) {
            conditions.push_back(breakpoint.condition);
        }
    }
    for (const Watch& watch : fields.watches()) {
        if (watch.breaks) {
            conditions.push_back(BreakCondition::on_change({watch.entity, watch.part, watch.path}));
        }
    }
    return conditions;
}

void DebugState::run_back(std::vector<BreakCondition> conditions) {
    later([this, conditions = std::move(conditions)](Controls& controls) -> std::optional<Refusal> {
        if (!session_->records()) {
            return Refusal{no_past};
        }
        if (conditions.empty()) {
            return Refusal{"there is no breakpoint to run back to"};
        }
        const Moment now = session_->moment();
        const Moment just_before =
            now.step > 0 ? Moment{now.tick, now.step - 1}
                         : Moment{now.tick + Ticks{-1}, std::numeric_limits<std::size_t>::max()};
        const std::vector<Trip> trips = latest_trips(*session_, conditions, *names_, just_before, 1);
        if (trips.empty()) {
            notice = {"That did not happen earlier in this arena."};
        } else {
            paused = true;
            stop_at(trips.back(), controls);
        }
        return std::nullopt;
    });
}

void DebugState::go_to(Spot spot) {
    paused = true;
    notice = {};
    later([this, spot = std::move(spot)](Controls& controls) {
        if (controls.session().moment() != spot.moment) {
            controls.session().seek(spot.moment);
        }
        lit = spot;
        return std::nullopt;
    });
}

void DebugState::ask_why(const Occurrence& occurrence) {
    const std::ptrdiff_t from_end =
        chronicle.occurrences().data() + chronicle.occurrences().size() - &occurrence;
    panel_to_show = "Why";
    later([this, from_end](Controls&) {
        chronicle.reach_back(*session_, {});
        answer = why(*this, *(chronicle.occurrences().end() - from_end));
        return std::nullopt;
    });
}

void DebugState::ask_why(inspect::Place field) {
    panel_to_show = "Why";
    later([this, field = std::move(field)](Controls&) {
        chronicle.reach_back(*session_, {});
        answer = why(*this, field);
        return std::nullopt;
    });
}

void DebugState::reach_back(Tick tick) {
    later([this, tick](Controls&) {
        chronicle.reach_back(*session_, tick);
        return std::nullopt;
    });
}

void DebugState::submit(Input input) {
    notice = {};
    later([input = std::move(input)](Controls& controls) { return controls.submit(input); });
}

void DebugState::toggle_pause() {
    paused = !paused;
    notice = {};
}

void DebugState::seek(Moment target) {
    paused = true;
    notice = {};
    later([target](Controls& controls) {
        controls.session().seek(target);
        return std::nullopt;
    });
}

void DebugState::forward(Stride stride) {
    paused = true;
    notice = {};
    later([stride](Controls& controls) { return controls.forward(stride); });
}

void DebugState::back(Stride stride) {
    paused = true;
    notice = {};
    later([stride](Controls& controls) -> std::optional<Refusal> {
        if (!controls.session().records()) {
            return Refusal{no_past};
        }
        controls.back(stride);
        return std::nullopt;
    });
}

void DebugState::click(Tile tile) {
    if (tool == Tool::place) {
        brush.tile = tile;
        submit(brush);
        return;
    }
    std::vector<Entity> here = ecs::entities(world());
    std::erase_if(here, [&](Entity entity) { return tile_of(world(), entity) != tile; });
    std::ranges::stable_partition(here, [this](Entity entity) { return world().has<Creature>(entity); });
    const auto present = std::ranges::find(here, selected);
    const bool has_next = present != here.end() && present + 1 != here.end();
    const Entity first = here.empty() ? Entity{} : here.front();
    selected = has_next ? *(present + 1) : first;
}

std::optional<Tile> tile_of(const ecs::World& world, Entity entity) {
    if (const auto* body = world.find<Body>(entity)) {
        return body->tile;
    }
    if (const auto* flight = world.find<Flight>(entity)) {
        return flight->ray.tile;
    }
    if (const auto* trap = world.find<Trap>(entity)) {
        return trap->tile;
    }
    if (const auto* pool = world.find<Pool>(entity)) {
        return pool->tile;
    }
    const auto* wreck = world.find<Wreck>(entity);
    return wreck != nullptr ? std::optional(wreck->tile) : std::nullopt;
}

} // namespace carom::debug
