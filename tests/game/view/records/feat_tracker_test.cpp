#include "game/bots/bot.hpp"
#include "game/content/load_content.hpp"
#include "game/history/save.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "game/model/goals.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/world_setup.hpp"
#include "game/view/records/feat_tracker.hpp"
#include "game/view/records/finest_shot.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace carom::test {
namespace {

Feats feats_with(const std::string& toml) {
    const data::Document document = parse_sources(with_text(base_sources(), "feats.toml", toml));
    return read_feats(document, *load_content(document));
}

// The shipped feats, following a run whose events are made up.
struct Tracked {
    explicit Tracked(const RunSetup& setup = {}) : world(start_run(*base_content(), setup)) {}

    void happen(const std::vector<Happening>& happenings, int turn = 0) {
        std::vector<Event> events;
        events.reserve(happenings.size());
        for (const Happening& what : happenings) {
            events.push_back({.tick = Tick() + (one_turn * turn), .serial = events.size() + 1, .what = what});
        }
        tracker.observe(world, events);
    }
    [[nodiscard]] bool has(const std::string& feat) const { return tracker.achieved().contains(feat); }
    [[nodiscard]] static Actor a(const char* kind) {
        return {.creature = base_content()->creatures.find(kind)};
    }
    [[nodiscard]] static event::Killed kill(const char* kind, bool captured = false) {
        return {.who = a(kind), .killer = {.side = base_content()->hero_side, .captured = captured}};
    }
    static const Feats& shipped() {
        static const Feats feats = feats_with("");
        return feats;
    }

