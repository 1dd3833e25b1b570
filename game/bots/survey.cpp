#include "game/bots/survey.hpp"

#include "game/levels/progress.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int too_far = 1'000'000;
constexpr int steps_foreseen = 4;
constexpr std::size_t most_threats = 10;

bool is_dragging(const ecs::World& world) {
    const Waves& waves = world.resource<Waves>();
    return waves.coming.empty() && world.resource<Clock>().now - waves.next_at > one_turn * 15;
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

bool turns_shots(const Content& content, const CreatureDef& kind, Turns how) {
    return std::ranges::any_of(kind.abilities, [&](const AbilitySlot& slot) {
        return content[slot.id].behaviour.any_effect(
            HookPoint::on_shot, [how](const EffectFacts& facts) { return facts.turns == how; });
    });
}

Survey::Survey(const ecs::World& world)
    : world_(&world), arena_(world), hero_(arena_.tile_of(arena_.party().hero)),
      home_(arena_.living(arena_.party().lantern) ? arena_.tile_of(arena_.party().lantern) : hero_),
      to_home_(arena_.map(), home_), threats_(find_threats()),
      to_fight_(arena_.map(), threats_.empty() ? home_ : threats_.front().post),
      dragging_(is_dragging(world)) {}

std::vector<Threat> Survey::find_threats() const {
    const Content& content = arena_.content();
    std::vector<Threat> threats;
    world_->each<Creature, Body>([&](Entity foe, const Creature& creature, const Body& body) {
        if (is_hostile(content, creature) && content[creature.kind].role == Role::foe) {
            Threat& threat = threats.emplace_back(size_up(content[creature.kind], body.tile, true));
            const WeaponHand* hand = world_->find<WeaponHand>(foe);
            if (hand != nullptr && (hand->winding_up || hand->due > arena_.now()) && !threat.melee) {
                threat.post = body.tile;
            }
            if (turns_shots(content, content[creature.kind], Turns::back)) {
                threat.guard = offset_of(body.facing);
            }
        }
    });
    if (const std::optional<ComingWave> coming = coming_wave(*world_)) {
        for (const Newcomer& newcomer : coming->marked) {
            threats.push_back(size_up(content[newcomer.creature], newcomer.gate, false));
        }
    }
    std::ranges::stable_sort(threats, std::greater{}, &Threat::share);
    threats.resize(std::min(threats.size(), most_threats));
    double total = 0;
    for (const Threat& threat : threats) {
        total += threat.share;
    }
    for (Threat& threat : threats) {
        threat.share /= total;
    }
    return threats;
}

Threat Survey::size_up(const CreatureDef& kind, Tile tile, bool present) const {
    const WeaponDef* weapon = kind.weapon ? &arena_.content()[kind.weapon] : nullptr;
    const auto can_hit_home = [&](Tile from) {
        return weapon != nullptr && within(from, home_, weapon->range) &&
               (!weapon->targeter->needs_line() || arena_.in_sight(from, home_));
    };
    Tile post = tile;
    int steps = 0;
    for (; steps < steps_foreseen && kind.personality && !can_hit_home(post); ++steps) {
        post = to_home_.step_from(post);
    }
    return {.tile = tile,
            .post = post,
            .share = danger_of(kind) / (3 + steps + (present ? 0 : 2)),
            .reach = weapon != nullptr && weapon->style == WeaponStyle::shot ? weapon->range : Fixed(),
            .melee = weapon != nullptr && weapon->style == WeaponStyle::blow,
            .present = present};
}

} // namespace carom
