// What the player has chosen about how the game looks, sounds and handles, and its form as TOML.
#pragma once

#include "engine/data/problems.hpp"
#include "game/view/input/bindings.hpp"

namespace carom::view {

struct Settings {
    static constexpr int largest_text = 130;

    // Every number is a percentage.
    int text_scale = 100;
    int turn_speed = 100;
    int effects = 80;
    int music = 50;
    bool full_screen = false;
    bool colour_blind = false;
    bool shake = true;
    bool flashes = true;
    bool confirm_fatal = true;
    bool pause_while_aiming = true;
    bool unlock_all = false;
    std::string site; // the address that shared links begin with
    Bindings bindings;

    friend bool operator==(const Settings&, const Settings&) = default;
};

// One setting, for the file and the screen alike. It is either a switch or a number.
struct SettingField {
    std::string_view table;
    std::string_view key;
    std::string_view label;
    bool Settings::* flag = nullptr;
    int Settings::* number = nullptr;
    int least = 0;
    int most = 100;
    int step = 10;
};

inline constexpr std::array<SettingField, 11> setting_fields{{
    {"display", "text_scale", "Text size", nullptr, &Settings::text_scale, 100, Settings::largest_text},
    {"display", "full_screen", "Full screen", &Settings::full_screen},
    {"display", "colour_blind", "Colour-blind palette", &Settings::colour_blind},
    {"display", "shake", "Screen shake", &Settings::shake},
    {"display", "flashes", "Flashes", &Settings::flashes},
    {"sound", "effects", "Effects volume", nullptr, &Settings::effects},
    {"sound", "music", "Music volume", nullptr, &Settings::music},
    {"play", "turn_speed", "Speed of a turn", nullptr, &Settings::turn_speed, 25, 200, 25},
    {"play", "confirm_fatal", "Ask before a fatal action", &Settings::confirm_fatal},
    {"play", "pause_while_aiming", "Siege pauses to aim", &Settings::pause_while_aiming},
    {"play", "unlock_all", "Unlock every kit", &Settings::unlock_all},
}};

// What the text leaves out or gets wrong keeps its default, and what is wrong is added to `problems`. These
// two throw data::BadInput only for a file that is hardly TOML.
[[nodiscard]] Settings parse_settings(const std::string& file, std::string_view text,
                                      data::Problems* problems = nullptr);
// The file's text, changed only where `after` differs from `before`.
[[nodiscard]] std::string changed_settings(const std::string& file, std::string text, const Settings& before,
                                           const Settings& after);
[[nodiscard]] std::string to_toml(const Settings& settings);

} // namespace carom::view
