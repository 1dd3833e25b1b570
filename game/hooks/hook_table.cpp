#include "game/hooks/hook_table.hpp"

#include "game/hooks/primitives.hpp"

namespace carom {
namespace {

using enum HookPoint;
using Key = EffectKey;

constexpr HookPoints anywhere;
constexpr HookPoints attack_points{on_hit, on_kill, on_dealt};
constexpr HookPoints assault_points = attack_points | HookPoints{on_struck, on_hurt};
constexpr HookPoints flight_points{on_fire, on_tick, on_hit_creature, on_hit_wall, on_turned, on_expire};
constexpr HookPoints contact_points{on_hit_creature, on_hit_wall};
constexpr HookPoints shot_points = flight_points | attack_points;
constexpr HookPoints bearer_points =
    assault_points | HookPoints{on_fire, on_death, on_shot, on_target, on_step, on_recall, on_signal};
constexpr HookPoints damage_points = shot_points | HookPoints{on_struck, on_shot};
// Not `on_tick`, where a shot could give itself range faster than it flies.
constexpr HookPoints course_points = contact_points | HookPoints{on_fire, on_turned, on_kill, on_shot};

// The keys that choose bodies, and some more.
std::vector<Key> bodies(std::vector<Key> more = {}) {
    more.insert(more.end(), {Key::target, Key::affects, Key::radius, Key::count});
    return more;
}

// The keys that choose tiles, and some more.
std::vector<Key> tiles(std::vector<Key> more = {}) {
    more.insert(more.end(), {Key::target, Key::radius, Key::count});
    return more;
}

std::vector<EffectRow> make_effect_table() {
    // clang-format off
    return {
        // On creatures.
        {"damage", hooks::damage, {Key::kind}, bodies({Key::amount, Key::share}), anywhere, "deals {size} {kind} damage to {whom}"},
        {"heal", hooks::heal, {}, bodies({Key::amount, Key::share}), anywhere, "heals {whom} by {size}"},
        {"shield", hooks::shield, {}, bodies({Key::amount, Key::share}), anywhere, "gives {whom} up to {size} shield"},
        {"status", hooks::status, {Key::status}, bodies({Key::tier, Key::turns}), anywhere, "applies {status}{gist} to {whom} for {lasts}"},
        {"cure", hooks::cure, {}, bodies({Key::status}), anywhere, "rids {whom} of {status}"},
        {"cancel", hooks::cancel, {}, bodies(), anywhere, "strips {whom} of statuses and abilities"},
        {"polymorph", hooks::polymorph, {}, bodies(), anywhere, "turns {whom} into a random creature"},
        {"despawn", hooks::despawn, {}, bodies(), anywhere, "takes {whom} out of the arena"},
        {"self_destruct", hooks::self_destruct, {}, {}, anywhere, "destroys itself"},
        {"push", hooks::push, {Key::distance}, bodies(), anywhere, "pushes {whom} back by {distance}"},
        {"pull", hooks::pull, {Key::distance}, bodies(), anywhere, "pulls {whom} closer by {distance}"},
        {"leap", hooks::leap, {Key::distance, Key::target}, {}, anywhere, "leaps up to {distance} toward {whom}"},
        {"swap", hooks::swap, {}, bodies(), anywhere, "swaps {self} with {whom}"},
        {"teleport_away", hooks::teleport_away, {}, bodies({Key::distance}), anywhere, "sends {whom} to a random tile[ at least {distance} away]"},
        {"teleport_to", hooks::teleport_to, {}, bodies(), anywhere, "brings {whom} beside {self}"},
        // On the arena.
        {"shoot", hooks::shoot, {Key::weapon}, {Key::target, Key::angles}, anywhere, "looses {weapon}[ in {angles}]"},
        {"pool", hooks::pool, {Key::pool}, tiles({Key::tier, Key::turns}), anywhere, "spills {pool}[ within {radius}][ for {turns}]"},
        {"trap", hooks::trap, {Key::trap}, tiles(), anywhere, "lays {trap}[ within {radius}]"},
        {"detonate", hooks::detonate, {}, tiles(), anywhere, "sets off traps[ within {radius}]"},
        {"mirror", hooks::mirror, {}, {}, anywhere, "raises a mirror on open floor, or turns one"},
        {"spawn", hooks::spawn, {Key::creature}, {Key::target, Key::count, Key::turns}, anywhere, "calls up {creature}[ for {turns}]"},
        {"replicate", hooks::replicate, {}, {Key::count, Key::share, Key::loses, Key::gains}, anywhere, "makes {copies} of itself[ at {share} hull][, without {loses}][, with {gains}]"},
        {"animate", hooks::animate, {Key::animation}, {Key::target, Key::radius}, anywhere, ""},
        {"grant", hooks::grant, {Key::resource, Key::amount}, {}, anywhere, "{gives_or_takes} {resource}"},
        {"signal", hooks::signal, {Key::signal, Key::radius}, {}, anywhere, "sounds the {signal} within {radius}"},
        // On the attack.
        {"flat", hooks::flat, {Key::kind, Key::amount}, {}, damage_points, "adds {amount} {kind} damage"},
        {"increased", hooks::increased, {Key::amount}, {Key::kind}, damage_points, "{deals} {increased}[ {kind}] damage"},
        {"more", hooks::more, {Key::amount}, {Key::kind}, damage_points, "{deals} {more}[ {kind}] damage"},
        {"pierce", hooks::pierce, {}, {}, contact_points | HookPoints{on_shot}, "passes through"},
        {"reflect", hooks::reflect, {}, {}, contact_points, "rebounds"},
        {"seek", hooks::seek, {Key::radius}, {}, contact_points, "turns on the nearest foe within {radius}"},
        {"split", hooks::split, {Key::angles}, {Key::share, Key::distance}, shot_points, "sends a copy {headings}[ at {share} damage]"},
        {"extend", hooks::extend, {Key::distance}, {}, course_points, "flies {distance} farther"},
        {"accelerate", hooks::accelerate, {Key::share}, {}, damage_points, "flies {faster}"},
        // The carom rule: each of these makes the shot the turner's own.
        {"send_back", hooks::send_back, {}, {}, {on_shot}, "claims the shot and sends it back"},
        {"redirect", hooks::redirect, {}, {}, {on_shot}, "claims the shot and sends it the way that it faces"},
        {"refract", hooks::refract, {Key::angles}, {Key::share}, {on_shot}, "claims the shot and splits it in {angles}[, at {share} damage]"},
    };
    // clang-format on
}

using enum ConditionArgument;

// clang-format off
constexpr std::array conditions{
    ConditionRow{"direct", hooks::is_direct, flag, assault_points, "it is a direct hit"},
    ConditionRow{"melee", hooks::is_melee, flag, assault_points, "it is a blow"},
    ConditionRow{"shot", hooks::is_shot, flag, assault_points, "it is a shot"},
    ConditionRow{"kind", hooks::has_kind, kind, assault_points, "it deals {} damage"},
    ConditionRow{"wounded", hooks::wounded, flag, {on_dealt, on_hurt}, "it reached the hull"},
    ConditionRow{"fatal", hooks::is_fatal, flag, {on_dealt}, "it killed"},
    ConditionRow{"front", hooks::meets_front, flag, {on_shot, on_struck, on_hurt}, "it comes from the front"},
    ConditionRow{"turned", hooks::was_turned, flag, anywhere, "a spirit has turned the shot"},
    ConditionRow{"bounces", hooks::has_bounced, number, anywhere, "the shot has bounced at least {times}"},
    ConditionRow{"hull_below", hooks::hull_below, number, anywhere, "its hull is under {%}"},
    ConditionRow{"other_hull_below", hooks::other_hull_below, number, anywhere, "{other}'s hull is under {%}"},
    ConditionRow{"has_status", hooks::has_status, status, anywhere, "it has {}"},
    ConditionRow{"other_has_status", hooks::other_has_status, status, anywhere, "{other} has {}"},
    ConditionRow{"other_side", hooks::other_side, side, anywhere, "{other} is {}"},
    ConditionRow{"other_is_foe", hooks::other_is_foe, flag, anywhere, "{other} is a foe"},
    ConditionRow{"foe_within", hooks::foe_within, number, anywhere, "a foe is within {tiles}"},
    ConditionRow{"lantern_within", hooks::lantern_within, number, anywhere, "the lantern is within {tiles}"},
    ConditionRow{"allies_under", hooks::allies_under, number, anywhere, "it has fewer than {} allies"},
    ConditionRow{"signal", hooks::hears, signal, {on_signal}, "it is the {}"},
};

constexpr std::array targeters{
    TargeterRow{{"nearest", hooks::nearest, true}, "the nearest foe in a clear line"},
    TargeterRow{{"through_walls", hooks::nearest_anywhere, false}, "the nearest foe, even through walls"},
    TargeterRow{{"lobbed", hooks::nearest_anywhere, false}, "the nearest foe, over anything"},
    TargeterRow{{"adjacent", hooks::adjacent_foe, true}, "a neighbour"},
    TargeterRow{{"leading", hooks::leading, true}, "the tile that the nearest foe is heading for"},
    TargeterRow{{"weakest", hooks::weakest, true}, "the foe with the least hull"},
    TargeterRow{{"ahead", hooks::ahead, false}, "whatever is straight ahead"},
};
// clang-format on

} // namespace

std::span<const EffectRow> effect_table() {
    static const std::vector<EffectRow> table = make_effect_table();
    return table;
}

std::span<const ConditionRow> condition_table() {
    return conditions;
}

std::span<const TargeterRow> targeter_table() {
    return targeters;
}

HookPoints hook_points_of(std::string_view domain) {
    constexpr std::array<std::pair<std::string_view, HookPoints>, 7> by_domain{{
        {WeaponDef::domain, shot_points},
        {RuneDef::domain, shot_points},
        {AbilityDef::domain, bearer_points | HookPoints{on_spawn, on_turn}},
        {StatusDef::domain, bearer_points | HookPoints{on_apply, on_pulse, on_end}},
        {PoolDef::domain, {on_spawn, on_enter, on_pulse, on_end}},
        {TrapDef::domain, {on_trigger}},
        {ItemDef::domain, {on_use, on_shatter}},
    }};
    for (const auto& [name, points] : by_domain) {
        if (name == domain) {
            return points;
        }
    }
    return {};
}

} // namespace carom
