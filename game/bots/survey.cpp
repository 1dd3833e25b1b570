#include "game/bots/survey.hpp"

#include "game/levels/progress.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int too_far = 1'000'000;
constexpr int steps_foreseen = 4;
constexpr std::size_t most_threats = 12;
constexpr int turns_of_traffic = 6;

bool is_dragging(const ecs::World& world) {
    const Waves& waves = world.resource<Waves>();
    return waves.coming.empty() && world.resource<Clock>().now - waves.next_at > one_turn * 10;
}

bool rewards_routing(const Arena& arena) {
    return std::ranges::any_of(arena.laws().in_force, [&](LawId law) {
        return arena.content()[law].behaviour.points.has(HookPoint::on_routed);
    });
}

} // namespace

Simulation as_seen(const Simulation& simulation) {
    ecs::World world = simulation.world();
    const std::optional<ComingWave> next = coming_wave(world);
    std::vector<Wave>& coming = world.resource<Waves>().coming;
    for (Wave& wave : coming) {
        wave.newcomers.clear();
    }
    if (next) {
        coming.front().newcomers = next->marked;
    }
    world.resource<Run>().seed = 0;
    Simulation seen(simulation.shared_content(), std::move(world), simulation.plan());
    seen.forget_dice();
    seen.set_explaining(false);
    seen.set_tracing(false);
    seen.clear_events();
    return seen;
}

Distances::Distances(const Map& map, Tile goal) : map_(&map), steps_(map.cells.size(), too_far) {
    std::vector<Tile> queue{goal};
    queue.reserve(map.cells.size());
    steps_[map.index(goal)] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Tile tile = queue[head];
        for (const Direction way : all_directions) {
            const Tile next = tile + offset_of(way);
            if (map.walkable(next) && steps_[map.index(next)] == too_far) {
                steps_[map.index(next)] = steps_[map.index(tile)] + 1;
                queue.push_back(next);
            }
        }
    }
}

int Distances::from(Tile tile) const {
    return map_->contains(tile) ? steps_[map_->index(tile)] : too_far;
}

Tile Distances::step_from(Tile tile) const {
    // Straight steps first, so that of equal ways the most direct is taken.
    using enum Direction;
    Tile best = tile;
    for (const Direction way : {n, e, s, w, ne, se, sw, nw}) {
        if (from(tile + offset_of(way)) < from(best)) {
            best = tile + offset_of(way);
        }
    }
    return best;
}

// What a kill pays is the game's own measure of a foe.
double danger_of(const CreatureDef& kind) {
    return 8 + (7.0 * kind.reward[static_cast<std::size_t>(Resource::experience)]);
}

bool is_hostile(const Content& content, const Creature& creature) {
    return content.relation(content.hero_side, creature.side) == Relation::enemy;
}

Survey::Survey(const ecs::World& world, Handicap handicap)
    : world_(&world), arena_(world), handicap_(handicap), hero_(arena_.tile_of(arena_.party().hero)),
      home_(arena_.living(arena_.party().lantern) ? arena_.tile_of(arena_.party().lantern) : hero_),
      to_home_(arena_.map(), home_), threats_(find_threats()),
      to_fight_(arena_.map(), threats_.empty() ? home_ : threats_.front().post),
      dragging_(is_dragging(world)), multiplies_(rewards_routing(arena_)),
      traffic_(arena_.map().cells.size()) {
    foresee_traffic();
}

const Figures& Survey::figures(CreatureId kind) const {
    const auto known = figures_.find(kind);
    return (known != figures_.end() ? known : figures_.emplace(kind, figures_of(*world_, kind)).first)
        ->second;
}

std::vector<Threat> Survey::find_threats() const {
    const Content& content = arena_.content();
    std::vector<Threat> threats;
    world_->each<Creature, Body>([&](Entity foe, const Creature& creature, const Body& body) {
        if (is_hostile(content, creature) && content[creature.kind].role == Role::foe) {
            Threat& threat = threats.emplace_back(size_up(creature.kind, body.tile, true));
            const WeaponHand* hand = world_->find<WeaponHand>(foe);
            const bool busy = hand != nullptr && (hand->winding_up || hand->due > arena_.now());
            // One that has outlasted its wave is evidently not on its way.
            if (busy || is_dragging(*world_)) {
                threat.post = body.tile;
            }
        }
    });
    if (const std::optional<ComingWave> coming = coming_wave(*world_)) {
        for (const Newcomer& newcomer : coming->marked) {
            threats.push_back(size_up(newcomer.creature, newcomer.gate, false));
        }
    }
    std::ranges::stable_sort(threats, std::greater{}, &Threat::urgency);
    threats.resize(std::min(threats.size(), most_threats));
    return threats;
}

Tile Survey::onward(CreatureId kind, Tile tile) const {
    const Figures& foe = figures(kind);
    const bool in_range = foe.weapon != nullptr && within(tile, home_, foe.weapon->range) &&
                          (!foe.weapon->targeter->needs_line() || arena_.in_sight(tile, home_));
    return foe.walks && !in_range ? to_home_.step_from(tile) : tile;
}

Threat Survey::size_up(CreatureId kind, Tile tile, bool present) const {
    Tile post = tile;
    int steps = 0;
    for (; steps < steps_foreseen && onward(kind, post) != post; ++steps) {
        post = onward(kind, post);
    }
    const WeaponDef* weapon = figures(kind).weapon;
    return {.kind = kind,
            .tile = tile,
            .post = post,
            .urgency = danger_of(arena_.content()[kind]) / (3 + steps + (present ? 0 : 2)),
            .melee = weapon != nullptr && weapon->style == WeaponStyle::blow,
            .present = present};
}

// A route is only a guess, so some of the chance goes to the tiles beside it.
void Survey::add_traffic(Tile tile, double chance) {
    const Map& map = arena_.map();
    const auto add = [&](Tile to, double share) {
        if (map.walkable(to)) {
            traffic_[map.index(to)] += (1 - traffic_[map.index(to)]) * chance * share;
        }
    };
    add(tile, 0.6);
    for (const Direction way : all_directions) {
        add(tile + offset_of(way), 0.05);
    }
}

void Survey::foresee_traffic() {
    for (const Threat& threat : threats_) {
        Tile tile = threat.tile;
        for (int turn = 0; turn < turns_of_traffic; ++turn) {
            tile = threat.post == threat.tile ? tile : onward(threat.kind, tile);
            add_traffic(tile, (threat.present ? 1.0 : 0.7) / turns_of_traffic);
        }
    }
    // Later waves may come by any gate, and linger when they reach home.
    const Waves& waves = world_->resource<Waves>();
    for (std::size_t gate = 0; gate < waves.gates.size() && !waves.coming.empty(); ++gate) {
        for (Tile tile = waves.gates[gate]; to_home_.step_from(tile) != tile;
             tile = to_home_.step_from(tile)) {
            add_traffic(tile,
                        (to_home_.from(tile) == 1 ? 0.6 : 0.2) / static_cast<double>(waves.gates.size()));
        }
    }
}

} // namespace carom
