// Turns SDL's events into presses, and opens and closes gamepads as they are plugged in and out.
#pragma once

#include "engine/platform/handle.hpp"
#include "game/view/input/bindings.hpp"
#include "game/view/input/wheel.hpp"

#include <functional>
#include <map>
#include <memory>

union SDL_Event;

namespace carom::platform {
class Window;
}

namespace carom::view {

class InputReader {
public:
    // Both must outlive the reader.
    InputReader(const platform::Window& window, const Bindings& bindings);

    void read(const SDL_Event& event);
    // Sticks and held directions repeat by this clock.
    void advance(float seconds);
    // The presses since the last call, oldest first.
    [[nodiscard]] std::vector<Press> take();

    // Whether something is held that will press again.
    [[nodiscard]] bool holding() const;
    // What was used last, and so what hints should name.
    [[nodiscard]] Device device() const { return device_; }
    // Whether that was a finger, which SDL reports as a mouse.
    [[nodiscard]] bool by_touch() const { return by_touch_ && device_ == Device::mouse; }

private:
    struct Gamepad {
        std::shared_ptr<void> handle; // closes the gamepad when it is dropped
        platform::Vec2 left_stick;
        platform::Vec2 right_stick;
        std::array<bool, 2> triggers{};
    };

    void read_key(const SDL_Event& event);
    void read_mouse(const SDL_Event& event);
    void read_gamepad(const SDL_Event& event);
    void read_axis(Gamepad& pad, int axis, float tilt);
    // Of the gamepad that tilts this stick furthest, so that one lying idle changes nothing.
    [[nodiscard]] platform::Vec2 tilt_of(platform::Vec2 Gamepad::* stick) const;
    void read_stick();
    void push_button(Control control, bool repeated);
    void push(Press press, Device device);

    const platform::Window* window_;
    const Bindings* bindings_;
    platform::Subsystem subsystem_;
    std::map<int, Gamepad> gamepads_; // by SDL's instance id
    std::vector<Press> presses_;
    Device device_;
    bool by_touch_;
    Wheel wheel_;
    platform::Vec2 pointer_;
    std::optional<Press> held_;
    int held_on_ = 0; // the gamepad, if `held_` is a button
    float repeats_in_ = 0;
};

} // namespace carom::view
