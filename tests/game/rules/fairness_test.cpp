// What must make no difference to a hit: a bend in the shot, the order of statuses, and a mirror image of the
// room.

#include "game/levels/terms.hpp"
#include "game/rules/shots.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace carom {
namespace {

ecs::World open_room(int width, int height) {
    Map map{width, height, std::vector(static_cast<std::size_t>(width * height), Terrain::floor)};
    return test::empty_room(std::move(map));
}

std::set<std::string> hooks_run_at_hits(const Simulation& simulation) {
    std::set<std::string> hooks;
    for (const HookTrace& hook : test::traced<HookTrace>(simulation)) {
        if (hook.ran() &&
            HookPoints{HookPoint::on_hit, HookPoint::on_kill, HookPoint::on_dealt}.has(hook.point)) {
            hooks.insert(fmt::format("{} {} of {}", simulation.content()[hook.origin].id,
                                     reflect::name_of(hook.point), hook.owner.entity.index));
        }
    }
    return hooks;
}

TEST_CASE("a bent shot keeps every hook of a straight one") {
    const auto with_more_hooks = test::content_with(R"(
        ability.greedy.on_dealt.effects = [{ do = "grant", resource = "soul", amount = 1 }]
        ability.keen.on_hit.effects = [{ do = "more", amount = 0.4 }]
        ability.herald.on_kill.effects = [{ do = "signal", signal = "alarm", radius = 5 }])");
    const Content& content = *with_more_hooks;
    const auto kind = [&](std::string_view id) { return content.creatures.find(id); };
    std::set<std::string> all_seen;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random dice = Random::stream(seed, "bends");
        ecs::World world = open_room(9, 9);
        world.resource<Rulebook>().content = &content;
        accept_rules(world, content.run->figures.terms);
        for (int count = 0; count < 12; ++count) {
            const AbilityDef& ability = dice.pick(content.abilities.entries);
            const HookPoints of_attacks{HookPoint::on_hit, HookPoint::on_kill, HookPoint::on_dealt};
            if (!(ability.behaviour.points & of_attacks).empty()) {
                grant_boon(world, {.role = Role::hero, .ability = content.abilities.id_of(ability)});
            }
        }
        place_creature(world, content.hero, {1, 6});
        const CreatureId turner = kind(dice.below(2) == 0 ? "pane" : "vane");
        const auto hooks_with = [&](bool bent) {
            ecs::World room = world;
            // So frail that it dies either way.
            room.get<Health>(place_creature(room, kind("dummy"), {4, bent ? 3 : 6})).hull = Fixed(1);
            if (bent) {
                place_creature(room, turner, {4, 6}, turner == kind("pane") ? Direction::ne : Direction::n);
            }
            Simulation simulation(with_more_hooks, std::move(room));
            simulation.set_tracing(true);
            test::play(simulation, "spark e");
            const auto hits = test::all_of_kind<event::Killed>(simulation.events());
            REQUIRE(hits.size() == 1);
            REQUIRE(hits[0].killer.turners == (bent ? 1 : 0));
            REQUIRE(hits[0].killer.creature == content.hero);
            return hooks_run_at_hits(simulation);
        };
        const std::set<std::string> straight = hooks_with(false);
        REQUIRE(std::ranges::includes(hooks_with(true), straight));
        all_seen.insert(straight.begin(), straight.end());
    }
    CHECK(all_seen.size() >= 4);
}

