// Each fixture was written by the Carom whose format it has. They must always load, and are never written
// again. What is expected of each is read from the file itself and from today's content, so a change of
// balance needs no change here.
#include "engine/data/compression.hpp"
#include "engine/reflect/text.hpp"
#include "game/content/content_names.hpp"
#include "game/history/envelope.hpp"
#include "game/history/migrations/migrations.hpp"
#include "game/history/migrations/successors.hpp"
#include "game/history/save.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "game/levels/wave_rolls.hpp"
#include "game/model/machine.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/invariants.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <set>

namespace carom {
namespace {

using Stored = nlohmann::json;

constexpr std::array released_saves{"format_1.save",
                                    "format_2.save",
                                    "format_2_act2.save",
                                    "format_2_modded.save",
                                    "format_2_unused_mod.save",
                                    "format_3.save"};
constexpr std::array released_replays{"format_1.replay", "format_2.replay", "format_2_act2.replay",
                                      "format_3.replay"};

std::string fixture(const std::string& name) {
    return test::source_dir() + "/tests/fixtures/" + name;
}

Stored stored_file(const std::string& name) {
    return Stored::parse(data::decompress(data::read_file(fixture(name)), most_envelope_bytes, name));
}

Stored stored_world(const std::string& name) {
    return Stored::parse(stored_file(name)["snapshot"].get<std::string>());
}

Session open_fixture(const std::string& name) {
    return SaveSlot(fixture(name)).load(test::base_sources(), test::base_content());
}

// A fixture as it would have been, had its world been this one.
Session open_with_world(const std::string& name, const Stored& world) {
    Stored file = stored_file(name);
    file["snapshot"] = world.dump();
    return unpack_save(data::compress(file.dump()), name, test::base_sources(), test::base_content());
}

bool was_told(const Session& session, std::string_view words) {
    return std::ranges::any_of(session.conversions(), [&](const std::string& told) {
        return told.find(words) != std::string::npos;
    });
}

TEST_CASE("a save of each format keeps its seed, arena, turn, purse and shares of hull, and plays on") {
    for (const std::string name : released_saves) {
        INFO(name);
        Session session = open_fixture(name);
        const ecs::World& world = session.world();
        const Stored was = stored_world(name);
        const Stored& resources = was["resources"];
        CHECK(std::to_string(world.resource<Run>().seed) == resources["Run"]["seed"].get<std::string>());
        CHECK(world.resource<Run>().arena == resources["Run"]["arena"].get<int>());
        CHECK(session.simulation().now().count == resources["Clock"]["now"].get<int>());
        CHECK(world.resource<Purse>().amounts == resources["Purse"]["amounts"].get<std::array<int, 3>>());
        REQUIRE(world.count<Health>() > 2);
        world.each<const Health>([&](Entity creature, const Health& health) {
            const Stored& old = was["entities"].at(reflect::to_text(reflect::value_of(creature)))["Health"];
            const double share =
                std::stod(old["hull"].get<std::string>()) / std::stod(old["max_hull"].get<std::string>());
            CHECK(std::abs(health.hull.whole() - (share * health.max_hull.whole())) <= 1);
        });
        CHECK_FALSE(session.marked());
        CHECK(session.first_moment().tick == Tick{});

        const Tick loaded_at = session.simulation().now();
        test::play_bot(session, 10);
        CHECK(session.simulation().now() > loaded_at);
        CHECK(!broken_invariant(session.world()));
        const Session again =
            unpack_save(pack_save(session), name, test::base_sources(), test::base_content());
        CHECK(again.simulation().hash() == session.simulation().hash());
        CHECK_FALSE(was_told(again, "The rules have changed"));
    }
}

TEST_CASE("an old run has the gear, laws and foes that a run of today has at that point") {
    const Content& content = *test::base_content();
    for (const std::string name : {"format_1.save", "format_2.save", "format_2_act2.save"}) {
        INFO(name);
        // Relics and goals add to these, and a fresh run has neither.
        Stored was = stored_world(name);
        was["resources"]["Run"]["relics"] = Stored::array();
        was["resources"].erase("Goals");
        const Session session = open_with_world(name, was);
        const ecs::World& world = session.world();
        const Run& run = world.resource<Run>();
        const ecs::World fresh =
            start_run(content, {Mode::run, run.seed, run.kit, run.difficulty, run.route.arena});
        CHECK(was_told(session, "The rules have changed"));
        CHECK(reflect::to_text(reflect::value_of(world.resource<HeroGear>())) ==
              reflect::to_text(reflect::value_of(fresh.resource<HeroGear>())));
        for (const LawId law : content.run->kits[run.kit].terms.laws) {
            CHECK(world.resource<Laws>().in_force.contains(law));
        }
        for (const CreatureDef& kind : content.creatures) {
            const CreatureId id = content.creatures.id_of(kind);
            if (kind.role != Role::spirit) {
                CHECK_MESSAGE(as_built(world, id).kind.hull == as_built(fresh, id).kind.hull, kind.id);
            }
        }
        world.each<const Creature, const Health>([&](Entity, const Creature& creature, const Health& health) {
            CHECK(health.max_hull == as_built(world, creature.kind).kind.hull);
        });
    }
}

TEST_CASE("an old shot in flight goes on along a lane, for the side that it was on") {
    const Session session = open_fixture("format_1.save");
    REQUIRE(session.world().count<Shot>() > 0);
    session.world().each<const Flight, const Shot>([](Entity, const Flight& flight, const Shot& shot) {
        const Offset way = flight.ray.direction;
        CHECK((flight.style == WeaponStyle::lob || way.x * way.y == 0 || std::abs(way.x) == std::abs(way.y)));
        CHECK(shot.fired_for == shot.source.side);
    });
}

TEST_CASE("coming waves that are far heavier than today's give way to today's") {
    Stored was = stored_world("format_1.save");
    Stored& coming = was["resources"]["Waves"]["coming"];
    coming = Stored::array_t(20, coming.at(0));
    const Session session = open_with_world("format_1.save", was);
    const Run& run = session.world().resource<Run>();
    CHECK(session.world().resource<Waves>().coming.size() <=
          posting_of(*session.content().run, run.arena).battle->waves.size());
    CHECK(was_told(session, "lighter"));
}

TEST_CASE("an old run that had no spark gets a crate for it") {
    const Stored was = stored_world("format_1.save");
    REQUIRE(!was["resources"].contains("HeroGear"));
    const Session session = open_fixture("format_1.save");
    CHECK(session.world().resource<Levels>().crates > was["resources"]["Levels"]["crates"].get<int>());
    CHECK(was_told(session, "a crate to fill their sockets"));
}

TEST_CASE("each rune of an old run is in a socket, or has become a crate") {
    const std::string name = "format_2_act2.save";
    const Content& content = *test::base_content();
    const auto runes_and_crates = [](const Session& session) {
        int count = session.world().resource<Levels>().crates;
        for (const PieceName holder : socket_holders(session.world())) {
            count += static_cast<int>(socketed(session.world(), holder).size());
        }
        return count;
    };
    Stored was = stored_world(name);
    was["resources"]["Run"]["relics"] = Stored::array();
    was["resources"]["Levels"]["crates"] = 0;
    Stored& boons = was["resources"]["Build"]["boons"] = Stored::array();
    const int without_runes = runes_and_crates(open_with_world(name, was));

    // More than the spark has sockets for, and none that fuses.
    const auto fuses = [&](RuneId rune) {
        return std::ranges::any_of(content.run->fusions,
                                   [&](const FusionDef& fusion) { return fusion.of[0] == rune; });
    };
    for (const RuneId rune : content.run->figures.runes) {
        if (!fuses(rune)) {
            boons.push_back({{"role", "hero"}, {"kind", "hero"}, {"rune", content[rune].id}, {"tier", 1}});
        }
    }
    boons.push_back({{"role", "hero"}, {"kind", "hero"}, {"rune", "long_forgotten"}, {"tier", 1}});
    const Session session = open_with_world(name, was);
    REQUIRE(!socketed(session.world(), content.hero).empty());
    CHECK(runes_and_crates(session) == without_runes + std::ssize(boons));
    CHECK(was_told(session, "a crate in place of each of these"));
    CHECK(was_told(session, "long forgotten rune"));
}

TEST_CASE("every line of the table of successors leads from an id that is gone to one that exists") {
    const Sources none;
    migrations::Successors successors(*test::base_content(), none);
    for (const migrations::Succession& line : migrations::successions()) {
        INFO(line.was);
        CHECK(!ContentNames(*test::base_content()).index_of(line.domain, line.was));
        CHECK(!successors.of(line.domain, line.was).empty());
    }
}

TEST_CASE("a boss that was replaced goes on as its successor, and the player is told") {
    Stored was = stored_world("format_1.save");
    const auto foe =
        std::ranges::find_if(was["entities"], [](const Stored& parts) { return parts.contains("Mind"); });
    REQUIRE(foe != was["entities"].end());
    (*foe)["Creature"]["kind"] = "rat_king";
    const Session session = open_with_world("format_1.save", was);
    Entity boss;
    reflect::from_text(reflect::value_of(boss), foe.key());
    CHECK(session.content()[session.world().get<Creature>(boss).kind].boss);
    CHECK(was_told(session, "rat king by"));
}

TEST_CASE("an old save goes on with its copy of a missing mod, less the keys that are gone") {
    const Session session = open_fixture("format_2_modded.save");
    const Content& content = session.content();
    CHECK(content.run->kits[session.world().resource<Run>().kit].id == "hermit");
    const LawId solitude = content.laws.find("solitude");
    REQUIRE(session.world().resource<Laws>().in_force.contains(solitude));
    CHECK(content[solitude].behaviour.reactions.size() == 1);
    CHECK(was_told(session, "'hermit' is not loaded"));
    CHECK(was_told(session, "less the parts that no longer work"));
}

TEST_CASE("a replay of each format can be watched to its end, through each of its arenas") {
    for (const std::string name : released_replays) {
        INFO(name);
        const Stored chapters = stored_file(name)["replay"]["chapters"];
        Session session = Session::watching(read_replay(fixture(name)), {.rewind_bytes = 0});
        std::set<std::size_t> seen;
        while (!session.at_end()) {
            seen.insert(session.playhead().cursor.chapter);
            session.tick();
        }
        CHECK(seen.size() == chapters.size());
        CHECK(session.simulation().now().count == chapters.back()["ends"].get<int>());
        CHECK(!broken_invariant(session.world()));
    }
}

TEST_CASE("an old replay says where it diverges, and waits where it once recharged") {
    Stored file = stored_file("format_1.replay");
    file["replay"]["chapters"][0]["inputs"][0]["input"] = "recharge bolt";
    const Recording recording = unpack_replay(data::compress(file.dump()), "old.replay");
    CHECK(recording.chapters()[0].inputs[0].input == "wait");
    const Divergence first = verify(recording).divergences.at(0);
    CHECK(first.resumed_at == recording.chapters()[1].begins);
}

TEST_CASE("a scenario's snapshot of an earlier format is converted") {
    const std::string snapshot = stored_world("format_2_act2.save").dump();
    CHECK_THROWS_AS(restore_snapshot(snapshot, *test::base_content()), reflect::Error);
    CHECK(migrations::restore_any_format(snapshot, *test::base_content()).resource<Run>().arena == 6);
}

} // namespace
} // namespace carom
