#include "game/bots/points.hpp"

#include "game/levels/progress.hpp"
#include "game/model/goals.hpp"
#include "game/rules/damage.hpp"

#include <algorithm>

namespace carom {

bool is_hostile(const Content& content, const Creature& creature) {
    return content.relation(content.hero_side, creature.side) == Relation::enemy;
}

// What a kill pays is the game's own measure of a foe.
double danger_of(const CreatureDef& kind) {
    // The room goes on for as long as a fixture stands.
    return (kind.fixture ? 120 : 8) + (7.0 * kind.experience);
}

double cost_of_foe(double danger, double left, double toughness) {
    return left <= 0 ? 0 : (danger * (0.35 + (0.65 * left / toughness))) + (0.2 * left);
}

double points_for_damage(const ecs::World& world, Entity foe, double danger, double toughness,
                         double damage) {
    const Health& health = world.get<Health>(foe);
    const Shield* shield = world.find<Shield>(foe);
    const Fixed total = Fixed::ratio(static_cast<int>(std::min(damage, 10'000.0) * 10), 10);
    const Wound wound = divide_wound(total, shield, Arena(world).armour_of(foe), health);
    const double left = (health.hull + (shield != nullptr ? shield->charge : Fixed())).to_double();
    const double after = wound.hull >= health.hull ? 0 : left - wound.taken().to_double();
    // Abilities may soften the hit in ways that only a forecast shows, so a surplus is worth a little.
    return cost_of_foe(danger, left, toughness) - cost_of_foe(danger, after, toughness) + (0.03 * damage);
}

double worth_of_progress(const ecs::World& world) {
    constexpr double worth_of_the_room = 400;
    const GoalId goal = world.resource<Goals>().main.goal;
    return goal ? worth_of_the_room / std::max(run_content(world).goals[goal].needs, 1) : 0;
}

double worth_of_goals(const ecs::World& world) {
    const Goals& goals = world.resource<Goals>();
    double points = worth_of_progress(world) * goals.main.done;
    if (goals.side.goal && !goals.side.spoiled) {
        const GoalDef& side = run_content(world).goals[goals.side.goal];
        points += worth_of_coin * side.coin *
                  (side.needs > 0 ? std::min(1.0 * goals.side.done / side.needs, 1.0) : 0.5);
    }
    return points;
}

} // namespace carom
