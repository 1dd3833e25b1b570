// Presses that were aimed at the screen before, and presses that come faster than they can be answered.
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test::stray_press {
namespace {

using platform::Vec2;
using view::Device;
using view::UiCommand;

// Plays under the guard that the game itself has, and sees a frame after each step.
struct Hasty {
    Hasty() : player({.launch = {.seed = 1}, .seconds_to_see = view::ShellOptions().seconds_to_see}) {}

    void pause(float seconds) {
        player.app().draw();
        player.app().update(0.016F);
        player.idle(seconds);
        player.app().draw();
    }
    void look() { pause(0.7F); }
    Vec2 place_of(const std::string& name) {
        player.app().draw();
        const view::Ui& ui = player.app().ui();
        const auto hotspot = std::ranges::find(ui.hotspots(), name, &view::Hotspot::name);
        REQUIRE(hotspot != ui.hotspots().end());
        return ui.to_pixels(hotspot->area).centre();
    }
    void tap(Vec2 pixel) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            player.send({.button = {.type = type,
                                    .which = SDL_TOUCH_MOUSEID,
                                    .button = SDL_BUTTON_LEFT,
                                    .x = static_cast<int>(pixel.x),
                                    .y = static_cast<int>(pixel.y)}});
        }
    }
    void reach_the_brink() {
        wait_to_the_brink(player);
        // So that no crate opens by itself.
        cheat(player, "set world Levels.crates 0");
        look();
    }
    void reach_the_fork() {
        win_the_arena(player);
        look();
        player.give(UiCommand::confirm);
        REQUIRE(run_of(player).phase == Phase::fork);
    }
    std::uint64_t state() { return player.session().simulation().hash(); }

    Player player;
};

SDL_Event key_down(SDL_Scancode place, bool repeated = false) {
    return {.key = {.type = SDL_KEYDOWN,
                    .repeat = repeated ? Uint8{1} : Uint8{0},
                    .keysym = {.scancode = place}}};
}

TEST_CASE_FIXTURE(
    Hasty, "a click cannot answer a question that has not been seen, however long the clicking goes on") {
    reach_the_brink();
    const std::uint64_t before = state();
    player.give(UiCommand::wait);
    const Vec2 fatal = place_of("Do it anyway");
    for (int click = 0; click < 8; ++click) {
        pause(0.15F);
        click % 2 == 0 ? player.click(fatal) : tap(fatal);
        REQUIRE(state() == before);
    }
    look();
    player.click(fatal);
    CHECK(state() != before);
}

TEST_CASE_FIXTURE(Hasty, "a slow frame does not count as time in which a question was seen") {
    reach_the_brink();
    const std::uint64_t before = state();
    player.give(UiCommand::wait);
    const Vec2 fatal = place_of("Do it anyway");
    player.app().update(3);
    player.click(fatal);
    CHECK(state() == before);
    CHECK(player.sees("This loses the run"));
}

TEST_CASE_FIXTURE(Hasty, "keys that were meant for the fight, pressed or held, do not work a question") {
    reach_the_brink();
    player.give(UiCommand::wait);
    pause(0.1F);
    player.give(UiCommand::east);
    player.give(UiCommand::wait);
    look();
    player.send(key_down(SDL_SCANCODE_D, true));
    REQUIRE(player.sees("This loses the run"));
    CHECK(player.app().ui().focused()->name == "Think again");
    player.give(UiCommand::east);
    CHECK(player.app().ui().focused()->name == "Do it anyway");
}

TEST_CASE("the second click on a dialog's button does not reach the arena under it") {
    Room room({.seconds_to_see = view::ShellOptions().seconds_to_see});
    Player& player = room.player;
    player.key(SDL_SCANCODE_ESCAPE);
    player.app().draw();
    player.idle(1);
    const Vec2 resume = player.app().ui().to_pixels(player.app().ui().focused()->area).centre();
    player.click(resume);
    REQUIRE(player.shell().screens.size() == 1);
    player.idle(0.15F);
    player.click(resume);
    CHECK(room.inputs() == 0);
    player.idle(1);
    player.click(resume);
    CHECK(room.inputs() == 1);
}