    ecs::World world;
    view::FeatTracker tracker{shipped()};
};

TEST_CASE("there are twenty feats, one for each boss, and they lock only the two newest kits") {
    const Feats& feats = Tracked::shipped();
    CHECK(feats.size() >= 20);
    std::set<std::string> locked;
    std::set<std::string> named;
    for (const FeatDef& feat : feats) {
        locked.insert(feat.unlocks);
        named.insert(feat.of.begin(), feat.of.end());
    }
    CHECK(locked == std::set<std::string>{"", "astronomer", "duelist"});
    for (const ActDef& act : base_content()->run->acts) {
        for (const CreatureId boss : act.bosses) {
            CHECK(named.contains((*base_content())[boss].id));
        }
    }
}

TEST_CASE("a feat that cannot be earned, or that counts something unknown, is refused with its reason") {
    const auto refused = [](const std::string& keys, const char* reason) {
        CHECK_THROWS_WITH_AS(content_with("[feat.x]\ntask = 'x'\n" + keys), doctest::Contains(reason),
                             data::BadInput);
    };
    refused("at_most = { zaps = 0 }", "needs something to reach");
    refused("at_least = { kils = 1 }", "kills");
    refused("at_least = { kills = 1 }\nunlocks = 'duellist'", "duelist");
    refused("at_least = { kills = 1 }\nunlocks = 'sapper'\nkit = 'sapper'", "cannot need the kit");
}

TEST_CASE("an upper bound is judged over its own room") {
    Tracked run;
    run.happen({event::Spawned{Tracked::a("knight")}, event::ArenaEnded{true}});
    CHECK_FALSE(run.has("glass_alone"));
    ++run.world.resource<Run>().arena;
    run.happen({event::ArenaEnded{false}});
    CHECK_FALSE(run.has("glass_alone"));
    run.happen({event::Spawned{Tracked::a("rat")}, event::ArenaEnded{true}});
    CHECK(run.has("glass_alone"));
}

TEST_CASE("one kill by other means spoils a room of captured shots") {
    for (const bool pure : {true, false}) {
        Tracked run;
        run.happen(std::vector<Happening>(5, Tracked::kill("rat", true)));
        run.happen({Tracked::kill("rat", pure), event::ArenaEnded{true}});
        CHECK(run.has("borrowed_arrows") == pure);
    }
}

TEST_CASE("a turn's count starts again with the next turn, and a feat may need a kit") {
    const std::vector<Happening> three(3, Tracked::kill("rat"));
    for (const std::string kit : {"sapper", "marshal"}) {
        Tracked run({.kit = base_content()->run->kits.find(kit)});
        run.happen(three, 0);
        run.happen(three, 1);
        CHECK_FALSE(run.has("demolition"));
        run.happen(three, 1);
        CHECK(run.has("demolition") == (kit == "sapper"));
    }
}

TEST_CASE("a boss's feat is earned by the death of its last phase, and by no other") {
    Tracked run;
    run.happen({Tracked::kill("rat"), Tracked::kill("warlord_unshielded")});
    CHECK(run.has("outflanked"));
    CHECK_FALSE(run.has("regicide"));
}

TEST_CASE("a won run counts for the rungs up to its own, and a siege for nothing") {
    for (const RunSetup& setup :
         {RunSetup{.difficulty = {2}}, RunSetup{.difficulty = {3}}, RunSetup{Mode::siege}}) {
        Tracked run(setup);
        run.world.resource<Run>().phase = Phase::won;
        run.happen({event::ArenaEnded{true}});
        CHECK(run.has("keeper_of_the_light") == (setup.mode == Mode::run));
        CHECK(run.has("against_the_wind") == (setup.difficulty == DifficultyId{3}));
    }
}

TEST_CASE("a fused rune and a met goal are read from the run's state") {
    Tracked run;
    const Content& content = *base_content();
    run.world.resource<Goals>().main = {content.run->goals.find("slay")};
    run.happen({event::ArenaEnded{true}});
    CHECK_FALSE(run.has("other_business"));
    CHECK_FALSE(run.has("alloy"));
    const GoalId goal = content.run->goals.find("hold_out");
    run.world.resource<Goals>().main = {goal, content.run->goals[goal].needs};
    socket(run.world, {content.run->fusions.entries.at(0).makes}, content.hero, {});
    run.happen({event::ArenaEnded{true}});
    CHECK(run.has("other_business"));
    CHECK(run.has("alloy"));
}

TEST_CASE("a game that was saved and resumed has the counts and the best shot of one that was not") {
    // A ladder of feats for each count shows how far it has come.
    std::string toml;
    for (const char* count :
         {"kills", "summons", "adjustments", "captures", "multiplier", "kills_by_one_shot"}) {
        for (int value = 1; value <= 20; ++value) {
            toml += fmt::format("[feat.{0}_{1}]\ntask = 'x'\nat_least = {{ {0} = {1} }}\n", count, value);
        }
    }
    const Feats feats = feats_with(toml);
    Session whole(base_sources(), {base_content(), start_run(*base_content(), {.seed = 1})});
    Session resumed = whole;
    view::FeatTracker live(feats);
    const std::unique_ptr<Bot> bot = make_bot("planner");
    for (int inputs = 0; inputs < 50 && !whole.world().resource<Run>().over(); ++inputs) {
        const Input input = bot->decide(whole.simulation());
        REQUIRE_FALSE(whole.submit(input));
        live.observe(whole.world(), whole.events());
        while (!whole.simulation().hero_ready()) {
            whole.tick();
            live.observe(whole.world(), whole.events());
        }
        REQUIRE_FALSE(resumed.play(input));
        if (inputs == 2 || inputs == 25) {
            resumed = unpack_save(pack_save(resumed), "run.save", base_sources(), base_content());
        }
    }
    for (const char* feat :
         {"kills_2", "summons_1", "adjustments_1", "multiplier_2", "kills_by_one_shot_1"}) {
        CAPTURE(feat);
        CHECK(live.achieved().contains(feat));
    }
    view::FeatTracker later(feats);
    later.catch_up(resumed.recording());
    CHECK(later.achieved() == live.achieved());

    const std::optional<view::FinestShot> shot = view::find_finest_shot(resumed.recording());
    REQUIRE(shot);
    CHECK(shot->turn == view::find_finest_shot(whole.recording())->turn);
    CHECK(shot->machine.size() >= 2);
    CHECK(shot->paths.at(0).size() >= 3);
    Fixed wounds;
    for (const view::FinestShot::Piece& piece : shot->pieces) {
        wounds += piece.wound;
    }
    CHECK(wounds == shot->damage);
}

} // namespace
} // namespace carom::test
