#include "game/view/launch.hpp"

#include "engine/core/spelling.hpp"
#include "engine/data/files.hpp"
#include "game/bots/bot.hpp"
#include "game/content/content_names.hpp"
#include "game/history/save.hpp"
#include "game/levels/progress.hpp"
#include "game/view/app.hpp"
#include "game/view/content_warnings.hpp"
#include "game/view/screens/arena_screen.hpp"
#include "game/view/screens/saved_games.hpp"
#include "game/view/storage/today.hpp"

namespace carom::view {
namespace {

void let_animations_end(App& app) {
    constexpr float frame = 0.05F;
    for (int count = 0; count < 60; ++count) {
        app.shell().stage.advance(frame);
    }
}

void play_by_bot(FightController& fight, int turns) {
    const std::unique_ptr<Bot> bot = make_bot("planner");
    const int last_turn = run_turn(fight.world()) + turns;
    const auto can_play = [&] {
        const Simulation& simulation = fight.simulation();
        return !simulation.party_fallen() && !fight.world().resource<Run>().over() &&
               fight.world().resource<Party>().hero;
    };
    while (can_play()) {
        if (!fight.simulation().hero_ready()) {
            fight.session_view().tick();
            continue;
        }
        const Input input = bot->decide(fight.simulation());
        const auto* intent = std::get_if<Intent>(&input);
        if (run_turn(fight.world()) >= last_turn) {
            if (intent != nullptr) {
                fight.aim().adopt(fight.simulation(), *intent);
            }
            return;
        }
        if (!fight.submit(input)) {
            return;
        }
    }
    while (!fight.simulation().hero_ready()) {
        fight.session_view().tick();
    }
}

template <class Definition>
Id<Definition> entry_named(const Table<Definition>& table, const std::string& typed) {
    const Id<Definition> id = table.find(lower_case(typed));
    if (!id) {
        throw data::BadInput({"--" + std::string(Definition::domain)},
                             unknown_name(Definition::domain, typed, ids_of(table)));
    }
    return id;
}

RunSetup setup_for(const Shell& shell, const Launch& launch) {
    RunSetup setup =
        usual_setup(shell, launch.siege ? Mode::siege : Mode::run, launch.seed.value_or(fresh_seed()));
    if (!launch.kit.empty()) {
        setup.kit = entry_named(shell.content().run->kits, launch.kit);
    }
    if (!launch.arena.empty()) {
        setup.arena = entry_named(shell.content().run->arenas, launch.arena);
    }
    return setup;
}

} // namespace

void open_first_screen(Shell& shell, const Launch& launch) {
    if (!launch.replay.empty()) {
        shell.go_to(replay_screen(shell, read_replay(launch.replay)));
    } else if (launch.workshop) {
        shell.go_to(workshop_screen(shell));
    } else if (launch.stress > 0) {
        shell.go_to(stress_screen(shell, launch.stress));
    } else if (!launch.scenario.empty()) {
        shell.go_to(scenario_screen(shell, launch.scenario));
        const data::Document scenario(launch.scenario, data::read_file(launch.scenario));
        if (std::string warning = undrawable_text(scenario, shell.type); !warning.empty()) {
            shell.notices.warn(std::move(warning));
        }
    } else if (launch.seed || launch.siege || launch.straight_to_play || !launch.kit.empty() ||
               !launch.arena.empty()) {
        begin_game(shell, setup_for(shell, launch));
    } else {
        shell.go_to(title_screen(shell));
    }
}

void play_for_screenshot(App& app, int turns) {
    const ScreenPointer screen = app.shell().screens.back();
    auto* arena = dynamic_cast<ArenaScreen*>(screen.get());
    if (arena != nullptr && !arena->fight().session_view().narrated()) {
        for (int tick = 0; tick < (one_turn * turns).count; ++tick) {
            arena->fight().session_view().tick();
        }
    } else if (arena != nullptr) {
        play_by_bot(arena->fight(), turns);
    } else if (const Session* replay = screen->session()) {
        const int last_turn = run_turn(replay->world()) + turns;
        while (run_turn(replay->world()) < last_turn && !replay->at_end()) {
            screen->advance(1 / 60.0F);
        }
    }
    app.shell().stage.hurry();
    let_animations_end(app);
}

} // namespace carom::view
