#include "game/bots/bot.hpp"
#include "game/debug/debugger.hpp"
#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/view/controller/targets.hpp"
#include "game/view/screens/lessons.hpp"
#include "tests/game/view/player.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::Device;
using view::UiCommand;

constexpr std::string_view quiet_room = R"(
map = '''
###########
#.........#
#.........#
#...@...d.#
#.........#
#.......e.#
###########
'''
spirits = ["knight"]
[legend]
"@" = { creature = "hero", items = ["bolt"] }
d = { creature = "dummy" }
e = { creature = "dummy" }
)";

struct Room {
    explicit Room(Seat seat = {}) : player(seated(std::move(seat))) {}

    Seat seated(Seat seat) const {
        folder.write("room.toml", quiet_room);
        seat.launch.scenario = folder / "room.toml";
        return seat;
    }
    std::size_t inputs() { return player.session().recording().chapters().back().inputs.size(); }

    ScratchFolder folder;
    Player player;
};

// The planner's way through the first arena of one seed, to the fork after it, and where that leaves the
// world.
struct Walkthrough {
    static constexpr std::uint64_t seed = 1;
    std::vector<Input> inputs;
    std::uint64_t hash = 0;

    Walkthrough() {
        Player player({.launch = {.seed = seed}});
        Simulation simulation = player.session().simulation();
        const std::unique_ptr<Bot> bot = make_bot("planner");
        while (simulation.world().resource<Run>().arena == 1 && !simulation.party_fallen()) {
            inputs.push_back(bot->decide(simulation));
            REQUIRE_FALSE(simulation.play(inputs.back()));
        }
        hash = simulation.hash();
    }
};

std::int32_t azerty(int place) {
    switch (place) {
    case SDL_SCANCODE_W:
        return SDLK_z;
    case SDL_SCANCODE_Z:
        return SDLK_w;
    case SDL_SCANCODE_A:
        return SDLK_q;
    case SDL_SCANCODE_Q:
        return SDLK_a;
    case SDL_SCANCODE_1:
        return SDLK_AMPERSAND;
    case SDL_SCANCODE_2:
        return 0xE9;
    default:
        return view::system_layout(place);
    }
}

TEST_CASE("a whole arena can be won by mouse alone, by keyboard alone and by gamepad alone") {
    static const Walkthrough walkthrough;
    Device device = Device::keyboard;
    SUBCASE("keyboard") {}
    SUBCASE("mouse") {
        device = Device::mouse;
    }
    SUBCASE("gamepad") {
        device = Device::gamepad;
    }
    Player player({.launch = {.seed = Walkthrough::seed}});
    if (device == Device::gamepad) {
        player.plug_in_gamepad();
    }
    player.use(device);
    REQUIRE(walkthrough.inputs.size() > 10);
    for (const Input& input : walkthrough.inputs) {
        player.play(input);
    }
    CHECK(player.session().world().resource<Run>().arena == 2);
    CHECK(player.session().simulation().hash() == walkthrough.hash);
    CHECK(verify(player.session().recording()).divergences.empty());
}

TEST_CASE("one press of the number pad is one step, with NumLock on or off") {
    Room room;
    room.player.key(SDL_SCANCODE_KP_6, KMOD_NUM);
    room.player.type("6");
    room.player.idle(0.5F);
    CHECK(room.player.hero() == Tile{5, 3});
    room.player.key(SDL_SCANCODE_KP_7);
    room.player.idle(0.5F);
    CHECK(room.player.hero() == Tile{4, 2});
    CHECK(room.inputs() == 2);
}

TEST_CASE("keys pressed during a turn's animation finish it and are not lost") {
    Room room;
    for (const SDL_Scancode place : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, SDL_SCANCODE_K}) {
        room.player.key(place);
        REQUIRE(room.player.fight().busy());
    }
    room.player.idle(0.5F);
    CHECK(room.player.hero() == Tile{6, 2});
}

TEST_CASE("on AZERTY every command has a key, and keys are labelled as they are printed") {
    Room room({.layout = azerty});
    for (std::size_t index = 0; index < view::command_count; ++index) {
        CHECK_FALSE(room.player.shell().key(static_cast<UiCommand>(index)).empty());
    }
    CHECK(room.player.sees("ZQSD"));
    CHECK(room.player.shell().key(UiCommand::slot_2) == "\u00e9");
    room.player.key(SDL_SCANCODE_W);
    room.player.key(SDL_SCANCODE_2);
    CHECK(room.player.hero() == Tile{4, 2});
    CHECK(room.player.sees("Zap bolt"));
}

