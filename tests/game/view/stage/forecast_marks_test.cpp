#include "engine/core/random.hpp"
#include "game/view/stage/forecast_summary.hpp"
#include "game/view/stage/lane_hints.hpp"
#include "game/view/stage/plate_layout.hpp"
#include "tests/game/view/stage/staged_room.hpp"

namespace carom::view {
namespace {

using namespace staged;

constexpr std::string_view crowded_room = R"(
terms = "run"
panes = 5
map = '''
############
#.A.1..r.s.#
#.....rrr..#
#.@.2.rrr.s#
#..A...r...#
#.K...s..s.#
############
'''
[legend]
"@" = { creature = "hero", items = ["firebomb"] }
A = { creature = "archer" }
K = { creature = "knight", facing = "e" }
1 = { creature = "pane", facing = "se" }
2 = { creature = "pane", facing = "se" }
r = { creature = "rat" }
s = { creature = "slinger" }
)";

// A shot of the horde's is on its way to the hero, and the archer has a dummy to shoot.
constexpr std::string_view threatened_room = R"(
terms = "run"
map = '''
############
#@.........#
#..........#
#...e......#
#..........#
#.......A.d#
############
'''
[legend]
"@" = { creature = "hero" }
A = { creature = "archer" }
d = { creature = "dummy" }
e = { creature = "dummy" }
[content]
weapon.venom_bow = { warm_up = 2, cooldown = 10 }
)";
constexpr std::string_view threat = "shoot 7,1 1,1 faction=horde speed=30";

constexpr std::string_view approach = R"(
terms = "run"
set_up = true
map = '''
############
#..........#
#.@........#
#.L........#
#..........#
#.........s#
############
'''
[legend]
"@" = { creature = "hero" }
L = { creature = "lantern" }
s = { creature = "slinger" }
)";

TEST_CASE("a plate is laid clear of every creature and plate, within the view, or not at all") {
    const Rect view{10, 20, 480, 336};
    Random random = Random::stream(1, "plates");
    int placed = 0;
    int faults = 0;
    for (int room = 0; room < 20; ++room) {
        detail::PlateLayout layout(view, 48);
        std::vector<Rect> taken;
        for (int body = 0; body < 25; ++body) {
            taken.push_back(Rect::at(
                view.corner() + (platform::vec2(random.between(0, 9), random.between(0, 6)) * 48), {48, 48}));
            layout.keep_clear(taken.back());
        }
        for (const Rect& body : std::vector(taken)) {
            if (const std::optional<Rect> plate =
                    layout.place(platform::vec2(random.between(20, 70), 20), body, 2.5F)) {
                ++placed;
                faults += static_cast<int>(
                    std::ranges::count_if(taken, [&](const Rect& other) { return other.overlaps(*plate); }));
                faults += view.contains(plate->corner()) &&
                                  view.contains(plate->corner() + plate->size() - Vec2{1, 1})
                              ? 0
                              : 1;
                taken.push_back(*plate);
            }
        }
    }
    CHECK(placed > 450);
    CHECK(faults == 0);
}

TEST_CASE(
    "in a crowded turn every wounded creature has a plate, which covers no creature and no other plate") {
    StageUnderTest room(crowded_room, 576, 336);
    const Forecast forecast =
        Forecaster().forecast(room.simulation, Intent::throw_item(room.item("firebomb"), {6, 2}));
    room.scene.forecast = &forecast;
    room.stage.draw(room.scene);
    const std::vector<Rect> plates = room.stage.plates();
    const std::size_t touched =
        detail::summarise(room.simulation.content(), forecast, nullptr).outcomes.size();
    REQUIRE(touched >= 5);
    CHECK(plates.size() >= touched);
    for (const Rect& plate : plates) {
        CHECK(std::ranges::count_if(plates, [&](const Rect& other) { return other.overlaps(plate); }) == 1);
        room.simulation.world().each<Body>([&](Entity, const Body& body) {
            CHECK_FALSE(room.stage.camera().area_of(body.tile).inset(6).overlaps(plate));
        });
    }
}

TEST_CASE("a routed path has one label, which is at its end") {
    StageUnderTest room(three_panes);
    const Forecast forecast = Forecaster().forecast(room.simulation, Intent::spark(Direction::e));
    REQUIRE(forecast.paths.size() == 1);
    REQUIRE(forecast.paths[0].vertices.back().multiplier == 4);
    room.scene.forecast = &forecast;
    room.stage.draw(room.scene);
    REQUIRE(room.stage.plates().size() == 1);
    CHECK(room.stage.plates()[0].overlaps(room.stage.camera().area_of({7, 1}).inset(-8)));
}

