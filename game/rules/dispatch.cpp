#include "game/rules/dispatch.hpp"

#include <limits>
#include <utility>

namespace carom {
namespace {

SpentReaction spent_on_a_shot(const Cue& cue) {
    return {cue.of_a_shot ? Entity{} : cue.self(), cue.source.origin, cue.point};
}

using Outcome = HookTrace::Outcome;

// What stops a reaction from being considered at all; `ran` if nothing does.
Outcome rationing_of(const Reaction& reaction, const Cue& cue, const Usage* usage, bool spent_before) {
    if (reaction.once_a == Span::shot && spent_before) {
        return Outcome::once_a_shot;
    }
    if (usage == nullptr) {
        return Outcome::ran;
    }
    if (reaction.limit && Fixed(usage->uses) >= reaction.limit->at(cue.tier)) {
        return Outcome::limit;
    }
    const bool rests =
        (reaction.cooldown || reaction.once_a == Span::turn) && usage->ready_at > cue.arena.now();
    return rests ? Outcome::cooldown : Outcome::ran;
}

HookTrace trace_of(const Reaction& reaction, const Cue& cue, Outcome outcome,
                   const Requirement* unmet = nullptr, const Usage* usage = nullptr) {
    const Actor owner = cue.arena.find<Creature>(cue.self()) != nullptr
                            ? cue.arena.actor(cue.self())
                            : Actor{cue.self(), cue.source.creature, cue.source.side, cue.tile};
    return {cue.point, cue.source.origin, owner, &reaction,
            cue.tier,  outcome,           unmet, usage != nullptr ? *usage : Usage{}};
}

void note_as_shared(const HookRunner& hooks, const Behaviour& behaviour, const Cue& cue) {
    for (const Reaction& reaction : behaviour.reactions) {
        if (reaction.on == cue.point) {
            const Traced traced = hooks.note([&] { return trace_of(reaction, cue, Outcome::shared); });
        }
    }
}

void spend(const Reaction& reaction, const Cue& cue, Usage* usage) {
    if (reaction.once_a == Span::shot && cue.shot != nullptr &&
        !cue.shot->shot.spent.contains(spent_on_a_shot(cue))) {
        cue.shot->shot.spent.push_back(spent_on_a_shot(cue));
    }
    if (usage == nullptr) {
        return;
    }
    if (reaction.limit && usage->uses < std::numeric_limits<std::uint16_t>::max()) {
        ++usage->uses;
    }
    if (reaction.cooldown) {
        usage->ready_at = cue.arena.now() + turns(reaction.cooldown->at(cue.tier));
    }
    if (reaction.once_a == Span::turn) {
        usage->ready_at = std::max(usage->ready_at, cue.arena.turn_ends());
    }
}

bool may_change_the_room(const HookRunner& hooks, const Cue& cue) {
    const Commands::Context& context = hooks.commands().context;
    return context.in_assault || (context.wave == 0 && !hooks.is_exhausted()) ||
           hooks.may_go_on(cue.source.origin);
}

// Of the ability or status with this origin, or zero.
int tier_of(const Arena& arena, Entity creature, OriginId origin) {
    int tier = 0;
    const auto look_among = [&](const auto& entries) {
        for (const auto& entry : entries) {
            tier = arena.content()[entry.id].origin == origin ? std::max<int>(tier, entry.tier) : tier;
        }
    };
    if (const Abilities* abilities = arena.find<Abilities>(creature)) {
        look_among(abilities->slots);
    }
    if (const Statuses* statuses = arena.find<Statuses>(creature)) {
        look_among(statuses->stacks);
    }
    return tier;
}

void run_effect(const HookRunner& hooks, const Effect& effect, const Cue& cue) {
    Commands& commands = hooks.commands();
    const std::size_t waiting = commands.entries.size();
    effect.run(cue);
    if (const std::optional<event::Limit> passed = std::exchange(commands.passed, std::nullopt)) {
        hooks.log_overflow(*passed, cue.source.origin);
    }
    hooks.spend_work(1 + commands.entries.size() - waiting);
}

command::RunEffect put_off(const Effect& effect, const Cue& cue) {
    const Entity here = cue.arena.body_at(cue.tile);
    return {.effect = &effect,
            .hit_size = hit_size(cue),
            .tile = cue.tile,
            .here = here,
            .other = cue.other,
            .direction = cue.direction,
            .tier = cue.tier,
            .point = cue.point,
            .delivery = cue.delivery,
            .generation = next_generation(cue),
            .follows = cue.assault != nullptr || cue.point == HookPoint::on_hit_creature ||
                       cue.delivery == Delivery::status ||
                       (here == cue.self() && cue.delivery == Delivery::burst),
            .of_a_shot = cue.of_a_shot};
}

// Once an effect has queued a change, those after it wait for that, unless they work on the attack itself.
void run_effects(const HookRunner& hooks, const Reaction& reaction, const Cue& cue) {
    const std::vector<Commands::Entry>& entries = hooks.commands().entries;
    bool change_is_queued = false;
    for (const auto& effect : reaction.effects) {
        const bool on_the_room = !effect->works_on_the_attack();
        if (on_the_room && !may_change_the_room(hooks, cue)) {
            continue;
        }
        if (on_the_room && change_is_queued) {
            cue.command(put_off(*effect, cue));
            hooks.spend_work(1);
            continue;
        }
        const std::size_t waiting = entries.size();
        run_effect(hooks, *effect, cue);
        change_is_queued =
            change_is_queued || (on_the_room && entries.size() > waiting &&
                                 !std::holds_alternative<command::Animate>(entries.back().command));
    }
}

} // namespace

Cue cue_for(const HookRunner& hooks, HookPoint point, Entity creature) {
    const Arena& arena = hooks.arena();
    Cue cue = cue_at(hooks, point, arena.source_of(creature, {}), arena.tile_of(creature));
    cue.direction = offset_of(arena.find<Body>(creature)->facing);
    return cue;
}

void react(const HookRunner& hooks, const Behaviour& behaviour, Cue& cue, Usage* usage) {
    if (!behaviour.points.has(cue.point)) {
        return;
    }
    // Asked once, so that all of an entry's reactions to one meeting run.
    const bool spent_before =
        cue.shot != nullptr && !cue.shot->shot.spent.empty() &&
        (cue.shot->shot.spent.full() || cue.shot->shot.spent.contains(spent_on_a_shot(cue)));
    for (const Reaction& reaction : behaviour.reactions) {
        if (reaction.on != cue.point) {
            continue;
        }
        Outcome outcome = rationing_of(reaction, cue, usage, spent_before);
        const Requirement* unmet = nullptr;
        if (outcome == Outcome::ran) {
            hooks.spend_work(1);
            unmet = reaction.first_unmet(cue);
            outcome = unmet != nullptr ? Outcome::condition : outcome;
        }
        const Traced traced = hooks.note([&] { return trace_of(reaction, cue, outcome, unmet, usage); });
        if (outcome != Outcome::ran) {
            continue;
        }
        spend(reaction, cue, usage);
        if (reaction.after) {
            const Tick due = hooks.now() + std::max(Ticks{1}, turns(reaction.after->at(cue.tier)));
            const auto index = static_cast<std::int32_t>(&reaction - behaviour.reactions.data());
            cue.command(command::Delay{
                {due, cue.source, index, cue.tile, cue.other, cue.direction, cue.tier, cue.of_a_shot}});
        } else {
            run_effects(hooks, reaction, cue);
        }
    }
}

void run_delayed(const HookRunner& hooks, const DelayedReaction& delayed) {
    // Content may have been reloaded since, so the reaction may be gone.
    const Behaviour* behaviour = hooks.content().behaviour_of(delayed.source.origin);
    if (behaviour == nullptr || delayed.reaction < 0 ||
        delayed.reaction >= std::ssize(behaviour->reactions)) {
        return;
    }
    if (const Reaction& reaction = behaviour->reactions[delayed.reaction]; reaction.after) {
        const Traced cause = hooks.resume(
            Thread{Thread::Kind::delay, delayed.source.master().index, delayed.source.origin.index});
        const Cue cue{{hooks.arena(), hooks.commands(), reaction.on, delayed.source, delayed.tile,
                       delayed.other, delayed.direction, delayed.tier, Delivery::burst, delayed.of_a_shot}};
        run_effects(hooks, reaction, cue);
    }
}

void run_waiting_effect(const HookRunner& hooks, const command::RunEffect& order, const Source& source) {
    const Body* followed = order.follows ? hooks.arena().find<Body>(order.here) : nullptr;
    Cue cue{{hooks.arena(), hooks.commands(), order.point, source,
             followed != nullptr ? followed->tile : order.tile, order.other, order.direction, order.tier,
             order.delivery, order.of_a_shot, order.here}};
    cue.waited = &order;
    if (may_change_the_room(hooks, cue)) {
        run_effect(hooks, *order.effect, cue);
    }
}

void run_creature_hooks(const HookRunner& hooks, Entity creature, Abilities* abilities, Cue cue,
                        std::span<const Entity> attackers) {
    const auto run = [&](const auto& definition, int tier, Usage* usage) {
        const auto its_tier = [&](Entity attacker) {
            return tier_of(hooks.arena(), attacker, definition.origin);
        };
        if (!definition.behaviour.points.has(cue.point)) {
            return;
        }
        cue.source = hooks.arena().source_of(creature, definition.origin);
        cue.tier = tier;
        if (attackers.size() > 1 && *std::ranges::max_element(attackers, {}, its_tier) != creature) {
            note_as_shared(hooks, definition.behaviour, cue);
        } else {
            react(hooks, definition.behaviour, cue, usage);
        }
    };
    if (abilities != nullptr) {
        for (AbilitySlot& slot : abilities->slots) {
            run(hooks.content()[slot.id], slot.tier, &slot.usage);
        }
    }
    if (const Statuses* statuses = hooks.arena().find<Statuses>(creature)) {
        for (const StatusStack& stack : statuses->stacks) {
            run(hooks.content()[stack.id], stack.tier, nullptr);
        }
    }
}

void run_creature_hooks(const CombatScope<Abilities>& combat, Entity creature, HookPoint point) {
    if (hook_points_of(combat.arena(), creature).has(point)) {
        run_creature_hooks(combat, creature, cue_for(combat, point, creature));
    }
}

void run_shot_hooks(const HookRunner& hooks, Cue cue) {
    Shot& shot = cue.shot->shot;
    cue.source = shot.source;
    cue.of_a_shot = true;
    cue.tier = 1;
    react(hooks, hooks.content()[shot.weapon].behaviour, cue);
    for (const LawId id : hooks.arena().laws().in_force) {
        const LawDef& law = hooks.content()[id];
        cue.source.origin = law.origin;
        react(hooks, law.behaviour, cue);
    }
    for (RuneSlot& slot : shot.runes) {
        const RuneDef& rune = hooks.content()[slot.id];
        cue.source.origin = rune.origin;
        cue.tier = slot.tier;
        cue.shot->running = slot.id;
        react(hooks, rune.behaviour, cue, &slot.usage);
    }
    cue.shot->running = {};
}

} // namespace carom