TEST_CASE("a cancelled or refused action is not recorded") {
    Room room;
    room.player.give(UiCommand::slot_2);
    REQUIRE(room.player.fight().aim().slot());
    room.player.give(UiCommand::back);
    room.player.give(UiCommand::slot_1);
    room.player.click(room.player.pixel_of({0, 0}));
    CHECK_FALSE(room.player.fight().refusal().empty());
    CHECK(room.inputs() == 0);
}

TEST_CASE("the mouse finds the tile that it is on, at any size of window") {
    for (const auto& [width, height] : {std::pair{640, 360}, {1003, 777}, {1920, 1080}}) {
        Room room({.width = width, .height = height});
        for (const Tile tile : {Tile{1, 1}, Tile{9, 5}}) {
            const platform::Rect area = room.player.shell().stage.camera().area_of(tile);
            room.player.point(area.corner());
            CHECK(room.player.fight().aim().cursor() == tile);
            room.player.point({area.right() - 1, area.bottom() - 1});
            CHECK(room.player.fight().aim().cursor() == tile);
        }
    }
}

TEST_CASE("targets cycle, and repeating a zap follows the one that was chosen") {
    Room room;
    room.player.give(UiCommand::slot_2);
    REQUIRE(room.player.fight().aim().cursor() == Tile{8, 3});
    room.player.give(UiCommand::next_target);
    room.player.give(UiCommand::confirm);
    room.player.give(UiCommand::repeat);
    room.player.idle(2);
    const ecs::World& world = room.player.session().world();
    CHECK(world.get<Health>(view::body_at(world, {8, 3})).hull == Fixed(100));
    CHECK(world.resource<Pack>().items.front().charges == world.resource<Pack>().items.front().capacity - 2);
}

TEST_CASE("waiting on stops when the wave comes") {
    Player player({.launch = {.seed = 1}});
    REQUIRE(player.session().world().resource<Waves>().arrived == 0);
    player.give(UiCommand::rest);
    player.idle(6);
    CHECK_FALSE(player.fight().busy());
    CHECK(player.session().world().resource<Waves>().arrived == 1);
}

TEST_CASE("a knight faces the shot that is coming, rather than the nearest foe") {
    Simulation simulation = simulation_from(quiet_room);
    REQUIRE(view::facing_the_threat(simulation.world(), {5, 3}) == Direction::e);
    play(simulation, "shoot 5,1 5,5 faction=horde");
    CHECK(view::facing_the_threat(simulation.world(), {5, 3}) == Direction::n);
}

TEST_CASE("a forecast is worked out again only when the intent or the world changes") {
    const Simulation simulation = simulation_from(quiet_room);
    view::ForecastCache forecast_cache;
    const auto effort_after = [&](std::uint64_t revision, const Intent& intent) {
        REQUIRE(forecast_cache.forecast(simulation, revision, intent) != nullptr);
        return forecast_cache.effort();
    };
    CHECK(effort_after(1, Intent::wait()) == 1);
    CHECK(effort_after(1, Intent::wait()) == 1);
    CHECK(effort_after(1, Intent::move(Direction::n)) == 2);
    CHECK(effort_after(2, Intent::move(Direction::n)) == 3);
}

TEST_CASE("a key rebound in the game works at once and after a restart, and takes nothing away") {
    const ScratchFolder data;
    {
        Player player({.data_directory = data.path()});
        player.use(Device::mouse);
        player.choose("Settings");
        player.choose("Controls");
        player.choose("Space   \u00b7   Num 5");
        player.key(SDL_SCANCODE_F);
        CHECK(player.shell().key(UiCommand::repeat) == "Space");
    }
    Room room({.data_directory = data.path()});
    room.player.key(SDL_SCANCODE_F);
    CHECK(room.inputs() == 1);
}

TEST_CASE("a gamepad can come and go in the middle of a fight") {
    Room room;
    room.player.use(Device::gamepad);
    for (const int column : {5, 6}) {
        room.player.plug_in_gamepad();
        room.player.play(Intent::move(Direction::e));
        CHECK(room.player.hero() == Tile{column, 3});
        CHECK(room.player.sees("RB"));
        room.player.unplug_gamepad();
        CHECK(room.player.sees("WASD"));
    }
}

