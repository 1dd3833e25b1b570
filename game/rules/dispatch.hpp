// Running hooks. These only call them: the commands that they add wait for the caller to settle.
#pragma once

#include "game/rules/combat.hpp"
#include "game/rules/cue.hpp"

#include <span>

namespace carom {

// A cue for something that is not a creature, at `tile`.
inline Cue cue_at(const HookRunner& hooks, HookPoint point, const Source& source, Tile tile) {
    return {{hooks.arena(), hooks.commands(), point, source, tile}};
}

// A cue on a creature's own tile, along its facing.
Cue cue_for(const HookRunner& hooks, HookPoint point, Entity creature);

// The points at which anything of a creature's would react, so that a caller can spare itself the cue. Any
// handle will do.
inline HookPoints hook_points_of(const Arena& arena, Entity creature) {
    HookPoints points;
    if (const Abilities* abilities = arena.find<Abilities>(creature)) {
        for (const AbilitySlot& slot : abilities->slots) {
            points = points | arena.content()[slot.id].behaviour.points;
        }
    }
    if (const Statuses* statuses = arena.find<Statuses>(creature)) {
        for (const StatusStack& stack : statuses->stacks) {
            points = points | arena.content()[stack.id].behaviour.points;
        }
    }
    return points;
}

// The same for a shot: its weapon's, the laws' and its runes'.
inline HookPoints hook_points_of(const Arena& arena, const Shot& shot) {
    HookPoints points = arena.content()[shot.weapon].behaviour.points;
    for (const LawId law : arena.laws().in_force) {
        points = points | arena.content()[law].behaviour.points;
    }
    for (const RuneSlot& rune : shot.runes) {
        points = points | arena.content()[rune.id].behaviour.points;
    }
    return points;
}

// Runs the reactions of `behaviour` to the cue's hook point. `usage` is the state of an ability or rune.
void react(const HookRunner& hooks, const Behaviour& behaviour, Cue& cue, Usage* usage = nullptr);

// Runs the effects of a reaction whose time has come.
void run_delayed(const HookRunner& hooks, const DelayedReaction& delayed);

// Runs an effect whose turn in its list has come.
void run_waiting_effect(const HookRunner& hooks, const command::RunEffect& order, const Source& source);

// Runs a creature's abilities and then its statuses, each as its own source. Any handle will do. Of the
// `attackers` behind one hit, only the first with its highest tier runs an entry that several have.
void run_creature_hooks(const HookRunner& hooks, Entity creature, Abilities* abilities, Cue cue,
                        std::span<const Entity> attackers = {});
inline void run_creature_hooks(const CombatScope<Abilities>& combat, Entity creature, const Cue& cue) {
    run_creature_hooks(combat, creature, combat.find<Abilities>(creature), cue);
}
void run_creature_hooks(const CombatScope<Abilities>& combat, Entity creature, HookPoint point);

// Runs the hooks of the cue's shot: its weapon's, the laws', then its runes in priority order.
void run_shot_hooks(const HookRunner& hooks, Cue cue);

} // namespace carom
