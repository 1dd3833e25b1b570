#include "game/bots/menace.hpp"

#include "game/rules/damage.hpp"

#include <algorithm>

namespace carom {

bool is_hostile(const Content& content, const Creature& creature) {
    return content.relation(content.hero_side, creature.side) == Relation::enemy;
}

// What a kill pays is the game's own measure of a foe.
double danger_of(const CreatureDef& kind) {
    // The pieces of a goal pay little, but are what the room is about.
    return (kind.fixture ? 70 : 8) + (7.0 * kind.reward[static_cast<std::size_t>(Resource::experience)]);
}

double menace_of(double danger, double left, double toughness) {
    return left <= 0 ? 0 : (danger * (0.35 + (0.65 * left / toughness))) + (0.2 * left);
}

double relief_of(const ecs::World& world, Entity foe, double danger, double toughness, double damage) {
    const Health& health = world.get<Health>(foe);
    const Shield* shield = world.find<Shield>(foe);
    const Fixed total = Fixed::ratio(static_cast<int>(std::min(damage, 10'000.0) * 10), 10);
    const Wound wound = divide_wound(total, shield, world.find<Armour>(foe), health);
    const double left = (health.hull + (shield != nullptr ? shield->charge : Fixed())).to_double();
    const double after = wound.hull >= health.hull ? 0 : left - wound.taken().to_double();
    // Abilities may soften the hit in ways that only a forecast shows, so a surplus is worth a little.
    return menace_of(danger, left, toughness) - menace_of(danger, after, toughness) + (0.03 * damage);
}

} // namespace carom
