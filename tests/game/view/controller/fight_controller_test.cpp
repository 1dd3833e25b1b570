#include "game/bots/bot.hpp"
#include "game/view/controller/targets.hpp"
#include "tests/game/view/situations.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::Device;
using view::UiCommand;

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

TEST_CASE("keys pressed during a turn's animation finish it and are not lost") {
    Room room;
    for (const SDL_Scancode place : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, SDL_SCANCODE_K}) {
        room.player.key(place);
        REQUIRE(room.player.fight().busy());
    }
    room.player.idle(0.5F);
    CHECK(room.player.hero() == Tile{6, 2});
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

TEST_CASE("waiting on stops when the wave comes") {
    Room room({}, "waves = [{ turns = 4, foes = [{ creature = 'rat', at = [1, 1] }] }]" +
                      std::string(quiet_room));
    Player& player = room.player;
    REQUIRE(player.session().world().resource<Waves>().arrived == 0);
    player.give(UiCommand::rest);
    player.idle(6);
    CHECK_FALSE(player.fight().busy());
    CHECK(player.session().world().resource<Waves>().arrived == 1);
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

TEST_CASE("nothing that is bought changes the key of anything else") {
    int spirits_bought = 0;
    int items_bought = 0;
    for (const std::uint64_t seed : {1, 2, 3}) {
        Player player({.launch = {.seed = seed}});
        go_shopping(player, 9999);
        for (int index = 0; index < std::ssize(run_of(player).wares); ++index) {
            const WareKind kind = run_of(player).wares[index].kind;
            const std::vector<view::Slot> before = player.fight().slots();
            player.fight().submit(Choice{ChoiceKind::buy, index});
            const std::vector<view::Slot> after = player.fight().slots();
            spirits_bought += kind == WareKind::spirit && after.size() > before.size() ? 1 : 0;
            items_bought += kind == WareKind::item && after.size() > before.size() ? 1 : 0;
            for (const view::Slot& slot : before) {
                CHECK(std::ranges::count(after, slot) == 1);
                CHECK(std::ranges::count(after, slot.command, &view::Slot::command) == 1);
            }
        }
    }
    CHECK(spirits_bought > 0);
    CHECK(items_bought > 0);
}

TEST_CASE("a refusal gives way to the forecast when the pointer reaches another tile") {
    Room room({}, std::string(quiet_room));
    Player& player = room.player;
    player.give(UiCommand::repeat);
    REQUIRE(player.sees("nothing to repeat"));
    player.point(player.pixel_of({5, 3}));
    CHECK_FALSE(player.sees("nothing to repeat"));
    CHECK(player.sees("IF YOU"));
}

} // namespace
} // namespace carom::test
