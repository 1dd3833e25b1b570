// The groups of arguments with which effects choose the bodies and tiles that they land on.
#pragma once

#include "game/english/phrasing.hpp"
#include "game/hooks/arguments.hpp"
#include "game/rules/cue.hpp"

#include <functional>
#include <optional>

namespace carom {

// The creature that `target` names. It may be none, or dead.
Entity target_body(const Occasion& occasion, Target target);
// Where `target` is, unless it has gone. With no target, that is here.
std::optional<Tile> target_tile(const Occasion& occasion, std::optional<Target> target);

bool is_affected(const Occasion& occasion, Affects affects, Entity body);

// Keeps the `count` tiles nearest a centre, if there is a count; of equals, the earlier.
void keep_nearest(std::vector<Tile>& tiles, Tile centre, const std::optional<Count>& count, int tier);

// One if absent.
int count_at(const std::optional<Count>& count, int tier);
std::optional<Ticks> duration_at(const std::optional<Duration>& duration, int tier);
// An effect's own `tier`, or else that of whatever carries it.
int tier_at(const std::optional<Tier>& own, int tier);

// One creature or, with a radius, those around it: all of them, or the nearest `count`.
struct Bodies {
    std::optional<Target> target;
    std::optional<Affects> affects;
    std::optional<Radius> radius;
    std::optional<Count> count;
    bool stops_at_walls = false;

    // Only the living are visited.
    // A std::function holds a reference without allocating.
    void each(const Occasion& occasion, const auto& visit) const { visit_each(occasion, std::cref(visit)); }
    void visit_each(const Occasion& occasion, const std::function<void(Entity)>& visit) const;
    // "foes within 2 tiles".
    [[nodiscard]] std::string words(const Phrasing& phrasing) const;
    [[nodiscard]] Fixed reach(int tier) const { return value_or(radius, tier); }
};
CAROM_REFLECT(Bodies, target, affects, radius, count, stops_at_walls)

// One floor tile or, with a radius, those around it: all of them, or the nearest `count`.
struct Tiles {
    std::optional<Target> target;
    std::optional<Radius> radius;
    std::optional<Count> count;
    bool stops_at_walls = false;

    void each(const Occasion& occasion, const auto& suits, const auto& visit) const {
        visit_each(occasion, std::cref(suits), std::cref(visit));
    }
    void visit_each(const Occasion& occasion, const std::function<bool(Tile)>& suits,
                    const std::function<void(Tile)>& visit) const;
    // " within 2 tiles", or nothing.
    [[nodiscard]] std::string words(const Phrasing& phrasing) const;
    [[nodiscard]] Fixed reach(int tier) const { return value_or(radius, tier); }
};
CAROM_REFLECT(Tiles, target, radius, count, stops_at_walls)

} // namespace carom
