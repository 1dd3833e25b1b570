#include "game/scenario/puzzle.hpp"
#include "game/view/controller/slots.hpp"
#include "game/view/hud/slot_faces.hpp"
#include "game/view/input/wheel.hpp"
#include "game/view/screens/lessons.hpp"
#include "tests/game/view/proofread.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

void tap_on(Player& player, const std::string& name) {
    player.app().draw();
    const view::Ui& ui = player.app().ui();
    const auto hotspot = std::ranges::find(ui.hotspots(), name, &view::Hotspot::name);
    REQUIRE_MESSAGE(hotspot != ui.hotspots().end(), name);
    player.tap(ui.to_pixels(hotspot->area).centre());
    player.app().draw();
}

void tap_on_wait(Player& player) {
    tap_on(player, std::string(view::command_name(view::UiCommand::wait)));
}

void adjust_by_touch(Player& player, const Adjustment& wanted) {
    if (wanted.kind != AdjustKind::turn) {
        tap_on(player, "Pane");
    }
    if (wanted.kind == AdjustKind::move) {
        player.tap(player.pixel_of(wanted.from));
    }
    const auto& planned = player.session().world().resource<Adjustments>().planned;
    const auto is_there = [&] { return !planned.empty() && planned[0].tile == wanted.tile; };
    // A drag the way that something lies already plans nothing.
    for (const Direction way : all_directions) {
        if (!is_there()) {
            player.drag(wanted.tile, way, true);
        }
    }
    REQUIRE(is_there());
    const ecs::World& world = player.session().world();
    const bool glass = wanted.kind != AdjustKind::turn || !Arena(world).body_at(wanted.tile) ||
                       Arena(world).is_pane(Arena(world).body_at(wanted.tile));
    const bool mirror = is_mirror(world.resource<Map>().at(wanted.tile));
    for (int turns = 0; !mirror && eighths_between(planned[0].facing, wanted.facing) % (glass ? 4 : 8) != 0;
         ++turns) {
        REQUIRE(turns < 8);
        tap_on(player, "Turn");
    }
}

void act_by_touch(Player& player, const Intent& intent) {
    if (intent.action == Action::wait) {
        if (player.fight().aim().held().value_or(intent) != intent) {
            tap_on_wait(player);
        }
        tap_on_wait(player);
        return;
    }
    if (intent.action == Action::spark) {
        player.drag(player.hero(), intent.direction, true);
    } else if (intent.action == Action::move) {
        player.tap(player.pixel_of(player.hero() + offset_of(intent.direction)));
    } else {
        const ecs::World& world = player.session().world();
        tap_on(player, view::face_of(world, view::slot_for(world, intent).value()).name);
        if (player.fight().aim().action() != intent.action) {
            tap_on(player, "Turn");
        }
        if (intent.action == Action::summon) {
            player.drag(intent.tile, intent.direction, true);
        } else {
            player.tap(player.pixel_of(intent.tile));
        }
    }
    tap_on(player, "Fire");
}

TEST_CASE("every lesson and puzzle can be read and solved by touch alone, on a phone held either way") {
    for (const auto& [width, height] : {std::pair(390, 844), std::pair(844, 390)}) {
        Player player({.width = width, .height = height});
        const view::Library& library = player.shell().library;
        for (const view::Course course : {view::Course::tutorial, view::Course::puzzles}) {
            for (const std::string& file : view::lesson_files(course)) {
                INFO(file, " at ", width);
                view::begin_lesson(player.shell(), file);
                if (course == view::Course::puzzles) {
                    tap_on(player, "Hint");
                }
                proofread(player, "touch-" + std::filesystem::path(file).stem().string());
                const Answer answer =
                    written_answer(load_scenario(file, library.sources, library.content)).value();
                for (const Input& input : answer.inputs) {
                    const auto* intent = std::get_if<Intent>(&input);
                    intent != nullptr ? act_by_touch(player, *intent)
                                      : adjust_by_touch(player, std::get<Adjustment>(input));
                    player.fight().clock().hurry();
                    player.app().draw();
                }
                player.idle(1.5F);
                CHECK(player.sees("Well played"));
            }
        }
    }
}

