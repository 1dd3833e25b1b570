#include "game/view/input/input_reader.hpp"

#include "engine/platform/page.hpp"
#include "engine/platform/window.hpp"

#include <SDL.h>

#include <utility>

namespace carom::view {
namespace {

// A stick or trigger takes hold at one tilt and lets go at a smaller one, so that it does not chatter.
constexpr float takes_hold = 0.6F;
constexpr float lets_go = 0.35F;
constexpr float first_repeat_seconds = 0.32F;
constexpr float repeat_seconds = 0.11F;
constexpr float pan_pixels_a_second = 900;

bool is_ctrl_and_letter(const SDL_Keysym& key) {
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0 && key.sym >= SDLK_a &&
           key.sym <= SDLK_z;
}

} // namespace

InputReader::InputReader(const platform::Window& window, const Bindings& bindings)
    : window_(&window), bindings_(&bindings), subsystem_(SDL_INIT_GAMECONTROLLER),
      device_(platform::has_only_touch() ? Device::mouse : Device::keyboard),
      by_touch_(device_ == Device::mouse) {}

void InputReader::read(const SDL_Event& event) {
    read_key(event);
    read_mouse(event);
    read_gamepad(event);
}

// Commands come from key events alone. A numpad key also sends text, which would otherwise act twice.
void InputReader::read_key(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) {
        push({.gesture = Gesture::text, .text = event.text.text}, Device::keyboard);
    }
    if (event.type == SDL_KEYDOWN && is_ctrl_and_letter(event.key.keysym)) {
        const int capital = (event.key.keysym.mod & KMOD_SHIFT) != 0 ? 'A' - 'a' : 0;
        push({.gesture = Gesture::shortcut,
              .repeated = event.key.repeat != 0,
              .text = {static_cast<char>(event.key.keysym.sym + capital)}},
             Device::keyboard);
    }
    if (event.type != SDL_KEYDOWN || (event.key.keysym.mod & (KMOD_LALT | KMOD_GUI | KMOD_CTRL)) != 0) {
        return;
    }
    push_button({Device::keyboard, event.key.keysym.scancode}, event.key.repeat != 0);
    if (presses_.back().is(UiCommand::next_target) && (event.key.keysym.mod & KMOD_SHIFT) != 0) {
        presses_.back().command = UiCommand::previous_target;
    }
}

void InputReader::read_mouse(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        by_touch_ = event.motion.which == SDL_TOUCH_MOUSEID;
        // SDL moves the pointer to a finger as it lands. Without that, the first tap on a tile only brings
        // the aim there and shows the forecast, and the second acts.
        if (event.motion.which == SDL_TOUCH_MOUSEID && event.motion.state == 0) {
            return;
        }
        const platform::Vec2 before =
            std::exchange(pointer_, window_->to_pixels(event.motion.x, event.motion.y));
        if ((event.motion.state & SDL_BUTTON_MMASK) != 0) {
            push({.gesture = Gesture::drag, .pixel = pointer_ - before}, Device::mouse);
            return;
        }
        if (!presses_.empty() && presses_.back().gesture == Gesture::point) {
            presses_.pop_back();
        }
        push({.gesture = Gesture::point, .pixel = pointer_}, Device::mouse);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        pointer_ = window_->to_pixels(event.button.x, event.button.y);
        by_touch_ = event.button.which == SDL_TOUCH_MOUSEID;
        const bool down = event.type == SDL_MOUSEBUTTONDOWN;
        if (event.button.button == SDL_BUTTON_LEFT) {
            push({.gesture = down ? Gesture::click : Gesture::release,
                  .tapped = event.button.which == SDL_TOUCH_MOUSEID,
                  .pixel = pointer_},
                 Device::mouse);
        } else if (event.button.button == SDL_BUTTON_RIGHT && down) {
            push({.gesture = Gesture::other_click, .pixel = pointer_}, Device::mouse);
        }
    } else if (event.type == SDL_MOUSEWHEEL && event.wheel.preciseY != 0) {
        if (const int steps = wheel_.step(event.wheel.preciseY, event.wheel.timestamp)) {
            push({.gesture = Gesture::scroll, .pixel = pointer_, .steps = steps}, Device::mouse);
        }
    }
}

