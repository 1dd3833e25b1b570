#include "game/levels/muster.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/creatures.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

bool party_has_fallen(const Arena& arena) {
    return !arena.living(arena.party().hero) || !arena.living(arena.party().lantern);
}

// A charmed foe does not count, so nobody waits for a charm to wear off.
bool foes_remain(const Combat& combat) {
    const Content& content = combat.content();
    bool found = false;
    combat.each<const Creature>([&](Entity, const Creature& creature) {
        found = found || (content[creature.kind].role == Role::foe &&
                          content.relation(content.hero_side, creature.side) == Relation::enemy);
    });
    return found;
}

void end_arena(const Combat& combat, Run& run, bool won) {
    if (won) {
        run.phase = run.arena >= arenas_in_run(*combat.content().run) ? Phase::won : Phase::cleared;
    } else {
        run.phase = Phase::lost;
    }
    combat.log(event::ArenaEnded{won});
}

// So that a stand-off with the last foe cannot go on for ever.
void starve_lantern(const Combat& combat, StatusId status) {
    combat.commands().add({}, command::ApplyStatus{combat.arena().party().lantern, status});
    combat.settle();
}

// A newcomer first acts on the next tick, after the hero has seen it.
void let_in(const Combat& combat, const Newcomer& newcomer) {
    const Arena& arena = combat.arena();
    if (const std::optional<Tile> tile = arena.nearest_free(newcomer.gate)) {
        const Tile middle{arena.map().width / 2, arena.map().height / 2};
        spawn_creature(combat, {.kind = newcomer.creature,
                                .tile = *tile,
                                .facing = nearest_direction(middle - *tile),
                                .delay = Ticks{1}});
        combat.settle();
    }
}

// Each new act of a siege restocks the pack, and each time that they have all come round, foes grow.
void continue_siege(const Content& content, WaveScope scope) {
    Run& run = scope.resource<Run>();
    Waves& waves = scope.resource<Waves>();
    const SiegeFigures& siege = content.run->siege;
    if (waves.arrived > 1 && (waves.arrived - 1) % siege.waves_an_act == 0) {
        run.route.act = siege_act(*content.run, waves.arrived);
        restock(scope.resource<Pack>());
        if (run.route.act == ActId{0}) {
            scope.resource<Build>().boons.push_back({.role = Role::foe, .hull_increased = siege.hull_step});
        }
    }
    waves.coming.push_back(siege_wave(content, run, waves.gates, waves.arrived + 1));
}

void bring_wave(const Combat& combat, WaveScope scope, Tick next_tick) {
    Waves& waves = scope.resource<Waves>();
    const Wave wave = std::move(waves.coming.front());
    waves.coming.erase(waves.coming.begin());
    combat.log(event::WaveArrived{++waves.arrived});
    if (scope.resource<Run>().mode == Mode::siege) {
        continue_siege(combat.content(), scope);
    }
    for (const Newcomer& newcomer : wave.newcomers) {
        let_in(combat, newcomer);
    }
    if (!waves.coming.empty()) {
        waves.next_at = next_tick + waves.coming.front().delay;
    }
}

} // namespace

void waves_system(Combat combat, WaveScope scope) {
    Run& run = scope.resource<Run>();
    Waves& waves = scope.resource<Waves>();
    if (run.phase != Phase::fight) {
        return;
    }
    if (run.mode != Mode::sandbox && party_has_fallen(combat.arena())) {
        end_arena(combat, run, false);
        return;
    }
    // A wave comes at the end of the tick before it is due, so it is there when the hero next chooses.
    const Tick next_tick = combat.now() + Ticks{1};
    if (!waves.coming.empty() && waves.next_at <= next_tick) {
        bring_wave(combat, scope, next_tick);
        return;
    }
    // Judged only as a turn ends, so that no shot lands after a victory.
    const bool nothing_to_judge = run.mode == Mode::sandbox && waves.coming.empty();
    if (nothing_to_judge || scope.resource<HeroTurn>().ready_at > next_tick) {
        return;
    }
    const RunFigures& figures = combat.content().run->figures;
    if (foes_remain(combat)) {
        if (waves.coming.empty() && waves.next_at + figures.overtime <= next_tick) {
            starve_lantern(combat, figures.overtime_status);
        }
    } else if (waves.coming.empty()) {
        end_arena(combat, run, true);
    } else {
        waves.next_at = std::min(waves.next_at, next_tick + figures.warning);
    }
}

} // namespace carom
