// The coming turn, found by playing it on a copy of the world. It is the real simulation, so it cannot
// disagree with what happens; and it stops at the first roll of the dice, so it never reveals one. It
// also stops once a turn has grown too long or too eventful for the map, which takes a mod that runs away.
#pragma once

#include "game/sim/simulation.hpp"

#include <optional>
#include <span>
#include <vector>

namespace carom {

struct ShotPath {
    struct Vertex {
        Point at;
        SideId side;                    // from here on
        std::optional<Surface> surface; // if it was reflected here
        int multiplier = 1;             // from here on
    };

    Entity shot;
    WeaponId weapon;
    WeaponStyle style = WeaponStyle::shot;
    std::vector<Vertex> vertices;
    std::optional<Expiry> end; // nothing if it is still flying
};

struct Forecast {
    Intent intent;
    std::optional<Refusal> refusal; // with one, the rest is empty
    std::vector<Event> events;      // up to and including the first roll
    std::vector<ShotPath> paths;
    std::optional<Tile> unknown_from; // where the dice are rolled
    Fixed hero_damage;
    Fixed lantern_damage;
    bool loses = false; // the hero or the lantern dies
    bool wins = false;  // the room

    bool cut_short = false; // the turn goes on beyond `events`

    // Whether `actual`, the events of the turn as it was played, are the ones foretold.
    [[nodiscard]] bool matches(std::span<const Event> actual) const;
};

// If the turn has no more adjustments, takes back the last that was planned. Returns whether it did.
bool make_room_for_an_adjustment(Simulation& simulation);

// Keeps its scratch copy between forecasts, so that each costs little more than the ticks.
class Forecaster {
public:
    // Plays the turn in `future()` and gathers nothing, for callers that read only the world or its events.
    // Returns the refusal, if any. After a roll, `future()` holds a made-up outcome and `rolled()` is true.
    //
    // The planned adjustments are made first, and then `tried`, which replaces the last if the turn has no
    // more. An action that takes no time, in the set-up, is followed by a wait. If the turn was cut short,
    // the hero of `future()` is not yet ready.
    std::optional<Refusal> look_ahead(const Simulation& present, const Intent& intent,
                                      const std::optional<Adjustment>& tried = {});
    [[nodiscard]] bool rolled() const { return rolled_; }
    [[nodiscard]] Simulation& future() { return *future_; }

    Forecast forecast(const Simulation& present, const Intent& intent,
                      const std::optional<Adjustment>& tried = {});

private:
    std::optional<Simulation> future_;
    bool rolled_ = false;
};

enum class Safety : std::uint8_t { safe, wounds, fatal };

struct TileSafety {
    Tile tile;
    Safety safety = Safety::safe;
    Fixed damage;
};

// What the coming turn does to the hero on its own tile, and on each neighbour that it can step to.
std::vector<TileSafety> neighbour_safety(Forecaster& forecaster, const Simulation& present);

} // namespace carom
