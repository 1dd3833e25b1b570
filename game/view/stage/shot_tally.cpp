#include "game/view/stage/shot_tally.hpp"

#include <algorithm>

namespace carom::view::detail {

Fixed force_of(const event::Wounded& wounded) {
    return wounded.wound.taken() + (wounded.source.turners > 0 ? wounded.wound.overkill : Fixed());
}

std::optional<std::size_t> cause_of(std::span<const Event> events, const Event& event) {
    const auto earlier = std::ranges::lower_bound(events, event.cause, {}, &Event::serial);
    if (event.cause == 0 || earlier == events.end() || earlier->serial != event.cause) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(earlier - events.begin());
}

Entity shot_named_by(const Event& event) {
    const auto name = []<class Kind>(const Kind& what) -> Entity {
        if constexpr (requires { what.shot; }) {
            return what.shot;
        } else {
            return {};
        }
    };
    return std::visit(name, event.what);
}

std::map<Entity, ShotTally> tally_shots(std::span<const Event> events, Copies copies) {
    std::map<Entity, ShotTally> tallies;
    std::map<Entity, Entity> originals;
    std::vector<Entity> behind;
    for (const Event& event : events) {
        const std::optional<std::size_t> cause = cause_of(events, event);
        const Entity causing = cause ? behind[*cause] : Entity{};
        const auto* fired = event.as<event::Fired>();
        if (fired != nullptr && fired->multiplier > 1 && causing && copies == Copies::joined) {
            originals[fired->shot] = causing;
        }
        const Entity named = shot_named_by(event);
        const auto original = originals.find(named);
        const Entity own = original != originals.end() ? original->second : named;
        const Entity shot = behind.emplace_back(own ? own : causing);
        if (!shot) {
            continue;
        }
        ShotTally& tally = tallies[shot];
        tally.events.push_back(event.serial);
        if (const auto* wounded = event.as<event::Wounded>()) {
            tally.damage += force_of(*wounded);
            tally.victims.insert(wounded->who.entity);
            tally.sides_hurt.insert(wounded->who.side);
        } else if (const auto* reflected = event.as<event::Reflected>()) {
            tally.multiplier = std::max(tally.multiplier, reflected->multiplier);
        } else if (event.as<event::Killed>() != nullptr) {
            ++tally.kills;
        }
    }
    return tallies;
}

} // namespace carom::view::detail
