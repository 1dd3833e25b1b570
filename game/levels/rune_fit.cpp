#include "game/levels/rune_fit.hpp"

#include "game/rules/assault.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/shots.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

// What may become of the shots that carry a holder's runes.
struct Prospects {
    HookPoints points;
    bool turned = false;
    bool captured = false;
};

constexpr HookPoints on_landing{HookPoint::on_hit, HookPoint::on_dealt, HookPoint::on_kill,
                                HookPoint::on_expire};
constexpr HookPoints on_the_way{HookPoint::on_hit_creature, HookPoint::on_hit_wall, HookPoint::on_turned,
                                HookPoint::on_routed};
constexpr Tile holder_tile{2, 2};

void add_own_shots(Prospects& prospects, const WeaponDef& weapon) {
    if (weapon.style == WeaponStyle::blow) {
        return;
    }
    prospects.points = prospects.points | on_landing | HookPoints{HookPoint::on_fire};
    if (weapon.style != WeaponStyle::instant) {
        prospects.points.add(HookPoint::on_tick);
    }
    if (weapon.flies_level()) {
        prospects.points = prospects.points | on_the_way;
        prospects.turned = true;
    }
}

// Runs the turner's `on_shot` effects on a shot down each lane, whatever their conditions, to see if it can
// ever turn one. A shot gains a turner's runes after `on_fire` and `on_captured`.
void add_turned_shots(Prospects& prospects, const Arena& arena, Entity turner, const Reaction& reaction) {
    for (const Direction lane : all_directions) {
        NewShot made = make_shot(arena.content(), arena.content().rules.console_weapon, {}, holder_tile,
                                 offset_of(lane));
        Turning shot(made.flight, made.shot);
        Commands unheeded;
        Cue cue{{arena,
                 unheeded,
                 HookPoint::on_shot,
                 arena.source_of(turner, {}),
                 holder_tile,
                 {},
                 offset_of(lane)}};
        cue.shot = &shot;
        std::ranges::for_each(reaction.effects, [&](const auto& effect) { effect->run(cue); });
        if (!shot.reflection) {
            continue;
        }
        prospects = {prospects.points | on_landing | on_the_way, true, true};
        // A shot whose direction changes flies on at once, and sees no more ticks.
        if (shot.reflection->direction == offset_of(lane)) {
            prospects.points.add(HookPoint::on_tick);
        }
    }
}

// Puts the holder alone in a small room, so that it has whatever it gains on appearing and in its first turn.
Prospects prospects_of(const ecs::World& world, CreatureId holder) {
    const Content& content = *world.resource<Rulebook>().content;
    Prospects prospects;
    if (const WeaponId weapon = as_built(world, holder).kind.weapon) {
        add_own_shots(prospects, content[weapon]);
    }
    ecs::World bench = make_world(content);
    bench.resource<Build>() = world.resource<Build>();
    constexpr int side = 5;
    reset_arena(bench, {side, side, std::vector<Terrain>(side * side, Terrain::floor)});
    const Entity body = place_creature(bench, holder, holder_tile, Direction::ne);
    const Combat combat(bench);
    run_creature_hooks(combat, body, HookPoint::on_turn);
    combat.settle();
    if (const WeaponHand* hand = bench.find<WeaponHand>(body)) {
        add_own_shots(prospects, content[hand->weapon]);
    }
    const Abilities* abilities = bench.find<Abilities>(body);
    for (const AbilitySlot& slot : abilities != nullptr ? abilities->slots : Abilities().slots) {
        for (const Reaction& reaction : content[slot.id].behaviour.reactions) {
            if (reaction.on == HookPoint::on_shot) {
                add_turned_shots(prospects, Arena(bench), body, reaction);
            }
        }
    }
    return prospects;
}

// Tries the requirement on a plain shot, a turned one and a captured one. If it tells them apart, it must
// hold for one that the holder can have. Otherwise it is about something else, which may yet come about.
bool could_hold(const Arena& arena, const Reaction& reaction, const Requirement& requirement,
                const Prospects& prospects) {
    const auto holds = [&](bool turned, bool captured) {
        NewShot made = make_shot(arena.content(), arena.content().rules.console_weapon,
                                 {.side = arena.content().hero_side, .captured = captured}, {}, {1, 0});
        if (turned) {
            made.shot.bounces = 99;
            made.shot.multiplier = 99;
            made.shot.turned_by.push_back({});
        }
        Turning shot(made.flight, made.shot);
        Assault assault{.source = made.shot.source, .delivery = Delivery::shot, .shot = &shot};
        Commands unheeded;
        Cue cue{{arena, unheeded, reaction.on, made.shot.source}};
        cue.assault = &assault;
        cue.shot = &shot;
        return requirement.condition->holds(cue) == requirement.wanted;
    };
    if (holds(false, false)) {
        return true;
    }
    return holds(true, false) ? prospects.turned : (prospects.captured || !holds(true, true));
}

// A lob keeps the range that it was given and ends where it lands, so an effect that only changes its flight
// or its later hits is lost on it. This runs the effect on one, and sees whether anything else changes.
bool changes_a_lob(const Arena& arena, const Reaction& reaction, const Effect& effect) {
    if (!effect.works_on_the_attack()) {
        return true;
    }
    NewShot made = make_shot(arena.content(), arena.content().rules.console_weapon, {}, {}, {1, 0});
    made.flight.style = WeaponStyle::lob;
    const NewShot before = made;
    Turning shot(made.flight, made.shot);
    Assault assault{.delivery = Delivery::shot, .shot = &shot};
    Commands commands;
    Cue cue{{arena, commands, reaction.on}};
    cue.assault = &assault;
    cue.shot = &shot;
    // Some effects do nothing at their first tier.
    cue.tier = 2;
    effect.run(cue);
    const bool still_to_land = !on_landing.has(reaction.on);
    return !commands.entries.empty() || !assault.damage.modifiers.empty() ||
           (still_to_land &&
            (made.shot.damage.modifiers.size() != before.shot.damage.modifiers.size() ||
             made.shot.multiplier != before.shot.multiplier || made.flight.speed != before.flight.speed));
}

} // namespace

bool rune_has_effect(const ecs::World& world, RuneId rune, CreatureId spirit) {
    const Arena arena(world);
    const Prospects prospects = prospects_of(world, spirit);
    return std::ranges::any_of(arena.content()[rune].behaviour.reactions, [&](const Reaction& reaction) {
        const auto possible = [&](const Requirement& requirement) {
            return could_hold(arena, reaction, requirement, prospects);
        };
        const auto matters = [&](const std::shared_ptr<const Effect>& effect) {
            return prospects.turned || changes_a_lob(arena, reaction, *effect);
        };
        return prospects.points.has(reaction.on) && std::ranges::all_of(reaction.requirements, possible) &&
               std::ranges::any_of(reaction.effects, matters);
    });
}

} // namespace carom