TEST_CASE("a finger's first tap never spends a turn or calls a wave, and Wait keeps its place") {
    Player player({.launch = {.seed = 1}, .width = 390, .height = 844});
    tap_on(player, "Fire");
    player.idle(3);
    const auto inputs = [&] { return player.session().recording().chapters().back().inputs.size(); };
    const auto place_of_wait = [&] {
        const std::string name(view::command_name(view::UiCommand::wait));
        return std::ranges::find(player.app().ui().hotspots(), name, &view::Hotspot::name)->area;
    };
    const std::size_t before = inputs();
    const ecs::World& world = player.session().world();
    tap_on(player, view::face_of(world, view::fullest_wand(world).value()).name);
    player.tap(player.pixel_of(player.fight().aim().cursor().value()));
    const std::string call = view::face_of(world, {.command = view::UiCommand::call_wave}).name;
    tap_on(player, call);
    CHECK(inputs() == before);
    const platform::Rect wait = place_of_wait();
    tap_on(player, call);
    CHECK(inputs() == before + 1);
    CHECK(place_of_wait() == wait);
}

TEST_CASE("a tap takes no action but the one whose forecast is on show") {
    Room room({.width = 390, .height = 844}, workshop);
    Player& player = room.player;
    const auto now = [&] { return player.session().simulation().now(); };
    const Tick before = now();
    player.drag({6, 4}, Direction::n, true);
    REQUIRE(player.fight().aim().held() == Intent::spark(Direction::e));
    SUBCASE("Wait first puts the spark down") {
        tap_on_wait(player);
        CHECK(now() == before);
        CHECK(player.sees("IF YOU ADJUST AND WAIT"));
        tap_on_wait(player);
        player.idle(3);
        CHECK(now() > before);
    }
    SUBCASE("after Turn, the tile that was last tapped only aims again") {
        tap_on(player, "Turn");
        player.tap(player.pixel_of(Tile{6, 4}));
        player.idle(3);
        CHECK(now() == before);
    }
}

TEST_CASE("after a tap no prompt names a key, a click or the wheel") {
    Room room({.width = 1280, .height = 720}, workshop);
    room.player.drag({6, 4}, Direction::n, true);
    CHECK(room.player.sees("Tap"));
    for (const char* word : {"Click", "Wheel", "Enter", "Space"}) {
        CHECK_FALSE(room.player.sees(word));
    }
}

TEST_CASE("each notch of a wheel is a step however small it is reported, and a flick is a few") {
    view::Wheel wheel;
    std::uint32_t now = 1000;
    const auto steps = [&](int events, float notches, std::uint32_t apart) {
        int total = 0;
        now += 500;
        while (events-- > 0) {
            total += wheel.step(notches, now += apart);
        }
        return total;
    };
    CHECK(steps(5, 0.04F, 200) == 5);
    CHECK(steps(7, -1, 10) == -7);
    CHECK(steps(10, 0.02F, 16) == 1);
    CHECK(steps(90, 0.8F, 16) == view::Wheel::most_steps_a_burst);
}

TEST_CASE("the first window keeps its shape, and its frame stays on a small screen") {
    // 1920x1080 at 150%, less a task bar and a title bar.
    const platform::Rect place = platform::placed_within({0, 31, 1280, 641}, {1280, 720});
    CHECK(place.y == doctest::Approx(31));
    CHECK(place.bottom() == doctest::Approx(672));
    CHECK(place.width / place.height == doctest::Approx(16.0 / 9));
    CHECK(platform::placed_within({0, 0, 2560, 1400}, {1280, 720}).width == 1280);
}

} // namespace
} // namespace carom::test
