// What the stage is asked to show in one frame. Nothing in it is kept after the frame.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/platform/geometry.hpp"
#include "game/model/ids.hpp"
#include "game/model/input.hpp"

#include <optional>
#include <vector>

namespace carom {
struct Forecast;
struct TileSafety;
} // namespace carom

namespace carom::ecs {
class World;
}

namespace carom::view {

struct StageOptions {
    bool shake = true;
    bool flashes = true;
    bool colour_blind = false;
    float text_scale = 1;
    float least_text = 0; // in pixels
};

// An action that is being aimed.
struct Aiming {
    Tile from;
    Fixed range;
    Tile at;
    bool allowed = true;
    Fixed radius;     // of the area that it covers, if more than one tile
    CreatureId ghost; // the spirit that it would summon
    Direction facing = Direction::e;
};

struct Scene {
    const ecs::World* world = nullptr;
    platform::Rect viewport;
    // How much of the last tick has been shown: at 0 shots are where it found them, at 1 where it left them.
    float tick_fraction = 1;
    StageOptions options;
    const Forecast* forecast = nullptr;
    // The forecast of plain waiting with no adjustment. What `forecast` shares with it is dimmed.
    const Forecast* baseline = nullptr;
    // Those that are planned and then the one under the pointer. `world` is the room before any is made.
    std::vector<Adjustment> adjustments;
    Fixed reach; // of adjustments, and zero when none is being made
    const std::vector<TileSafety>* safety = nullptr;
    std::optional<Aiming> aiming;
    std::optional<Tile> cursor; // the tile pointed at, when nothing is being aimed
    std::optional<Tile> hint;   // a tile that a lesson wants the player to notice
};

} // namespace carom::view