TEST_CASE("a hit is labelled with the multiplier that the shot had then") {
    RoomUnderTest room(R"(
        terms = "run"
        map = ['#######', '#@.q..#', '#..d..#', '#..q.e#', '#######']
        legend."@" = { creature = "hero", runes = ["pierce"] }
        legend.q = { creature = "pane", facing = "se" }
        legend.d = { creature = "dummy" }
        legend.e = { creature = "dummy" }
    )");
    const Forecast forecast = Forecaster().forecast(room.simulation, Intent::spark(Direction::e));
    const auto outcomes = detail::summarise(room.simulation.content(), forecast, nullptr).outcomes;
    CHECK(outcomes.at(test::actor(room.scenario, "d")).multiplier == 2);
    CHECK(outcomes.at(test::actor(room.scenario, "e")).multiplier == 3);
}

TEST_CASE("the forecast keeps the damage of poison apart from that of hits") {
    RoomUnderTest room(threatened_room);
    test::play(room.simulation, "afflict e poison", room.scenario.cast);
    test::play(room.simulation, "wait");
    const Forecast forecast = Forecaster().forecast(room.simulation, Intent::wait());
    const Content& content = room.simulation.content();
    const detail::ForecastOutcomes outcomes = detail::summarise(content, forecast, nullptr).outcomes;
    const detail::ForecastOutcome& poisoned = outcomes.at(test::actor(room.scenario, "e"));
    CHECK(poisoned.lingering == Fixed(5));
    CHECK(content[poisoned.lingering_from].id == "status:poison");
    CHECK(outcomes.at(test::actor(room.scenario, "d")).lingering == Fixed());
}

TEST_CASE("a threat is red as far as the pane that takes it, and gold from there on") {
    StageUnderTest room(threatened_room, 576, 336);
    test::play(room.simulation, threat);
    room.scene.adjustments = {Adjustment::place({4, 1}, Direction::ne)};
    const Forecast forecast =
        Forecaster().forecast(room.simulation, Intent::wait(), room.scene.adjustments[0]);
    room.scene.forecast = &forecast;
    const StageColours colours;
    CHECK(count_of(room.picture_of({6, 1}), colours.threat) > 20);
    CHECK(count_of(room.picture_of({4, 2}), colours.turned) > 20);
    CHECK(count_of(room.picture_of({2, 1}), colours.threat) == 0);
}

TEST_CASE("what would happen anyway is dimmed, except for harm to our side") {
    RoomUnderTest room(threatened_room);
    test::play(room.simulation, threat);
    const Content& content = room.simulation.content();
    const Entity hero = room.simulation.world().resource<Party>().hero;
    const Forecast waiting = Forecaster().forecast(room.simulation, Intent::wait());
    REQUIRE(waiting.hero_damage > Fixed());

    const detail::ForecastSummary idle = detail::summarise(content, waiting, &waiting);
    CHECK_FALSE(idle.outcomes.at(hero).dimmed);
    CHECK(idle.spared.empty());
    for (const detail::ForecastLine& line : idle.lines) {
        CHECK(line.dimmed != line.hurts_us);
    }

    const Forecast bent =
        Forecaster().forecast(room.simulation, Intent::wait(), Adjustment::place({4, 1}, Direction::ne));
    const detail::ForecastSummary summary = detail::summarise(content, bent, &waiting);
    CHECK(summary.outcomes.at(test::actor(room.scenario, "d")).dimmed);
    CHECK_FALSE(summary.outcomes.at(test::actor(room.scenario, "e")).dimmed);
    REQUIRE(summary.spared.size() == 1);
    CHECK(summary.spared[0].force == waiting.hero_damage);
}

TEST_CASE("each setting of a pane has its own picture, and so has the ghost of an adjustment") {
    StageUnderTest room(three_panes);
    std::vector<media::Image> pictures{room.picture_of({3, 2})};
    for (const Direction setting : pane_settings) {
        room.scene.adjustments = {Adjustment::move({4, 1}, {3, 2}, setting)};
        const media::Image picture = room.picture_of({3, 2});
        CHECK(std::ranges::find(pictures, picture) == pictures.end());
        pictures.push_back(picture);
    }
    const Colour glass = rgb(0x54d8ea);
    CHECK(count_of(room.picture_of({4, 1}), glass) == 0);
    room.scene.adjustments = {};
    CHECK(count_of(room.picture_of({4, 1}), glass) > 0);
}

TEST_CASE("a spirit that faces one way serves that lane, followed through the panes") {
    const RoomUnderTest room(three_panes);
    const std::vector<detail::Lane> lanes = detail::lanes_served(
        room.simulation.world(), room.simulation.content().creatures.find("vane"), {2, 1}, Direction::e);
    REQUIRE(lanes.size() == 1);
    CHECK(lanes.front().back().tile == Tile{7, 1});
}

} // namespace
} // namespace carom::view
