#include "game/bots/appraiser.hpp"

#include "game/model/run.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr double spirit_worth = 45;
constexpr double scarce_soul = 1.2;
constexpr double spare_soul = 0.25;
constexpr int soul_an_orb = 10;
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

double Appraiser::menace(const ecs::World& world, Entity foe) const {
    const Content& content = survey_->arena().content();
    const CreatureDef& kind = content[world.get<Creature>(foe).kind];
    const Shield* shield = world.find<Shield>(foe);
    const double left = hull_left(world, foe) + (shield != nullptr ? 0.6 * shield->charge.to_double() : 0);
    const double share = left / (kind.hull + kind.shield).to_double();
    const int reach = kind.weapon ? content[kind.weapon].range.whole() : 0;
    const int steps = std::clamp(survey_->to_home().from(world.get<Body>(foe).tile) - reach, 0, 8);
    const double danger = danger_of(kind) * (1.15 - (0.04 * steps));
    // A status is soon over, so it is worth no more on a boss than on a strong foe.
    const double passing =
        std::min(danger, 80.0) * (vigour(world, foe) - 1) * (survey_->dragging() ? 0.2 : 1);
    return ((danger + passing) * (0.35 + (0.65 * share))) + (0.1 * left);
}

double Appraiser::supplies(const ecs::World& world, int spirits) const {
    const Content& content = survey_->arena().content();
    const Pack& pack = world.resource<Pack>();
    const Purse& purse = world.resource<Purse>();
    // Soul is scarce up to what empty orbs could use, with one summons to spare.
    const int wanted = handicap_.spirits ? soul_an_orb * std::clamp(pack.orbs - spirits, 1, 2) : 0;
    const int soul = purse[Resource::soul];
    double points = (spare_soul * soul) + ((scarce_soul - spare_soul) * std::min(soul, wanted));
    for (const PackItem& held : pack.items) {
        const ItemDef& item = content[held.id];
        const bool wand = item.kind == ItemKind::wand;
        // A wand's first charge is its dearest: an empty one is no help in a crisis.
        const double a_charge = wand ? (spare_soul * item.recharge) + 2 : 7;
        points += (a_charge * held.charges) + (held.charges > 0 ? 1.5 : 0) - (held.shattered ? 25 : 0);
    }
    return points + (0.3 * purse[Resource::coin]);
}

double Appraiser::standing(const ecs::World& world) {
    const Content& content = survey_->arena().content();
    const Entity lantern = world.resource<Party>().lantern;
    double points = lantern ? vitality(world, lantern, 1.6) : 0;
    int spirits = 0;
    world.each<Creature, Body, Health>([&](Entity entity, const Creature& creature, const Body& body,
                                           const Health& health) {
        const CreatureDef& kind = content[creature.kind];
        if (kind.role == Role::foe) {
            points -= menace(world, entity) * (is_hostile(content, creature) ? 1 : 0.55);
        } else if (world.has<Bound>(entity)) {
            ++spirits;
            const double share = (health.hull / health.max_hull).to_double();
            const double use = is_hostile(content, creature) ? 0 : use_of(creature.kind, body);
            points +=
                (kind.soul_cost * share * 0.7) + (spirit_worth * (use - least_use) * (0.6 + (0.4 * share)));
        }
    });
    return points + supplies(world, spirits);
}

double Appraiser::hero_health(const ecs::World& world) {
    return vitality(world, world.resource<Party>().hero, 1.6);
}

double Appraiser::footing(Tile tile) const {
    const bool dragging = survey_->dragging();
    double points = dragging ? 0 : -0.25 * std::max(survey_->to_home().from(tile) - 2, 0);
    points -= (dragging ? 1.5 : 0.6) * std::max(survey_->to_fight().from(tile) - (dragging ? 2 : 5), 0);
    for (const Threat& threat : survey_->threats()) {
        const int squared = std::max(length_squared(tile - threat.tile), 1);
        if (threat.present) {
            points -= (threat.melee ? 8.0 : 3.0) / squared;
        }
    }
    survey_->world().each<Wreck>([&](Entity, const Wreck& wreck) {
        points += 6.0 * units_per_tile / (length_in_units(tile - wreck.tile) + units_per_tile);
    });
    return points - (survey_->arena().pool_at(tile) ? 4 : 0);
}

double Appraiser::use_of(CreatureId spirit, const Body& body) {
    auto site = std::ranges::find_if(judged_, [&](const Site& known) {
        return known.spirit == spirit && known.tile == body.tile &&
               (known.facing == body.facing || !survey_->arena().content()[spirit].directional);
    });
    if (site == judged_.end()) {
        site = judged_.insert(
            site, {spirit, body.tile, body.facing, carom::use_of(*survey_, spirit, body.tile, body.facing)});
    }
    return site->use;
}

} // namespace carom
