#include "game/levels/run_invariants.hpp"

#include "game/levels/progress.hpp"
#include "game/model/goals.hpp"
#include "game/rules/invariants.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int largest_count = 100'000'000;

bool counts(int value, int least = 0, int most = largest_count) {
    return value >= least && value <= most;
}

bool has_role(const Content& content, CreatureId kind, Role role) {
    return content.creatures.contains(kind) && content[kind].role == role;
}

bool is_sound(const Content& content, const Route& route) {
    const auto is_foe = [&](CreatureId kind) { return has_role(content, kind, Role::foe); };
    return content.run->acts.contains(route.act) && content.run->arenas.contains(route.arena) &&
           !route.foes.empty() && std::ranges::all_of(route.foes, is_foe) &&
           (!route.boss || is_foe(route.boss));
}

bool is_sound(const Content& content, const Ware& ware) {
    const bool names_spirit = ware.kind == WareKind::spirit || ware.kind == WareKind::upgrade;
    return counts(ware.price) && (ware.kind != WareKind::relic || content.run->relics.contains(ware.relic)) &&
           (ware.kind != WareKind::item || content.items.contains(ware.item)) &&
           (!names_spirit || has_role(content, ware.spirit, Role::spirit));
}

const char* fault_in_place(const Content& content, const Run& run) {
    const RunContent& tables = *content.run;
    if (run.mode == Mode::sandbox) {
        const bool known =
            (!run.route.act || tables.acts.contains(run.route.act)) && !run.kit && !run.difficulty;
        return known && run.phase == Phase::fight && run.arena == 0 ? nullptr
                                                                    : "a sandbox is partway through a run";
    }
    if (!tables.kits.contains(run.kit) || !tables.difficulties.contains(run.difficulty)) {
        return "the run has no kit or no difficulty";
    }
    const bool goes_on = run.phase != Phase::fight && !run.over();
    if (!counts(run.arena, 1, arenas_in_run(tables) - (goes_on ? 1 : 0))) {
        return "the run has no arena of that number";
    }
    if (run.mode == Mode::siege && run.phase != Phase::fight && run.phase != Phase::lost) {
        return "a siege is between arenas";
    }
    return is_sound(content, run.route) ? nullptr : "the run's route is impossible";
}

const char* fault_in_offers(const Content& content, const Run& run) {
    const auto sound = [&](const auto& offer) { return is_sound(content, offer); };
    if (run.fork.empty() == (run.phase == Phase::fork) || !std::ranges::all_of(run.fork, sound)) {
        return "the routes on offer are impossible";
    }
    const bool selling = run.phase == Phase::shop || run.phase == Phase::spoils;
    if (run.wares.empty() == selling || !std::ranges::all_of(run.wares, sound)) {
        return "the wares on offer are impossible";
    }
    const auto held_once = [&](RelicId relic) {
        return content.run->relics.contains(relic) && std::ranges::count(run.relics, relic) == 1;
    };
    return std::ranges::all_of(run.relics, held_once) ? nullptr : "a relic is unknown, or held twice";
}

const char* fault_in_waves(const Content& content, const Waves& waves, const Map& map, Mode mode) {
    const auto on_map = [&](Tile tile) { return map.contains(tile); };
    if (!std::ranges::all_of(waves.gates, on_map) || (mode == Mode::siege && waves.gates.empty())) {
        return "the gates are not on the map";
    }
    if (!counts(waves.arrived) || !counts(waves.next_at.count, 0, never.count)) {
        return "the wave clock is out of range";
    }
    const auto arrives = [&](const Newcomer& newcomer) {
        return has_role(content, newcomer.creature, Role::foe) && on_map(newcomer.gate);
    };
    const auto sound = [&](const Wave& wave) {
        return counts(wave.delay.count) && std::ranges::all_of(wave.newcomers, arrives);
    };
    return std::ranges::all_of(waves.coming, sound) ? nullptr : "a coming wave is impossible";
}

const char* fault_in_goals(const Goals& goals) {
    return counts(goals.main.done) && counts(goals.side.done) ? nullptr
                                                              : "the progress of a goal is out of range";
}

const char* fault_in_levels(const Content& content, const Levels& levels) {
    if (!counts(levels.level, 1, Levels::highest) || !counts(levels.crates) || !counts(levels.opened)) {
        return "the level or the count of crates is out of range";
    }
    if (levels.piece && (levels.offer.empty() || !(has_role(content, levels.piece, Role::spirit) ||
                                                   has_role(content, levels.piece, Role::pane)))) {
        return "the piece on offer is impossible";
    }
    const auto sound = [&](const TieredRune& offer) {
        return content.runes.contains(offer.rune) && offer.tier > 0;
    };
    return std::ranges::all_of(levels.offer, sound) ? nullptr : "the open crate holds an impossible rune";
}

} // namespace

std::optional<std::string> unsound_with_run(const ecs::World& world) {
    if (std::optional<std::string> fault = unsound(world)) {
        return fault;
    }
    const Content& content = *world.resource<Rulebook>().content;
    const Run& run = world.resource<Run>();
    for (const char* fault :
         {fault_in_place(content, run), fault_in_offers(content, run),
          fault_in_waves(content, world.resource<Waves>(), world.resource<Map>(), run.mode),
          fault_in_goals(world.resource<Goals>()), fault_in_levels(content, world.resource<Levels>())}) {
        if (fault != nullptr) {
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace carom
