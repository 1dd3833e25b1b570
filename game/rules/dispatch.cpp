#include "game/rules/dispatch.hpp"

#include <limits>
#include <utility>

namespace carom {
namespace {

bool is_available(const Reaction& reaction, const Cue& cue, const Usage& usage) {
    if (reaction.limit && Fixed(usage.uses) >= reaction.limit->at(cue.tier)) {
        return false;
    }
    return !reaction.cooldown || usage.ready_at <= cue.arena.now();
}

void spend(const Reaction& reaction, const Cue& cue, Usage& usage) {
    if (reaction.limit && usage.uses < std::numeric_limits<std::uint16_t>::max()) {
        ++usage.uses;
    }
    if (reaction.cooldown) {
        usage.ready_at = cue.arena.now() + turns(reaction.cooldown->at(cue.tier));
    }
}

void run_effects(const HookRunner& hooks, const Reaction& reaction, const Cue& cue) {
    Commands& commands = hooks.commands();
    for (const auto& effect : reaction.effects) {
        const std::size_t waiting = commands.entries.size();
        effect->run(cue);
        if (const std::optional<event::Limit> passed = std::exchange(commands.passed, std::nullopt)) {
            hooks.log_overflow(*passed);
        }
        if (!hooks.spend_work(1 + commands.entries.size() - waiting)) {
            return;
        }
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
    for (const Reaction& reaction : behaviour.reactions) {
        if (reaction.on != cue.point || (usage != nullptr && !is_available(reaction, cue, *usage))) {
            continue;
        }
        if (!hooks.spend_work(1)) {
            return;
        }
        if (!reaction.holds(cue)) {
            continue;
        }
        if (usage != nullptr) {
            spend(reaction, cue, *usage);
        }
        if (hooks.tracer().on()) {
            hooks.tracer().add(HookTrace{hooks.now(), cue.point, cue.source.origin, cue.self(), &reaction});
        }
        if (reaction.after) {
            const Tick due = hooks.now() + std::max(Ticks{1}, turns(reaction.after->at(cue.tier)));
            const auto index = static_cast<std::int32_t>(&reaction - behaviour.reactions.data());
            cue.command(
                command::Delay{{due, cue.source, index, cue.tile, cue.other, cue.direction, cue.tier}});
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
        const Cue cue{{hooks.arena(), hooks.commands(), reaction.on, delayed.source, delayed.tile,
                       delayed.other, delayed.direction, delayed.tier}};
        run_effects(hooks, reaction, cue);
    }
}

void run_creature_hooks(const CombatScope<Abilities>& combat, Entity creature, Cue cue) {
    const auto run = [&](const auto& definition, int tier, Usage* usage) {
        if (definition.behaviour.points.has(cue.point)) {
            cue.source = combat.arena().source_of(creature, definition.origin);
            cue.tier = tier;
            react(combat, definition.behaviour, cue, usage);
        }
    };
    if (Abilities* abilities = combat.find<Abilities>(creature)) {
        for (AbilitySlot& slot : abilities->slots) {
            run(combat.content()[slot.id], slot.tier, &slot.usage);
        }
    }
    if (const Statuses* statuses = combat.find<Statuses>(creature)) {
        for (const StatusStack& stack : statuses->stacks) {
            run(combat.content()[stack.id], stack.tier, nullptr);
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
