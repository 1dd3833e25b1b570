#include "game/bots/room_reading.hpp"

#include "game/levels/progress.hpp"
#include "game/model/goals.hpp"
#include "game/rules/lanes.hpp"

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
constexpr double worth_a_turner_short = 0.4;

int turns_overdue(const ecs::World& world) {
    const Waves& waves = world.resource<Waves>();
    const int since = (world.resource<Clock>().now - waves.next_at).count / one_turn.count;
    // While a goal is unmet the last wave keeps coming, and only the deadline tells how late it is.
    if (const Tick deadline = world.resource<Goals>().overtime_from; deadline != never) {
        return std::max(turns_for_a_wave - ((deadline - world.resource<Clock>().now).count / one_turn.count),
                        0);
    }
    return waves.coming.empty() ? std::max(since - turns_for_a_wave, 0) : 0;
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

RoomReading::RoomReading(const ecs::World& world, Handicap handicap)
    : world_(&world), arena_(world), handicap_(handicap), overdue_(turns_overdue(world)),
      hero_(arena_.tile_of(arena_.party().hero)),
      home_(arena_.living(arena_.party().lantern) ? arena_.tile_of(arena_.party().lantern) : hero_),
      to_home_(arena_.map(), home_), threats_(find_threats()), errands_(find_errands()),
      to_fight_(arena_.map(), destination()), traffic_(arena_.map()) {
    foresee_traffic();
}

const KindFigures& RoomReading::figures(CreatureId kind) const {
    const auto known = figures_.find(kind);
    return (known != figures_.end() ? known : figures_.emplace(kind, figures_of(*world_, kind)).first)
        ->second;
}

std::vector<Threat> RoomReading::find_threats() const {
    const Content& content = arena_.content();
    std::vector<Threat> threats;
    world_->each<Creature, Body>([&](Entity foe, const Creature& creature, const Body& body) {
        const bool target = content[creature.kind].fixture && arena_.can_strike(content.hero_side, foe);
        if ((is_hostile(content, creature) || target) && content[creature.kind].role == Role::foe) {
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

std::vector<Tile> RoomReading::find_errands() const {
    std::vector<Tile> tiles;
    world_->each<Creature, Body>([&](Entity piece, const Creature& creature, const Body& body) {
        if (arena_.content()[creature.kind].fixture &&
            !arena_.can_strike(arena_.content().hero_side, piece)) {
            tiles.push_back(body.tile);
        }
    });
    std::ranges::stable_sort(tiles, {}, [&](Tile tile) { return to_home_.from(tile); });
    return tiles;
}

bool RoomReading::lantern_follows() const {
    const Abilities* abilities = arena_.find<Abilities>(arena_.party().hero);
    return abilities != nullptr && std::ranges::any_of(abilities->slots, [&](const AbilitySlot& slot) {
               return arena_.content()[slot.id].behaviour.any_effect(
                   HookPoint::on_turn, [](const EffectFacts& facts) { return facts.moves_bodies; });
           });
}

Tile RoomReading::destination() const {
    if (!errands_.empty()) {
        // What cannot be walked to is fetched with a wand, from beside the lantern.
        return lantern_follows() ? errands_.front() : home_;
    }
    return threats_.empty() ? home_ : threats_.front().post;
}

Tile RoomReading::onward(CreatureId kind, Tile tile) const {
    const KindFigures& foe = figures(kind);
    const bool in_range = foe.weapon != nullptr && within(tile, home_, foe.weapon->range) &&
                          (!foe.weapon->flies_level() || is_lane(home_ - tile)) &&
                          (!foe.weapon->targeter->needs_line() || arena_.in_sight(tile, home_));
    return foe.walks && !in_range && to_home_.from(tile) > 1 ? to_home_.step_from(tile) : tile;
}

Threat RoomReading::size_up(Entity foe, CreatureId kind, Tile tile) const {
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
            .melee = weapon != nullptr && weapon->style == WeaponStyle::blow,
            .quarry = foe && (arena_.content()[kind].boss || arena_.content()[kind].fixture)};
}

void RoomReading::add_route(Traffic& traffic, CreatureId kind, Tile from, int turns, double chance) {
    for (; turns > 0; --turns) {
        const Tile next = onward(kind, from);
        if (next == from) {
            traffic.add(from, std::min(chance * turns, 1.0));
            return;
        }
        traffic.add(from = next, chance);
    }
}

void RoomReading::foresee_traffic() {
    // A machine that will never be adjusted must serve every wave, and not only this one.
    const double this_wave = handicap_.stirs ? 1 : 0.4;
    const double later_foes = handicap_.stirs ? 1 : 4;
    for (const Threat& threat : threats_) {
        const double chance = this_wave * (threat.foe ? 1 : 0.7);
        if (threat.quarry && !quarry_traffic_) {
            quarry_traffic_.emplace(arena_.map());
        }
        Traffic& traffic = threat.quarry ? *quarry_traffic_ : traffic_;
        if (threat.post == threat.tile) {
            traffic.add(threat.tile, chance);
        } else {
            add_route(traffic, threat.kind, threat.tile, turns_of_traffic, chance / turns_of_traffic);
        }
    }
    // Later waves may bring any of the route's foes by any gate.
    const Waves& waves = world_->resource<Waves>();
    const std::vector<CreatureId>& kinds = world_->resource<Run>().route.foes;
    const auto routes = static_cast<double>(waves.gates.size() * kinds.size());
    for (std::size_t gate = 0; gate < waves.gates.size() && !waves.coming.empty(); ++gate) {
        for (const CreatureId kind : kinds) {
            add_route(traffic_, kind, waves.gates[gate], turns_of_a_later_foe,
                      later_foes / routes / turns_of_a_later_foe);
        }
    }
    traffic_.look_down_lanes();
    if (quarry_traffic_) {
        quarry_traffic_->look_down_lanes();
    }
}

double RoomReading::worth_on(Entity foe, double damage, int multiplier, bool captured) const {
    const CreatureId kind = world_->get<Creature>(foe).kind;
    const Response& response =
        responses_.try_emplace(kind, *world_, foe).first->second.to(multiplier, captured);
    return points_for_damage(*world_, foe, danger_of(arena_.content()[kind]), figures(kind).toughness,
                             damage * response.share) +
           (response.advances ? worth_of_progress(*world_) : 0);
}

double RoomReading::worth_on_quarry(double damage, int multiplier) const {
    const auto [known, is_new] =
        worths_on_quarry_.try_emplace({static_cast<int>(std::min(damage, largest_hit)), multiplier});
    if (is_new) {
        const Entity quarry = std::ranges::find_if(threats_, &Threat::quarry)->foe;
        double part = 1;
        for (int longer = multiplier; longer <= std::max(multiplier, Responses::highest); ++longer) {
            known->second = std::max(
                known->second,
                part * worth_on(quarry, 1.0 * known->first.first * longer / multiplier, longer, false));
            part *= worth_a_turner_short;
        }
    }
    return known->second;
}

double RoomReading::worth_of_hit(double damage) const {
    const auto whole = static_cast<std::size_t>(std::clamp(damage + 0.5, 0.0, largest_hit));
    worths_of_hits_.resize(std::max(worths_of_hits_.size(), whole + 1), -1);
    double& worth = worths_of_hits_[whole];
    if (worth < 0) {
        const auto dealt = static_cast<double>(whole);
        // Foes that are yet to come are taken to give a point for each point of damage.
        double weights = world_->resource<Waves>().coming.empty() ? 0.01 : 8;
        worth = weights * dealt;
        for (const Threat& threat : threats_) {
            if (threat.foe && !threat.quarry) {
                weights += threat.urgency;
                worth += threat.urgency * worth_on(threat.foe, dealt, Responses::highest, false);
            }
        }
        worth /= weights;
    }
    return worth;
}

} // namespace carom
