// What is on disk if the game is killed, its disk fails or another instance shares its folder.
#include "game/history/save.hpp"
#include "game/model/run.hpp"
#include "game/view/screens/saved_games.hpp"
#include "tests/game/view/player.hpp"
#include "tests/paths.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace carom::test {
namespace {

namespace fs = std::filesystem;
using view::UiCommand;

Tick saved_tick(const std::string& path) {
    const SaveSlot slot(path);
    return slot.exists() ? slot.load(base_sources(), base_content()).simulation().now() : Tick{-1};
}

// Gives the writing thread its time, while none passes in the game.
template <class Holds>
bool comes_true(Player& player, Holds holds) {
    for (int tries = 0; tries < 1000 && !holds(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        player.app().update(0);
    }
    return holds();
}

Tick now(Player& player) {
    return player.session().simulation().now();
}

void wait_for_death(Player& player) {
    while (!player.session().world().resource<Run>().over()) {
        REQUIRE(now(player).count < 20'000);
        REQUIRE(player.fight().submit(Intent::wait()));
        player.fight().clock().hurry();
    }
    player.app().update(0);
}

TEST_CASE("a save is never a second behind, however brisk the play") {
    for (const bool siege : {false, true}) {
        const ScratchFolder data;
        Player player({.launch = {.seed = 1, .siege = siege}, .data_directory = data.path()});
        std::vector<Tick> ticks;
        for (std::size_t press = 0; press < 6; ++press) {
            player.give(UiCommand::wait);
            player.idle(0.3F);
            ticks.push_back(now(player));
        }
        const Tick lately = ticks[ticks.size() - 4];
        REQUIRE(lately > Tick{});
        CHECK(comes_true(player,
                         [&] { return saved_tick(data / (siege ? "siege.save" : "run.save")) >= lately; }));
    }
}

TEST_CASE("opening the menu saves without waiting for the deadline") {
    const ScratchFolder data;
    Player player({.launch = {.seed = 1}, .data_directory = data.path()});
    REQUIRE(player.fight().submit(Intent::wait()));
    player.fight().clock().hurry();
    player.give(UiCommand::menu);
    CHECK(comes_true(player, [&] { return saved_tick(data / "run.save") == now(player); }));
}

TEST_CASE("a save that fails is reported, holds the player back, and is written once it can be") {
    const ScratchFolder folder;
    folder.write("data", "a file where a folder should be");
    Player player({.launch = {.seed = 1}, .data_directory = folder / "data"});
    REQUIRE(comes_true(player, [&] { return player.sees("It was not saved"); }));
    player.give(UiCommand::back);
    player.give(UiCommand::menu);
    player.choose("Save and leave");
    REQUIRE(player.sees("could not be saved"));
    CHECK(player.sees("It was not saved"));

    fs::remove(folder / "data");
    SUBCASE("by itself") {
        player.idle(1);
        CHECK(comes_true(player, [&] {
            player.idle(0.5F);
            return player.shell().notices.warnings().empty();
        }));
    }
    SUBCASE("on request") {
        player.choose("Try again");
        CHECK(player.sees("Continue the run"));
        CHECK(player.shell().notices.warnings().empty());
    }
    CHECK(saved_tick(folder / "data/run.save") == Tick{});
}

TEST_CASE("a death is on disk in the frame in which it happens, and is recorded once") {
    const ScratchFolder data;
    Player player({.launch = {.seed = 1}, .data_directory = data.path()});
    wait_for_death(player);
    REQUIRE_FALSE(player.sees("Watch again"));
    CHECK_FALSE(view::has_save(player.shell(), Mode::run));
    CHECK(player.shell().files.load_profile().runs.size() == 1);
    player.shell().screens.front()->suspend();
    player.idle(5);
    REQUIRE(player.sees("Watch again"));
    CHECK_FALSE(view::has_save(player.shell(), Mode::run));
    CHECK(player.shell().files.load_profile().runs.size() == 1);
}

TEST_CASE("an instance leaves alone the save that another is playing") {
    const ScratchFolder data;
    view::Notices notices;
    const view::UserFiles other(data.path(), false, notices);
    const std::optional<view::Claim> claim = other.claim("run.save");
    data.write("run.save", "the other's");
    Player player({.data_directory = data.path()});
    CHECK_FALSE(view::has_save(player.shell(), Mode::run));

    view::open_first_screen(player.shell(), {.seed = 5});
    player.give(UiCommand::menu);
    player.choose("Save and leave");
    CHECK(data::read_file(data / "run.save") == "the other's");
    player.choose("Continue the run");
    CHECK(player.session().world().resource<Run>().seed == 5);
}

TEST_CASE("two instances keep each other's history, lessons and settings") {
    const ScratchFolder data;
    view::Notices notices;
    view::UserFiles one(data.path(), false, notices);
    view::UserFiles two(data.path(), false, notices);
    view::Profile first{.solved = {"a"}};
    view::Profile second{.solved = {"b"}};
    one.save(first, [&] { first.record({.date = "2026-01-01", .score = 9}); });
    two.save(second, [&] { CHECK_FALSE(second.record({.date = "2026-01-02", .score = 5})); });
    one.save(first);
    const view::Profile kept = two.load_profile();
    REQUIRE(kept.runs.size() == 2);
    CHECK(kept.runs.front().score == 5);
    CHECK(kept.best_run == 9);
    CHECK(kept.solved.size() == 2);

    one.save(view::Settings{.music = 10});
    two.save(view::Settings{.shake = false});
    CHECK(one.load_settings() == view::Settings{.music = 10, .shake = false});
}

TEST_CASE("an old save whose mod is gone opens with that mod's pictures, and says what has changed") {
    const ScratchFolder data;
    data.write("run.save", data::read_file(source_dir() + "/tests/fixtures/format_2_unused_mod.save"));
    Player player({.data_directory = data.path()});
    view::Shell& shell = player.shell();
    const auto drawn = [&] { return &shell.sprites["mysprite"] != &shell.sprites["no such sprite"]; };
    REQUIRE_FALSE(drawn());
    view::resume_game(shell, Mode::run);
    CHECK(drawn());
    CHECK(player.sees("The mod 'workshop'"));
    CHECK(player.sees("The rules have changed"));
}

} // namespace
} // namespace carom::test