TEST_CASE("the game sleeps when nothing moves, and a minimised siege stands still") {
    Player player({.launch = {.seed = 1, .siege = true}});
    player.idle(0.5F);
    REQUIRE(player.app().activity() == platform::Activity::moving);
    const Tick before = player.session().simulation().now();
    REQUIRE(before > Tick());
    player.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    player.idle(1);
    CHECK(player.app().activity() == platform::Activity::hidden);
    CHECK(player.session().simulation().now() == before);
    player.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESTORED}});
    player.idle(4);
    CHECK(player.app().activity() == platform::Activity::still);
}

TEST_CASE("the debug panels sleep too, a moment after the last input") {
    Player player({.launch = {.seed = 1}});
    debug::Debugger debugger(player.window(), {.open = true});
    player.shell().debug = &debugger;
    player.idle(4);
    CHECK(player.app().activity() == platform::Activity::still);
    player.point({5, 5});
    CHECK(player.app().activity() == platform::Activity::moving);
}

TEST_CASE("a siege is the same at any frame rate and speed, and a long frame is cut short") {
    const auto hash_after = [](float frame, int faster) {
        Player player({.launch = {.seed = 3, .siege = true}});
        for (int press = 0; press < faster; ++press) {
            player.give(UiCommand::speed);
        }
        player.give(UiCommand::north);
        const Tick end{100};
        while (player.session().simulation().now() < end) {
            const Tick before = player.session().simulation().now();
            player.app().update(frame);
            CHECK((player.session().simulation().now() - before).count <= 1);
        }
        return player.session().simulation().hash();
    };
    const std::uint64_t usual = hash_after(1 / 60.0F, 0);
    CHECK(hash_after(1 / 144.0F, 2) == usual);
    CHECK(hash_after(5, 0) == usual);
}

TEST_CASE("a siege pauses to aim if that is chosen, and runs on behind a crate") {
    Player player({.launch = {.seed = 1, .siege = true}});
    const auto time_passes = [&] {
        const Tick before = player.session().simulation().now();
        player.idle(0.3F);
        return player.session().simulation().now() > before;
    };
    player.give(UiCommand::slot_1);
    CHECK_FALSE(time_passes());
    player.shell().settings.pause_while_aiming = false;
    CHECK(time_passes());
    player.give(UiCommand::pause);
    CHECK_FALSE(time_passes());
    player.give(UiCommand::pause);
    REQUIRE(
        player.fight().submit(parse_input("set world Levels.crates 1", player.session().content()).input));
    player.give(UiCommand::crate);
    REQUIRE(player.sees("Choose a rune"));
    CHECK(time_passes());
}

TEST_CASE("the key that waits does not choose from a crate that opened by itself") {
    Player player({.launch = {.seed = 1}});
    REQUIRE(
        player.fight().submit(parse_input("set world Levels.crates 1", player.session().content()).input));
    player.idle(1);
    REQUIRE(player.sees("Choose a rune"));
    player.give(UiCommand::wait);
    CHECK(player.sees("Choose a rune"));
    player.give(UiCommand::confirm);
    CHECK(player.sees("Socket it"));
}

TEST_CASE("each lesson and puzzle is solved by its solution, and not by waiting") {
    std::vector<std::string> files = view::lesson_files(view::Course::puzzles);
    REQUIRE(files.size() == 12);
    std::ranges::copy(view::lesson_files(view::Course::tutorial), std::back_inserter(files));
    REQUIRE(files.size() == 17);
    Player player({});
    player.use(Device::mouse);
    for (const std::string& file : files) {
        CAPTURE(file);
        const Scenario scenario = load_scenario(file, base_sources(), base_content());
        view::begin_lesson(player.shell(), file);
        for (int turn = 0; turn < 10; ++turn) {
            player.fight().clock().hurry();
            player.key(SDL_SCANCODE_KP_5, KMOD_NONE);
            player.fight().clock().hurry();
            if (player.sees("0 turns left") || player.session().simulation().party_fallen()) {
                break;
            }
        }
        player.idle(1.5F);
        CHECK(player.sees("Not this time"));
        player.choose("Try again");
        player.app().draw();
        for (const ScriptLine& line : scenario.solution) {
            player.play(line.input);
        }
        player.idle(1.5F);
        CHECK(player.sees("Well played"));
    }
    CHECK(player.shell().profile.solved.size() == files.size());
}

} // namespace
} // namespace carom::test
