#include "game/model/run.hpp"
#include "game/view/stage/best_shot.hpp"
#include "game/view/stage/event_sounds.hpp"
#include "tests/game/view/stage/staged_room.hpp"

namespace carom::view {
namespace {

using namespace staged;

constexpr std::string_view boss_room = R"(
terms = "run"
set_up = true
map = '''
############
#..........#
#..........#
#..........#
#@.......B.#
#..........#
############
'''
[legend]
"@" = { creature = "hero" }
B = { creature = "king" }
[content]
creature.king = { extends = "dummy", boss = true, sprite = "creature_rat_king" }
)";

TEST_CASE("a long shot is shown turner by turner, on a rising note, and wounds only when it arrives") {
    RoomUnderTest room(three_panes);
    const std::span<const Event> events = room.first_tick_of(Intent::spark(Direction::e));
    const std::vector<int> turns = times_shown<event::Reflected>(events);
    const std::vector<int> wounds = times_shown<event::Wounded>(events);
    REQUIRE(turns.size() == 3);
    REQUIRE(wounds.size() == 1);
    CHECK(turns[0] > 0);
    CHECK(turns[1] > turns[0] + 4);
    CHECK(turns[2] - turns[1] > turns[1] - turns[0]);
    CHECK(wounds[0] > turns[2] + 10);

    int last = -1;
    for (const Event& event : events) {
        if (event.as<event::Reflected>() != nullptr) {
            const auto cue = detail::sound_of(detail::RoomFacts::of(room.simulation.world()), event);
            REQUIRE(cue);
            CHECK(cue->semitones > std::exchange(last, cue->semitones));
        }
    }
}

TEST_CASE("a block, and a prism's copy, wait for the shot that causes them") {
    SUBCASE("a block") {
        RoomUnderTest room(std::string(three_panes) + "[content.creature.dummy]\narmor_flat = 1000\n");
        const std::span<const Event> events = room.first_tick_of(Intent::spark(Direction::e));
        const std::vector<int> blocks = times_shown<event::Blocked>(events);
        REQUIRE(blocks.size() == 1);
        CHECK(blocks[0] > times_shown<event::Reflected>(events).back());
    }
    SUBCASE("a copy") {
        RoomUnderTest room(three_panes);
        test::play(room.simulation, "place 6,3 creature=prism");
        const std::span<const Event> events = room.first_tick_of(Intent::spark(Direction::e));
        const std::vector<int> shots = times_shown<event::Fired>(events);
        REQUIRE(shots.size() > 1);
        CHECK(shots[1] == times_shown<event::Reflected>(events).at(2));
    }
}

TEST_CASE("a routed shot is slow enough to be counted, every time, but a siege does not wait for it") {
    StageUnderTest room(three_panes);
    const float held = room.play_turn(Intent::spark(Direction::e));
    CHECK(held > 0.4F);
    CHECK(held < 0.8F);
    const float held_again = room.play_turn(Intent::spark(Direction::e));
    CHECK(held_again > 0.4F);
    CHECK(held_again <= held);

    ecs::World world = room.simulation.world();
    world.resource<Run>().mode = Mode::siege;
    room.stage.reset(world);
    room.stage.observe(world, room.first_tick_of(Intent::spark(Direction::e)));
    CHECK(room.wait_while_held() < 0.15F);
}

TEST_CASE("the best shot is the one that did most, and a lesser one does not replace it") {
    RoomUnderTest room(three_panes);
    detail::BestShot best;
    const auto spark_is_best = [&](Direction lane) {
        const bool bettered =
            best.consider(room.simulation.world(), room.first_tick_of(Intent::spark(lane)), {});
        room.simulation.finish_turn();
        return bettered;
    };
    const auto damage_dealt = [&] {
        Fixed damage;
        for (const Event& event : room.simulation.events()) {
            const auto* wounded = event.as<event::Wounded>();
            damage += wounded != nullptr ? wounded->wound.taken() : Fixed();
        }
        return damage;
    };
    CHECK_FALSE(spark_is_best(Direction::s));
    CHECK(spark_is_best(Direction::e));
    const std::string wanted = "\u00d74 for " + to_string(damage_dealt()) + " damage";
    CHECK(best.text() == wanted);

    test::play(room.simulation, "place 4,2 creature=dummy");
    CHECK_FALSE(spark_is_best(Direction::e));
    REQUIRE(damage_dealt() > Fixed());
    CHECK(best.text() == wanted);
}

TEST_CASE("the best shot is shown again in the room as it was, until it ends or is skipped") {
    StageUnderTest room(three_panes);
    room.stage.show_best_shot();
    CHECK_FALSE(room.stage.showing_best_shot());

    room.play_turn(Intent::spark(Direction::e));
    test::play(room.simulation, "adjust move 4,1 2,2 n");
    room.play_turn(Intent::wait());
    room.settle();
    const Colour glass = rgb(0x54d8ea);
    REQUIRE(count_of(room.picture_of({4, 1}), glass) == 0);

    room.stage.show_best_shot();
    for (int frame = 0; frame < 12; ++frame) {
        room.stage.advance(0.05F);
    }
    REQUIRE(room.stage.showing_best_shot());
    CHECK(count_of(room.picture_of({4, 1}), glass) > 0);
    SUBCASE("it ends") {
        CHECK(room.wait_while_held() > 1);
    }
    SUBCASE("a key skips it") {
        room.stage.hurry();
    }
    SUBCASE("the room changes") {
        room.stage.reset(room.simulation.world());
    }
    CHECK_FALSE(room.stage.showing_best_shot());
    CHECK(count_of(room.picture_of({4, 1}), glass) == 0);
}

TEST_CASE(
    "a boss stands two tiles high under a named bar, and both its entrance and its death take their time") {
    StageUnderTest room(boss_room);
    CHECK(room.stage.animating());
    room.settle();
    const StageColours colours;
    CHECK(count_of(room.picture_of({5, 0}), colours.threat) == 0);
    test::play(room.simulation, "set world Adjustments.setting_up false");
    CHECK(count_of(room.picture_of({5, 0}), colours.threat) > 20);
    const auto outlined = [&] {
        const media::Image above = room.picture_of({9, 3});
        return std::ranges::count_if(above.pixels(),
                                     [](Colour pixel) { return pixel.red < 24 && pixel.green < 24; });
    };
    CHECK(outlined() > 20);

    test::play(room.simulation, "hit B physical=100000", room.scenario.cast);
    room.stage.observe(room.simulation.world(), room.simulation.events());
    CHECK(room.wait_while_held() > 0.8F);
    room.settle();
    CHECK(outlined() == 0);
    CHECK(count_of(room.picture_of({5, 0}), colours.threat) == 0);
}

TEST_CASE("panes and bosses have sounds, and a pane that is picked up does not sound smashed") {
    const RoomUnderTest room(boss_room);
    const auto facts = detail::RoomFacts::of(room.simulation.world());
    const Actor boss{.creature = facts.content->creatures.find("king")};
    std::set<std::string_view> names;
    for (const Happening& what : std::vector<Happening>{event::Adjusted{}, event::Smashed{},
                                                        event::Spawned{boss}, event::Killed{boss}}) {
        const auto cue = detail::sound_of(facts, {.what = what});
        REQUIRE(cue);
        CHECK(base_media().sounds.contains(cue->name));
        names.insert(cue->name);
    }
    CHECK(names.size() == 4);
    CHECK(detail::sound_of(facts, {.what = event::Smashed{.by = facts.hero}})->name != "smash");
}

} // namespace
} // namespace carom::view
