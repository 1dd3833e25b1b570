#include "game/view/input/bindings.hpp"

#include "engine/platform/page.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

#include <algorithm>

namespace carom::view {
namespace {

struct CommandRow {
    std::string_view id;
    std::string_view name;
    std::array<const char*, Bindings::most_keys> keys;
    const char* button = nullptr;
};

// In the order of UiCommand.
constexpr std::array<CommandRow, command_count> command_rows{{
    {"north", "Up", {"W", "Up", "Keypad 8", "K"}, "dpup"},
    {"north_east", "Up and right", {"E", "PageUp", "Keypad 9", "U"}},
    {"east", "Right", {"D", "Right", "Keypad 6", "L"}, "dpright"},
    {"south_east", "Down and right", {"C", "PageDown", "Keypad 3", "N"}},
    {"south", "Down", {"S", "Down", "Keypad 2", "J"}, "dpdown"},
    {"south_west", "Down and left", {"Z", "End", "Keypad 1", "B"}},
    {"west", "Left", {"A", "Left", "Keypad 4", "H"}, "dpleft"},
    {"north_west", "Up and left", {"Q", "Home", "Keypad 7", "Y"}},
    {"confirm", "Confirm", {"Return", "Keypad Enter"}, "a"},
    {"back", "Cancel", {"Escape"}, "b"},
    {"wait", "Wait a turn", {"Space", "Keypad 5"}, "x"},
    {"rest", "Wait until something happens", {".", "Keypad 0"}, "rightstick"},
    {"repeat", "Repeat the last action", {"F"}, "leftstick"},
    {"next_target", "Next target", {"Tab"}, "righttrigger"},
    {"previous_target", "Previous target", {"`"}, "lefttrigger"},
    {"next_slot", "Next action", {"]"}, "rightshoulder"},
    {"previous_slot", "Previous action", {"["}, "leftshoulder"},
    {"turn", "Adjust; turn what is aimed", {"R"}, "y"},
    {"recall", "Recall a spirit", {"V"}},
    {"throw_wand", "Throw a wand", {"T"}},
    {"examine", "Examine", {"X"}, "back"},
    {"crate", "Open a crate", {"O"}},
    {"call_wave", "Call the next wave", {"\\"}},
    {"log", "Log", {"M"}},
    {"codex", "Codex", {"I"}},
    {"menu", "Menu", {"F10"}, "start"},
    {"pause", "Pause Siege", {"P", "Pause"}},
    {"speed", "Siege speed", {"/"}},
    {"zoom_in", "Zoom in", {"Keypad +", "F4"}},
    {"zoom_out", "Zoom out", {"Keypad -", "F3"}},
    {"debug", "Debug panels", {"F1"}},
    {"full_screen", "Full screen", {"F11"}},
    {"slot_1", "Action 1", {"1"}},
    {"slot_2", "Action 2", {"2"}},
    {"slot_3", "Action 3", {"3"}},
    {"slot_4", "Action 4", {"4"}},
    {"slot_5", "Action 5", {"5"}},
    {"slot_6", "Action 6", {"6"}},
    {"slot_7", "Action 7", {"7"}},
    {"slot_8", "Action 8", {"8"}},
    {"slot_9", "Action 9", {"9"}},
    {"slot_10", "Action 10", {"0"}},
    {"slot_11", "Action 11", {"-"}},
    {"slot_12", "Action 12", {"="}},
}};

// SDL's names for keys and buttons, where they are too long for a keycap.
constexpr std::array<std::pair<std::string_view, std::string_view>, 21> short_labels{{
    {"Return", "Enter"},
    {"Escape", "Esc"},
    {"PageUp", "PgUp"},
    {"PageDown", "PgDn"},
    {"a", "A"},
    {"b", "B"},
    {"x", "X"},
    {"y", "Y"},
    {"back", "Back"},
    {"start", "Start"},
    {"leftstick", "L3"},
    {"rightstick", "R3"},
    {"leftshoulder", "LB"},
    {"rightshoulder", "RB"},
    {"lefttrigger", "LT"},
    {"righttrigger", "RT"},
    {"dpup", "Pad up"},
    {"dpdown", "Pad down"},
    {"dpleft", "Pad left"},
    {"dpright", "Pad right"},
    {"guide", "Guide"},
}};

// Triggers are axes to SDL, and are numbered here after its buttons.
constexpr int first_axis = SDL_CONTROLLER_BUTTON_MAX;

} // namespace

std::string_view command_id(UiCommand command) {
    return command_rows.at(static_cast<std::size_t>(command)).id;
}

std::string_view command_name(UiCommand command) {
    return command_rows.at(static_cast<std::size_t>(command)).name;
}

Control trigger_control(bool right) {
    return {Device::gamepad,
            first_axis + (right ? SDL_CONTROLLER_AXIS_TRIGGERRIGHT : SDL_CONTROLLER_AXIS_TRIGGERLEFT)};
}

bool types_a_digit(Control control) {
    const auto among = [&](int first, int last) { return control.code >= first && control.code <= last; };
    return control.device == Device::keyboard &&
           (among(SDL_SCANCODE_1, SDL_SCANCODE_0) || among(SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_0));
}

std::string control_id(Control control) {
    if (control.device == Device::keyboard) {
        return SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code));
    }
    if (control.code >= first_axis) {
        return SDL_GameControllerGetStringForAxis(
            static_cast<SDL_GameControllerAxis>(control.code - first_axis));
    }
    return SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(control.code));
}

