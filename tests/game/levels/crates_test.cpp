// The crate judges a socket from the data of the rune and the spirit. These tests hold that judgement against
// what happens in fights.

#include "game/levels/crates.hpp"
#include "game/levels/start.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <algorithm>

namespace carom {
namespace {

using test::base_content;

// The law stands in for the three turners that a rune for long chains waits for.
const std::shared_ptr<const Content>& with_head_start() {
    static const auto content =
        test::content_with("law.head_start.on_fire.effects = [{ do = 'multiply', amount = 3 }]");
    return content;
}

// The spirit among dummies of all strengths, with a few stray shots flying at it from every side. In half of
// the fights there are prisms or vanes too, since a shot that is aimed straight at a foe is otherwise never
// turned.
std::vector<Event> skirmish(CreatureId spirit, RuneId rune, std::uint64_t seed) {
    const Content& content = *with_head_start();
    Random dice = Random::stream(seed, "sockets");
    ecs::World world = make_world(content);
    reset_arena(world, test::random_map(dice, 9, 7));
    if (seed % 4 == 3) {
        REQUIRE(world.resource<Laws>().in_force.push_back(content.laws.find("head_start")));
    }
    if (rune) {
        const auto tier =
            static_cast<std::uint8_t>(1 + (seed % static_cast<unsigned>(content[rune].max_tier)));
        grant_boon(world, {.kind = spirit, .rune = rune, .tier = tier});
    }
    const Tile post = Arena(world).tile_of(test::place_at_random(world, spirit, dice));
    if (const Entity lantern =
            seed % 4 == 3 ? test::place_at_random(world, content.lantern, dice) : Entity{}) {
        world.get<Health>(lantern).hull = Fixed(1);
    }
    constexpr std::array hulls{3, 30, 100};
    for (int dummies = 0; dummies < 7; ++dummies) {
        const Entity dummy = test::place_at_random(world, content.creatures.find("dummy"), dice);
        world.get<Health>(dummy).hull = Fixed(dice.pick(hulls));
    }
    for (int prisms = dice.below(2) * 8; prisms > 0; --prisms) {
        test::place_at_random(world, content.creatures.find("prism"), dice);
    }
    for (int vanes = seed % 7 == 6 ? 8 : 0; vanes > 0; --vanes) {
        test::place_at_random(world, content.creatures.find("vane"), dice);
    }
    Simulation simulation(with_head_start(), std::move(world));
    for (const Direction direction : all_directions) {
        if (const Tile from = post + offset_of(direction); Arena(simulation.world()).is_free(from)) {
            const SideId side = seed % 5 == 3 ? content[content.creatures.find("orc")].side : SideId{};
            REQUIRE_FALSE(simulation.play(ShootInput{.from = from, .toward = post, .side = side}));
        }
    }
    if (seed % 5 == 4) {
        // As if something further back had captured them.
        ecs::World taken = simulation.world();
        taken.each<Shot>([](Entity, Shot& shot) { shot.source.captured = true; });
        simulation = {with_head_start(), std::move(taken)};
    }
    test::play(simulation, "wait 4");
    std::vector<Event> events(simulation.events().begin(), simulation.events().end());
    // No event tells of a mirror being raised, so a blank one stands for each that is there.
    events.resize(events.size() + static_cast<std::size_t>(std::ranges::count_if(
                                      simulation.world().resource<Map>().cells, is_mirror)));
    return events;
}

std::optional<Refusal> socket_refusal(const Content& content, RuneId rune, CreatureId spirit) {
    ecs::World world = make_world(content);
    accept_rules(world, content.run->figures.terms);
    if (spirit != content.hero) {
        gain_piece(world, spirit);
    }
    return check_socket(world, rune, spirit);
}

bool fits(const Content& content, std::string_view rune, std::string_view spirit) {
    return !socket_refusal(content, content.runes.find(rune), content.creatures.find(spirit));
}

TEST_CASE("every rune in every spirit changes some fight, or else cannot be socketed there") {
    constexpr std::uint64_t fights = 300;
    const Content& content = *base_content();
    int refused = 0;
    for (const CreatureId spirit : test::kinds_of(Role::spirit)) {
        std::vector<std::vector<Event>> plain;
        plain.reserve(fights);
        for (std::uint64_t seed = 0; seed < fights; ++seed) {
            plain.push_back(skirmish(spirit, {}, seed));
        }
        for (const RuneDef& definition : content.runes) {
            if (definition.id == "parallax") {
                continue; // a kit puts it in the spark, and no crate offers it
            }
            INFO(definition.id, " in ", content[spirit].id);
            const RuneId rune = content.runes.id_of(definition);
            bool has_effect = false;
            for (std::uint64_t seed = 0; seed < fights && !has_effect; ++seed) {
                has_effect = !std::ranges::equal(skirmish(spirit, rune, seed), plain[seed], same_event);
            }
            CHECK(has_effect == !socket_refusal(content, rune, spirit));
            refused += static_cast<int>(!has_effect);
        }
    }
    CHECK(refused > 0);
}

TEST_CASE("a dead socket is refused with its reason") {
    const Content& content = *base_content();
    const auto refusal =
        socket_refusal(content, content.runes.find("twin"), content.creatures.find("knight"));
    REQUIRE(refusal);
    CHECK(refusal->reason == "The twin rune would do nothing in the knight.");
}

TEST_CASE("whether a rune fits follows from the spirit's weapon and abilities") {
    REQUIRE_FALSE(fits(*base_content(), "twin", "knight"));

    const auto content = test::content_with(R"(
        spirit.knight.weapon = "venom_bow"
        spirit.alchemist = { weapon = "gob", abilities = ["redirect"] }
        spirit.archer.weapon = "cleaver"
    )");
    CHECK(fits(*content, "twin", "knight"));
    CHECK(fits(*content, "split", "alchemist"));
    CHECK_FALSE(fits(*content, "frost", "archer"));
}

TEST_CASE("a lob takes the runes that work where it lands, and no others") {
    const auto content = test::content_with("spirit.alchemist.weapon = 'gob'");
    for (const char* rune : {"frost", "burst", "twin", "edge"}) {
        CHECK_MESSAGE(fits(*content, rune, "alchemist"), rune);
    }
    for (const char* rune : {"split", "bounce", "ricochet", "concussion", "rebuke"}) {
        CHECK_MESSAGE(!fits(*content, rune, "alchemist"), rune);
    }
}

TEST_CASE("a rune fits wherever it could act, whatever its condition is called") {
    const auto content = test::content_with(R"(
        rune.plunder = { sprite = "rune_tithe", on_captured.effects = [{ do = "multiply", amount = 1 }] }
        rune.loyal = { sprite = "rune_tithe", on_hit = { unless.captured = true, effects = [{ do = "more", amount = 1 }] } }
        rune.trail = { sprite = "rune_tithe", on_tick.effects = [{ do = "pool", pool = "fire" }] })");
    CHECK_FALSE(fits(*content, "plunder", "hero"));
    CHECK_FALSE(fits(*content, "plunder", "archer"));
    CHECK(fits(*content, "loyal", "archer"));
    CHECK(fits(*content, "trail", "lens"));
    CHECK_FALSE(fits(*content, "trail", "knight"));
}

} // namespace
} // namespace carom
