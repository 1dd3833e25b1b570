#include "engine/data/problems.hpp"
#include "game/history/mid_tick.hpp"
#include "game/model/resources.hpp"
#include "game/why/labels.hpp"
#include "tests/game/debug/debugged.hpp"

namespace carom::debug {
namespace {

using doctest::Contains;
using test::Debugged;

constexpr std::string_view range = R"(
map = '''
##########
#a....d..#
#h.......#
##########
'''
[legend]
a = { creature = "archer" }
d = { creature = "dummy", hull = 1000 }
h = { creature = "hero", hull = 200 }
[content]
weapon.venom_bow = { warm_up = 2, cooldown = 10 }
)";

inspect::Query condition(const Debugged& game, std::string_view words) {
    return inspect::Query::parse(words, game.state.subject().vocabulary());
}

void break_on(Debugged& game, std::string_view words) {
    game.state.subject().breakpoints.push_back({condition(game, words)});
    game.settle();
}

void run_on_to(Debugged& game, Tick tick) {
    game.state.subject().set_paused(false);
    while (game.session.moment().tick < tick) {
        game.session.tick();
    }
    game.settle();
}

TEST_CASE("a comparison breaks inside the step that makes it true, and not again while it stays so") {
    Debugged game(range);
    const Entity dummy = game.first("dummy");
    const auto hull = [&] { return game.state.world().get<Health>(dummy).hull; };
    break_on(game, "health.hull<985 and Creature.kind = dummy");
    game.play("wait 12");
    REQUIRE(game.state.subject().paused());
    CHECK(next_step_name(game.session.simulation()) == "collision");
    CHECK(game.state.subject().stop() == "Assault, step 4  Damage");
    CHECK(game.session.world().get<Health>(dummy).hull >= Fixed(985));
    CHECK(game.state.selected() == dummy);
    CHECK(game.state.subject().notice().starts_with(
        "Stopped at 'Health.hull < 985 and Creature.kind == dummy', for dummy"));
    const Fixed at_the_stop = hull();
    CHECK(at_the_stop < Fixed(985));

    run_on_to(game, Tick{144});
    CHECK(!game.state.subject().paused());
    CHECK(hull() < at_the_stop);
}

TEST_CASE("a breakpoint on somebody passes over everybody else") {
    Debugged game(range);
    break_on(game, "hero damage");
    break_on(game, "hero Health.hull changes");
    game.play("wait 6");
    REQUIRE(!game.state.chronicle.hits().empty());
    CHECK(!game.state.subject().paused());
    game.play("hit hero fire=1");
    CHECK(game.state.subject().paused());
}

TEST_CASE("running backwards finds each earlier change in turn, however long ago") {
    Debugged game(range);
    const Entity hero = game.first("hero");
    game.play("move e");
    game.play("wait");
    game.play("set hero Body.tile.x 5");
    game.play("wait 60");
    break_on(game, "hero Body.tile changes");
    const auto run_back = [&] {
        game.state.subject().run_back(game.state.subject().break_queries());
        game.settle();
        return game.session.world().get<Body>(hero).tile;
    };
    CHECK(run_back() == Tile{5, 2});
    CHECK(game.session.moment() == Moment{Tick{24}});
    CHECK(doctest::String(game.state.subject().notice().c_str()) == Contains("by 'set"));
    CHECK(run_back() == Tile{2, 2});
    CHECK(game.session.moment() == Moment{Tick{0}, 2});
    run_back();
    CHECK(game.session.moment() == Moment{Tick{0}, 2});
    CHECK(game.state.subject().notice().ends_with(
        "Body.tile changes' has not happened since tick 0, where the record begins."));
}

TEST_CASE("a field can be edited where a breakpoint stops, and the edit is listed at that step") {
    Debugged game(range);
    const Entity dummy = game.first("dummy");
    break_on(game, "Contacts.shots.size > 0");
    game.play("wait 6");
    REQUIRE(next_step_name(game.session.simulation()) == "collision");
    const Moment stop = game.session.moment();
    game.state.subject().set({dummy, "Health", "hull"}, "1");
    game.settle();
    CHECK(game.state.subject().notice().empty());
    CHECK(game.state.chronicle.book().when(game.state.chronicle.occurrences().back()) == Instant{stop, 0, 1});
    CHECK(game.state.subject().changes().back().step == "input");

    game.state.subject().breakpoints.clear();
    game.state.subject().step_forward();
    game.settle();
    CHECK(game.session.world().has<Dying>(dummy));
}

TEST_CASE("a condition that cannot be read says why") {
    const Debugged game(range);
    const auto says = [&](std::string_view words, const char* cause) {
        CAPTURE(words);
        CHECK_THROWS_WITH_AS(condition(game, words), Contains(cause), reflect::Error);
    };
    says("", "a field is missing");
    says("Helth.hull < 3", "did you mean 'Health'");
    says("Health.hul < 3", "did you mean 'hull'");
    says("Health.hull.x < 3", "has no field 'x'");
    says("Health.hull <", "the form is");
    says("Health.hull < 3 and", "a field is missing");
    says("Health.hull <> 3", "comparison");
    says("Health.hull < lots", "lots");
    says("Body.tile == 3", "not a single value");
    says("Creature.kind == orck", "orck");
    says("Statuses.stacks[x].tier > 1", "not an element");
    says("hero Purse.amounts[0] > 1", "belongs to the world");
    says("it kill", "nobody");
    says("kil", "did you mean 'kill'");
    CHECK(condition(game, "Statuses.stacks[0].tier>=2").words() == "Statuses.stacks[0].tier >= 2");
}

} // namespace
} // namespace carom::debug