TEST_CASE("confirming twice, with a key or a gamepad, does not choose in the dialog that the first opened") {
    for (const Device device : {Device::keyboard, Device::gamepad}) {
        Hasty hasty;
        hasty.player.plug_in_gamepad();
        hasty.player.use(device);
        hasty.reach_the_fork();
        cheat(hasty.player, "set world Run.fork[0].perk shop");
        cheat(hasty.player,
              "set world Purse.amounts[" + std::to_string(static_cast<int>(Resource::coin)) + "] 900");
        for (const Phase phase : {Phase::fork, Phase::shop}) {
            REQUIRE(run_of(hasty.player).phase == phase);
            const std::uint64_t before = hasty.state();
            hasty.pause(0.15F);
            hasty.player.give(UiCommand::confirm);
            CHECK(hasty.state() == before);
            hasty.look();
            hasty.player.give(UiCommand::confirm);
            CHECK(hasty.state() != before);
        }
    }
}

TEST_CASE_FIXTURE(Hasty, "a double click on a rune neither sockets it nor gives up the crate") {
    cheat(player, "set world Levels.crates 1");
    player.give(UiCommand::crate);
    look();
    REQUIRE(player.sees("Choose a rune"));
    const std::uint64_t before = state();
    const auto hotspot = [&](std::size_t index) {
        player.app().draw();
        return player.app().ui().to_pixels(player.app().ui().hotspots().at(index).area).centre();
    };
    player.click(hotspot(0));
    pause(0.15F);
    player.click(hotspot(0));
    REQUIRE(player.sees("Socket it"));
    look();
    const Vec2 back = place_of("Another rune");
    player.click(back);
    pause(0.15F);
    player.click(back);
    CHECK(player.sees("Choose a rune"));
    CHECK(state() == before);
}

TEST_CASE_FIXTURE(Hasty, "a first tap only picks out a route, even the one that is already lit") {
    reach_the_fork();
    look();
    const Vec2 lit = player.app().ui().to_pixels(player.app().ui().focused()->area).centre();
    tap(lit);
    look();
    REQUIRE(run_of(player).phase == Phase::fork);
    tap(lit);
    CHECK(run_of(player).phase != Phase::fork);
}

TEST_CASE_FIXTURE(Hasty, "a player who knows a menu can type ahead through it") {
    player.give(UiCommand::back);
    player.give(UiCommand::south);
    player.give(UiCommand::confirm);
    CHECK(player.shell().screens.size() == 3);
    CHECK(player.sees("Text size"));
    player.give(UiCommand::back);
    CHECK(player.sees("Paused"));
}

TEST_CASE("a backlog of input holds up neither the save nor quitting") {
    const ScratchFolder data;
    Player player({.launch = {.seed = 1}, .data_directory = data.path()});
    const auto push = [](SDL_Event event) { REQUIRE(SDL_PushEvent(&event) == 1); };
    push(key_down(SDL_SCANCODE_SPACE));
    for (int press = 0; press < 5000; ++press) {
        push(key_down(SDL_SCANCODE_TAB));
    }
    push(key_down(SDL_SCANCODE_F10));
    push({.type = SDL_QUIT});
    player.app().update(1);
    CHECK(player.shell().quitting);
    CHECK(player.shell().screens.size() == 1);
    // Closing the screen waits for the write that the frame began.
    const std::size_t inputs = player.session().recording().chapters().back().inputs.size();
    REQUIRE(inputs == 1);
    player.shell().go_to(view::title_screen(player.shell()));
    player.app().draw();
    CHECK(player.shell().files.exists("run.save"));
}

} // namespace
} // namespace carom::test::stray_press
