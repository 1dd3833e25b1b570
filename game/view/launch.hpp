// From the command line's choices to the first screen.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace carom::view {

class App;
struct Shell;

struct Launch {
    std::optional<std::uint64_t> seed;
    bool siege = false;
    bool workshop = false;
    std::string scenario;
    std::string replay;
    int stress = 0;                // creatures
    bool straight_to_play = false; // start a run even if nothing else asks for one
    std::string kit;               // even one that is locked
    std::string arena;             // to begin in, unranked
};

// Throws data::BadInput for a scenario or a replay that is at fault, and for an unknown kit or arena.
void open_first_screen(Shell& shell, const Launch& launch);

// Lets `turns` pass at once, played by the planner or by the replay, and leaves its next action aimed.
void play_for_screenshot(App& app, int turns);

} // namespace carom::view
