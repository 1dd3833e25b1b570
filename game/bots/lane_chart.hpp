// Every lane of every gun in the room, traced and valued. After a change to a few tiles, only the lanes that
// cross them are traced again, so hundreds of changes can be estimated for the price of a few forecasts.
#pragma once

#include "game/bots/foe_moves.hpp"

#include <bitset>
#include <vector>

namespace carom {

// What the machine is worth, in points.
struct Estimate {
    double spark = 0;  // this turn's best
    double others = 0; // the spirits' and the foes' shots in this turn, and what all promise for later
    Direction lane = Direction::e; // of the best spark
    int turners = 0;               // the most that any shot passes on its way to a foe

    [[nodiscard]] double total() const { return spark + others; }
};

class LaneChart {
public:
    // `sketch` is a copy of the reading's world, which the caller may alter. All three must outlive this.
    LaneChart(const RoomReading& reading, const FoeMoves& foe_moves, const ecs::World& sketch);

    // Takes the sketch, changed on this one tile, for the one that later changes are measured from.
    void keep_change(Tile tile);
    [[nodiscard]] Estimate estimate() const { return sum(worths_); }
    // With the sketch changed on this one tile.
    [[nodiscard]] Estimate estimate_change(Tile tile);
    // What one more gun would add.
    [[nodiscard]] double worth_of(const Gun& gun);

    // Whether any shot comes into this tile along a row or a column, and whether any does along a diagonal.
    [[nodiscard]] bool crossed_straight(Tile tile) const { return crossing(tile).straight.any(); }
    [[nodiscard]] bool crossed_aslant(Tile tile) const { return crossing(tile).aslant.any(); }
    // The lanes in which a spark would hit something, best first.
    [[nodiscard]] std::vector<Direction> spark_lanes() const;

private:
    static constexpr std::size_t most_lanes = 128;

    struct Lane {
        std::size_t gun = 0;
        std::size_t nth = 0; // among that gun's
    };
    struct Worth {
        double hit = 0;
        double promise = 0;
        int turners = 0;
    };
    using Lanes = std::bitset<most_lanes>;
    struct Crossing {
        Lanes straight;
        Lanes aslant;
        Lanes starting; // of a spirit here, which fires down another lane if it is turned

        [[nodiscard]] Lanes all() const { return straight | aslant | starting; }
    };

    [[nodiscard]] const Crossing& crossing(Tile tile) const { return crossings_[arena_.map().index(tile)]; }
    void retrace(const Lanes& lanes);
    Worth trace(const Gun& gun, Direction lane);
    Worth trace(const Lane& lane);

    [[nodiscard]] Estimate sum(const std::vector<Worth>& worths) const;

    const RoomReading& reading_;
    const FoeMoves& foe_moves_;

    Arena arena_;
    DryRun dry_run_;
    std::vector<Gun> guns_;
    std::vector<Lane> lanes_; // gun by gun
    std::vector<Worth> worths_;
    std::vector<Crossing> crossings_;
    std::vector<Worth> changed_;
    std::vector<bool> stopped_; // for each step of the lane in hand: the shot does not go on from it
};

} // namespace carom
