// The whole game in a window with no display, and a player who reaches it only through SDL's events.
#pragma once

#include "engine/platform/window.hpp"
#include "game/view/app.hpp"
#include "game/view/launch.hpp"
#include "game/view/screens/arena_screen.hpp"

#include <SDL.h>

namespace carom::test {

struct Seat {
    view::Launch launch;
    std::string data_directory;
    std::vector<std::string> mods;
    int width = 960;
    int height = 540;
    view::Layout layout = view::system_layout;
    // A player presses with no time in between, as one who knows each screen before it is drawn.
    float seconds_to_see = 0;
};

class Player {
public:
    explicit Player(const Seat& seat);
    ~Player();
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    [[nodiscard]] view::App& app() { return app_; }
    [[nodiscard]] view::Shell& shell() { return app_.shell(); }
    [[nodiscard]] platform::Window& window() { return window_; }
    // These need an arena, or a replay, at the bottom of the stack.
    [[nodiscard]] view::FightController& fight();
    [[nodiscard]] const Session& session();
    [[nodiscard]] Tile hero();

    void send(SDL_Event event);
    void key(SDL_Scancode place, Uint16 modifiers = KMOD_NONE);
    void type(const char* text);
    void point(platform::Vec2 pixel);
    void mouse(Uint32 event_type, platform::Vec2 pixel, Uint8 button = SDL_BUTTON_LEFT);
    void click(platform::Vec2 pixel, Uint8 button = SDL_BUTTON_LEFT);
    void wheel(int steps);
    // Presses on a tile, and lets go on its neighbour.
    void drag(Tile tile, Direction toward, bool by_finger = false);
    void tap(platform::Vec2 pixel);
    [[nodiscard]] platform::Vec2 pixel_of(Tile tile);
    void plug_in_gamepad();
    void unplug_gamepad();
    void tilt(Offset stick);

    // What follows is done with this device alone.
    void use(view::Device device) { device_ = device; }
    void give(view::UiCommand command);
    // Presses the widget of this name. Throws if it cannot be reached.
    void choose(const std::string& name);
    // Does what a person would to give this input, and sits through its turn.
    void play(const Input& input);
    // Lets time pass, in frames of a twentieth of a second.
    void idle(float seconds);

    // Whether a line of the present frame contains this text.
    [[nodiscard]] bool sees(std::string_view text);

private:
    void press_button(int code);
    void choose_nth(std::size_t place);
    void act(const Intent& intent);
    void adjust(const Adjustment& adjustment);
    void aim_at(Tile tile);
    void confirm_at(Tile tile);
    void turn();
    void take(const view::Slot& slot);
    void aim(const Intent& intent);
    void decide(const Choice& choice);

    platform::Window window_;
    view::App app_;
    view::Device device_ = view::Device::keyboard;
    SDL_Joystick* gamepad_ = nullptr;
};

} // namespace carom::test
