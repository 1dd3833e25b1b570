// What lies beyond the forecast: the lanes that foes will shoot down, the routes
// that they will walk, and the lanes that a part would serve. These are estimates, so they are painted
// faintly on the floor.
#pragma once

#include "game/rules/dry_run.hpp"
#include "game/view/stage/frame.hpp"

namespace carom::view::detail {

using Lane = std::vector<LaneStep>;

// What one foe would do if the hero stood still for a few turns.
struct FoePlan {
    std::vector<Tile> route; // from where it stands, until it first attacks
    std::optional<event::WoundUp> first_attack;
};

// Plays a copy of the world with blank dice, and stops at the first roll.
std::vector<FoePlan> plans_of_foes(const ecs::World& world);

// The lanes out of a pane, mirror or spirit on this tile, in the room as it is.
std::vector<Lane> lanes_served(const ecs::World& world, CreatureId kind, Tile tile, Direction facing);

// Keeps the copies of the world that the hints need, from one frame to the next.
class LaneHints {
public:
    // Call when the world has changed. While time runs, the foes' plans are kept for the rest of the turn.
    void notice(const ecs::World& world);
    // In the scenery pass.
    void draw(const Frame& frame);

private:
    // The room with the scene's adjustments made, and as the forecast's turn leaves it if that is known.
    struct Imagined {
        std::vector<Adjustment> adjustments;
        std::optional<Intent> intent;
        ecs::World adjusted;
        std::optional<ecs::World> after;
    };

    const Imagined& imagine(const Frame& frame);
    const std::vector<FoePlan>& plans(const Frame& frame);
    void draw_served_lanes(const Frame& frame);
    void draw_coming_shots(const Frame& frame);

    std::optional<Imagined> imagined_;
    std::optional<std::vector<FoePlan>> plans_;
    Tick planned_at_;
};

} // namespace carom::view::detail
