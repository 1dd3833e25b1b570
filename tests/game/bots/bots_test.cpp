#include "game/bots/playthrough.hpp"
#include "game/bots/survey.hpp"
#include "game/history/save.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/start.hpp"
#include "game/words/input_words.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <set>

namespace carom {
namespace {

using test::base_content;
using test::base_sources;

Session begin(const RunSetup& setup, bool records = false) {
    return {base_sources(),
            Simulation(base_content(), start_run(*base_content(), setup)),
            {.records = records, .rewind_bytes = 0}};
}

std::string decision(std::string_view bot, const Simulation& simulation) {
    return to_words(make_bot(bot)->decide(simulation), simulation.content(), {});
}

TEST_CASE("every bot plays a run and a siege with no refusal, broken invariant or wrong forecast") {
    // Hardy, so that even the random bot lasts.
    const auto content = test::content_with("creature.hero.hull = 10000\ncreature.lantern.hull = 10000");
    for (const std::string_view name : bot_names()) {
        for (const Mode mode : {Mode::run, Mode::siege}) {
            CAPTURE(name);
            Session session({}, Simulation(content, start_run(*content, {.mode = mode, .seed = 5})),
                            {.records = false});
            const Playthrough play =
                play_through(session, *make_bot(name), {.last_turn = 40, .verify = true});
            CHECK(play.result == RunResult::stopped);
            CHECK(play.faults == std::vector<std::string>{});
            CHECK(play.forecast_mismatches == 0);
        }
    }
    CHECK(make_bot("nobody") == nullptr);
}

TEST_CASE("the planner clears the first arena with every kit") {
    for (const KitDef& kit : base_content()->run->kits) {
        CAPTURE(kit.id);
        Session session = begin({.seed = 2, .kit = base_content()->run->kits.id_of(kit)});
        play_through(session, *make_bot("planner"), {.last_turn = 80});
        CHECK(session.world().resource<Run>().arena > 1);
    }
}

TEST_CASE("the planner steps out of the way of a shot that would kill it") {
    Simulation simulation = test::simulation_from(R"(
        map = ["#######", "#.....#", "#....@#", "#.....#", "#######"]
        spirits = []
        legend."@" = { creature = "hero", hull = 5 }
    )");
    test::play(simulation, "shoot 1,2 5,2 faction=horde");
    Simulation waiting = simulation;
    test::play(waiting, "wait");
    REQUIRE(waiting.party_fallen());
    test::play(simulation, decision("planner", simulation));
    CHECK(!simulation.party_fallen());
}

TEST_CASE("a bot sees neither the seed, the dice nor a wave that is not yet marked") {
    Session session = begin({.seed = 7});
    play_through(session, *make_bot("planner"), {.last_turn = 3});
    REQUIRE(coming_wave(session.world())->marked.empty());

    ecs::World other = session.world();
    other.resource<Run>().seed = 8;
    other.resource<Dice>().magic = Random::stream(8, "magic");
    for (Wave& wave : other.resource<Waves>().coming) {
        wave.newcomers.assign(
            9, {base_content()->creatures.find("cruiser"), other.resource<Waves>().gates.front()});
    }
    const Simulation changed(base_content(), other);
    REQUIRE(changed.hash() != session.simulation().hash());
    CHECK(as_seen(changed).hash() == as_seen(session.simulation()).hash());
    CHECK(decision("planner", changed) == decision("planner", session.simulation()));
}

TEST_CASE("each bot keeps to what its name says") {
    const auto actions_of = [](std::string_view name) {
        Session session = begin({.seed = 4});
        const std::unique_ptr<Bot> bot = make_bot(name);
        std::set<Action> actions;
        while (run_turn(session.world()) < 25 && !session.world().resource<Run>().over()) {
            const Input input = bot->decide(session.simulation());
            if (const Intent* intent = std::get_if<Intent>(&input)) {
                const bool uses_wand = intent->item && session.content()[intent->item].kind == ItemKind::wand;
                actions.insert(uses_wand ? Action::zap : intent->action);
            }
            REQUIRE(!session.play(input));
        }
        return actions;
    };
    const std::set<Action> planner = actions_of("planner");
    REQUIRE((planner.contains(Action::zap) && planner.contains(Action::summon)));
    CHECK(!actions_of("no-wands").contains(Action::zap));
    CHECK(!actions_of("no-spirits").contains(Action::summon));
    CHECK(actions_of("idle") == std::set{Action::wait, Action::summon});
}

TEST_CASE("a bot's run that is saved and resumed ends as one played straight through") {
    constexpr int last_turn = 48;
    Session straight = begin({.seed = 9});
    const Playthrough whole = play_through(straight, *make_bot("planner"), {.last_turn = last_turn});
    REQUIRE(straight.world().resource<Run>().arena > 1);

    Session session = begin({.seed = 9}, true);
    Playthrough pieces;
    for (int turn = 0; turn <= last_turn; turn += 6) {
        session = unpack_save(pack_save(session), "save", base_sources(), base_content());
        pieces = play_through(session, *make_bot("planner"), {.last_turn = turn});
    }
    CHECK(session.simulation().hash() == straight.simulation().hash());
    CHECK(pieces.actions == whole.actions);
    CHECK(pieces.waits == whole.waits);
}

} // namespace
} // namespace carom
