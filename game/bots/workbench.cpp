#include "game/bots/workbench.hpp"

#include "game/rules/intents.hpp"
#include "game/rules/panes.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

std::vector<CreatureId> summonable(const RoomReading& reading) {
    const ecs::World& world = reading.world();
    const Pack& pack = world.resource<Pack>();
    std::vector<CreatureId> kinds;
    for (const CreatureId spirit : spirit_kinds(reading.arena())) {
        if (orbs_in_use(world) < pack.orbs && count_in_hand(reading.arena(), spirit) > 0 &&
            may_summon(reading.handicap(), reading.figures(spirit)) &&
            reading.arena().content()[spirit].soul_cost <= world.resource<Purse>()[Resource::soul]) {
            kinds.push_back(spirit);
        }
    }
    return kinds;
}

bool bends(const LaneChart& chart, Tile tile, Direction setting) {
    const Offset glass = offset_of(setting);
    return glass.x * glass.y == 0 ? chart.crossed_aslant(tile) : chart.crossed_straight(tile);
}

} // namespace

Workbench::Sketch::Sketch(const RoomReading& reading) : world(reading.world()) {
    std::vector<CreatureId> kinds = summonable(reading);
    std::erase_if(kinds, [&](CreatureId kind) { return !reading.figures(kind).turns_shots; });
    if (const CreatureId pane = world.resource<HeroGear>().pane) {
        kinds.push_back(pane);
    }
    for (const CreatureId kind : kinds) {
        const std::optional<Tile> free = Arena(world).nearest_free(reading.hero());
        if (const Entity part = free ? place_creature(world, kind, *free) : Entity{}; world.has<Body>(part)) {
            lift(part);
            spares.push_back(part);
            if (world.has<Bound>(part)) {
                world.remove<Bound>(part);
            }
        }
    }
}

void Workbench::Sketch::put(Entity part, Tile tile, Direction facing) {
    world.get<Body>(part) = {.tile = tile, .facing = facing};
    world.resource<Occupancy>().set_body(world.resource<Map>().index(tile), part,
                                         world.get<Creature>(part).side);
}

void Workbench::Sketch::lift(Entity part) {
    world.resource<Occupancy>().clear_body(world.resource<Map>().index(world.get<Body>(part).tile));
}

Entity Workbench::Sketch::spare(CreatureId kind) const {
    const auto found = std::ranges::find_if(spares, [&](Entity part) {
        return world.has<Creature>(part) && world.get<Creature>(part).kind == kind;
    });
    return found == spares.end() ? Entity{} : *found;
}

Workbench::Workbench(const RoomReading& reading, const FoeMoves& foe_moves)
    : reading_(reading), sketch_(reading), chart_(reading, foe_moves, sketch_.world) {}

std::vector<Alteration> Workbench::alterations(std::size_t panes_moved) {
    std::vector<Alteration> found;
    try_turning(found);
    const Entity pane = sketch_.spare(reading_.world().resource<HeroGear>().pane);
    if (pane && panes_in_hand(reading_.world()) > 0) {
        try_placing(pane, std::nullopt, found);
    } else {
        try_moving(panes_moved, found);
    }
    return found;
}

void Workbench::try_turning(std::vector<Alteration>& found) {
    const Arena& arena = reading_.arena();
    const Fixed reach = reading_.world().resource<HeroGear>().reach;
    arena.each_body_within(reading_.hero(), reach, [&](Entity part, Tile tile) {
        const bool own =
            reading_.world().has<Bound>(part) && arena.side_of(part) == arena.content().hero_side;
        if (!arena.is_pane(part) && !(own && arena.kind_of(part).directional)) {
            return;
        }
        const Direction was = reading_.world().get<Body>(part).facing;
        for (const Direction facing : own ? std::span<const Direction>(all_directions) : pane_settings) {
            if (facing != was) {
                sketch_.put(part, tile, facing);
                found.push_back({Adjustment::turn(tile, facing), chart_.estimate_change(tile)});
            }
        }
        sketch_.put(part, tile, was);
    });
    Map& map = sketch_.world.resource<Map>();
    for (int down = -reach.whole(); down <= reach.whole(); ++down) {
        for (int across = -reach.whole(); across <= reach.whole(); ++across) {
            const Tile tile = reading_.hero() + Offset{across, down};
            if (is_mirror(map.at(tile)) && within(reading_.hero(), tile, reach)) {
                Terrain& mirror = map.cells[map.index(tile)];
                mirror = flipped(mirror);
                found.push_back({Adjustment::turn(tile, facing_of(mirror)), chart_.estimate_change(tile)});
                mirror = flipped(mirror);
            }
        }
    }
}

