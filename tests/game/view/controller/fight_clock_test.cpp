#include "game/debug/debugger.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::UiCommand;

void end_the_set_up(Player& player) {
    player.give(UiCommand::wait);
    while (!player.session().simulation().hero_ready()) {
        player.fight().session_view().tick();
    }
    REQUIRE_FALSE(player.session().simulation().setting_up());
}

TEST_CASE("the game sleeps when nothing moves, and a minimised siege stands still") {
    Player player({.launch = {.seed = 1, .siege = true}});
    end_the_set_up(player);
    player.idle(0.5F);
    REQUIRE(player.app().activity() == platform::Activity::moving);
    const Tick before = player.session().simulation().now();
    REQUIRE(before > Tick() + one_turn);
    player.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    player.idle(1);
    CHECK(player.app().activity() == platform::Activity::hidden);
    CHECK(player.session().simulation().now() == before);
    player.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESTORED}});
    player.idle(4);
    CHECK(player.app().activity() == platform::Activity::still);
}

TEST_CASE("the debug panels sleep too, a moment after the last input") {
    Player player({.launch = {.seed = 1}});
    debug::Debugger debugger(player.window(), {.open = true});
    player.shell().debug = &debugger;
    player.idle(4);
    CHECK(player.app().activity() == platform::Activity::still);
    player.point({5, 5});
    CHECK(player.app().activity() == platform::Activity::moving);
}

TEST_CASE("a siege is the same at any frame rate and speed, and a long frame is cut short") {
    const auto hash_after = [](float frame, int faster) {
        Player player({.launch = {.seed = 3, .siege = true}});
        end_the_set_up(player);
        for (int press = 0; press < faster; ++press) {
            player.give(UiCommand::speed);
        }
        player.give(UiCommand::north);
        const Tick end{60};
        while (player.session().simulation().now() < end) {
            const Tick before = player.session().simulation().now();
            REQUIRE_FALSE(run_of(player).over());
            player.app().update(frame);
            CHECK((player.session().simulation().now() - before).count <= 1);
        }
        return player.session().simulation().hash();
    };
    const std::uint64_t usual = hash_after(1 / 60.0F, 0);
    CHECK(hash_after(1 / 144.0F, 2) == usual);
    CHECK(hash_after(5, 0) == usual);
}

TEST_CASE("a siege pauses to aim if that is chosen, and runs on behind a crate") {
    Player player({.launch = {.seed = 1, .siege = true}});
    end_the_set_up(player);
    const auto time_passes = [&] {
        const Tick before = player.session().simulation().now();
        player.idle(0.3F);
        return player.session().simulation().now() > before;
    };
    player.give(UiCommand::slot_1);
    CHECK_FALSE(time_passes());
    player.shell().settings.pause_while_aiming = false;
    CHECK(time_passes());
    player.give(UiCommand::pause);
    CHECK_FALSE(time_passes());
    player.give(UiCommand::pause);
    REQUIRE(
        player.fight().submit(parse_input("set world Levels.crates 1", player.session().content()).input));
    player.give(UiCommand::crate);
    REQUIRE(player.sees("Choose a rune"));
    CHECK(time_passes());
}

TEST_CASE("a siege pauses when the window loses focus or the gamepad is unplugged") {
    Player player({.launch = {.seed = 1, .siege = true}});
    end_the_set_up(player);
    player.plug_in_gamepad();
    player.idle(0.5F);
    const Tick before = player.session().simulation().now();
    REQUIRE(before > Tick() + one_turn);
    SUBCASE("focus") {
        player.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        player.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    }
    SUBCASE("gamepad") {
        player.unplug_gamepad();
    }
    player.idle(2);
    CHECK(player.session().simulation().now() == before);
    CHECK(player.sees("Paused"));
    player.give(UiCommand::pause);
    player.idle(0.5F);
    CHECK(player.session().simulation().now() > before);
}

} // namespace
} // namespace carom::test
