#include "game/levels/goals.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/terms.hpp"
#include "game/levels/wave_rolls.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/ground.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

bool party_has_fallen(const Arena& arena) {
    return !arena.living(arena.party().hero) || !arena.living(arena.party().lantern);
}

// It has no shot to turn or has lost half its hull, so hunting it down would only be a chore.
bool is_straggler(const Arena& arena, Entity foe) {
    const CreatureDef& kind = arena.kind_of(foe);
    const bool shoots = kind.weapon && arena.content()[kind.weapon].style == WeaponStyle::shot;
    return !kind.boss && (!shoots || arena.hull_fraction(foe) <= Fixed::ratio(1, 2));
}

// Beyond so many stragglers. A charmed foe does not count, so nobody waits for a charm to wear off.
bool foes_remain(const NewcomerScope& combat, int stragglers) {
    const Content& content = combat.content();
    bool found = false;
    combat.each<const Creature>([&](Entity foe, const Creature& creature) {
        found = found || (content[creature.kind].role == Role::foe && !content[creature.kind].fixture &&
                          content.relation(content.hero_side, creature.side) == Relation::enemy &&
                          (--stragglers < 0 || !is_straggler(combat.arena(), foe)));
    });
    return found;
}

void pay_for_victory(const NewcomerScope& combat, WaveScope scope) {
    const RunContent& tables = *combat.content().run;
    const Goals& goals = scope.resource<Goals>();
    const auto coin_for = [&](const GoalProgress& progress) {
        return is_met(tables, progress) ? tables.goals[progress.goal].coin : 0;
    };
    pay_coin(combat, terms_of(tables, scope.resource<Run>()).income, Earning::victory);
    pay_coin(combat, coin_for(goals.main), Earning::goal);
    pay_coin(combat, coin_for(goals.side), Earning::side_goal);
    collect_wrecks(combat, std::nullopt);
}

// Whoever is left when the room is won flees.
void rout(const NewcomerScope& combat, const Cascade& cascade, Waves& waves) {
    waves.coming.clear();
    cascade.each_due<Creature>(
        [&](const Creature& creature) { return combat.content()[creature.kind].role == Role::foe; },
        [&](Entity foe) { vanish(combat, foe); });
}

void end_arena(const NewcomerScope& combat, WaveScope scope, bool won) {
    Run& run = scope.resource<Run>();
    if (won) {
        pay_for_victory(combat, scope);
        run.phase = run.arena >= arenas_in_run(*combat.content().run) ? Phase::won : Phase::cleared;
    } else {
        run.phase = Phase::lost;
    }
    combat.log(event::ArenaEnded{won});
}

// So that a stand-off with the last foe cannot go on for ever.
void starve_lantern(const NewcomerScope& combat, const Cascade& cascade, StatusId status) {
    combat.commands().add({}, command::ApplyStatus{combat.arena().party().lantern, status});
    cascade.settle();
}

// A newcomer first acts on the next tick, after the hero has seen it.
void let_in(const NewcomerScope& combat, const Cascade& cascade, const Newcomer& newcomer) {
    const Arena& arena = combat.arena();
    if (const std::optional<Tile> tile = arena.nearest_free(newcomer.gate)) {
        spawn_creature(combat, {.kind = newcomer.creature,
                                .tile = *tile,
                                .facing = facing_inward(arena.map(), *tile),
                                .delay = Ticks{1}});
        cascade.settle();
    }
}

void recharge_wands(const Content& content, Pack& pack) {
    for (PackItem& held : pack.items) {
        if (content[held.id].kind == ItemKind::wand && !held.shattered) {
            held.charges = std::min(held.charges + content.run->figures.wave_charges, held.capacity);
        }
    }
}

// A siege has no shops or rests, so each new act restocks and mends. The first time round it gives the act's
// boons too, and from then on foes grow with each round.
void begin_siege_act(const NewcomerScope& combat, const Cascade& cascade, WaveScope scope, int acts_passed) {
    const RunContent& tables = *combat.content().run;
    const ActId act = siege_act(tables, scope.resource<Waves>().arrived);
    std::vector<Boon>& boons = scope.resource<Build>().boons;
    scope.resource<Run>().route.act = act;
    restock(scope.resource<Pack>());
    Pack& pack = scope.resource<Pack>();
    const auto gift =
        std::ranges::find_if(tables.siege.gifts, [&](ItemId item) { return pack.find(item) == nullptr; });
    if (gift != tables.siege.gifts.end()) {
        pack.add(*gift, combat.content()[*gift]);
    }
    if (acts_passed < std::ssize(tables.acts)) {
        add_gear(scope, tables.acts[act].terms);
        for (const Boon& boon : tables.acts[act].terms.boons) {
            boons.push_back(boon);
            cascade.each_due<Creature>([](const Creature&) { return true; },
                                       [&](Entity creature) { apply_boon(combat, creature, boon); });
        }
    } else if (act == ActId{0}) {
        boons.push_back({.role = Role::foe, .hull_increased = tables.siege.hull_step});
    }
    for (const Entity member : {combat.arena().party().hero, combat.arena().party().lantern}) {
        const Fixed hull = combat.get<Health>(member).max_hull * tables.siege.mend;
        combat.commands().add({}, command::Heal{.who = member, .hull = hull});
    }
    cascade.settle();
}

