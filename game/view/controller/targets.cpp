#include "game/view/controller/targets.hpp"

#include "game/levels/progress.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/dry_run.hpp"
#include "game/rules/lanes.hpp"
#include "game/view/stage/camera.hpp"

#include <algorithm>
#include <deque>

namespace carom::view {
namespace {

bool hostile(const ecs::World& world, SideId side) {
    return content_of(world).harms(side, content_of(world).hero_side);
}

// Where the foes' shots will fly while they are still theirs: those in the air, then those being wound up.
std::vector<LaneStep> lines_of_fire(const ecs::World& world) {
    const Arena arena(world);
    DryRun dry_run(arena);
    std::vector<LaneStep> steps;
    const auto keep = [&] {
        std::ranges::copy_if(dry_run.steps(), std::back_inserter(steps),
                             [&](const LaneStep& step) { return hostile(world, step.side); });
    };
    world.each<const Flight, const Shot>([&](Entity, const Flight& flight, const Shot& shot) {
        if (hostile(world, shot.source.side) && flight.style != WeaponStyle::lob) {
            dry_run.fly_on(flight, shot);
            keep();
        }
    });
    world.each<const WeaponHand>([&](Entity foe, const WeaponHand& hand) {
        if (hand.winding_up && hostile(world, arena.side_of(foe)) &&
            arena.content()[hand.weapon].flies_level()) {
            dry_run.attack(arena.actor(foe), hand.weapon, hand.aim);
            keep();
        }
    });
    return steps;
}

bool crosses(const std::vector<LaneStep>& lines, Tile tile) {
    return std::ranges::find(lines, tile, &LaneStep::tile) != lines.end();
}

void sort_by_distance(std::span<Tile> tiles, Tile from) {
    std::ranges::sort(tiles, {},
                      [from](Tile tile) { return std::tuple(length_squared(tile - from), tile.y, tile.x); });
}

std::vector<Tile> bodies(const ecs::World& world, bool foes, Tile from) {
    std::vector<Tile> tiles;
    world.each<const Creature, const Body>([&](Entity entity, const Creature& creature, const Body& body) {
        if (hostile(world, creature.side) == foes && body_at(world, body.tile) == entity) {
            tiles.push_back(body.tile);
        }
    });
    sort_by_distance(tiles, from);
    return tiles;
}

// Tiles in a line of fire come first, and then those beside the hero on the side of the threat.
std::vector<Tile> building_places(const ecs::World& world, Tile hero, Fixed range) {
    const std::vector<LaneStep> coming = lines_of_fire(world);
    std::vector<Tile> in_line;
    std::vector<Tile> beside;
    TileBox{hero, hero}.grown(std::min(range.whole(), Map::largest_side)).each([&](Tile tile) {
        if (!world.resource<Map>().walkable(tile) || body_at(world, tile) || !within(hero, tile, range)) {
            return;
        }
        if (crosses(coming, tile)) {
            in_line.push_back(tile);
        } else if (adjacent(hero, tile)) {
            beside.push_back(tile);
        }
    });
    const Tile ahead = hero + offset_of(facing_the_threat(world, hero));
    sort_by_distance(in_line, ahead);
    sort_by_distance(beside, ahead);
    in_line.insert(in_line.end(), beside.begin(), beside.end());
    return in_line;
}

// The tile beside the hero in each lane: first the lanes that point at a foe, from the nearest, and then the
// rest.
std::vector<Tile> lane_mouths(const ecs::World& world, Tile hero) {
    std::vector<Tile> mouths;
    const auto add = [&](Direction lane) {
        if (std::ranges::count(mouths, hero + offset_of(lane)) == 0) {
            mouths.push_back(hero + offset_of(lane));
        }
    };
    for (const Tile foe : bodies(world, true, hero)) {
        if (is_lane(foe - hero)) {
            add(nearest_direction(foe - hero));
        }
    }
    std::ranges::for_each(all_directions, add);
    return mouths;
}

// Floor in a line of fire comes first, then whatever can be turned, and then the floor beside the hero.
std::vector<Tile> adjusting_places(const ecs::World& world, Tile hero) {
    const Fixed reach = world.resource<HeroGear>().reach;
    std::vector<Tile> parts;
    TileBox{hero, hero}.grown(std::min(reach.whole(), Map::largest_side)).each([&](Tile tile) {
        const auto allows = [&](Direction way) { return !refusal_of(world, Adjustment::turn(tile, way)); };
        if (allows(Direction::n) || allows(Direction::e)) {
            parts.push_back(tile);
        }
    });
    sort_by_distance(parts, hero);
    const std::vector<LaneStep> coming = lines_of_fire(world);
    std::vector<Tile> places = building_places(world, hero, reach);
    const auto quiet = std::ranges::find_if(places, [&](Tile tile) { return !crosses(coming, tile); });
    places.insert(quiet, parts.begin(), parts.end());
    return places;
}

} // namespace

Fixed range_of(const Content& content, const Slot& slot, Action action) {
    if (slot.spirit) {
        return content.rules.summon_range;
    }
    if (!slot.item) {
        return {};
    }
    return action == Action::zap ? content[slot.item].range : content.rules.throw_range;
}

std::vector<Tile> targets_for(const Simulation& simulation, const Slot& slot) {
    const ecs::World& world = simulation.world();
    const Tile hero = hero_tile(world).value_or(Tile{});
    if (slot.kind == SlotKind::summon) {
        std::vector<Tile> places = building_places(world, hero, simulation.content().rules.summon_range);
        // A planned pane will be there first.
        for (const Adjustment& planned : world.resource<Adjustments>().planned) {
            std::erase(places, planned.tile);
        }
        return places;
    }
    if (slot.kind == SlotKind::pane) {
        return adjusting_places(world, hero);
    }
    if (slot.kind == SlotKind::spark) {
        return lane_mouths(world, hero);
    }
    std::vector<Tile> friends = bodies(world, false, hero);
    if (slot.kind == SlotKind::recall) {
        std::erase_if(friends, [&](Tile tile) { return world.find<Bound>(body_at(world, tile)) == nullptr; });
        return friends;
    }
    std::vector<Tile> tiles = bodies(world, true, hero);
    const std::size_t foes = tiles.size();
    world.each<const Trap>([&](Entity, const Trap& trap) {
        if (!body_at(world, trap.tile)) {
            tiles.push_back(trap.tile);
        }
    });
    sort_by_distance(std::span(tiles).subspan(foes), hero);
    tiles.insert(tiles.end(), friends.rbegin(), friends.rend());
    if (slot.item) {
        const Fixed range =
            range_of(simulation.content(), slot, slot.kind == SlotKind::wand ? Action::zap : Action::throw_);
        std::erase_if(tiles, [&](Tile tile) { return !within(hero, tile, range); });
    }
    return tiles;
}

Direction facing_the_threat(const ecs::World& world, Tile tile) {
    const std::vector<LaneStep> coming = lines_of_fire(world);
    if (const auto step = std::ranges::find(coming, tile, &LaneStep::tile); step != coming.end()) {
        return nearest_direction(-offset_of(step->heading));
    }
    std::vector<Tile> sources = bodies(world, true, tile);
    if (const auto& waves = world.resource<Waves>(); sources.empty() && !waves.coming.empty()) {
        // An unmarked gate is not the player's to know.
        for (const Newcomer& arrival : coming_wave(world).value_or(ComingWave{}).marked) {
            sources.push_back(arrival.gate);
        }
        sources = sources.empty() ? waves.gates : sources;
        sort_by_distance(sources, tile);
    }
    return sources.empty() ? Direction::e : nearest_direction(sources.front() - tile);
}

std::optional<Direction> step_toward(const Simulation& simulation, Tile goal) {
    const ecs::World& world = simulation.world();
    const auto& map = world.resource<Map>();
    const auto& occupancy = world.resource<Occupancy>();
    const std::optional<Tile> hero = hero_tile(world);
    if (!hero || *hero == goal || !map.walkable(goal)) {
        return std::nullopt;
    }
    if (adjacent(*hero, goal)) {
        return nearest_direction(goal - *hero);
    }
    // Or the search would flood the whole map for nothing, in every frame.
    if (std::ranges::all_of(all_directions,
                            [&](Direction way) { return simulation.check(Intent::move(way)).has_value(); })) {
        return std::nullopt;
    }
    // Searching outwards from the goal, the first neighbour of the hero that it may step to is on a shortest
    // walk.
    std::vector<bool> seen(map.cells.size());
    std::deque<Tile> frontier{goal};
    for (; !frontier.empty(); frontier.pop_front()) {
        const Tile tile = frontier.front();
        if (adjacent(*hero, tile) && !simulation.check(Intent::move(nearest_direction(tile - *hero)))) {
            return nearest_direction(tile - *hero);
        }
        std::array<Tile, 8> around{};
        std::ranges::transform(all_directions, around.begin(),
                               [tile](Direction way) { return tile + offset_of(way); });
        sort_by_distance(around, *hero);
        for (const Tile next : around) {
            if (map.walkable(next) && !seen[map.index(next)] && !occupancy.bodies[map.index(next)] &&
                !occupancy.traps[map.index(next)] && !occupancy.pools[map.index(next)]) {
                seen[map.index(next)] = true;
                frontier.push_back(next);
            }
        }
    }
    return std::nullopt;
}

} // namespace carom::view
