// Which keys and buttons give which commands.
//
// A key is bound by its place, so W, A, S and D stay under the same fingers on any layout, and is labelled by
// what the present layout prints on it.
#pragma once

#include "game/view/input/press.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace carom::view {

// As in the settings file.
[[nodiscard]] std::string_view command_id(UiCommand command);
// As shown to the player.
[[nodiscard]] std::string_view command_name(UiCommand command);

// A control's name in the settings file: that of the key in its place on a US keyboard.
[[nodiscard]] std::string control_id(Control control);
[[nodiscard]] std::optional<Control> control_named(Device device, const std::string& id);
[[nodiscard]] Control trigger_control(bool right);
// In the top row or on the number pad.
[[nodiscard]] bool types_a_digit(Control control);

// From a key's place (an SDL scancode) to what is printed on it (an SDL keycode).
using Layout = std::int32_t (*)(int);
[[nodiscard]] std::int32_t system_layout(int place);
[[nodiscard]] std::string control_label(Control control, Layout layout = system_layout);

class Bindings {
public:
    static constexpr std::size_t most_keys = 4;

    // The defaults.
    Bindings();

    [[nodiscard]] UiCommand command_of(Control control) const;
    // The most recently bound comes first.
    [[nodiscard]] std::vector<Control> controls(UiCommand command, Device device) const;

    // Puts a control first for a command. If that leaves another command with nothing on this device, it gets
    // this command's old control, so that nothing becomes unreachable. Fails if there is none to give.
    bool rebind(UiCommand command, Control control);
    // Replaces a command's controls on one device, taking them from any other command.
    void assign(UiCommand command, Device device, const std::vector<Control>& controls);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::vector<Control>& list(UiCommand command, Device device);

    std::array<std::array<std::vector<Control>, 2>, command_count> lists_;
};

} // namespace carom::view
