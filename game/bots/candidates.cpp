#include "game/bots/candidates.hpp"

#include "game/rules/intents.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr std::size_t foes_aimed_at = 3;
constexpr std::size_t foes_moved = 4;

// What an item's own data says about where to aim it.
struct Habits {
    bool helps = false;  // it gives a helpful status
    bool shoots = false; // so a spirit can turn it
    bool trips = false;  // it sets off traps
    bool moves = false;  // it moves bodies, which may put any of them into a lane or out of one
};

Habits habits_of(const Content& content, const ItemDef& item) {
    const auto does = [&](auto matches) { return item.behaviour.any_effect(HookPoint::on_use, matches); };
    return {.helps = does([&](const EffectFacts& facts) {
                return facts.gives_status && !content[facts.gives_status].harmful;
            }),
            .shoots = does([](const EffectFacts& facts) { return static_cast<bool>(facts.shoots); }),
            .trips = item.kind == ItemKind::throwable ||
                     does([](const EffectFacts& facts) { return facts.sets_off_traps; }),
            .moves = does([](const EffectFacts& facts) { return facts.moves_bodies; })};
}

// The kinds of tile that are worth aiming at this turn.
struct Targets {
    std::vector<Tile> foes;
    std::vector<Tile> traps;
    std::vector<Tile> turners;
    std::vector<Tile> friends;
    std::vector<Tile> lanes; // mirrors and free floor in the way of the foes' shots
};

Targets find_targets(const RoomReading& reading, const FoeMoves& foe_moves, bool endangered) {
    const Arena& arena = reading.arena();
    Targets targets;
    for (const Threat& threat : reading.threats()) {
        if (threat.foe) {
            targets.foes.push_back(threat.tile);
        }
    }
    if (targets.foes.empty()) {
        return targets;
    }
    // Whoever is nearest the hero matters, however small.
    const auto nearest = std::ranges::min_element(
        targets.foes, {}, [&](Tile foe) { return length_squared(foe - reading.hero()); });
    std::rotate(targets.foes.begin(), nearest, nearest + 1);
    reading.world().each<Trap>([&](Entity, const Trap& trap) {
        if (std::ranges::any_of(targets.foes, [&](Tile foe) { return within(foe, trap.tile, Fixed(2)); })) {
            targets.traps.push_back(trap.tile);
        }
    });
    reading.world().each<Creature, Body>([&](Entity, const Creature& creature, const Body& body) {
        const Role role = arena.content()[creature.kind].role;
        if (role == Role::spirit || role == Role::pane) {
            (reading.figures(creature.kind).turns_shots ? targets.turners : targets.friends)
                .push_back(body.tile);
        }
    });
    DryRun dry_run(arena);
    for (const Gun& gun : foe_moves.hostile) {
        dry_run.fly(gun.shot);
        const std::span<const LaneStep> steps = dry_run.steps();
        if (!steps.empty() && steps.back().struck && !arena.body_at(steps.front().tile)) {
            targets.lanes.push_back(steps.front().tile);
        }
    }
    targets.friends.resize(std::min<std::size_t>(targets.friends.size(), 1));
    targets.friends.push_back(reading.home());
    if (endangered || arena.hull_fraction(arena.party().hero) < Fixed(1)) {
        targets.friends.push_back(reading.hero());
    }
    return targets;
}

void add_strikes(const RoomReading& reading, const Targets& targets, const PackItem& held, bool endangered,
                 std::vector<Intent>& intents) {
    const Content& content = reading.arena().content();
    const ItemDef& item = content[held.id];
    const Habits habits = habits_of(content, item);
    const bool wand = item.kind == ItemKind::wand;
    const auto aim = [&](const std::vector<Tile>& tiles, std::size_t most, bool thrown) {
        for (const Tile tile : tiles) {
            if (most > 0 && within(reading.hero(), tile, thrown ? content.rules.throw_range : item.range)) {
                intents.push_back(thrown ? Intent::throw_item(held.id, tile) : Intent::zap(held.id, tile));
                --most;
            }
        }
    };
    if (raises_mirrors(item)) {
        aim(targets.lanes, 2, !wand);
        return;
    }
    aim(habits.helps ? targets.friends : targets.foes, habits.moves ? foes_moved : foes_aimed_at, !wand);
    aim(reading.errands(), habits.moves ? foes_moved : 0, !wand);
    aim({reading.home()}, habits.moves && reading.home() != reading.hero() ? 1 : 0, !wand);
    aim(targets.turners, habits.shoots ? 2 : 0, !wand);
    aim(targets.traps, habits.trips ? 2 : 0, !wand);
    aim(targets.foes, wand && endangered && !habits.helps ? 1 : 0, true);
}

} // namespace

std::vector<Intent> candidate_moves(const RoomReading& reading, const Appraiser& appraiser, bool every_way) {
    const Arena& arena = reading.arena();
    std::vector<Intent> intents;
    std::vector<std::pair<double, Direction>> steps;
    for (const Direction way : all_directions) {
        const Tile tile = reading.hero() + offset_of(way);
        if (arena.can_enter(tile) && reading.handicap().walks) {
            steps.emplace_back(appraiser.footing(tile), way);
        } else if (const Entity body = arena.body_at(tile);
                   body && arena.can_strike(arena.content().hero_side, body)) {
            intents.push_back(Intent::move(way));
        }
    }
    std::ranges::sort(steps, std::greater{});
    const double here = appraiser.footing(reading.hero());
    for (std::size_t rank = 0; rank < steps.size(); ++rank) {
        if (every_way || (rank < 2 && steps[rank].first > here)) {
            intents.push_back(Intent::move(steps[rank].second));
        }
    }
    return intents;
}

std::vector<Intent> candidate_strikes(const RoomReading& reading, const FoeMoves& foe_moves,
                                      bool endangered) {
    const Targets targets = find_targets(reading, foe_moves, endangered);
    const int soul = reading.world().resource<Purse>()[Resource::soul];
    std::vector<Intent> intents;
    for (const PackItem& held : reading.world().resource<Pack>().items) {
        const ItemDef& item = reading.arena().content()[held.id];
        const bool bought = item.kind == ItemKind::wand && item.recharge <= soul;
        if (may_use(reading.handicap(), item) && (held.charges > 0 || bought) && !held.shattered) {
            add_strikes(reading, targets, held, endangered, intents);
        }
    }
    return intents;
}

std::vector<Intent> candidate_chores(const RoomReading& reading) {
    const ecs::World& world = reading.world();
    std::vector<Intent> intents;
    // A spirit that is nearly spent, or far from any fight, may be better off in its orb.
    world.each<Bound, Body>([&](Entity spirit, const Bound&, const Body& body) {
        const auto near = [&](const Threat& threat) { return within(body.tile, threat.post, Fixed(7)); };
        if (reading.arena().hull_fraction(spirit) < Fixed::ratio(1, 2) ||
            std::ranges::none_of(reading.threats(), near)) {
            intents.push_back(Intent::recall(body.tile));
        }
    });
    return intents;
}

} // namespace carom
