#include "game/model/machine.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/view/screens/lessons.hpp"
#include "tests/game/view/situations.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::Device;
using view::UiCommand;

TEST_CASE("each lesson and puzzle is solved by its solution, and not by waiting") {
    std::vector<std::string> files = view::lesson_files(view::Course::puzzles);
    REQUIRE(files.size() == 24);
    std::ranges::copy(view::lesson_files(view::Course::tutorial), std::back_inserter(files));
    REQUIRE(files.size() == 30);
    Player player({});
    player.use(Device::mouse);
    for (const std::string& file : files) {
        CAPTURE(file);
        const Scenario scenario = load_scenario(file, base_sources(), base_content());
        view::begin_lesson(player.shell(), file);
        for (int turn = 0; turn < 10; ++turn) {
            player.fight().clock().hurry();
            player.key(SDL_SCANCODE_KP_5, KMOD_NONE);
            player.fight().clock().hurry();
            if (player.sees("0 turns left") || player.session().simulation().party_fallen()) {
                break;
            }
        }
        player.idle(1.5F);
        CHECK(player.sees("Not this time"));
        player.choose("Try again");
        player.app().draw();
        for (const ScriptLine& line : scenario.solution) {
            player.play(line.input);
        }
        player.idle(1.5F);
        CHECK(player.sees("Well played"));
        CHECK(player.sees("Par is") == scenario.par.has_value());
    }
    CHECK(player.shell().profile.solved.size() == files.size());
}

TEST_CASE("a profile that finished the lessons of 1.0.0 opens whole, and is not taught again") {
    const ScratchFolder data;
    {
        Player player({.data_directory = data.path()});
        player.shell().profile.solved = {"tutorial/1_dodge", "tutorial/2_return", "tutorial/3_swap",
                                         "tutorial/4_chain", "tutorial/5_crate"};
        player.shell().profile.taught = true;
        player.shell().files.save(player.shell().profile);
    }
    Player player({.data_directory = data.path()});
    CHECK(player.shell().profile.solved.size() == 5);
    player.key(SDL_SCANCODE_RETURN);
    CHECK(run_of(player).mode == Mode::run);
}

TEST_CASE("one key goes from launch to the tutorial, and once that is skipped, to a run") {
    const ScratchFolder data;
    {
        Player player({.data_directory = data.path()});
        player.key(SDL_SCANCODE_RETURN);
        CHECK(player.sees("Lesson 1 of 6"));
        player.give(UiCommand::menu);
        player.choose("Skip tutorial");
    }
    Player player({.data_directory = data.path()});
    player.key(SDL_SCANCODE_RETURN);
    CHECK(run_of(player).mode == Mode::run);
}

TEST_CASE("a scenario whose file is saved starts again, and is played as far as it had been") {
    const auto text = [](int hull) {
        return "inputs = ['wait']\n" + std::string(quiet_room) +
               "[expect.actors]\nd = { hull = " + std::to_string(hull) + " }\n";
    };
    Room room({}, text(7));
    room.player.give(view::UiCommand::confirm);
    room.player.idle(1);
    REQUIRE(room.player.sees("0 of 1 met"));
    const std::string file = room.folder / "room.toml";
    const auto saved_at = std::filesystem::last_write_time(file);
    room.folder.write("room.toml", text(100));
    std::filesystem::last_write_time(file, saved_at + std::chrono::seconds(1));
    room.player.idle(1);
    CHECK(room.player.sees("1 of 1 met"));
    CHECK(room.inputs() == 1);
}

TEST_CASE("a scenario that leaves the hero busy is played from the moment that they are ready") {
    const std::string script = R"(inputs = ["set world HeroTurn.ready_at 6"])";
    Room room({}, script + "\nsolution = [\"wait\"]" + std::string(quiet_room));
    CHECK(room.player.session().simulation().now() == Tick{6});
    CHECK(room.player.sees("1 turn left"));
    cheat(room.player, "set world HeroTurn.ready_at 9");
    view::play_for_screenshot(room.player.app(), 1);
    CHECK(room.player.session().simulation().now() > Tick{9});
}

} // namespace
} // namespace carom::test
