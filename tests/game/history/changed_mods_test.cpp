#include "game/content/load_content.hpp"
#include "game/history/save.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/start.hpp"
#include "game/model/components.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/invariants.hpp"
#include "game/rules/pieces.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom {
namespace {

constexpr std::string_view zoo = R"(
[kit.keeper]
spirits = ["ferret"]
[spirit.ferret]
side = "hero"
hull = 7
soul_cost = 1
[creature.yak]
side = "vermin"
hull = 1000
[act.cellars.foes]
yak = { threat = 3, from = 4 }
[creature.gnat]
side = "vermin"
hull = 1
[rune.bristle]
on_hit.effects = [{ do = "push", distance = 1 }]
[relic.whip]
price = 1
[status.itch]
turns = 9
)";

Sources with_zoo(std::string_view text) {
    return with_text(test::base_sources(), "zoo.toml", std::string(text));
}

Entity creature_of_kind(const Session& session, std::string_view id) {
    Entity found;
    session.world().each<const Creature>([&](Entity entity, const Creature& creature) {
        found = session.content()[creature.kind].id == id ? entity : found;
    });
    return found;
}

// A run that holds one of everything in the mod.
Session run_at_the_zoo() {
    const std::shared_ptr<const Content> content = load_content(with_zoo(zoo));
    const RunSetup setup{.seed = 1, .kit = content->run->kits.find("keeper")};
    Session session(with_zoo(zoo), Simulation(content, start_run(*content, setup)));
    for (const char* kind : {"yak", "gnat"}) {
        const Tile tile = Arena(session.world()).nearest_free({5, 5}).value();
        REQUIRE(!session.submit(PlaceInput{tile, content->creatures.find(kind)}));
    }
    REQUIRE(!session.submit(
        HitInput{creature_of_kind(session, "yak"), {{content->rules.plain_damage, Fixed(500)}}}));
    REQUIRE(!session.submit(GiveInput{.relic = content->run->relics.find("whip")}));
    REQUIRE(!session.submit(GiveInput{.piece = content->hero, .rune = content->runes.find("bristle")}));
    test::play(session, "afflict hero itch");
    return session;
}

std::string conversions_of(const Session& session) {
    return fmt::format("{}", fmt::join(session.conversions(), "\n"));
}

TEST_CASE("a save whose mod is gone goes on exactly as it would have, with its own copy") {
    Session played = run_at_the_zoo();
    Session resumed = unpack_save(pack_save(played), "run.save", test::base_sources(), test::base_content());
    CHECK(conversions_of(resumed) == "The mod 'zoo' is not loaded, so the game goes on with its own copy.");
    resumed = unpack_save(pack_save(resumed), "run.save", test::base_sources(), test::base_content());
    test::play_bot(played, 5);
    test::play_bot(resumed, 5);
    CHECK(resumed.simulation().hash() == played.simulation().hash());
}

TEST_CASE("a save whose mods are all there is told nothing") {
    const Session played = run_at_the_zoo();
    CHECK(unpack_save(pack_save(played), "run.save", played.sources(), played.simulation().shared_content())
              .conversions()
              .empty());
}

TEST_CASE("a missing mod keeps its place among the others") {
    const auto with_hull = [](Sources sources, const char* file, int hull) {
        return with_text(std::move(sources), file, fmt::format("[creature.lantern]\nhull = {}", hull));
    };
    const Sources both = with_hull(with_hull(test::base_sources(), "first.toml", 11), "second.toml", 22);
    const std::shared_ptr<const Content> content = load_content(both);
    const std::string save = pack_save(Session(both, Simulation(content, start_run(*content, {}))));
    for (const Sources& left : {with_hull(test::base_sources(), "first.toml", 11),
                                with_hull(test::base_sources(), "second.toml", 22)}) {
        const Session resumed = unpack_save(save, "run.save", left, load_content(left));
        CHECK(resumed.content()[resumed.content().lantern].hull == Fixed(22));
    }
}

TEST_CASE("whatever a mod has dropped gives way to the nearest thing, and the player is told") {
    const Session played = run_at_the_zoo();
    const Entity yak = creature_of_kind(played, "yak");
    const std::shared_ptr<const Content> content = load_content(with_zoo(""));
    Session resumed = unpack_save(pack_save(played), "run.save", with_zoo(""), content);
    const ecs::World& world = resumed.world();

    CHECK(world.resource<Run>().kit == KitId{0});
    CHECK(spirit_kinds(Arena(world)) == content->run->kits[KitId{0}].terms.spirits);
    CHECK(world.resource<Run>().relics.empty());
    CHECK(world.resource<Levels>().crates == played.world().resource<Levels>().crates + 3);
    CHECK(!world.alive(creature_of_kind(played, "gnat")));
    const std::vector<Recruit>& recruits = content->run->acts[ActId{0}].foes;
    CHECK(std::ranges::count(recruits, world.get<Creature>(yak).kind, &Recruit::creature) == 1);
    const Health health = world.get<Health>(yak);
    CHECK(std::abs((health.hull * 2 - health.max_hull).whole()) <= 1);
    for (const char* name : {"keeper", "ferret", "yak", "gnat", "bristle", "whip", "itch"}) {
        CHECK_MESSAGE(conversions_of(resumed).find(name) != std::string::npos, name);
    }
    test::play_bot(resumed, 5);
    CHECK(!broken_invariant(resumed.world()));
}

} // namespace
} // namespace carom
