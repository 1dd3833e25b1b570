#include "game/debug/debug_state.hpp"

#include "engine/ecs/inspect.hpp"

#include <algorithm>
#include <utility>

namespace carom::debug {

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
    const std::optional<Break> hit = traced_past.follow(*session_);
    if (!hit) {
        return;
    }
    paused = true;
    later([this, stop = *hit](Controls& controls) {
        if (controls.session().moment() != stop.after) {
            controls.session().seek(stop.after);
        }
        notice = {"Stopped: " + stop.reason};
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
            return Refusal{"this game is not recorded, so it has no past"};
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
