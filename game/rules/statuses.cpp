#include "game/rules/statuses.hpp"

#include "game/rules/dispatch.hpp"
#include "game/rules/sides.hpp"

#include <utility>

namespace carom {
namespace {

bool gives(const StatusDef& status, Trait trait) {
    return std::ranges::find(status.traits, trait) != status.traits.end();
}

bool stops_attacks(const StatusDef& status) {
    return gives(status, Trait::stunned) || gives(status, Trait::frightened) || gives(status, Trait::hidden);
}

bool disables(const StatusDef& status) {
    return gives(status, Trait::stunned) || gives(status, Trait::frightened) || gives(status, Trait::charmed);
}

bool pulse_due(const StatusStack& stack, Tick now) {
    return stack.next_pulse <= now && stack.next_pulse < stack.ends_at;
}

// The status step comes late in a tick, so a stack is taken off in the last tick that it covers.
bool end_due(const StatusStack& stack, Tick now) {
    return stack.ends_at <= now + Ticks{1};
}

void run_hook(const HookRunner& hooks, Entity bearer, const StatusStack& stack, HookPoint point) {
    const StatusDef& status = hooks.content()[stack.id];
    Cue cue = cue_at(hooks, point, stack.source.through(status.origin), hooks.arena().tile_of(bearer));
    cue.other = bearer;
    cue.tier = stack.tier;
    cue.delivery = Delivery::status;
    react(hooks, status.behaviour, cue);
}

// A charm wins the bearer to its source's side. One from no side, such as a trap's, turns it against its own.
SideId charmed_side(const Content& content, SideId home, SideId charmer) {
    if (charmer) {
        return charmer;
    }
    for (const SideDef& side : content.sides) {
        if (const SideId id = content.sides.id_of(side); content.relation(home, id) == Relation::enemy) {
            return id;
        }
    }
    return home;
}

// The last charm in the list decides the side.
void update_side(const StatusScope& combat, Entity bearer) {
    const Creature& creature = combat.get<Creature>(bearer);
    const SideId before = creature.side;
    SideId side = creature.home_side;
    if (const Statuses* statuses = combat.find<Statuses>(bearer)) {
        for (const StatusStack& stack : statuses->stacks) {
            if (gives(combat.content()[stack.id], Trait::charmed)) {
                side = charmed_side(combat.content(), creature.home_side, stack.source.side);
            }
        }
    }
    set_side(combat, bearer, side);
    // The attack was aimed for the other side. The next one starts with a whole warm-up of its own.
    if (WeaponHand* hand = combat.find<WeaponHand>(bearer);
        hand != nullptr && hand->winding_up && side != before) {
        hand->winding_up = false;
        hand->due = combat.now();
    }
}

// The last status with a weapon decides what it holds.
void update_weapon(const StatusScope& combat, Entity bearer) {
    WeaponHand* hand = combat.find<WeaponHand>(bearer);
    if (hand == nullptr) {
        return;
    }
    const WeaponId own = hand->own ? hand->own : hand->weapon;
    WeaponId given;
    if (const Statuses* statuses = combat.find<Statuses>(bearer)) {
        for (const StatusStack& stack : statuses->stacks) {
            given = combat.content()[stack.id].weapon ? combat.content()[stack.id].weapon : given;
        }
    }
    hand->own = given ? own : WeaponId{};
    if (const WeaponId held = given ? given : own; held != hand->weapon) {
        hand->weapon = held;
        hand->winding_up = false;
    }
}

enum class Ending : std::uint8_t { runs_hooks, silent };

template <class Matches>
void end_stacks(const StatusScope& combat, Entity bearer, Ending ending, Matches matches) {
    Statuses* statuses = combat.find<Statuses>(bearer);
    if (statuses == nullptr || !combat.arena().living(bearer)) {
        return;
    }
    bool charm_ended = false;
    for (const StatusStack& stack : statuses->stacks) {
        if (!matches(stack)) {
            continue;
        }
        charm_ended = charm_ended || gives(combat.content()[stack.id], Trait::charmed);
        if (Resolute* resolute = combat.find<Resolute>(bearer);
            resolute != nullptr && disables(combat.content()[stack.id])) {
            resolute->until = std::min(resolute->until, combat.now() + Ticks{1} +
                                                            turns(combat.content().rules.boss_resolve_turns));
        }
        combat.log(event::Recovered{combat.arena().actor(bearer), stack.id});
        if (ending == Ending::runs_hooks) {
            run_hook(combat, bearer, stack, HookPoint::on_end);
        }
    }
    statuses->stacks.erase_if(matches);
    if (statuses->stacks.empty()) {
        combat.remove<Statuses>(bearer);
    }
    update_weapon(combat, bearer);
    if (charm_ended) {
        update_side(combat, bearer);
    }
}

// Or a lantern could be kept from starving by filling its list.
void make_room_for_the_innate(const Content& content, Statuses& statuses) {
    bool dropped = false;
    statuses.stacks.erase_if([&](const StatusStack& stack) {
        const StatusDef& status = content[stack.id];
        return !status.innate && !gives(status, Trait::charmed) && !std::exchange(dropped, true);
    });
}

// Returns whether the application changed anything.
bool add_stack(const Combat& combat, Statuses& statuses, const StatusStack& fresh, Ticks duration) {
    const StatusDef& status = combat.content()[fresh.id];
    StatusStack* nearest_end = nullptr;
    int stacks = 0;
    for (StatusStack& stack : statuses.stacks) {
        if (stack.id == fresh.id) {
            ++stacks;
            nearest_end =
                nearest_end == nullptr || stack.ends_at < nearest_end->ends_at ? &stack : nearest_end;
        }
    }
    if (nearest_end == nullptr || (status.stacking == Stacking::independent && stacks < status.max_stacks)) {
        if (statuses.stacks.full() && status.innate) {
            make_room_for_the_innate(combat.content(), statuses);
        }
        if (!statuses.stacks.push_back(fresh)) {
            combat.log_overflow(event::Limit::statuses, status.origin);
            return false;
        }
        const auto comes_later = [&](const StatusStack& stack) {
            return stack.id > fresh.id || gives(combat.content()[stack.id], Trait::charmed);
        };
        if (StatusStack* last = statuses.stacks.end() - 1; !gives(status, Trait::charmed)) {
            std::rotate(std::find_if(statuses.stacks.begin(), last, comes_later), last, last + 1);
        }
        return true;
    }
    switch (status.stacking) {
    case Stacking::ignore:
        return false;
    case Stacking::independent:
        *nearest_end = fresh;
        break;
    case Stacking::refresh:
        nearest_end->ends_at = std::max(nearest_end->ends_at, fresh.ends_at);
        break;
    case Stacking::extend:
        nearest_end->ends_at = status.this_turn ? std::max(nearest_end->ends_at, fresh.ends_at)
                                                : std::min(never, nearest_end->ends_at + duration);
        break;
    }
    nearest_end->tier = std::max(nearest_end->tier, fresh.tier);
    nearest_end->source = fresh.source;
    if (gives(status, Trait::charmed)) {
        std::rotate(nearest_end, nearest_end + 1, statuses.stacks.end());
    }
    return true;
}

// So that no rune keeps a boss out of the fight for good. If the status takes hold, the next must wait.
bool shrugs_off(const Combat& combat, Entity creature, const StatusDef& status, Ticks duration) {
    if (!disables(status) || !combat.arena().kind_of(creature).boss) {
        return false;
    }
    if (const Resolute* resolute = combat.find<Resolute>(creature);
        resolute != nullptr && resolute->until > combat.now()) {
        return true;
    }
    combat.add(creature,
               Resolute{combat.now() + duration + turns(combat.content().rules.boss_resolve_turns)});
    return false;
}

} // namespace

void apply_status(const Combat& combat, const command::ApplyStatus& order, const Source& source) {
    if (!combat.arena().living(order.who)) {
        return;
    }
    const StatusDef& status = combat.content()[order.status];
    const std::vector<StatusId>& immune = combat.arena().kind_of(order.who).immune;
    const int tier = std::clamp(order.tier, 1, 255);
    const Ticks duration = order.duration.value_or(
        status.this_turn ? combat.arena().turn_ends() - combat.now() : turns(status.turns.at(tier)));
    if (duration <= Ticks{} || std::ranges::find(immune, order.status) != immune.end() ||
        shrugs_off(combat, order.who, status, duration)) {
        return;
    }
    // The last pulse falls on the tick that the duration is up, so a pulsing status covers that tick too.
    const bool pulses = status.behaviour.points.has(HookPoint::on_pulse);
    const StatusStack fresh{.id = order.status,
                            .tier = static_cast<std::uint8_t>(tier),
                            .next_pulse = pulses ? combat.now() + one_turn : never,
                            .ends_at = combat.now() + duration + Ticks{pulses && !status.this_turn ? 1 : 0},
                            .source = source};
    Statuses* statuses = combat.find<Statuses>(order.who);
    if (!add_stack(combat, statuses != nullptr ? *statuses : combat.add(order.who, Statuses{}), fresh,
                   duration)) {
        return;
    }
    update_weapon(combat, order.who);
    if (gives(status, Trait::charmed)) {
        update_side(combat, order.who);
    }
    if (WeaponHand* hand = combat.find<WeaponHand>(order.who); hand != nullptr && stops_attacks(status)) {
        hand->winding_up = false;
    }
    combat.log_cause(event::Afflicted{combat.arena().actor(order.who), order.status, tier});
    run_hook(combat, order.who, fresh, HookPoint::on_apply);
}

void remove_status(const Combat& combat, Entity creature, StatusId status) {
    end_stacks(combat, creature, Ending::runs_hooks, [&](const StatusStack& stack) {
        return status ? stack.id == status : combat.content()[stack.id].harmful;
    });
}

void cancel(const Combat& combat, Entity creature) {
    const Content& content = combat.content();
    end_stacks(combat, creature, Ending::silent,
               [&](const StatusStack& stack) { return !content[stack.id].innate; });
    Abilities* abilities = combat.find<Abilities>(creature);
    if (abilities != nullptr && combat.arena().living(creature) && !combat.arena().kind_of(creature).boss) {
        abilities->slots.erase_if([&](const AbilitySlot& slot) { return !content[slot.id].innate; });
        if (abilities->slots.empty()) {
            combat.remove<Abilities>(creature);
        }
    }
}

void shed_all_but_charms(const Combat& combat, Entity creature) {
    Statuses* statuses = combat.find<Statuses>(creature);
    if (statuses == nullptr) {
        return;
    }
    const std::vector<StatusId>& immune = combat.arena().kind_of(creature).immune;
    statuses->stacks.erase_if([&](const StatusStack& stack) {
        return !gives(combat.content()[stack.id], Trait::charmed) || std::ranges::count(immune, stack.id) > 0;
    });
    if (statuses->stacks.empty()) {
        combat.remove<Statuses>(creature);
    }
    update_side(combat, creature);
}

void end_holds(const Combat& combat, Entity creature) {
    end_stacks(combat, creature, Ending::runs_hooks,
               [&](const StatusStack& stack) { return gives(combat.content()[stack.id], Trait::held); });
}

bool any_status_due(const Statuses& statuses, Tick now) {
    return std::ranges::any_of(statuses.stacks, [now](const StatusStack& stack) {
        return pulse_due(stack, now) || end_due(stack, now);
    });
}

void run_statuses(const StatusScope& combat, const Cascade& cascade, Entity creature) {
    const Tick now = combat.now();
    // Found anew each time, because a pulse may add or remove stacks, or kill.
    const auto next_to_pulse = [&]() -> StatusStack* {
        Statuses* statuses = combat.find<Statuses>(creature);
        if (statuses == nullptr || !combat.arena().living(creature)) {
            return nullptr;
        }
        StatusStack* found = std::ranges::find_if(
            statuses->stacks, [now](const StatusStack& stack) { return pulse_due(stack, now); });
        return found == statuses->stacks.end() ? nullptr : found;
    };
    while (StatusStack* stack = next_to_pulse()) {
        const Traced cause = combat.resume(Thread{Thread::Kind::status, creature.index, stack->id.index});
        stack->next_pulse = now + one_turn;
        run_hook(combat, creature, *stack, HookPoint::on_pulse);
        cascade.settle();
    }
    end_stacks(combat, creature, Ending::runs_hooks,
               [now](const StatusStack& stack) { return end_due(stack, now); });
}

} // namespace carom
