#include "game/scenario/scenario_run.hpp"
#include "game/why/why.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <ranges>

namespace carom::why {
namespace {

using doctest::Contains;

// What is said of a suspect in the last hit, when two sparks are bent once into a dummy.
doctest::String inquest(std::string_view suspect, const std::string& content,
                        const std::string& first_input = "wait") {
    const Scenario scenario = test::scenario_from(R"(
        terms = "run"
        map = """
        @.p.q
        ..d.e
        """
        inputs = [")" + first_input + R"(", "spark e", "spark e"]
        [legend]
        "@" = { creature = "hero" }
        p = { creature = "pane", facing = "se" }
        q = { creature = "pane", facing = "se", runes = ["edge"] }
        d = { creature = "dummy", hooks = ["near"] }
        e = { creature = "dummy", hooks = ["far"] }
        [content.ability]
        far.on_struck.effects = [{ do = "more", amount = 1 }]
        )" + content);
    const ScenarioReport report = run_scenario(scenario, standard_plan(), Tracing::on);
    Casebook book;
    book.add_input(report.notes, {});
    const auto hit = std::ranges::find_if(std::views::reverse(report.notes), &Note::is<AssaultTrace>);
    REQUIRE(hit != report.notes.rend());
    return outline(why_not({book, report.simulation.world()}, hit->id, suspect)).c_str();
}

constexpr const char* smoke = "effects = [{ do = 'animate', animation = 'smoke' }]";

TEST_CASE(
    "a hook that was consulted says that it ran, or names the condition, limit or cooldown that stopped it") {
    const auto with = [](const std::string& keys) {
        return inquest("ability:near", "near.on_struck = { " + keys + smoke + " }");
    };
    CHECK(with("") == Contains("ability:near on_struck ran animate"));
    CHECK(with("when = { multiplier = 3 }, ") == Contains("did not run: when.multiplier needs that"));
    CHECK(with("unless = { shot = true }, ") == Contains("did not run: unless.shot stops it if"));
    CHECK(with("limit = 1, ") == Contains("its limit of 1 is used up"));
    CHECK(with("cooldown = 5, ") == Contains("its cooldown lasts until tick 72"));
}

TEST_CASE("a hook that was never consulted says what kept it out") {
    const std::string near = std::string("near.on_death.") + smoke;
    CHECK(inquest("ability:near", near) == Contains("on_death was never consulted: the victim lived"));
    CHECK(inquest("ability:far", near) == Contains("that is a victim's hook, and the ability is on dummy"));
    CHECK(inquest("ability:near", std::string("near.on_hit.") + smoke) ==
          Contains("that is an attacker's hook"));
    CHECK(inquest("ability:thorns", near) == Contains("nobody in the room has the ability"));
    CHECK(inquest("rune:edge", near) == Contains("which neither fired nor turned this shot"));
    CHECK(inquest("rune:frost", near) == Contains("nothing in the room has the rune"));
    CHECK(inquest("law:whetstone", near) == Contains("the law is not in force"));
    CHECK(inquest("relic:whetstone", near) == Contains("You do not have it"));
    CHECK(inquest("relic:soul_jar", near, "give relic soul_jar") ==
          Contains("on_kill was never consulted: the victim lived"));
    CHECK(inquest("relic:bramble_crown", near, "give relic bramble_crown") ==
          Contains("It gives ability:brambles to each spirit"));
}

} // namespace
} // namespace carom::why
