#include "game/levels/goals.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "game/rules/world_setup.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/act_map.hpp"
#include "game/view/screens/saved_games.hpp"
#include "game/view/shell.hpp"
#include "tests/game/view/proofread.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::Device;
using view::UiCommand;

// Puts the player in the first arena of a run, after `change` has been made to it.
void begin_changed(Player& player, const std::function<void(ecs::World&, const Content&)>& change) {
    view::Shell& shell = player.shell();
    ecs::World world = start_run(shell.content(), {.seed = 1});
    change(world, shell.content());
    shell.go_to(view::run_screen(shell,
                                 Session(shell.library.sources, {shell.library.content, std::move(world)}),
                                 *shell.files.claim("run.save")));
}

void skip_to_the_fork(Player& player) {
    cheat(player, "set world Levels.crates 0");
    cheat(player, "set world Run.phase cleared");
    while (run_of(player).phase != Phase::fork) {
        REQUIRE(player.fight().submit(Choice{ChoiceKind::proceed}));
    }
}

void take_route_number(Player& player, int index) {
    player.play(Choice{ChoiceKind::take_route, index});
    if (run_of(player).phase == Phase::shop) {
        player.play(Choice{ChoiceKind::proceed});
    }
}

TEST_CASE("the map foretells every fork of the act, names its boss and remembers the way taken") {
    for (const int text_scale : {100, view::Settings::largest_text}) {
        Player player({.launch = {.seed = 3}, .width = 1280, .height = 720});
        player.use(Device::mouse);
        player.shell().settings.text_scale = text_scale;
        const Content& content = player.session().content();
        skip_to_the_fork(player);
        const std::vector<view::MapColumn> plan = view::map_of_act(player.session());
        REQUIRE(plan.size() == content.run->acts.entries.front().battles.size());
        CHECK(player.sees(content[plan.back().routes.front().boss].name));
        for (std::size_t column = 1; column < plan.size(); ++column) {
            // The last that a path leads to.
            int index = static_cast<int>(plan[column].routes.size()) - 1;
            while (!run_of(player).route.leads_to(plan[column].routes[index])) {
                --index;
            }
            const Route& foretold = plan[column].routes[index];
            proofread(player, "map-" + std::to_string(column));
            for (const view::Hotspot& node : std::vector(player.app().ui().hotspots())) {
                player.point(player.app().ui().to_pixels(node.area).centre());
                proofread(player, "map-last");
            }
            const auto open_before =
                std::ranges::count_if(std::span(plan[column].routes).first(index), [&](const Route& route) {
                    return run_of(player).route.leads_to(route);
                });
            player.point(
                player.app().ui().to_pixels(player.app().ui().hotspots().at(open_before).area).centre());
            REQUIRE(foretold.side_goal);
            CHECK(player.sees("Side goal: " + content.run->goals[foretold.side_goal].name + ", for "));
            take_route_number(player, index);
            CHECK(run_of(player).route.arena == foretold.arena);
            CHECK(run_of(player).route.goal == foretold.goal);
            skip_to_the_fork(player);
            if (column + 1 < plan.size()) {
                CHECK(view::map_of_act(player.session()).at(column).taken == static_cast<std::size_t>(index));
            }
        }
        CHECK(view::map_of_act(player.session()).front().arena == plan.back().arena + 1);
        proofread(player, "map-second-act");
    }
}

TEST_CASE("a phone's map of a new act shows each of its forks, and says where the boss waits") {
    for (const auto& [width, height] : {std::pair(390, 844), std::pair(844, 390)}) {
        Player player({.launch = {.seed = 3}, .width = width, .height = height});
        skip_to_the_fork(player);
        while (run_of(player).arena < 4) {
            const Run& run = run_of(player);
            const auto open =
                std::ranges::find_if(run.fork, [&](const Route& route) { return run.route.leads_to(route); });
            take_route_number(player, static_cast<int>(open - run.fork.begin()));
            skip_to_the_fork(player);
        }
        CHECK(player.sees("Arena 6"));
        CHECK(player.sees("Arena 7"));
        CHECK(player.sees("waits in arena 8"));
        proofread(player, "map-phone");
    }
}

TEST_CASE("a boss has finished dying before its feat is announced") {
    const ScratchFolder data;
    Player player({.data_directory = data.path(), .width = 1280, .height = 720});
    Direction lane = Direction::e;
    begin_changed(player, [&](ecs::World& world, const Content& content) {
        const CreatureId kind = content.creatures.find("rat_king_unthroned");
        const Tile hero = Arena(world).tile_of(world.resource<Party>().hero);
        const Tile tile = Arena(world).nearest_free(hero).value();
        lane = nearest_direction(tile - hero);
        const Entity boss = place_creature(world, kind, tile);
        world.get<Abilities>(boss).slots.clear();
        world.get<Health>(boss).hull = Fixed(1);
        world.resource<Run>().route.boss = kind;
        begin_goals(world, content.run->goals.find("slay"), {});
    });
    REQUIRE(player.fight().submit(Intent::spark(lane)));
    player.idle(0.3F);
    REQUIRE(player.shell().profile.feats.contains("regicide"));
    CHECK_FALSE(player.sees("Regicide"));
    player.idle(5);
    CHECK(player.sees("Regicide"));
}

