#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::Device;
using view::UiCommand;

std::int32_t azerty(int place) {
    switch (place) {
    case SDL_SCANCODE_W:
        return SDLK_z;
    case SDL_SCANCODE_Z:
        return SDLK_w;
    case SDL_SCANCODE_A:
        return SDLK_q;
    case SDL_SCANCODE_Q:
        return SDLK_a;
    case SDL_SCANCODE_1:
        return SDLK_AMPERSAND;
    case SDL_SCANCODE_2:
        return 0xE9;
    default:
        return view::system_layout(place);
    }
}

TEST_CASE("one press of the number pad is one step, with NumLock on or off") {
    Room room;
    room.player.key(SDL_SCANCODE_KP_6, KMOD_NUM);
    room.player.type("6");
    room.player.idle(0.5F);
    CHECK(room.player.hero() == Tile{5, 3});
    room.player.key(SDL_SCANCODE_KP_7);
    room.player.idle(0.5F);
    CHECK(room.player.hero() == Tile{4, 2});
    CHECK(room.inputs() == 2);
}

TEST_CASE("on AZERTY every command has a key, and keys are labelled as they are printed") {
    Room room({.layout = azerty});
    for (std::size_t index = 0; index < view::command_count; ++index) {
        CHECK_FALSE(room.player.shell().key(static_cast<UiCommand>(index)).empty());
    }
    CHECK(room.player.sees("ZQSD"));
    CHECK(room.player.shell().key(UiCommand::slot_2) == "\u00e9");
    room.player.key(SDL_SCANCODE_W);
    room.player.key(SDL_SCANCODE_2);
    CHECK(room.player.hero() == Tile{4, 2});
    CHECK(room.player.sees("Zap bolt"));
}

TEST_CASE("a key rebound in the game works at once and after a restart, and takes nothing away") {
    const ScratchFolder data;
    {
        Player player({.data_directory = data.path()});
        player.use(Device::mouse);
        player.choose("Settings");
        player.choose("Controls");
        player.choose("Space   \u00b7   Num 5");
        player.key(SDL_SCANCODE_F);
        CHECK(player.sees("\"Repeat the last action\" will be on Space."));
        CHECK(player.shell().settings.bindings == view::Bindings());
        player.choose("Take it");
        CHECK(player.shell().key(UiCommand::repeat) == "Space");
    }
    Room room({.data_directory = data.path()});
    room.player.key(SDL_SCANCODE_F);
    CHECK(room.inputs() == 1);
}

TEST_CASE("cancelling a rebinding, or declining to take a key from another command, changes nothing") {
    Player player({});
    player.plug_in_gamepad();
    player.choose("Settings");
    player.choose("Controls");
    for (const auto& [device, binding] :
         {std::pair{Device::keyboard, "Space   \u00b7   Num 5"}, {Device::gamepad, "X"}}) {
        player.use(device);
        for (const UiCommand pressed : {UiCommand::back, UiCommand::north}) {
            player.choose(binding);
            REQUIRE(player.sees("for it."));
            player.give(pressed);
            if (pressed == UiCommand::north) {
                player.choose("Leave it");
            }
            CHECK(player.shell().screens.size() == 3);
            CHECK(player.shell().settings.bindings == view::Bindings());
        }
    }
}

TEST_CASE("a gamepad can come and go in the middle of a fight") {
    Room room;
    room.player.use(Device::gamepad);
    for (const int column : {5, 6}) {
        room.player.plug_in_gamepad();
        room.player.play(Intent::move(Direction::e));
        CHECK(room.player.hero() == Tile{column, 3});
        CHECK(room.player.sees("RB"));
        room.player.unplug_gamepad();
        CHECK(room.player.sees("WASD"));
    }
}

TEST_CASE("each gamepad has its own sticks, so one that lies idle does not let go of another's") {
    Room room;
    view::InputReader reader(room.player.window(), room.player.shell().settings.bindings);
    const auto tilt = [&](int pad, Uint8 axis, Sint16 value) {
        reader.read(
            {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .which = pad, .axis = axis, .value = value}});
        reader.advance(0);
        return reader.take();
    };
    REQUIRE(tilt(1, SDL_CONTROLLER_AXIS_LEFTX, 30'000).at(0).command == UiCommand::east);
    CHECK(tilt(2, SDL_CONTROLLER_AXIS_LEFTX, 100).empty());
    CHECK(tilt(2, SDL_CONTROLLER_AXIS_LEFTY, 20'000).empty());
    reader.read({.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED, .which = 2}});
    reader.advance(0);
    CHECK(reader.holding());
    reader.read({.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED, .which = 1}});
    reader.advance(0);
    CHECK_FALSE(reader.holding());
}

TEST_CASE("text input is on only while there is a field to type in, and the screen may sleep") {
    Player player({});
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
    CHECK(SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, SDL_TRUE) == SDL_FALSE);
    player.choose("New run");
    open_the_seed_dialog(player);
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);
    player.give(UiCommand::back);
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    player.plug_in_gamepad();
    player.tilt({1, 0});
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
}

} // namespace
} // namespace carom::test
