#include "game/bots/appraiser.hpp"

#include "game/bots/guns.hpp"
#include "game/model/run.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr double spirit_worth = 14;
constexpr double scarce_soul = 1.2;
constexpr double spare_soul = 0.4;
constexpr int soul_an_orb = 10;
constexpr int most_phases = 8;
constexpr double fallen = -600;

// What the statuses on a creature have yet to take from it.
double lingering_damage(const ecs::World& world, Entity creature) {
    const Statuses* statuses = world.find<Statuses>(creature);
    if (statuses == nullptr) {
        return 0;
    }
    const Content& content = *world.resource<Rulebook>().content;
    const Resistances* resistances = world.find<Resistances>(creature);
    double total = 0;
    for (const StatusStack& stack : statuses->stacks) {
        const int pulses = (stack.ends_at - world.resource<Clock>().now).count / one_turn.count;
        for (const Reaction& reaction : content[stack.id].behaviour.reactions) {
            for (const auto& effect : reaction.effects) {
                const EffectFacts facts = effect->facts(stack.tier);
                if (reaction.on == HookPoint::on_pulse && facts.wound_kind) {
                    const KindAmount* resisted =
                        resistances ? resistances->kinds.find(&KindAmount::kind, facts.wound_kind) : nullptr;
                    total += pulses * facts.wound.to_double() *
                             (1 - (resisted ? resisted->amount.to_double() : 0));
                }
            }
        }
    }
    return total;
}

double hull_left(const ecs::World& world, Entity creature) {
    return std::max(world.get<Health>(creature).hull.to_double() - (0.8 * lingering_damage(world, creature)),
                    0.0);
}

// The last of a hull is worth three times the first.
double vitality(const ecs::World& world, Entity creature, double a_hull) {
    const Health* health = world.find<Health>(creature);
    if (health == nullptr || health->hull <= Fixed()) {
        return fallen;
    }
    const double hull = hull_left(world, creature);
    return a_hull * hull * (3 - (hull / health->max_hull.to_double())) / 2;
}

// The share of a foe's threat that its statuses leave it.
double vigour(const ecs::World& world, Entity foe) {
    const Statuses* statuses = world.find<Statuses>(foe);
    const Content& content = *world.resource<Rulebook>().content;
    double share = 1;
    for (std::size_t index = 0; statuses != nullptr && index < statuses->stacks.size(); ++index) {
        const StatusDef& status = content[statuses->stacks[index].id];
        if (status.harmful && (!status.traits.empty() || status.action_cost > Fixed(1))) {
            share *= 0.88;
        } else if (!status.harmful) {
            share *= 1.1;
        }
    }
    return share;
}

} // namespace

double Appraiser::danger_at(CreatureId foe, Tile tile) const {
    const WeaponDef* weapon = reading_->figures(foe).weapon;
    const int reach = weapon != nullptr ? weapon->range.whole() : 0;
    const int steps = std::clamp(reading_->to_home().from(tile) - reach, 0, 8);
    return danger_of(reading_->arena().content()[foe]) * (1.15 - (0.04 * steps));
}

double Appraiser::cost_of(const ecs::World& world, Entity foe) const {
    const CreatureId kind = world.get<Creature>(foe).kind;
    const Shield* shield = world.find<Shield>(foe);
    const double left = hull_left(world, foe) + (shield != nullptr ? 0.6 * shield->charge.to_double() : 0);
    const double danger = danger_at(kind, world.get<Body>(foe).tile);
    // A status is soon over, so it is worth no more on a boss than on a strong foe.
    const double passing =
        std::min(danger, 80.0) * (vigour(world, foe) - 1) * (reading_->overdue() > 0 ? 0.2 : 1);
    double cost = cost_of_foe(danger + passing, left, reading_->figures(kind).toughness);
    // Its later phases count already, or it would seem wise never to bring them on. They may go round in a
    // ring.
    const Content& content = reading_->arena().content();
    CreatureId phase = content[kind].next_phase;
    for (int counted = 0; phase && counted < most_phases; ++counted, phase = content[phase].next_phase) {
        const double toughness = reading_->figures(phase).toughness;
        cost += cost_of_foe(danger_at(phase, world.get<Body>(foe).tile), toughness, toughness);
    }
    return cost;
}

