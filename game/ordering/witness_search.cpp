#include "game/ordering/witness_search.hpp"

#include "game/ordering/outcome.hpp"
#include "game/ordering/random_inputs.hpp"
#include "game/ordering/random_room.hpp"
#include "game/scenario/scenario_run.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace carom::ordering {
namespace {

// Small rooms go first, since they are quick to play and need little shrinking.
constexpr int small_rooms = 300;

// Many an order only decides whether something comes a tick late, which shows if the room ends on that tick.
// Failing a tick in which both steps act, it takes the last in which the first does.
std::optional<int> ticks_until_both_act(Simulation now, std::string_view first, std::string_view second) {
    std::optional<int> found;
    for (int ticks = 1; ticks <= (4 * one_turn.count) + 1; ++ticks) {
        now.clear_events();
        now.tick();
        if (std::ranges::count(now.events(), first, &Event::step) > 0) {
            found = ticks;
            if (std::ranges::count(now.events(), second, &Event::step) > 0) {
                break;
            }
        }
    }
    return found;
}

} // namespace

Scenario Rooms::read(std::string_view text) const {
    return parse_scenario("witness.toml", text, sources, content);
}

TrialRoom Rooms::generate(Random& dice, int tried) const {
    TrialRoom room = random_room(*content, dice, tried >= small_rooms);
    try {
        const bool steered = tried % 2 == 1;
        Simulation ended = add_random_inputs(room, read(room.text()), dice, !steered);
        if (steered) {
            room.idle = ticks_until_both_act(std::move(ended), first, second).value_or(room.idle);
        }
    } catch (const data::BadInput&) {
        // A made-up room may be refused, as for a status that its creature is immune to. It counts as tried.
        room.inputs.clear();
    }
    return room;
}

std::optional<schedule::Observation> Rooms::observe(const TrialRoom& room, const schedule::Plan& plan) const {
    try {
        const Scenario scenario = read(room.text());
        const ScenarioReport report = run_scenario(scenario, std::make_shared<const schedule::Plan>(plan));
        if (!report.passed()) {
            return std::nullopt;
        }
        schedule::Observation facts =
            Outset{&scenario.start, &scenario.cast}.outcome(report.simulation, report.events);
        for (schedule::Fact& fact : facts) {
            // In the middle of a turn, a difference may only mean that something comes one tick later.
            fact.minor = fact.minor || room.idle > 0;
        }
        return facts;
    } catch (const data::BadInput&) {
        return std::nullopt;
    } catch (const std::logic_error&) {
        // Out of order, a step may ask for a component that has gone.
        return std::nullopt;
    }
}

std::optional<FoundWitness> found_witness(const WitnessSearch& search, std::string_view first,
                                          std::string_view second) {
    const auto& finding = search.finding();
    if (!finding) {
        return std::nullopt;
    }
    const std::string room = finding->example.text();
    const Scenario scenario = search.subject().read(room);
    const schedule::Difference& telling = finding->differences.front();
    const std::string words = Outset{&scenario.start, &scenario.cast}.in_words(telling);
    return FoundWitness{
        std::string(first), std::string(second), words,
        fmt::format("# With {0} before {1}, {2}.\nname = \"{0} runs before {1}\"\n{3}\n[expect]\n{4}\n",
                    first, second, words, room, expectation_line(telling))};
}

std::string FoundWitness::doctest_case(const schedule::Plan& plan) const {
    return fmt::format(R"case(TEST_CASE("{0} runs before {1}") {{
    CHECK(schedule::{2}(*standard_plan(), "{0}", "{1}"));
    const Scenario witness = test::scenario_from(R"toml(
{3})toml");
    const ScenarioReport kept = run_scenario(witness);
    REQUIRE_MESSAGE(kept.passed(), kept.failures());
    const auto swapped = std::make_shared<const schedule::Plan>(standard_plan()->swapped("{0}", "{1}"));
    CHECK(run_scenario(witness, swapped).outcome() == schedule::Outcome::failed_expectation);
}}
)case",
                       first, second, plan.precedes(first, second) ? "precedes" : "runs_before", text);
}

std::string effort_text(const schedule::Effort& effort) {
    return fmt::format("{} rooms, of which {} could be played in both orders", effort.tried, effort.playable);
}

schedule::Challenge challenge_with(Rooms rooms, const schedule::Plan& plan, int most_rooms) {
    return [rooms = std::move(rooms), &plan, most_rooms](const schedule::Edge& edge) {
        const std::string_view first = plan.name(edge.before);
        const std::string_view second = plan.name(edge.after);
        WitnessSearch search({rooms.sources, rooms.content, std::string(first), std::string(second)}, plan,
                             first, second, 0);
        search.run([&](const schedule::Effort& effort) { return effort.tried >= most_rooms; });
        const std::optional<FoundWitness> found = found_witness(search, first, second);
        return found ? std::optional(found->difference) : std::nullopt;
    };
}

} // namespace carom::ordering