TEST_CASE("the order of two statuses changes nothing") {
    // These two disagree about every figure that a status can change.
    const auto content = test::content_with(R"(
        status.soft = { turns = 3, armor_flat = -9, armor_resist = -0.5, pace = 5, weapon = "bite" }
        status.hard = { turns = 3, armor_flat = 4, armor_resist = 0.75, pace = 20, weapon = "maul" })");
    ecs::World world = make_world(*content);
    reset_arena(world, {3, 1, std::vector(3, Terrain::floor)});
    const Entity orc = place_creature(world, content->creatures.find("orc"), {1, 0});
    const auto by_id = [](const StatusDef& a, const StatusDef& b) { return a.id < b.id; };
    const auto after = [&](const StatusDef& first, const StatusDef& second) {
        Simulation simulation(content, world);
        for (const StatusDef* status : {&first, &second}) {
            REQUIRE_FALSE(simulation.play(AfflictInput{orc, content->statuses.id_of(*status)}));
        }
        REQUIRE_FALSE(simulation.play(HitInput{orc, {{content->rules.plain_damage, Fixed(21)}}}));
        const Arena arena(simulation.world());
        return fmt::format("hull {}, pace {}, {}", to_string(arena.find<Health>(orc)->hull),
                           arena.pace_of(orc).count, (*content)[arena.find<WeaponHand>(orc)->weapon].id) +
               fmt::format(", {} and {} stacks",
                           arena.stacks_of(orc, content->statuses.id_of(std::min(first, second, by_id))),
                           arena.stacks_of(orc, content->statuses.id_of(std::max(first, second, by_id))));
    };
    std::set<std::string> outcomes;
    for (const StatusDef& first : content->statuses) {
        for (const StatusDef& second : content->statuses) {
            if (&first < &second) {
                CAPTURE(first.id);
                CAPTURE(second.id);
                const std::string outcome = after(first, second);
                REQUIRE(outcome == after(second, first));
                outcomes.insert(outcome);
            }
        }
    }
    CHECK(outcomes.size() > 10);
}

TEST_CASE("a mirrored room gives the mirrored result, whoever is hit and whatever it does about it") {
    constexpr int width = 15;
    const Content& content = *test::base_content();
    const auto flip = [](bool flipped, Tile tile) {
        return flipped ? Tile{width - 1 - tile.x, tile.y} : tile;
    };
    const auto face = [](bool flipped, Direction way) {
        return flipped ? nearest_direction({-offset_of(way).x, offset_of(way).y}) : way;
    };
    constexpr std::array runes{"knockback", "pierce", "ricochet", "magnet", "burst"};
    int moved = 0;
    for (const CreatureId victim : test::kinds_of(Role::foe)) {
        CAPTURE(content[victim].id);
        Random dice = Random::stream(victim.index, "mirrored");
        const Direction facing = dice.pick(all_directions);
        // A rune that makes copies or picks among tiles has ties to break, which go by the compass.
        const RuneId rune = content.runes.find(dice.pick(runes));
        const auto result = [&](bool flipped) {
            ecs::World world = open_room(width, 13);
            accept_rules(world, content.run->figures.terms);
            grant_boon(world, {.role = Role::hero, .rune = rune});
            const auto put = [&](CreatureId kind, Tile tile, Direction way) {
                return place_creature(world, kind, flip(flipped, tile), face(flipped, way));
            };
            const CreatureId pane = world.resource<HeroGear>().pane;
            // Round three corners, so that it gets through any hide.
            const std::array cast{put(content.hero, {2, 11}, Direction::e),
                                  put(pane, {4, 11}, Direction::ne),
                                  put(pane, {4, 1}, Direction::ne),
                                  put(pane, {9, 1}, Direction::se),
                                  put(content.creatures.find("dummy"), {10, 7}, facing),
                                  put(victim, {9, 6}, facing)};
            const Combat combat(world);
            launch(combat, spark_of(combat, world.resource<HeroGear>().spark, face(flipped, Direction::e)));
            combat.settle();
            std::string text;
            for (const Entity actor : cast) {
                const Tile tile = flip(flipped, world.get<Body>(actor).tile);
                // Glass is the same from either side.
                const int ways = combat.arena().is_pane(actor) ? 4 : 8;
                text += fmt::format("{},{} facing {} with {}; ", tile.x, tile.y,
                                    static_cast<int>(face(flipped, world.get<Body>(actor).facing)) % ways,
                                    to_string(world.get<Health>(actor).hull));
            }
            moved += static_cast<int>(flip(flipped, world.get<Body>(cast.back()).tile) != Tile{9, 6});
            return text;
        };
        REQUIRE(result(false) == result(true));
    }
    CHECK(moved > 10);
}

} // namespace
} // namespace carom
