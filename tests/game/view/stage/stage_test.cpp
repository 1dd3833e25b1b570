#include "game/view/stage/event_sounds.hpp"
#include "game/view/stage/shot_trails.hpp"
#include "tests/game/view/stage/staged_room.hpp"

namespace carom::view {
namespace {

constexpr std::string_view room = R"(
map = '''
############
#@...o...r.#
#..........#
#.K......d.#
#...m.m.m..#
#....m.m...#
############
'''
[legend]
"@" = { creature = "hero", items = ["bolt", "dagger"] }
o = { creature = "orc", hull = 40 }
r = { creature = "rat", hull = 1 }
K = { creature = "knight", facing = "e" }
d = { creature = "dummy" }
m = { trap = "mine" }
)";

using namespace staged;

struct StagedHall : RoomUnderTest {
    StagedHall() : RoomUnderTest(room) {}
};

struct StagedRoom : StageUnderTest {
    StagedRoom() : StageUnderTest(room) {}
};

TEST_CASE_FIXTURE(StagedHall, "the hero's zap is shown landing before anyone moves") {
    const std::span<const Event> events = first_tick_of(Intent::zap(item("bolt"), {5, 1}));
    const std::vector<int> wounds = times_shown<event::Wounded>(events);
    const std::vector<int> moves = times_shown<event::Moved>(events);
    REQUIRE_FALSE(wounds.empty());
    REQUIRE_FALSE(moves.empty());
    CHECK(moves.front() >= wounds.back() + 10);

    detail::DelayedEvents delayed;
    delayed.schedule(simulation.content(), events);
    const Entity orc = test::actor(scenario, "o");
    REQUIRE(simulation.world().get<Body>(orc).tile != Tile{5, 1});
    CHECK(delayed.unshown_changes(orc).tile == Tile{5, 1});
    CHECK(delayed.unshown_changes(orc).hull + simulation.world().get<Health>(orc).hull ==
          scenario.start.world().get<Health>(orc).hull);
}

TEST_CASE_FIXTURE(StagedHall, "a chain of traps goes off one after another, once the throw has landed") {
    const std::vector<int> bursts =
        times_shown<event::Sprung>(first_tick_of(Intent::throw_item(item("dagger"), {4, 4})));
    REQUIRE(bursts.size() == 5);
    CHECK(bursts.front() > 10);
    CHECK(std::ranges::adjacent_find(bursts, std::greater_equal()) == bursts.end());
}

TEST_CASE_FIXTURE(StagedRoom, "the stage holds the turn for a zap, lets go when hurried, and comes to rest") {
    CHECK_FALSE(stage.animating());
    stage.observe(simulation.world(), first_tick_of(Intent::zap(item("bolt"), {5, 1})));
    CHECK(stage.tempo() == Tempo::held);
    stage.hurry();
    CHECK(stage.tempo() != Tempo::held);
    CHECK(stage.animating());
    SUBCASE("in time") {
        settle();
    }
    SUBCASE("at once, after a jump") {
        stage.reset(simulation.world());
    }
    CHECK_FALSE(stage.animating());
}

TEST_CASE_FIXTURE(StagedRoom, "a shot that a knight sends back turns from red to gold") {
    const StageColours colours;
    test::play(simulation, "hit o physical=999", scenario.cast);
    test::play(simulation, "shoot 8,3 2,3 faction=horde");
    stage.observe(simulation.world(), simulation.events());
    tick();
    settle();
    Tile reached;
    simulation.world().each<Flight>([&](Entity, const Flight& flight) { reached = flight.ray.tile; });
    REQUIRE(reached.x > 3);
    REQUIRE(reached.x < 8);
    const media::Image coming = picture_of(reached);
    CHECK(count_of(coming, colours.threat) > 20);
    CHECK(count_of(coming, colours.turned) == 0);

    const auto is_turn = [](const Event& event) { return event.as<event::Reflected>() != nullptr; };
    for (int ticks = 0; std::ranges::none_of(simulation.events(), is_turn); ++ticks) {
        REQUIRE(ticks < one_turn.count);
        settle();
        tick();
    }
    // A turned shot ends within its tick, and the stage shows its way afterwards.
    int most_red = 0;
    int most_gold = 0;
    for (int frame = 0; frame < 100; ++frame) {
        stage.advance(0.01F);
        const media::Image going = picture_of({7, 3});
        most_red = std::max(most_red, count_of(going, colours.threat));
        most_gold = std::max(most_gold, count_of(going, colours.turned));
    }
    CHECK(most_red == 0);
    CHECK(most_gold > 20);
}

TEST_CASE_FIXTURE(StagedRoom, "shake, flashes and the palette each obey their switch") {
    stage.observe(simulation.world(), first_tick_of(Intent::throw_item(item("dagger"), {4, 4})));
    stage.hurry();
    const media::Image usual = picture();
    REQUIRE(picture() == usual);
    for (const StageOptions options :
         {StageOptions{.shake = false}, StageOptions{.flashes = false}, StageOptions{.colour_blind = true}}) {
        scene.options = options;
        CHECK_FALSE(picture() == usual);
    }
}

TEST_CASE_FIXTURE(StagedRoom, "pointing finds a body, and the wounds behind a forecast's number") {
    const Forecast forecast = Forecaster().forecast(simulation, Intent::zap(item("bolt"), {5, 1}));
    scene.forecast = &forecast;
    stage.draw(scene);
    const Rect orc = stage.camera().area_of({5, 1});
    const Picked on_body = stage.pick(simulation.world(), orc.centre());
    CHECK(on_body.body == test::actor(scenario, "o"));
    CHECK(on_body.forecast_events.empty());

    const Picked on_label = stage.pick(simulation.world(), {orc.centre().x, orc.y - 8});
    REQUIRE(on_label.forecast_events.size() == 1);
    CHECK(forecast.events[on_label.forecast_events[0]].as<event::Wounded>()->who.entity == on_body.body);
}

TEST_CASE_FIXTURE(StagedRoom, "the stage draws nothing outside its viewport, however small") {
    for (const Rect viewport : {Rect{40, 30, 200, 100}, Rect{40, 30, 3, 3}, Rect{40, 30, 0, 0}}) {
        constexpr Colour untouched = rgb(0x123456);
        canvas.clear(untouched);
        scene.viewport = viewport;
        CHECK(count_of(picture(), untouched) ==
              (384 * 224) - static_cast<int>(viewport.width * viewport.height));
    }
}

TEST_CASE("a trail bends where its shot did") {
    const std::vector<detail::Track::Corner> corners{{{0, 0}}, {{100, 0}}};
    const std::vector<detail::TrailPiece> pieces = detail::trace_back({100, 10}, corners, 4, 26);
    REQUIRE(pieces.size() == 2);
    CHECK(pieces[0].from.rounded() == Vec2{100, 6});
    CHECK(pieces[1].from.rounded() == Vec2{100, 0});
    CHECK(pieces[1].to.rounded() == Vec2{80, 0});
}

TEST_CASE("each bounce of a shot sounds higher than the last") {
    int last = -1;
    for (int bounces = 1; bounces <= 10; ++bounces) {
        const auto cue =
            detail::sound_of({test::base_content().get()}, {.what = event::Reflected{.bounces = bounces}});
        REQUIRE(cue);
        CHECK(base_media().sounds.contains(cue->name));
        CHECK(cue->semitones > last);
        last = cue->semitones;
    }
}

TEST_CASE_FIXTURE(StagedHall, "every sound that a fight asks for exists") {
    test::play(simulation, "shoot 8,3 2,3 faction=horde");
    for (const char* words :
         {"zap bolt 5,1", "throw dagger 4,4", "summon archer 1,2", "wait 4", "recall 1,2"}) {
        test::play(simulation, words);
    }
    std::map<std::string_view, bool> asked;
    for (const Event& event : simulation.events()) {
        if (const auto cue = detail::sound_of(detail::RoomFacts::of(simulation.world()), event)) {
            asked[cue->name] = base_media().sounds.contains(cue->name);
        }
    }
    CHECK(asked.size() >= 10);
    for (const auto& [name, exists] : asked) {
        CHECK_MESSAGE(exists, name);
    }
}

TEST_CASE_FIXTURE(StagedRoom, "a PNG that cannot be decoded is reported where it was named") {
    const Media broken{
        .sprites = {{"creature_rat", {.png = "\x89PNG and no more", .origin = {"mod.toml", 7}}}}};
    CHECK_THROWS_WITH_AS(Sprites(canvas, broken), doctest::Contains("mod.toml:7: cannot read the PNG"),
                         data::BadInput);
}

} // namespace
} // namespace carom::view
