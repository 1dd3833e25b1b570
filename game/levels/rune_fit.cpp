#include "game/levels/rune_fit.hpp"

#include "game/rules/assault.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/dry_run.hpp"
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

// Shoots at the holder down each lane, for the hero and against, to see what it does with a shot. A shot
// gains a turner's runes after `on_fire` and `on_captured`, but the spark's just before `on_captured`.
void add_turned_shots(Prospects& prospects, const Arena& arena, bool lends_the_spark) {
    const Content& content = arena.content();
    DryRun dry_run(arena);
    for (const SideId side : {content.hero_side, SideId{}}) {
        for (const Direction lane : all_directions) {
            NewShot shot = make_shot(content, content.rules.console_weapon, {.side = side},
                                     holder_tile + -offset_of(lane), offset_of(lane));
            // A holder may turn only long shots, or only short ones.
            for (const int multiplier : {1, 99}) {
                shot.shot.multiplier = static_cast<std::uint8_t>(multiplier);
                dry_run.fly(shot, Passage::through_bodies);
                const std::span<const LaneStep> steps = dry_run.steps();
                if (steps.size() < 2 || !steps[0].turned || (lends_the_spark && side)) {
                    continue;
                }
                prospects.points = prospects.points | on_landing | on_the_way;
                // A shot whose direction changes flies on at once, and sees no more ticks.
                if (steps[1].heading == lane) {
                    prospects.points.add(HookPoint::on_tick);
                }
                if (lends_the_spark) {
                    prospects.points.add(HookPoint::on_captured);
                }
                prospects.turned = true;
                // A holder that turns only the hero's shots may be given one that was captured earlier.
                prospects.captured = true;
            }
        }
    }
}

Prospects prospects_of(const ecs::World& world, CreatureId holder) {
    const Content& content = *world.resource<Rulebook>().content;
    Prospects prospects;
    if (const WeaponId weapon = as_built(world, holder).kind.weapon) {
        add_own_shots(prospects, content[weapon]);
    }
    ecs::World bench = make_world(content);
    bench.resource<Build>() = world.resource<Build>();
    const auto try_turner = [&](CreatureId kind) {
        constexpr int side = 5;
        reset_arena(bench, {side, side, std::vector<Terrain>(side * side, Terrain::floor)});
        place_creature(bench, kind, holder_tile, Direction::ne);
        add_turned_shots(prospects, Arena(bench), kind != holder);
    };
    try_turner(holder);
    if (const CreatureId pane = world.resource<HeroGear>().pane; pane && holder == content.hero) {
        try_turner(pane);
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
