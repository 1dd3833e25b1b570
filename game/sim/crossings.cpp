#include "game/sim/crossings.hpp"

#include "game/rules/dry_run.hpp"
#include "game/rules/panes.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/shots.hpp"

#include <algorithm>

namespace carom {
namespace {

// The tiles that a leg enters. It may begin and end at the centre of a tile or on an edge, and a shot that a
// body stops has entered that body's tile.
void add_leg(std::vector<Crossing>& crossings, const Map& map, Point from, Point to, Crossing crossing) {
    const Offset way{sign(to.x - from.x), sign(to.y - from.y)};
    const int length = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const bool from_a_centre = from == centre_of({from.x / units_per_tile, from.y / units_per_tile});
    crossing.heading = nearest_direction(way);
    for (int along = from_a_centre ? (units_per_tile / 2) + 1 : 1; along <= length + 1;
         along += units_per_tile) {
        crossing.tile = {(from.x + (way.x * along)) / units_per_tile,
                         (from.y + (way.y * along)) / units_per_tile};
        if (way != Offset{} && map.at(crossing.tile) != Terrain::wall) {
            crossings.push_back(crossing);
        }
    }
}

// Where a shot of the hero's would fly from this tile.
std::vector<Tile> tiles_beyond(const Arena& arena, Tile from, Direction lane) {
    const Content& content = arena.content();
    DryRun dry_run(arena);
    dry_run.fly(
        make_shot(content, content.rules.console_weapon, {.side = content.hero_side}, from, offset_of(lane)));
    std::vector<Tile> tiles;
    std::ranges::transform(dry_run.steps(), std::back_inserter(tiles), &LaneStep::tile);
    return tiles;
}

bool can_turn_shots_anywhere(const Arena& arena, Entity body) {
    const auto aims = [&](const AbilitySlot& slot) {
        return arena.content()[slot.id].behaviour.any_effect(
            HookPoint::on_shot,
            [](const EffectFacts& facts) { return facts.turns == Turns::the_way_it_faces; });
    };
    return std::ranges::any_of(arena.kind_of(body).abilities, aims);
}

} // namespace

std::vector<Crossing> crossings_in(const ecs::World& room, const Forecast& waiting) {
    const Arena arena(room);
    std::vector<Crossing> crossings;
    int line = 0;
    for (const ShotPath& path : waiting.paths) {
        for (std::size_t leg = 1; leg < path.vertices.size() && path.style != WeaponStyle::lob; ++leg) {
            const ShotPath::Vertex& start = path.vertices[leg - 1];
            add_leg(crossings, arena.map(), start.at, path.vertices[leg].at,
                    {.multiplier = start.multiplier,
                     .hostile = arena.content().harms(start.side, arena.content().hero_side),
                     .line = line});
        }
        ++line;
    }
    const WeaponId spark = room.resource<HeroGear>().spark;
    if (!spark || !arena.living(arena.party().hero)) {
        return crossings;
    }
    DryRun dry_run(arena);
    for (const Direction lane : all_directions) {
        dry_run.spark(spark, lane);
        for (const LaneStep& step : dry_run.steps()) {
            crossings.push_back({step.tile, step.heading, step.multiplier, false, lane, line});
        }
        ++line;
    }
    return crossings;
}

Direction glass_between(Direction heading, Direction out) {
    return *std::ranges::find_if(pane_settings, [&](Direction setting) {
        return mirrored(offset_of(heading), setting) == offset_of(out);
    });
}

std::optional<Adjustment> bend(const ecs::World& room, std::span<const Crossing> crossings,
                               const Crossing& shot, Direction out, std::vector<Tile> needed) {
    const Arena arena(room);
    const Entity body = arena.body_at(shot.tile);
    if (body && !arena.is_pane(body)) {
        return can_turn_shots_anywhere(arena, body) ? std::optional(Adjustment::turn(shot.tile, out))
                                                    : std::nullopt;
    }
    if (eighths_between(shot.heading, out) != 2) {
        return std::nullopt;
    }
    const Direction setting = glass_between(shot.heading, out);
    if (const Terrain terrain = arena.map().at(shot.tile); is_mirror(terrain)) {
        const bool flips = setting == facing_of(flipped(terrain));
        return flips ? std::optional(Adjustment::turn(shot.tile, setting)) : std::nullopt;
    }
    if (body) {
        return Adjustment::turn(shot.tile, setting);
    }
    std::ranges::copy(tiles_beyond(arena, shot.tile, out), std::back_inserter(needed));
    for (const Crossing& earlier : crossings) {
        if (earlier.line == shot.line && earlier.tile == shot.tile) {
            break;
        }
        if (earlier.line == shot.line) {
            needed.push_back(earlier.tile);
        }
    }
    return bring_pane(room, shot.tile, setting, needed);
}

Adjustment bring_pane(const ecs::World& room, Tile tile, Direction setting, std::span<const Tile> needed) {
    const Arena arena(room);
    std::vector<Tile> panes;
    for (const Piece& piece : arena.pieces().owned) {
        if (arena.living(piece.body) && arena.is_pane(piece.body)) {
            panes.push_back(arena.tile_of(piece.body));
        }
    }
    if (panes.empty() || panes_in_hand(room) > 0) {
        return Adjustment::place(tile, setting);
    }

    const auto spare =
        std::ranges::find_if(panes, [&](Tile pane) { return std::ranges::count(needed, pane) == 0; });
    return Adjustment::move(spare != panes.end() ? *spare : panes.front(), tile, setting);
}

} // namespace carom
