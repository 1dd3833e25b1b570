#include "game/bots/random_bot.hpp"

#include "game/bots/run_choices.hpp"
#include "game/levels/choices.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/pieces.hpp"

#include <array>

namespace carom {
namespace {

Tile any_tile(const ecs::World& world, Random& random) {
    const Body* hero = world.find<Body>(world.resource<Party>().hero);
    constexpr int reach = 6;
    const int across = random.between(-reach, reach);
    const int down = random.between(-reach, reach);
    return (hero != nullptr ? hero->tile : Tile{}) + Offset{across, down};
}

Intent any_intent(const ecs::World& world, Random& random) {
    const Pack& pack = world.resource<Pack>();
    const Tile tile = any_tile(world, random);
    const Direction way = random.pick(all_directions);
    const ItemId item = pack.items.empty() ? ItemId{} : random.pick(pack.items).id;
    const std::vector<CreatureId> spirits = spirit_kinds(Arena(world));
    const CreatureId spirit = spirits.empty() ? CreatureId{} : random.pick(spirits);
    const std::array intents{Intent::wait(),          Intent::move(way),
                             Intent::zap(item, tile), Intent::throw_item(item, tile),
                             Intent::recall(tile),    Intent::summon(spirit, tile, way),
                             Intent::spark(way)};
    return random.pick(intents);
}

Adjustment any_adjustment(const ecs::World& world, Random& random) {
    const Tile tile = any_tile(world, random);
    std::vector<Tile> parts{tile};
    world.each<Creature, Body>([&](Entity, const Creature& creature, const Body& body) {
        if (creature.side == Arena(world).content().hero_side) {
            parts.push_back(body.tile);
        }
    });
    const Tile part = random.pick(parts);
    const Direction way = random.pick(all_directions);
    const std::array adjustments{Adjustment::place(tile, way), Adjustment::move(part, tile, way),
                                 Adjustment::turn(part, way), Adjustment::undo()};
    return random.pick(adjustments);
}

} // namespace

Input RandomBot::decide(const Simulation& simulation) {
    decisions_ = simulation.now() == counted_at_ ? decisions_ : 0;
    counted_at_ = simulation.now();
    Random random = Random::stream(simulation.hash() + decisions_++, "random bot");
    const ecs::World& world = simulation.world();
    if (std::vector<Choice> choices = open_choices(world); !choices.empty()) {
        return random.pick(choices);
    }
    if (const Choice call{ChoiceKind::call_wave}; random.between(1, 40) == 1 && !check_choice(world, call)) {
        return call;
    }
    constexpr int tries = 32;
    for (int tried = 0; tried < tries && !simulation.party_fallen(); ++tried) {
        if (const Adjustment adjustment = any_adjustment(world, random); !simulation.check(adjustment)) {
            return adjustment;
        }
        if (const Intent intent = any_intent(world, random); !simulation.check(intent)) {
            return intent;
        }
    }
    return Intent::wait();
}

} // namespace carom
