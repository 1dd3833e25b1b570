// The one table that names every C++ primitive that content can use: effects, conditions and targeters.
//
// A row also says which arguments its primitive takes, where it may be used and how to put it in words, so
// the loader, the descriptions and the manual all follow from it.
#pragma once

#include "game/model/definitions.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace carom {

// The arguments of an Effect, by their TOML keys.
enum class EffectKey : std::uint8_t {
    target,
    affects,
    radius,
    count,
    amount,
    share,
    distance,
    turns,
    tier,
    angles,
    kind,
    status,
    creature,
    weapon,
    pool,
    trap,
    signal,
    loses,
    gains,
    resource,
    animation,
};
CAROM_REFLECT_ENUM(EffectKey, target, affects, radius, count, amount, share, distance, turns, tier, angles,
                   kind, status, creature, weapon, pool, trap, signal, loses, gains, resource, animation)

struct EffectRow {
    std::string_view name;
    void (*run)(Cue&, const Effect&) = nullptr;
    std::vector<EffectKey> required;
    std::vector<EffectKey> optional;
    HookPoints only_on; // empty for anywhere
    // "{key}" is that argument and "{whom}" the bodies affected. "[...]" is left out if an argument in it is
    // absent.
    std::string_view phrase;
};

// The value that a condition is given in TOML: `{ direct = true }`, `{ hull_below = 0.5 }`.
enum class ConditionArgument : std::uint8_t { flag, number, status, side, signal, kind };

struct ConditionRow {
    std::string_view name;
    bool (*test)(const Cue&, const Condition&) = nullptr;
    ConditionArgument argument = ConditionArgument::flag;
    HookPoints only_on; // empty for anywhere
    std::string_view
        phrase; // follows "if" or "unless"; "{}" is the argument and "{%}" the same as a percentage
};

struct TargeterRow {
    Targeter targeter;
    std::string_view phrase;
};

std::span<const EffectRow> effect_table();
std::span<const ConditionRow> condition_table();
std::span<const TargeterRow> targeter_table();

// The hook points that are dispatched to entries of a domain ("rune", "status", ...); empty if it has none.
HookPoints hook_points_of(std::string_view domain);

} // namespace carom