void Workbench::try_placing(Entity pane, const std::optional<Tile>& from, std::vector<Alteration>& found) {
    const Arena& arena = reading_.arena();
    arena.each_floor_within(reading_.hero(), reading_.world().resource<HeroGear>().reach, [&](Tile tile) {
        for (const Direction setting : pane_settings) {
            if (arena.is_free(tile) && bends(chart_, tile, setting)) {
                sketch_.put(pane, tile, setting);
                Estimate estimate = chart_.estimate_change(tile);
                // A pane on a busy tile is soon smashed.
                estimate.others -= 6 * reading_.traffic().at(tile);
                found.push_back(
                    {from ? Adjustment::move(*from, tile, setting) : Adjustment::place(tile, setting),
                     estimate});
                sketch_.lift(pane);
            }
        }
    });
}

void Workbench::try_moving(std::size_t panes_moved, std::vector<Alteration>& found) {
    struct Placed {
        Entity pane;
        Body body;
        double without = 0;
    };
    std::vector<Placed> panes;
    reading_.world().each<Creature, Body>([&](Entity pane, const Creature&, const Body& body) {
        if (reading_.arena().is_pane(pane) && reading_.arena().body_at(body.tile) == pane) {
            sketch_.lift(pane);
            panes.push_back({pane, body, chart_.estimate_change(body.tile).total()});
            sketch_.put(pane, body.tile, body.facing);
        }
    });
    // Ties go by tile, since the order of the rows is not part of what a player sees.
    std::ranges::sort(panes, [](const Placed& a, const Placed& b) {
        return a.without != b.without ? a.without > b.without : reads_before(a.body.tile, b.body.tile);
    });
    panes.resize(std::min(panes.size(), panes_moved));
    for (const Placed& placed : panes) {
        sketch_.lift(placed.pane);
        chart_.keep_change(placed.body.tile);
        try_placing(placed.pane, placed.body.tile, found);
        sketch_.put(placed.pane, placed.body.tile, placed.body.facing);
        chart_.keep_change(placed.body.tile);
    }
}

double Workbench::gain_of(CreatureId spirit, Tile tile, Direction facing) {
    double gain = reading_.figures(spirit).weapon != nullptr
                      ? chart_.worth_of(gun_of(reading_, spirit, tile, facing))
                      : 0;
    if (const Entity part = sketch_.spare(spirit);
        part && (chart_.crossed_straight(tile) || chart_.crossed_aslant(tile))) {
        sketch_.put(part, tile, facing);
        gain += chart_.estimate_change(tile).others - chart_.estimate().others;
        sketch_.lift(part);
    }
    return gain;
}

// A frail spirit is best kept off the foes' routes and near home. A sturdy one holds them up.
double Workbench::exposure(CreatureId spirit, Tile tile) const {
    double traffic = reading_.traffic().at(tile);
    for (const Direction way : all_directions) {
        const Tile beside = tile + offset_of(way);
        traffic += reading_.arena().map().contains(beside) ? 0.3 * reading_.traffic().at(beside) : 0;
    }
    const double frailty = std::clamp(8 - (reading_.figures(spirit).toughness / 6), -2.0, 6.0);
    return (frailty * traffic) +
           (reading_.overdue() > 0 ? 0 : 0.2 * std::min(reading_.to_home().from(tile), 10));
}

std::vector<Site> Workbench::sites() {
    const Arena& arena = reading_.arena();
    std::vector<Site> sites;
    for (const CreatureId spirit : summonable(reading_)) {
        std::optional<Site> best;
        arena.each_floor_within(reading_.hero(), arena.content().rules.summon_range, [&](Tile tile) {
            if (!arena.is_free(tile) || arena.trap_at(tile) || arena.pool_at(tile)) {
                return;
            }
            const double exposed = exposure(spirit, tile);
            for (const Direction facing :
                 std::span(all_directions).first(reading_.figures(spirit).directional ? 8 : 1)) {
                const double gain = gain_of(spirit, tile, facing) - exposed;
                if (!best || gain > best->gain) {
                    best = Site{Intent::summon(spirit, tile, facing), gain};
                }
            }
        });
        if (best) {
            sites.push_back(*best);
        }
    }
    // The price of a spirit is its soul and its orb.
    std::ranges::stable_sort(sites, std::greater{}, [&](const Site& site) {
        return site.gain / (8 + arena.content()[site.summons.spirit].soul_cost);
    });
    return sites;
}

} // namespace carom