void InputReader::read_gamepad(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
            gamepads_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))].handle.reset(
                pad, SDL_GameControllerClose);
        }
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        gamepads_.erase(event.cdevice.which);
        if (held_ && held_->gesture == Gesture::button && held_on_ == event.cdevice.which) {
            held_.reset();
        }
        device_ = device_ == Device::gamepad ? Device::keyboard : device_;
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        push_button({Device::gamepad, event.cbutton.button}, false);
        if (presses_.back().direction()) {
            held_ = presses_.back();
            held_on_ = event.cbutton.which;
            repeats_in_ = first_repeat_seconds;
        }
    } else if (event.type == SDL_CONTROLLERBUTTONUP) {
        if (held_ && held_->gesture == Gesture::button && held_on_ == event.cbutton.which &&
            held_->control.code == event.cbutton.button) {
            held_.reset();
        }
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        read_axis(gamepads_[event.caxis.which], event.caxis.axis,
                  static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
    }
}

void InputReader::read_axis(Gamepad& pad, int axis, float tilt) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const bool right = axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
        bool& down = pad.triggers.at(right ? 1 : 0);
        if (!std::exchange(down, tilt > (down ? lets_go : takes_hold)) && down) {
            push_button(trigger_control(right), false);
        }
        return;
    }
    platform::Vec2& stick = axis <= SDL_CONTROLLER_AXIS_LEFTY ? pad.left_stick : pad.right_stick;
    (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_RIGHTX ? stick.x : stick.y) = tilt;
}

platform::Vec2 InputReader::tilt_of(platform::Vec2 Gamepad::* stick) const {
    platform::Vec2 furthest;
    for (const auto& [id, pad] : gamepads_) {
        furthest = (pad.*stick).length() > furthest.length() ? pad.*stick : furthest;
    }
    return furthest;
}

// Read once a frame, because its two axes arrive as separate events and a diagonal needs both.
void InputReader::read_stick() {
    const bool leaning = held_ && held_->gesture == Gesture::lean;
    if (tilt_of(&Gamepad::left_stick).length() < (leaning ? lets_go : takes_hold)) {
        if (leaning) {
            held_.reset();
        }
        return;
    }
    const platform::Vec2 tilt = tilt_of(&Gamepad::left_stick) * 100;
    const auto command =
        static_cast<UiCommand>(nearest_direction({static_cast<int>(tilt.x), static_cast<int>(tilt.y)}));
    if (!leaning || held_->command != command) {
        held_ = Press{.gesture = Gesture::lean, .command = command, .control = {Device::gamepad}};
        repeats_in_ = first_repeat_seconds;
        push(*held_, Device::gamepad);
    }
}

void InputReader::advance(float seconds) {
    if (held_) {
        repeats_in_ -= std::min(seconds, repeat_seconds);
    }
    if (held_ && repeats_in_ <= 0) {
        repeats_in_ = repeat_seconds;
        held_->repeated = true;
        push(*held_, Device::gamepad);
    }
    read_stick();
    if (tilt_of(&Gamepad::right_stick).length() > lets_go) {
        const float reach = pan_pixels_a_second * std::min(seconds, repeat_seconds);
        push({.gesture = Gesture::drag, .pixel = tilt_of(&Gamepad::right_stick) * -reach}, Device::gamepad);
    }
}

bool InputReader::holding() const {
    return held_ || tilt_of(&Gamepad::right_stick).length() > lets_go;
}

std::vector<Press> InputReader::take() {
    return std::exchange(presses_, {});
}

void InputReader::push_button(Control control, bool repeated) {
    push({.command = bindings_->command_of(control), .control = control, .repeated = repeated},
         control.device);
}

void InputReader::push(Press press, Device device) {
    press.control.device = device;
    device_ = device;
    presses_.push_back(std::move(press));
}

} // namespace carom::view
