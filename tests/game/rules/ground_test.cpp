// The rules of the ground that a scenario cannot state, because they need a run or the whole of the content.

#include "game/levels/start.hpp"
#include "game/model/goals.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <fmt/format.h>

namespace carom {
namespace {

// The coin gained in the turn that a fighter, the last foe of an arena, is found dead.
int coin_for_the_last_fighter(const std::shared_ptr<const Content>& content) {
    ecs::World world = start_run(*content, {});
    world.resource<Waves>().coming.clear();
    world.resource<Goals>() = {};
    std::vector<Entity> first_wave;
    world.each<const Creature>([&](Entity entity, const Creature& creature) {
        if ((*content)[creature.kind].role == Role::foe) {
            first_wave.push_back(entity);
        }
    });
    Random dice = Random::stream(1, "fighter");
    const Entity fighter = test::place_at_random(world, content->creatures.find("fighter"), dice);
    Simulation simulation(content, std::move(world));
    for (const Entity foe : first_wave) {
        REQUIRE_FALSE(simulation.play(EditInput{.kind = EditKind::destroy, .entity = foe}));
    }
    REQUIRE_FALSE(simulation.play(HitInput{fighter, {{content->rules.plain_damage, Fixed(999)}}}));
    const int before = simulation.world().resource<Purse>()[Resource::coin];
    test::play(simulation, "wait");
    REQUIRE(simulation.world().resource<Run>().phase == Phase::cleared);
    REQUIRE(test::all_of_kind<event::Wrecked>(simulation.events()).size() == 1);
    return simulation.world().resource<Purse>()[Resource::coin] - before - content->run->figures.terms.income;
}

TEST_CASE("a victory collects the coin in the wrecks, the last foe's included") {
    CHECK(coin_for_the_last_fighter(test::base_content()) == 50);
}

// Plays the words with the hero holding `item`, and returns whether the dummy `key` was wounded, afflicted,
// moved or spilled on. Tile 4,1 is a corner: `a` is beside it, and `b` and `c` are as near, but sealed off.
bool touches(std::string_view key, std::string_view item, std::initializer_list<std::string> inputs) {
    const Scenario room = test::scenario_from(fmt::format(R"(
        map = '''
        ########
        #@...#c#
        #..a#b##
        ########
        '''
        [legend]
        "@" = {{ creature = "hero", hull = 900, items = ["{}"] }}
        a = {{ creature = "dummy" }}
        b = {{ creature = "dummy" }}
        c = {{ creature = "dummy" }})",
                                                          item));
    const Entity dummy = test::actor(room, key);
    const Tile tile = room.start.world().get<Body>(dummy).tile;
    Simulation simulation = room.start;
    for (const std::string& words : inputs) {
        test::play(simulation, words);
    }
    const Arena arena(simulation.world());
    return arena.body_at(tile) != dummy || arena.hull_fraction(dummy) < Fixed(1) ||
           simulation.world().has<Statuses>(dummy) || arena.pool_at(tile) || arena.trap_at(tile);
}

TEST_CASE("no shipped item or trap reaches through a wall") {
    int areas = 0;
    const auto check = [&](std::string_view item, std::initializer_list<std::string> inputs) {
        INFO(*inputs.begin());
        areas += static_cast<int>(touches("a", item, inputs));
        CHECK_FALSE(touches("b", item, inputs));
        CHECK_FALSE(touches("c", item, inputs));
    };
    for (const ItemDef& item : test::base_content()->items) {
        check(item.id, {"throw " + item.id + " 4,1"});
        if (item.kind == ItemKind::wand) {
            check(item.id, {"zap " + item.id + " 4,1"});
        }
    }
    for (const TrapDef& trap : test::base_content()->traps) {
        check("dagger", {"place 4,1 trap=" + trap.id, "throw dagger 4,1"});
    }
    CHECK(areas > 15);
}

} // namespace
} // namespace carom
