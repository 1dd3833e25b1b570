#include "game/levels/progress.hpp"

#include "game/levels/goals.hpp"
#include "game/model/machine.hpp"

#include <algorithm>

namespace carom {

const RunContent& run_content(const ecs::World& world) {
    return *world.resource<Rulebook>().content->run;
}

int arenas_in_run(const RunContent& content) {
    int arenas = 0;
    for (const ActDef& act : content.acts) {
        arenas += static_cast<int>(act.battles.size());
    }
    return arenas;
}

int run_turn(const ecs::World& world) {
    return world.resource<Clock>().now.count / one_turn.count;
}

std::string_view act_look(const ecs::World& world) {
    const ActId act = world.resource<Run>().route.act;
    return run_content(world).acts[act ? act : ActId{0}].look;
}

int experience_for(const RunFigures& figures, int level) {
    const std::int64_t gained = std::clamp(level, 1, Levels::highest) - 1;
    const std::int64_t total =
        (gained * figures.first_level) + (gained * (gained - 1) / 2 * figures.level_step);
    return static_cast<int>(std::min<std::int64_t>(total, 2'000'000'000));
}

int score(const ecs::World& world) {
    const RunContent& content = run_content(world);
    const Run& run = world.resource<Run>();
    Fixed points(world.resource<Purse>()[Resource::experience]);
    if (run.mode == Mode::siege) {
        points += Fixed(content.siege.wave_score) * std::max(world.resource<Waves>().arrived - 1, 0);
    } else if (run.mode == Mode::run) {
        const bool unfinished = run.phase == Phase::fight || run.phase == Phase::lost;
        points += Fixed(content.figures.arena_score) * (unfinished ? run.arena - 1 : run.arena);
    }
    const int rungs = run.difficulty ? run.difficulty.index : 0;
    return (points * (Fixed(1) + (content.figures.rung_score * rungs))).whole();
}

int coin_for_calling(const ecs::World& world) {
    const std::optional<ComingWave> coming = coming_wave(world);
    constexpr int most_turns = 1000;
    return coming ? std::clamp(coming->turns - 1, 0, most_turns) * run_content(world).figures.call_coin : 0;
}

std::optional<ComingWave> coming_wave(const ecs::World& world) {
    const Run& run = world.resource<Run>();
    const Waves& waves = world.resource<Waves>();
    if (waves.coming.empty() || run.phase != Phase::fight) {
        return std::nullopt;
    }
    const Ticks left = std::max(waves.next_at - world.resource<Clock>().now, Ticks{});
    const bool endless =
        run.mode == Mode::siege || goal_holds_room(run_content(world), world.resource<Goals>());
    ComingWave coming{.number = waves.arrived + 1,
                      .of = endless ? 0 : waves.arrived + static_cast<int>(waves.coming.size()),
                      .turns = (left.count + one_turn.count - 1) / one_turn.count};
    for (const Newcomer& newcomer : waves.coming.front().newcomers) {
        auto group = std::ranges::find(coming.foes, newcomer.creature, &ComingWave::Group::creature);
        if (group == coming.foes.end()) {
            group = coming.foes.insert(group, {newcomer.creature, 0});
        }
        ++group->count;
    }
    if (left <= run_content(world).figures.warning) {
        coming.marked = waves.coming.front().newcomers;
    }
    return coming;
}

} // namespace carom
