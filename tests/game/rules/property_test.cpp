// What must hold of any fight. Every case is drawn from its seed, which a failure prints.

#include "game/rules/arena.hpp"
#include "game/rules/invariants.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <algorithm>
#include <set>

namespace carom {
namespace {

using test::all_of_kind;
using test::base_content;

// The causes of the first overflow, or nothing.
std::string overflow_in(const Simulation& simulation) {
    for (const event::Overflowed& overflow : all_of_kind<event::Overflowed>(simulation.events())) {
        std::string text(reflect::name_of(overflow.limit));
        for (const OriginId origin : overflow.chain) {
            text += " " + (origin ? simulation.content()[origin].id : "none");
        }
        return text;
    }
    return {};
}

// Plays random fights, and calls `inspect(simulation)` after every tick, with that tick's events.
template <class Inspector>
void inspect_random_fights(std::uint64_t first_seed, int fights, Inspector make_inspector) {
    for (std::uint64_t seed = first_seed; seed < first_seed + static_cast<std::uint64_t>(fights); ++seed) {
        CAPTURE(seed);
        Random dice = Random::stream(seed, "inputs");
        Simulation simulation(base_content(), test::random_fight(seed));
        auto inspect = make_inspector();
        while (simulation.now() < Tick{} + one_turn * 25) {
            simulation.clear_events();
            if (simulation.hero_ready()) {
                REQUIRE_FALSE(simulation.submit(test::random_intent(simulation, dice)));
            }
            simulation.tick();
            inspect(simulation);
        }
    }
}

TEST_CASE("after every tick there is one body a tile, all on floor, and no limit has been passed") {
    std::size_t displacements = 0;
    inspect_random_fights(0, 40, [&] {
        return [&](const Simulation& simulation) {
            const Map& map = simulation.world().resource<Map>();
            std::vector<bool> taken(map.cells.size());
            bool legal = true;
            simulation.world().each<const Body>([&](Entity, const Body& body) {
                legal = legal && map.walkable(body.tile) && !taken[map.index(body.tile)];
                taken[map.index(body.tile)] = true;
            });
            REQUIRE(legal);
            REQUIRE(broken_invariant(simulation.world()).value_or("") == "");
            REQUIRE(overflow_in(simulation) == "");
            for (const event::Moved& move : all_of_kind<event::Moved>(simulation.events())) {
                displacements += static_cast<std::size_t>(move.motion != Motion::walk);
            }
        };
    });
    CHECK(displacements > 100);
}

TEST_CASE("a creature dies once, a foe's death pays once, and a dead handle stays dead") {
    int paid = 0;
    int slots_reused = 0;
    inspect_random_fights(100, 40, [&] {
        return [&, dead = std::set<Entity>()](const Simulation& simulation) mutable {
            const std::span<const Event> events = simulation.events();
            for (const Event& event : events) {
                if (const auto* kill = event.as<event::Killed>()) {
                    REQUIRE(dead.insert(kill->who.entity).second);
                    const auto rewards = std::ranges::count_if(events, [&](const Event& later) {
                        return later.cause == event.serial && later.as<event::Rewarded>() != nullptr;
                    });
                    const bool foe = simulation.content()[kill->who.creature].role == Role::foe;
                    // A foe on the hero's side may be charmed, and pay, or have been made so, and not.
                    const bool hostile = kill->who.side != simulation.content().hero_side;
                    REQUIRE(rewards <= static_cast<int>(foe));
                    REQUIRE(rewards >= static_cast<int>(foe && hostile));
                    paid += static_cast<int>(rewards);
                } else if (const auto* wound = event.as<event::Wounded>()) {
                    REQUIRE_FALSE(dead.contains(wound->who.entity));
                } else if (const auto* status = event.as<event::Afflicted>()) {
                    REQUIRE_FALSE(dead.contains(status->who.entity));
                } else if (const auto* move = event.as<event::Moved>()) {
                    REQUIRE_FALSE(dead.contains(move->who.entity));
                } else if (const auto* fired = event.as<event::Fired>()) {
                    slots_reused +=
                        static_cast<int>(std::ranges::count(dead, fired->shot.index, &Entity::index));
                }
            }
            REQUIRE(std::ranges::none_of(dead, [&](Entity gone) { return simulation.world().alive(gone); }));
        };
    });
    CHECK(paid > 100);
    CHECK(slots_reused > 100);
}

TEST_CASE("every pair of abilities comes to an end") {
    const Content& content = *base_content();
    const Scenario room = test::scenario_from(R"(
        map = '''
        .....
        .ab..
        ..c..
        '''
        [legend]
        a = { creature = "dummy" }
        b = { creature = "dummy", faction = "hero" }
        c = { creature = "dummy" }
    )");
    const Entity a = test::actor(room, "a");
    const Entity b = test::actor(room, "b");
    const auto blow = [&](int amount) {
        return std::vector<KindAmount>{{content.rules.plain_damage, Fixed(amount)}};
    };
    const std::vector<Input> exchange{HitInput{a, blow(10), b}, HitInput{b, blow(10), a},
                                      ShootInput{.from = {4, 1}, .toward = {0, 1}}, Intent::wait()};
    const auto ability_count = static_cast<std::uint16_t>(content.abilities.size());
    for (std::uint16_t first = 0; first < ability_count; ++first) {
        for (std::uint16_t second = 0; second <= first; ++second) {
            INFO(content[AbilityId{first}].id, " with ", content[AbilityId{second}].id);
            ecs::World world = room.start.world();
            grant_boon(world, {.role = Role::foe, .ability = {first}});
            grant_boon(world, {.role = Role::foe, .ability = {second}});
            REQUIRE(world.get<Abilities>(a).slots.size() == (first == second ? 1 : 2));
            Simulation simulation(base_content(), std::move(world));
            for (const Input& input : exchange) {
                REQUIRE_FALSE(simulation.play(input));
            }
            // One pair makes its bearer vanish.
            if (Arena(simulation.world()).living(a) && Arena(simulation.world()).living(b)) {
                REQUIRE_FALSE(simulation.play(HitInput{a, blow(10'000), b}));
            }
            simulation.tick();
            REQUIRE(overflow_in(simulation) == "");
        }
    }
}

TEST_CASE("every shot expires, with any runes and among any spirits that turn it") {
    const Content& content = *base_content();
    std::size_t longest = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Random dice = Random::stream(seed, "shots");
        ecs::World world = test::empty_room(test::random_map(dice, 9, 7));
        grant_boon(world, {.role = Role::foe, .hull_increased = Fixed(1000)});
        for (const std::string_view id :
             {"knight", "knight", "prism", "vane", "vane", "dummy", "dummy", "dummy"}) {
            const CreatureId kind = content.creatures.find(id);
            for (const RuneSlot& rune : test::random_runes(dice, 2)) {
                grant_boon(world, {.kind = kind, .rune = rune.id, .tier = rune.tier});
            }
            test::place_at_random(world, kind, dice);
        }
        const Tile from = test::random_free_tile(world, dice);
        Simulation simulation(base_content(), std::move(world));
        REQUIRE_FALSE(simulation.play(ShootInput{.from = from,
                                                 .toward = from + offset_of(dice.pick(all_directions)),
                                                 .runes = test::random_runes(dice, 10)}));
        while (simulation.world().count<Flight>() > 0) {
            REQUIRE(simulation.now() < Tick{} + one_turn * 300);
            simulation.tick();
        }
        const std::size_t fired = all_of_kind<event::Fired>(simulation.events()).size();
        CHECK(all_of_kind<event::Expired>(simulation.events()).size() == fired);
        CHECK(overflow_in(simulation) == "");
        longest = std::max(longest, fired);
    }
    // The shot, and a copy from each of the runes and the prism that can split it.
    CHECK(longest >= 4);
}

TEST_CASE("no wave stalls: left alone, any foes either die or bring down the hero or the lantern") {
    const Content& content = *base_content();
    std::vector<CreatureId> foes = test::kinds_of(Role::foe);
    // One that never walks comes only with its maker.
    std::erase_if(foes, [&](CreatureId kind) { return !content[kind].personality; });
    for (std::uint64_t seed = 0; seed < foes.size() * 3; ++seed) {
        const CreatureId kind = foes[seed % foes.size()];
        INFO("seed ", seed, ", led by ", content[kind].id);
        Random dice = Random::stream(seed, "wave");
        ecs::World world = test::empty_room(test::random_map(dice, 20, 13));
        test::place_at_random(world, content.hero, dice);
        test::place_at_random(world, content.lantern, dice);
        Health& health = world.get<Health>(test::place_at_random(world, kind, dice));
        // Each kind comes whole and alone, then nearly dead, then in a crowd.
        const std::uint64_t round = seed / foes.size();
        health.hull = round == 1 ? Fixed::ratio(1, 2) : health.hull;
        for (int others = round == 2 ? 6 : 0; others > 0; --others) {
            test::place_at_random(world, dice.pick(foes), dice);
        }
        Simulation simulation(base_content(), std::move(world));
        while (!simulation.party_fallen() && simulation.world().count<Mind>() > 0) {
            REQUIRE(simulation.now() < Tick{} + one_turn * 300);
            REQUIRE_FALSE(simulation.play(Intent::wait()));
            simulation.clear_events();
        }
    }
}

} // namespace
} // namespace carom
