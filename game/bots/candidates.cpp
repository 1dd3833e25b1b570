#include "game/bots/candidates.hpp"

#include "game/rules/intents.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr std::size_t foes_aimed_at = 3;

// What an item's own data says about where to aim it.
struct Habits {
    bool helps = false;  // it gives a helpful status
    bool shoots = false; // so a spirit can turn it
    bool trips = false;  // it sets off traps
};

Habits habits_of(const Content& content, const ItemDef& item) {
    const auto does = [&](auto matches) { return item.behaviour.any_effect(HookPoint::on_use, matches); };
    return {.helps = does([&](const EffectFacts& facts) {
                return facts.gives_status && !content[facts.gives_status].harmful;
            }),
            .shoots = does([](const EffectFacts& facts) { return static_cast<bool>(facts.shoots); }),
            .trips = item.kind == ItemKind::throwable ||
                     does([](const EffectFacts& facts) { return facts.sets_off_traps; })};
}

// The kinds of tile that are worth aiming at this turn.
struct Targets {
    std::vector<Tile> foes;
    std::vector<Tile> traps;
    std::vector<Tile> turners;
    std::vector<Tile> friends;
};

Targets find_targets(const Survey& survey, bool endangered) {
    const Arena& arena = survey.arena();
    Targets targets;
    for (const Threat& threat : survey.threats()) {
        if (threat.present) {
            targets.foes.push_back(threat.tile);
        }
    }
    if (targets.foes.empty()) {
        return targets;
    }
    // Whoever is nearest the hero matters, however small.
    const auto nearest = std::ranges::min_element(
        targets.foes, {}, [&](Tile foe) { return length_squared(foe - survey.hero()); });
    std::rotate(targets.foes.begin(), nearest, nearest + 1);
    survey.world().each<Trap>([&](Entity, const Trap& trap) {
        if (std::ranges::any_of(targets.foes, [&](Tile foe) { return within(foe, trap.tile, Fixed(2)); })) {
            targets.traps.push_back(trap.tile);
        }
    });
    survey.world().each<Bound, Body>([&](Entity spirit, const Bound&, const Body& body) {
        (arena.kind_of(spirit).weapon ? targets.friends : targets.turners).push_back(body.tile);
    });
    targets.friends.resize(std::min<std::size_t>(targets.friends.size(), 1));
    targets.friends.push_back(survey.home());
    if (endangered || arena.hull_fraction(arena.party().hero) < Fixed(1)) {
        targets.friends.push_back(survey.hero());
    }
    return targets;
}

void add_strikes(const Survey& survey, const Targets& targets, const PackItem& held, bool endangered,
                 std::vector<Intent>& intents) {
    const Content& content = survey.arena().content();
    const ItemDef& item = content[held.id];
    const Habits habits = habits_of(content, item);
    const bool wand = item.kind == ItemKind::wand;
    const auto aim = [&](const std::vector<Tile>& tiles, std::size_t most, bool thrown) {
        for (const Tile tile : tiles) {
            if (most > 0 && within(survey.hero(), tile, thrown ? content.rules.throw_range : item.range)) {
                intents.push_back(thrown ? Intent::throw_item(held.id, tile) : Intent::zap(held.id, tile));
                --most;
            }
        }
    };
    aim(habits.helps ? targets.friends : targets.foes, foes_aimed_at, !wand);
    aim(targets.turners, habits.shoots ? 2 : 0, !wand);
    aim(targets.traps, habits.trips ? 2 : 0, !wand);
    aim(targets.foes, wand && endangered && !habits.helps ? 1 : 0, true);
}

} // namespace

std::vector<Intent> candidate_moves(const Survey& survey, const Appraiser& appraiser, bool endangered) {
    const Arena& arena = survey.arena();
    std::vector<Intent> intents;
    std::vector<std::pair<double, Direction>> steps;
    for (const Direction way : all_directions) {
        const Tile tile = survey.hero() + offset_of(way);
        if (arena.is_free(tile)) {
            steps.emplace_back(appraiser.footing(tile), way);
        } else if (const Entity body = arena.body_at(tile);
                   body && arena.can_strike(arena.content().hero_side, body)) {
            intents.push_back(Intent::move(way));
        }
    }
    std::ranges::sort(steps, std::greater{});
    const double here = appraiser.footing(survey.hero());
    for (std::size_t rank = 0; rank < steps.size(); ++rank) {
        if (endangered || (rank < 2 && steps[rank].first > here)) {
            intents.push_back(Intent::move(steps[rank].second));
        }
    }
    return intents;
}

std::vector<Intent> candidate_strikes(const Survey& survey, Handicap handicap, bool endangered) {
    const Targets targets = find_targets(survey, endangered);
    std::vector<Intent> intents;
    for (const PackItem& held : survey.world().resource<Pack>().items) {
        const bool allowed = handicap.wands || survey.arena().content()[held.id].kind != ItemKind::wand;
        if (allowed && held.charges > 0 && !held.shattered) {
            add_strikes(survey, targets, held, endangered, intents);
        }
    }
    return intents;
}

std::vector<Intent> candidate_summons(const Survey& survey) {
    const ecs::World& world = survey.world();
    const Pack& pack = world.resource<Pack>();
    std::vector<Intent> intents;
    if (orbs_in_use(world) >= pack.orbs) {
        return intents;
    }
    for (const CreatureId spirit : pack.spirits) {
        if (survey.arena().content()[spirit].soul_cost > world.resource<Purse>()[Resource::soul]) {
            continue;
        }
        for (const Site& site : best_sites(survey, spirit, 2)) {
            if (site.use > Appraiser::least_use) {
                intents.push_back(Intent::summon(spirit, site.tile, site.facing));
            }
        }
    }
    return intents;
}

std::vector<Intent> candidate_chores(const Survey& survey, Appraiser& appraiser, Handicap handicap) {
    const ecs::World& world = survey.world();
    std::vector<Intent> intents;
    if (!survey.threats().empty()) {
        world.each<Bound, Creature, Body>(
            [&](Entity, const Bound&, const Creature& creature, const Body& body) {
                if (appraiser.use_of(creature.kind, body) < Appraiser::least_use) {
                    intents.push_back(Intent::recall(body.tile));
                }
            });
    }
    // Of the wands that want a charge, the first in the pack and the emptiest.
    const PackItem* emptiest = nullptr;
    for (const PackItem& held : world.resource<Pack>().items) {
        if (handicap.wands && !refusal_of(world, Intent::recharge(held.id)) &&
            (emptiest == nullptr || held.charges < emptiest->charges)) {
            emptiest = &held;
            intents.push_back(Intent::recharge(held.id));
        }
    }
    return intents;
}

} // namespace carom
