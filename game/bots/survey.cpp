#include "game/bots/survey.hpp"

#include "game/levels/progress.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int too_far = 1'000'000;
constexpr int steps_foreseen = 4;
constexpr std::size_t most_threats = 12;
constexpr int turns_of_traffic = 5;
constexpr int turns_for_a_wave = 8;
constexpr int turns_of_a_later_foe = 12;
constexpr double largest_hit = 400;

int turns_overdue(const ecs::World& world) {
    const Waves& waves = world.resource<Waves>();
    const int since = (world.resource<Clock>().now - waves.next_at).count / one_turn.count;
    return waves.coming.empty() ? std::max(since - turns_for_a_wave, 0) : 0;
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

Survey::Survey(const ecs::World& world, Handicap handicap)
    : world_(&world), arena_(world), handicap_(handicap), overdue_(turns_overdue(world)),
      hero_(arena_.tile_of(arena_.party().hero)),
      home_(arena_.living(arena_.party().lantern) ? arena_.tile_of(arena_.party().lantern) : hero_),
      to_home_(arena_.map(), home_), threats_(find_threats()),
      to_fight_(arena_.map(), threats_.empty() ? home_ : threats_.front().post),
      multiplies_(rewards_routing(arena_)), traffic_(arena_.map()) {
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
            Threat& threat = threats.emplace_back(size_up(foe, creature.kind, body.tile));
            const WeaponHand* hand = world_->find<WeaponHand>(foe);
            const bool busy = hand != nullptr && (hand->winding_up || hand->due > arena_.now());
            // One that has outlasted its wave is evidently not on its way.
            if (busy || overdue_ > 0) {
                threat.post = body.tile;
            }
        }
    });
    if (const std::optional<ComingWave> coming = coming_wave(*world_)) {
        for (const Newcomer& newcomer : coming->marked) {
            threats.push_back(size_up({}, newcomer.creature, newcomer.gate));
        }
    }
    std::ranges::stable_sort(threats, std::greater{}, &Threat::urgency);
    threats.resize(std::min(threats.size(), most_threats));
    return threats;
}

Tile Survey::onward(CreatureId kind, Tile tile) const {
    const Figures& foe = figures(kind);
    const bool in_range = foe.weapon != nullptr && within(tile, home_, foe.weapon->range) &&
                          (!foe.keeps_to_lanes || is_lane(home_ - tile)) &&
                          (!foe.weapon->targeter->needs_line() || arena_.in_sight(tile, home_));
    return foe.walks && !in_range && to_home_.from(tile) > 1 ? to_home_.step_from(tile) : tile;
}

Threat Survey::size_up(Entity foe, CreatureId kind, Tile tile) const {
    Tile post = tile;
    int steps = 0;
    for (; steps < steps_foreseen && onward(kind, post) != post; ++steps) {
        post = onward(kind, post);
    }
    const WeaponDef* weapon = figures(kind).weapon;
    return {.foe = foe,
            .kind = kind,
            .tile = tile,
            .post = post,
            .urgency = danger_of(arena_.content()[kind]) / (3 + steps + (foe ? 0 : 2)),
            .melee = weapon != nullptr && weapon->style == WeaponStyle::blow};
}

void Survey::add_route(CreatureId kind, Tile from, int turns, double chance) {
    for (; turns > 0; --turns) {
        const Tile next = onward(kind, from);
        if (next == from) {
            traffic_.add(from, std::min(chance * turns, 1.0));
            return;
        }
        traffic_.add(from = next, chance);
    }
}

void Survey::foresee_traffic() {
    // A machine that will never be adjusted must serve every wave, and not only this one.
    const double this_wave = handicap_.stirs ? 1 : 0.4;
    const double later_foes = handicap_.stirs ? 1 : 4;
    for (const Threat& threat : threats_) {
        const double chance = this_wave * (threat.foe ? 1 : 0.7);
        if (threat.post == threat.tile) {
            traffic_.add(threat.tile, chance);
        } else {
            add_route(threat.kind, threat.tile, turns_of_traffic, chance / turns_of_traffic);
        }
    }
    // Later waves may bring any of the route's foes by any gate.
    const Waves& waves = world_->resource<Waves>();
    const std::vector<CreatureId>& kinds = world_->resource<Run>().route.foes;
    const auto routes = static_cast<double>(waves.gates.size() * kinds.size());
    for (std::size_t gate = 0; gate < waves.gates.size() && !waves.coming.empty(); ++gate) {
        for (const CreatureId kind : kinds) {
            add_route(kind, waves.gates[gate], turns_of_a_later_foe,
                      later_foes / routes / turns_of_a_later_foe);
        }
    }
    traffic_.look_down_lanes();
}

double Survey::worth_of_hit(double damage) const {
    const auto whole = static_cast<std::size_t>(std::clamp(damage + 0.5, 0.0, largest_hit));
    worths_of_hits_.resize(std::max(worths_of_hits_.size(), whole + 1), -1);
    double& worth = worths_of_hits_[whole];
    if (worth < 0) {
        const auto dealt = static_cast<double>(whole);
        // Foes that are yet to come are taken to give a point for each point of damage.
        double weights = world_->resource<Waves>().coming.empty() ? 0.01 : 8;
        worth = weights * dealt;
        for (const Threat& threat : threats_) {
            if (threat.foe) {
                weights += threat.urgency;
                worth +=
                    threat.urgency * relief_of(*world_, threat.foe, danger_of(arena_.content()[threat.kind]),
                                               figures(threat.kind).toughness, dealt);
            }
        }
        worth /= weights;
    }
    return worth;
}

} // namespace carom
