// The hunt with which docs/debugging.md opens, and stepping inside a step.
#include "engine/data/files.hpp"
#include "game/debug/panels/panels.hpp"
#include "tests/game/debug/debugged.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom::debug {
namespace {

using doctest::Contains;
using inspect::Stride;

struct SilentRelic {
    std::string text = data::read_file(test::source_dir() + "/docs/examples/silent_relic.toml");
    Scenario scenario = test::scenario_from(text);
    test::Debugged game{text};
    inspect::InspectedWorld& subject = game.state.subject();

    SilentRelic() {
        game.state.scenario = &scenario;
        game.play("give relic whetstone");
        game.play("spark e");
    }

    std::string next_stop() {
        subject.forward(Stride::stop);
        game.settle();
        return std::string(subject.stop());
    }
};

TEST_CASE_FIXTURE(SilentRelic,
                  "a relic that does nothing is hunted from an expectation to the condition that stops it") {
    CHECK(game.read(scenario_panel("")) == Contains("actors.d.hull"));
    CHECK(game.read(scenario_panel("")) == Contains("| 85 | 88"));

    go_to_last_change(game.state, scenario.expectations.at(0));
    game.settle();
    CHECK(subject.stop() == "Assault, step 4  Damage");
    CHECK(game.read(why_panel()) == Contains("x3, the shot's multiplier"));

    game.state.suspect = "relic:whetstone";
    const doctest::String answer = game.read(why_panel());
    CHECK(answer == Contains("It brings law:whetstone"));
    CHECK(answer == Contains("law:whetstone on_hit did not run: when.multiplier needs that"));
    CHECK(answer == Contains("x4"));
}

TEST_CASE_FIXTURE(SilentRelic,
                  "a shot that is fired, bent and spent within one step can be stopped at each contact") {
    const std::uint64_t played = game.session.simulation().hash();
    subject.seek({});
    subject.stop_kind = "contact";
    game.settle();
    const auto multiplier = [&] {
        REQUIRE(subject.world().count<Shot>() == 1);
        int found = 0;
        subject.world().each<Shot>([&](Entity, const Shot& shot) { found = shot.multiplier; });
        return found;
    };

    CHECK(doctest::String(next_stop().c_str()) == Contains("at 5,2"));
    CHECK(multiplier() == 1);
    CHECK(game.session.world().count<Shot>() == 0);
    game.state.click({5, 2});
    game.state.click({5, 2});
    next_stop();
    CHECK(multiplier() == 2);
    next_stop();
    next_stop();
    CHECK(multiplier() == 3);

    subject.back(Stride::stop);
    game.settle();
    CHECK(multiplier() == 2);

    subject.set({game.first("dummy"), "Health", "hull"}, "1");
    game.settle();
    CHECK(subject.notice().starts_with("Refused: time is stopped inside a step"));

    subject.forward(Stride::turn);
    game.settle();
    CHECK(game.session.simulation().hash() == played);
}

TEST_CASE_FIXTURE(SilentRelic, "the seven steps of a hit are stops, and the hull falls at the fourth") {
    subject.seek({});
    subject.stop_kind = "assault";
    game.settle();
    for (int step = 1; step <= 7; ++step) {
        CHECK(next_stop().starts_with("Assault, step " + std::to_string(step)));
        CHECK(subject.world().get<Health>(game.first("dummy")).hull == Fixed(step < 4 ? 100 : 88));
    }
    next_stop();
    CHECK(subject.notice() == "Refused: there is no such stop before the next input");
}

TEST_CASE_FIXTURE(SilentRelic,
                  "running back finds what was true only inside a step, and a hook by its name") {
    const auto last_time = [&](std::string_view words) {
        subject.seek(game.session.last_moment());
        game.settle();
        subject.run_back({inspect::Query::parse(words, subject.vocabulary())});
        game.settle();
        return doctest::String(subject.notice().c_str());
    };
    CHECK(last_time("Shot.multiplier == 2") == Contains("met pane"));
    CHECK(subject.world().get<Shot>(subject.selected()).multiplier == 2);
    CHECK(last_time("law:whetstone skipped") == Contains("did not run"));
    CHECK(last_time("command") == Contains("spawn_shot"));
    CHECK(last_time("law:whetstone ran") == Contains("has not happened since tick 0"));
}

TEST_CASE_FIXTURE(SilentRelic, "the entity list takes a breakpoint's words") {
    inspect::EntityList& list = game.state.inspector.entities;
    const auto search = [&](std::string words) {
        list.search_for(std::move(words));
        return game.read({"Entities", Dock::right, [&](DebugState&) { list.draw(subject); }});
    };
    search("Health.hull > 50 and Body.tile.x == 7");
    CHECK(list.matches() == std::vector{game.first("dummy")});
    CHECK(search("Health.hul > 50") == Contains("did you mean 'hull'"));
    search("pane");
    CHECK(list.matches().size() == 2);
}

} // namespace
} // namespace carom::debug
