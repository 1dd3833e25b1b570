// What the player did, whatever they did it with. Screens see these and never SDL's events.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/platform/geometry.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace carom::view {

// The first eight are in the order of Direction.
enum class UiCommand : std::uint8_t {
    north,
    north_east,
    east,
    south_east,
    south,
    south_west,
    west,
    north_west,
    confirm,
    back,
    wait,
    rest,
    repeat,
    next_target,
    previous_target,
    next_slot,
    previous_slot,
    turn,
    recall,
    throw_wand,
    examine,
    crate,
    call_wave,
    log,
    codex,
    menu,
    pause,
    speed,
    zoom_in,
    zoom_out,
    debug,
    full_screen,
    slot_1,
    slot_2,
    slot_3,
    slot_4,
    slot_5,
    slot_6,
    slot_7,
    slot_8,
    slot_9,
    slot_10,
    slot_11,
    slot_12,
    none,
};

inline constexpr std::size_t command_count = static_cast<std::size_t>(UiCommand::none);
inline constexpr std::size_t numbered_slots = 12;

constexpr UiCommand slot_command(std::size_t index) {
    return index < numbered_slots
               ? static_cast<UiCommand>(static_cast<std::size_t>(UiCommand::slot_1) + index)
               : UiCommand::none;
}

enum class Device : std::uint8_t { keyboard, gamepad, mouse };

// One key, by its place on the keyboard, or one button or trigger of a gamepad.
struct Control {
    Device device = Device::keyboard;
    int code = 0;

    friend bool operator==(Control, Control) = default;
};

enum class Gesture : std::uint8_t {
    button, // `control` went down; `command` is what it is bound to
    lean,   // a stick points the way of `command`
    point,
    click,
    release,
    other_click,
    drag, // by `pixel`, with the middle button or the right stick
    scroll,
    text,
    shortcut, // Ctrl or Cmd, and the letter in `text`, which is a capital with Shift
};

struct Press {
    Gesture gesture = Gesture::button;
    UiCommand command = UiCommand::none;
    Control control;
    bool repeated = false; // it is being held down
    bool tapped = false;   // it is a finger's click, which does not point at a place first
    platform::Vec2 pixel;
    int steps = 0; // of the wheel, away from the player
    std::string text;

    [[nodiscard]] bool is(UiCommand wanted) const { return command == wanted; }
    // Of the keyboard or a gamepad, other than typing and panning.
    [[nodiscard]] bool is_key() const {
        return gesture == Gesture::button || gesture == Gesture::lean || gesture == Gesture::shortcut;
    }
    // Outside a fight the key that waits also confirms, as the space bar does in most programs.
    [[nodiscard]] bool accepts() const {
        return !repeated &&
               (is(UiCommand::confirm) || (is(UiCommand::wait) && control.device == Device::keyboard));
    }
    [[nodiscard]] bool cancels() const {
        return !repeated && (is(UiCommand::back) || gesture == Gesture::other_click);
    }
    [[nodiscard]] std::optional<Direction> direction() const {
        return command <= UiCommand::north_west ? std::optional(static_cast<Direction>(command))
                                                : std::nullopt;
    }
};

} // namespace carom::view
