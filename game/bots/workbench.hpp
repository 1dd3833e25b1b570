// Tries every adjustment and every site for a spirit on a sketch of the room, by tracing lanes. Its estimates
// pick the few that are worth a forecast.
#pragma once

#include "game/bots/lane_chart.hpp"

#include <vector>

namespace carom {

struct Alteration {
    Adjustment adjustment;
    Estimate estimate; // of the machine after it
};

struct Site {
    Intent summons;
    double gain = 0; // in points
};

class Workbench {
public:
    // Both must outlive it.
    Workbench(const RoomReading& reading, const FoeMoves& foe_moves);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    // Of the machine as it stands.
    [[nodiscard]] const LaneChart& chart() const { return chart_; }

    // Those within reach that change some lane, in no order. With no pane in hand it tries moving the
    // `panes_moved` that would be missed least.
    std::vector<Alteration> alterations(std::size_t panes_moved);
    // The best site for each kind that the hero may summon now, with the best for its price first.
    std::vector<Site> sites();

private:
    // The room, and one each of the pane and the turning spirits, which stand on no tile until they are
    // tried.
    struct Sketch {
        explicit Sketch(const RoomReading& reading);

        void put(Entity part, Tile tile, Direction facing);
        void lift(Entity part);
        [[nodiscard]] Entity spare(CreatureId kind) const;

        ecs::World world;
        std::vector<Entity> spares;
    };

    void try_turning(std::vector<Alteration>& found);
    void try_placing(Entity pane, const std::optional<Tile>& from, std::vector<Alteration>& found);
    void try_moving(std::size_t panes_moved, std::vector<Alteration>& found);
    double gain_of(CreatureId spirit, Tile tile, Direction facing);
    [[nodiscard]] double exposure(CreatureId spirit, Tile tile) const;

    const RoomReading& reading_;
    Sketch sketch_;
    LaneChart chart_;
};

} // namespace carom