double Appraiser::supplies(const ecs::World& world, int spirits) const {
    const Content& content = reading_->arena().content();
    const Pack& pack = world.resource<Pack>();
    const Purse& purse = world.resource<Purse>();
    // Soul is scarce up to what empty orbs could use, with one summons to spare.
    const int wanted = reading_->handicap().spirits ? soul_an_orb * std::clamp(pack.orbs - spirits, 1, 2) : 0;
    const int soul = purse[Resource::soul];
    double points = (spare_soul * soul) + ((scarce_soul - spare_soul) * std::min(soul, wanted));
    // What fetches a piece of the goal is not to be spent on anything else.
    const bool fetching = !reading_->errands().empty() && !reading_->lantern_follows();
    points += fetching ? 6.0 * std::min(soul, soul_an_orb) : 0;
    for (const PackItem& held : pack.items) {
        const ItemDef& item = content[held.id];
        const bool wand = item.kind == ItemKind::wand;
        // A wand's first charge is its dearest: an empty one is no help in a crisis.
        const double a_charge = wand ? (spare_soul * item.recharge) + 2 : 7;
        const auto moves = [](const EffectFacts& facts) { return facts.moves_bodies; };
        points += fetching && item.behaviour.any_effect(HookPoint::on_use, moves) ? 20.0 * held.charges : 0;
        points += (a_charge * held.charges) + (held.charges > 0 ? 1.5 : 0) - (held.shattered ? 25 : 0);
    }
    return points + (worth_of_coin * purse[Resource::coin]);
}

double Appraiser::standing(const ecs::World& world) const {
    const Content& content = reading_->arena().content();
    const Entity lantern = world.resource<Party>().lantern;
    double points = lantern ? vitality(world, lantern, 1.6) : 0;
    // The machine was built round the lantern, and is left behind if that moves.
    const Body* lit = world.find<Body>(lantern);
    if (lit != nullptr && reading_->errands().empty()) {
        points -= 2.0 * std::min(reading_->to_home().from(lit->tile), 10);
    }
    int spirits = 0;
    world.each<Creature, Health>([&](Entity entity, const Creature& creature, const Health& health) {
        const CreatureDef& kind = content[creature.kind];
        if (kind.fixture && !Arena(world).can_strike(content.hero_side, entity)) {
            const int apart = lit != nullptr ? length_in_units(world.get<Body>(entity).tile - lit->tile) : 0;
            // A lantern that is led toward one piece leaves the others, so there only the hero's footing
            // guides it.
            points -= reading_->lantern_follows() ? 0 : 12.0 * apart / units_per_tile;
        } else if (kind.role == Role::foe) {
            points -= cost_of(world, entity) * (is_hostile(content, creature) ? 1 : 0.55);
        } else if (world.has<Bound>(entity)) {
            ++spirits;
            const double share = (health.hull / health.max_hull).to_double();
            points += (kind.soul_cost * share * 0.7) +
                      (is_hostile(content, creature) ? 0 : spirit_worth * (0.6 + (0.4 * share)));
        }
    });
    // A marked foe counts before it comes, or it would seem wise to put its wave off by sparing the last one.
    for (const Wave& wave : world.resource<Waves>().coming) {
        for (const Newcomer& newcomer : wave.newcomers) {
            const double toughness = reading_->figures(newcomer.creature).toughness;
            points -= cost_of_foe(danger_at(newcomer.creature, newcomer.gate), toughness, toughness);
        }
    }
    return points + supplies(world, spirits) + worth_of_goals(world);
}

double Appraiser::prospects(const ecs::World& world) const {
    const Arena arena(world);
    DryRun dry_run(arena, steps_followed);
    // A machine that must be left behind promises nothing.
    const std::vector<Gun> guns =
        reading_->lantern_follows() ? std::vector<Gun>{} : own_guns(*reading_, world);
    double points = 0;
    for (const Gun& gun : guns) {
        points += promise_of(*reading_, arena, gun, dry_run);
    }
    const HeroGear& gear = world.resource<HeroGear>();
    const auto smashed = std::ranges::count_if(
        arena.pieces().owned, [&](const Piece& piece) { return piece.back_at > arena.now(); });
    return points - (gear.pane ? 2.0 * static_cast<double>(smashed) : 0);
}

double Appraiser::hero_health(const ecs::World& world) {
    return vitality(world, world.resource<Party>().hero, 1.6);
}

double Appraiser::footing(Tile tile) const {
    const int overdue = reading_->overdue();
    const int to_fight = reading_->to_fight().from(tile);
    // The pull of a last foe grows until it outweighs any machine that the hero would leave behind.
    double points = overdue > 0 ? -(1 + (0.5 * overdue)) * std::max(to_fight - 3, 0)
                                : (-0.4 * std::max(reading_->to_home().from(tile) - 2, 0)) -
                                      (0.8 * std::max(to_fight - 4, 0));
    if (!reading_->errands().empty()) {
        // The waves do not stop, so a step of the way is worth more than a kill.
        points = -((reading_->lantern_follows() ? 80.0 : 14.0) + (2 * overdue)) * std::max(to_fight - 1, 0);
    }
    for (const Threat& threat : reading_->threats()) {
        const int squared = std::max(length_squared(tile - threat.tile), 1);
        if (threat.foe) {
            points -= (threat.melee ? 8.0 : 3.0) / squared;
        }
    }
    reading_->world().each<Wreck>([&](Entity, const Wreck& wreck) {
        points += 6.0 * units_per_tile / (length_in_units(tile - wreck.tile) + units_per_tile);
    });
    return points - (reading_->arena().pool_at(tile) ? 4 : 0);
}

} // namespace carom