std::optional<Control> control_named(Device device, const std::string& id) {
    if (device == Device::keyboard) {
        const SDL_Scancode place = SDL_GetScancodeFromName(id.c_str());
        return place == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional(Control{device, place});
    }
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(id.c_str());
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return trigger_control(axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    }
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(id.c_str());
    return button == SDL_CONTROLLER_BUTTON_INVALID ? std::nullopt : std::optional(Control{device, button});
}

std::int32_t system_layout(int place) {
    return platform::key_at(place);
}

std::string control_label(Control control, Layout layout) {
    std::string label = control.device == Device::keyboard ? SDL_GetKeyName(layout(control.code)) : "";
    if (label.empty()) {
        label = control_id(control);
    }
    for (const auto& [name, shorter] : short_labels) {
        if (label == name) {
            return std::string(shorter);
        }
    }
    constexpr std::string_view keypad = "Keypad";
    return label.starts_with(keypad) ? "Num" + label.substr(keypad.size()) : label;
}

Bindings::Bindings() {
    for (std::size_t index = 0; index < command_count; ++index) {
        const auto command = static_cast<UiCommand>(index);
        for (const char* key : command_rows[index].keys) {
            if (key != nullptr) {
                list(command, Device::keyboard).push_back(control_named(Device::keyboard, key).value());
            }
        }
        if (command_rows[index].button != nullptr) {
            list(command, Device::gamepad)
                .push_back(control_named(Device::gamepad, command_rows[index].button).value());
        }
    }
}

std::vector<Control>& Bindings::list(UiCommand command, Device device) {
    return lists_.at(static_cast<std::size_t>(command)).at(static_cast<std::size_t>(device));
}

std::vector<Control> Bindings::controls(UiCommand command, Device device) const {
    if (command == UiCommand::none) {
        return {};
    }
    return lists_.at(static_cast<std::size_t>(command)).at(static_cast<std::size_t>(device));
}

UiCommand Bindings::command_of(Control control) const {
    for (std::size_t index = 0; index < command_count; ++index) {
        if (std::ranges::count(lists_[index].at(static_cast<std::size_t>(control.device)), control) > 0) {
            return static_cast<UiCommand>(index);
        }
    }
    return UiCommand::none;
}

bool Bindings::rebind(UiCommand command, Control control) {
    std::vector<Control> wanted = list(command, control.device);
    const UiCommand loser = command_of(control);
    if (loser != command && controls(loser, control.device).size() == 1) {
        if (wanted.empty() && loser <= UiCommand::back) {
            return false;
        }
        if (!wanted.empty()) {
            list(loser, control.device).push_back(wanted.front());
            wanted.erase(wanted.begin());
        }
    }
    std::erase(wanted, control);
    wanted.insert(wanted.begin(), control);
    wanted.resize(std::min(wanted.size(), control.device == Device::keyboard ? most_keys : 1));
    assign(command, control.device, wanted);
    return true;
}

void Bindings::assign(UiCommand command, Device device, const std::vector<Control>& controls) {
    for (auto& lists : lists_) {
        for (const Control control : controls) {
            std::erase(lists.at(static_cast<std::size_t>(device)), control);
        }
    }
    list(command, device) = controls;
}

} // namespace carom::view
