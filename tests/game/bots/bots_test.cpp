#include "game/bots/playthrough.hpp"
#include "game/bots/room_reading.hpp"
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

Session begin_session(const RunSetup& setup, bool records = false) {
    return {base_sources(),
            Simulation(base_content(), start_run(*base_content(), setup)),
            {.records = records, .rewind_bytes = 0}};
}

std::string decision(std::string_view bot, const Simulation& simulation) {
    return to_words(make_bot(bot)->decide(simulation), simulation.content(), {});
}

TEST_CASE("every bot plays a run and a siege with no refusal, broken invariant or wrong forecast") {
    // Hardy, so that even the random bot lasts.
    const auto content = test::content_with(
        "creature.hero.hull = 10000\ncreature.lantern.hull = 10000\nrun.overtime_turns = 40");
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
        Session session = begin_session({.seed = 2, .kit = base_content()->run->kits.id_of(kit)});
        play_through(session, *make_bot("planner"), {.last_turn = 80});
        CHECK(session.world().resource<Run>().arena > 1);
    }
}

TEST_CASE("a bot sees neither the seed, the dice nor a wave that is not yet marked") {
    Session session = begin_session({.seed = 7});
    play_through(session, *make_bot("planner"), {.last_turn = 1});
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

// The first word of each of a bot's inputs in a fight. A summons also gives "turner" or "gunner".
struct Conduct {
    std::set<std::string> in_set_up;
    std::set<std::string> later;

    [[nodiscard]] bool ever(const std::string& word) const {
        return in_set_up.contains(word) || later.contains(word);
    }
};

// Over the opening turns of each kit.
Conduct conduct_of(std::string_view name, int last_turn = 15, std::uint64_t seed = 4) {
    Conduct conduct;
    for (const KitDef& kit : base_content()->run->kits) {
        Session session = begin_session({.seed = seed, .kit = base_content()->run->kits.id_of(kit)});
        const std::unique_ptr<Bot> bot = make_bot(name);
        while (run_turn(session.world()) < last_turn && !session.world().resource<Run>().over()) {
            const Input input = bot->decide(session.simulation());
            const Intent* intent = std::get_if<Intent>(&input);
            const bool free = session.simulation().setting_up() &&
                              (intent == nullptr || !session.simulation().takes_time(*intent));
            std::set<std::string>& words = free ? conduct.in_set_up : conduct.later;
            const std::string text = to_words(input, session.content(), {});
            if (!std::holds_alternative<Choice>(input) || text == "call_wave") {
                words.insert(text == "adjust undo" ? "undo" : text.substr(0, text.find(' ')));
            }
            if (intent != nullptr && intent->action == Action::summon) {
                words.insert(figures_of(session.world(), intent->spirit).turns_shots ? "turner" : "gunner");
            }
            if (intent != nullptr && intent->item && session.content()[intent->item].kind == ItemKind::wand) {
                words.insert(raises_mirrors(session.content()[intent->item]) ? "mirror" : "wand");
            }
            REQUIRE(!session.play(input));
        }
    }
    return conduct;
}

TEST_CASE("each bot keeps to what its name says, and does the rest") {
    const Conduct planner = conduct_of("planner");
    for (const std::string word : {"adjust", "spark", "wand", "turner", "gunner"}) {
        CAPTURE(word);
        REQUIRE(planner.ever(word));
    }
    const Conduct no_wands = conduct_of("no-wands");
    CHECK((!no_wands.ever("wand") && !no_wands.ever("mirror") && no_wands.ever("adjust")));
    const Conduct no_spirits = conduct_of("no-spirits");
    CHECK((!no_spirits.ever("summon") && no_spirits.ever("adjust")));
    const Conduct no_caroms = conduct_of("no-caroms");
    CHECK((!no_caroms.ever("adjust") && !no_caroms.ever("turner") && !no_caroms.ever("mirror")));
    CHECK((no_caroms.ever("gunner") && no_caroms.ever("spark") && no_caroms.ever("wand")));
    const Conduct turtle = conduct_of("turtle");
    CHECK((turtle.in_set_up.contains("adjust") && turtle.in_set_up.contains("summon")));
    CHECK(turtle.later == std::set<std::string>{"spark", "wait"});
    const Conduct rooted = conduct_of("rooted");
    CHECK((rooted.later.contains("adjust") && rooted.later.contains("spark")));
    Conduct idle = conduct_of("idle");
    idle.later.merge(idle.in_set_up);
    CHECK(idle.later == std::set<std::string>{"gunner", "summon", "turner", "wait"});
}

TEST_CASE("the random bot sparks, adjusts, undoes and calls waves") {
    // It calls a wave once in forty decisions, and is soon dead.
    Conduct random;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Conduct more = conduct_of("random", 40, seed);
        random.in_set_up.merge(more.in_set_up);
        random.later.merge(more.later);
    }
    for (const std::string word : {"spark", "adjust", "undo", "call_wave"}) {
        CAPTURE(word);
        CHECK(random.ever(word));
    }
}

TEST_CASE("a game with no recording of its past is measured from where it is taken up, and says so") {
    Session session = begin_session({.seed = 9});
    REQUIRE(play_through(session, *make_bot("planner"), {.last_turn = 5}).measured_from == 0);
    const Playthrough rest = play_through(session, *make_bot("planner"), {.last_turn = 8});
    CHECK(rest.measured_from == 5);
    CHECK(rest.measures.turns() == 3);
}

TEST_CASE("a bot's run that is saved and resumed ends as one played straight through") {
    constexpr int last_turn = 48;
    Session straight = begin_session({.seed = 9});
    const Playthrough whole = play_through(straight, *make_bot("planner"), {.last_turn = last_turn});
    REQUIRE(straight.world().resource<Run>().arena > 1);

    Session session = begin_session({.seed = 9}, true);
    Playthrough pieces;
    for (int turn = 0; turn <= last_turn; turn += 6) {
        session = unpack_save(pack_save(session), "save", base_sources(), base_content());
        pieces = play_through(session, *make_bot("planner"), {.last_turn = turn});
    }
    CHECK(session.simulation().hash() == straight.simulation().hash());
    CHECK(pieces.measures.actions == whole.measures.actions);
    CHECK(pieces.measured_from == 0);
    CHECK(pieces.measures.adjusted_turns == whole.measures.adjusted_turns);
    CHECK(pieces.measures.damage_by_source == whole.measures.damage_by_source);
    CHECK(pieces.measures.damage.routed == whole.measures.damage.routed);
}

} // namespace
} // namespace carom