TEST_CASE("every goal shows its progress beside a side goal, and its waves are not counted to an end") {
    Player player({.width = 1280, .height = 720});
    const RunContent& tables = *player.shell().content().run;
    for (const GoalId goal : tables.acts.entries.front().goals) {
        const GoalId side = tables.figures.side_goals.at(goal.index % tables.figures.side_goals.size());
        begin_changed(player, [&](ecs::World& world, const Content&) { begin_goals(world, goal, side); });
        for (const int text_scale : {100, view::Settings::largest_text}) {
            player.shell().settings.text_scale = text_scale;
            CHECK(player.sees("0 of " + std::to_string(tables.goals[goal].needs)));
            CHECK(player.sees("WAVE 2 (ENDLESS)"));
            proofread(player, "goal-" + tables.goals[goal].id);
        }
    }
}

TEST_CASE("a goal's progress is in the log, and a won room says what was paid and what was spoiled") {
    Player player({.width = 1280, .height = 720});
    const RunContent& tables = *player.shell().content().run;
    const GoalDef& goal = tables.goals[tables.goals.find("hold_out")];
    begin_changed(player, [&](ecs::World& world, const Content&) {
        begin_goals(world, tables.goals.id_of(goal), tables.goals.find("spotless"));
        world.resource<Goals>().main.done = goal.needs - 1;
        world.resource<Goals>().side.spoiled = true;
    });
    for (int turn = 0; turn < 3 && run_of(player).phase == Phase::fight; ++turn) {
        player.play(Intent::wait());
    }
    REQUIRE(run_of(player).phase == Phase::cleared);
    player.idle(1);
    CHECK(std::ranges::count(player.fight().session_view().log().entries(),
                             "The goal moves on to " + std::to_string(goal.needs),
                             [](const view::LogEntry& entry) { return entry.text(); }) == 1);
    CHECK(player.sees("Hold out: +" + std::to_string(goal.coin) + " coin"));
    CHECK(player.sees("Spotless: spoiled"));
    proofread(player, "goal-paid");
}

// Opens a crate that offers `offered`, with `held` already in the archer.
void open_a_crate_of(Player& player, const char* offered, const std::vector<const char*>& held) {
    begin_changed(player, [&](ecs::World& world, const Content& content) {
        for (const char* rune : held) {
            socket(world, {content.runes.find(rune)}, content.creatures.find("archer"), {});
        }
        world.resource<Levels>().offer = {
            {content.runes.find(offered)}, {content.runes.find("frost")}, {content.runes.find("seed_mine")}};
    });
}

std::vector<std::string> archers_runes(Player& player) {
    const Content& content = player.session().content();
    std::vector<std::string> ids;
    for (const TieredRune& held : socketed(player.session().world(), content.creatures.find("archer"))) {
        ids.push_back(content[held.rune].id);
    }
    return ids;
}

TEST_CASE("a crate hints at a fusion, says so when it would fuse now, and shows what it makes") {
    for (const int text_scale : {100, view::Settings::largest_text}) {
        Player player({.width = 1280, .height = 720});
        player.shell().settings.text_scale = text_scale;
        const Content& content = player.shell().content();
        const FusionDef& fusion = content.run->fusions.entries.at(0);
        const RuneDef& offered = content[fusion.of[0]];
        const RuneDef& held = content[fusion.of[1]];
        const std::string partner = view::titled(held.name);
        open_a_crate_of(player, offered.id.c_str(), {});
        CHECK(player.sees("With " + partner + " this makes"));
        CHECK_FALSE(player.sees("Fuses now"));
        open_a_crate_of(player, offered.id.c_str(), {held.id.c_str()});
        CHECK(player.sees("Fuses now with your " + partner));
        proofread(player, "crate-fusion");
        player.choose(view::titled(offered.name));
        CHECK(player.sees(view::titled(offered.name) + " + " + partner));
        proofread(player, "socket-fusion");
        player.choose("Archer");
        CHECK(archers_runes(player) == std::vector{content[fusion.makes].id});
        CHECK(player.sees("makes " + view::titled(content[fusion.makes].name)));
    }
}

TEST_CASE("a full socket is replaced by mouse, keys or pad, and backing out keeps every rune") {
    for (const Device device : {Device::mouse, Device::keyboard, Device::gamepad}) {
        Player player({.width = 1280, .height = 720});
        if (device == Device::gamepad) {
            player.plug_in_gamepad();
        }
        player.use(device);
        player.shell().settings.text_scale = device == Device::mouse ? 100 : view::Settings::largest_text;
        open_a_crate_of(player, "pierce", {"frost"});
        REQUIRE(std::ssize(archers_runes(player)) == player.session().content().run->figures.sockets);
        player.choose("Pierce");
        player.choose("Archer");
        proofread(player, "replace");
        player.choose("Keep them all");
        CHECK(player.sees("Socket it"));
        player.choose("Archer");
        player.choose("Frost");
        CHECK(archers_runes(player) == std::vector<std::string>{"pierce"});
    }
}

TEST_CASE("victory shows the best shot of a run, even one that was made before a resume") {
    const ScratchFolder data;
    {
        Player player({.launch = {.seed = 1}, .data_directory = data.path()});
        view::play_for_screenshot(player.app(), 14);
        player.shell().screens.front()->suspend();
    }
    Player player({.data_directory = data.path(), .width = 1280, .height = 720});
    player.choose("Continue the run");
    cheat(player, "set world Run.phase won");
    player.idle(8);
    REQUIRE(player.sees("Victory"));
    CHECK(player.sees("Your best shot: "));
    proofread(player, "victory");
    player.choose("Watch again");
    CHECK_FALSE(player.sees("Your best shot: "));
    player.choose("Best shot");
    CHECK(player.sees("Your best shot: "));
}

} // namespace
} // namespace carom::test
