#include "game/history/migrations/run_plan.hpp"

#include "engine/reflect/compare.hpp"
#include "game/levels/goals.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/routes.hpp"
#include "game/levels/shop.hpp"
#include "game/levels/wave_rolls.hpp"
#include "game/model/goals.hpp"

#include <algorithm>

namespace carom::migrations {
namespace {

// Returns whether that changed anything.
template <class T>
bool replace_with(T& stored, T fresh) {
    const bool differs = reflect::hash(reflect::value_of(stored)) != reflect::hash(reflect::value_of(fresh));
    stored = std::move(fresh);
    return differs;
}

void mend_route(Route& route, const Route& usual) {
    route.act = route.act ? route.act : usual.act;
    route.arena = route.arena ? route.arena : usual.arena;
    route.foes = route.foes.empty() ? usual.foes : route.foes;
}

std::int64_t threat_of(const std::vector<Wave>& waves, const ActDef& act) {
    std::int64_t threat = 0;
    for (const Wave& wave : waves) {
        for (const Newcomer& newcomer : wave.newcomers) {
            const auto recruit = std::ranges::find(act.foes, newcomer.creature, &Recruit::creature);
            threat += recruit == act.foes.end() ? 1 : recruit->threat;
        }
    }
    return threat;
}

} // namespace

void mend_routes_and_offers(ecs::World& world, std::vector<std::string>& conversions) {
    const Content& content = *world.resource<Rulebook>().content;
    Run& run = world.resource<Run>();
    const bool between_arenas = run.phase != Phase::fight && !run.over();
    const int last = arenas_in_run(*content.run) - (between_arenas ? 1 : 0);
    if (run.arena < 1 || last < 1) {
        return;
    }
    if (replace_with(run.arena, std::min(run.arena, last))) {
        conversions.emplace_back("A run is shorter now, so this one is nearer to its end.");
    }
    // In a shop, the route is that of the next arena.
    mend_route(run.route,
               roll_routes(content, run.seed, run.arena + (run.phase == Phase::shop ? 1 : 0)).front());
    if (run.phase == Phase::spoils && run.wares.empty()) {
        run.wares = roll_spoils(world);
        run.phase = run.wares.empty() ? Phase::fork : Phase::spoils;
    }
    if (run.phase == Phase::fork && replace_with(run.fork, roll_routes(content, run.seed, run.arena + 1))) {
        conversions.emplace_back("The routes on offer are new.");
    }
}

void reroll_waves(ecs::World& world, std::vector<std::string>& conversions) {
    const Content& content = *world.resource<Rulebook>().content;
    const Run& run = world.resource<Run>();
    Waves& waves = world.resource<Waves>();
    const auto is_boss = [&](const Newcomer& newcomer) { return content[newcomer.creature].boss; };
    const auto brings_boss = [&](const Wave& wave) { return std::ranges::any_of(wave.newcomers, is_boss); };
    // A boss must come exactly once, whichever wave today's battle brings it with.
    if (run.mode != Mode::run || run.phase != Phase::fight || waves.coming.empty() || waves.gates.empty() ||
        std::ranges::any_of(waves.coming, brings_boss)) {
        return;
    }
    std::vector<Wave> fresh = arena_waves(content, run, waves.gates);
    fresh.erase(fresh.begin(), fresh.begin() + std::min<std::ptrdiff_t>(waves.arrived, std::ssize(fresh)));
    for (Wave& wave : fresh) {
        std::erase_if(wave.newcomers, is_boss);
    }
    const bool last_wave_repeats = fresh.empty() && goal_holds_room(*content.run, world.resource<Goals>());
    // Two rolls of one battle differ a little, and the player may have planned for these.
    const ActDef& act = content.run->acts[run.route.act];
    if (!last_wave_repeats && 4 * threat_of(waves.coming, act) > 5 * threat_of(fresh, act)) {
        waves.coming = std::move(fresh);
        conversions.emplace_back("The waves that are still to come are lighter.");
    }
}

} // namespace carom::migrations