void continue_siege(const NewcomerScope& combat, const Cascade& cascade, WaveScope scope) {
    Waves& waves = scope.resource<Waves>();
    const int waves_an_act = combat.content().run->siege.waves_an_act;
    if (waves.arrived > 1 && (waves.arrived - 1) % waves_an_act == 0) {
        begin_siege_act(combat, cascade, scope, (waves.arrived - 1) / waves_an_act);
    }
    waves.coming.push_back(
        siege_wave(combat.content(), scope.resource<Run>(), waves.gates, waves.arrived + 1));
}

void bring_wave(const NewcomerScope& combat, const Cascade& cascade, WaveScope scope, Tick next_tick) {
    Waves& waves = scope.resource<Waves>();
    const Wave wave = std::move(waves.coming.front());
    waves.coming.erase(waves.coming.begin());
    combat.log(event::WaveArrived{++waves.arrived});
    pay_coin(combat, std::exchange(waves.bounty, 0), Earning::call);
    if (scope.resource<Run>().mode == Mode::siege) {
        continue_siege(combat, cascade, scope);
    }
    if (Goals& goals = scope.resource<Goals>();
        waves.coming.empty() && goal_holds_room(*combat.content().run, goals)) {
        waves.coming.push_back(encore(combat.content(), wave, waves.gates));
        goals.overtime_from =
            std::min(goals.overtime_from, next_tick + combat.content().run->figures.overtime);
    }
    recharge_wands(combat.content(), scope.resource<Pack>());
    for (const Newcomer& newcomer : wave.newcomers) {
        let_in(combat, cascade, newcomer);
    }
    if (!waves.coming.empty()) {
        waves.next_at = next_tick + waves.coming.front().delay;
    }
}

} // namespace

void waves_system(NewcomerScope combat, WaveScope scope, Cascade cascade) {
    Run& run = scope.resource<Run>();
    Waves& waves = scope.resource<Waves>();
    // A whole tick has run, so time has begun.
    scope.resource<Adjustments>().setting_up = false;
    if (run.phase != Phase::fight) {
        return;
    }
    if (run.mode != Mode::sandbox && party_has_fallen(combat.arena())) {
        end_arena(combat, scope, false);
        return;
    }
    // A wave comes at the end of the tick before it is due, so it is there when the hero next chooses.
    const Tick next_tick = combat.now() + Ticks{1};
    const bool turn_ends = scope.resource<HeroTurn>().ready_at <= next_tick;
    const Goals& goals = scope.resource<Goals>();
    const RunFigures& figures = combat.content().run->figures;
    if (turn_ends && run.mode == Mode::run && goal_wins_room(scope)) {
        rout(combat, cascade, waves);
        end_arena(combat, scope, true);
        return;
    }
    if (turn_ends && goals.overtime_from <= next_tick) {
        starve_lantern(combat, cascade, figures.overtime_status);
    }
    if (!waves.coming.empty() && waves.next_at <= next_tick) {
        bring_wave(combat, cascade, scope, next_tick);
        return;
    }
    // Judged only as a turn ends, so that no shot lands after a victory.
    const bool nothing_to_judge = run.mode == Mode::sandbox && waves.coming.empty();
    if (nothing_to_judge || !turn_ends) {
        return;
    }
    if (foes_remain(combat, run.mode == Mode::run ? figures.stragglers : 0)) {
        if (waves.coming.empty() && waves.next_at + figures.overtime <= next_tick) {
            starve_lantern(combat, cascade, figures.overtime_status);
        }
    } else if (waves.coming.empty()) {
        if (foes_remain(combat, 0)) {
            rout(combat, cascade, waves);
        }
        end_arena(combat, scope, true);
    } else if (figures.lull == Ticks{}) {
        bring_wave(combat, cascade, scope, next_tick);
    } else {
        waves.next_at = std::min(waves.next_at, next_tick + figures.lull);
    }
}

} // namespace carom
