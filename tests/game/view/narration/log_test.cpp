#include "game/bots/bot.hpp"
#include "game/view/narration/log.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

TEST_CASE("after a seek, a replay's log is of one arena") {
    Player player({.launch = {.seed = 1}});
    Session played = Session(player.session().sources(), player.session().simulation());
    const std::unique_ptr<Bot> bot = make_bot("planner");
    while (played.world().resource<Run>().arena == 1) {
        REQUIRE_FALSE(played.play(bot->decide(played.simulation())));
    }
    REQUIRE_FALSE(played.play(Intent::wait()));
    view::SessionView replay(player.shell(), Session::watching(played.recording()));
    while (replay.log().entries().empty()) {
        replay.tick();
    }
    replay.seek(played.last_moment());
    REQUIRE(replay.world().resource<Run>().arena == 2);
    CHECK(replay.log().entries().empty());
}

TEST_CASE("glass that a foe turns is not logged as the player's doing") {
    Room room({}, R"(
terms = "run"
map = '''
#########
#@...p/G#
#.......#
#########
'''
[legend]
"@" = { creature = "hero" }
p = { creature = "pane", facing = "ne" }
G = { creature = "meddler" }
[content]
creature.meddler = { extends = "dummy", abilities = ["twist"] }
ability.twist.on_turn.effects = [{ do = "turn_mirrors", radius = 3 }]
)");
    room.player.play(Intent::wait());
    const auto& entries = room.player.fight().session_view().log().entries();
    const auto times_told = [&](std::string_view words) {
        return std::ranges::count_if(entries, [&](const view::LogEntry& entry) {
            return entry.cause.find(words) != std::string::npos;
        });
    };
    CHECK(times_told("pane is twisted") == 1);
    CHECK(times_told("mirror is twisted") == 1);
    CHECK(times_told("ou turn") == 0);
}

TEST_CASE("content that runs away is told of in a notice and the log, but not on every turn") {
    Room room({}, std::string(quiet_room) + R"(
[content.weapon.sling]
on_tick.effects = [{ do = "shoot", weapon = "sling", angles = [-15, 15] }]
[content.creature.slinger]
hull = 500
)");
    Player& player = room.player;
    cheat(player, "place 1,1 creature=slinger");
    const auto overflows = [&] {
        return std::ranges::count_if(player.fight().session_view().history(), [](const Event& event) {
            return event.as<event::Overflowed>() != nullptr;
        });
    };
    for (int tick = 0; tick < 100 && overflows() == 0; ++tick) {
        player.fight().session_view().tick();
    }
    REQUIRE(overflows() > 0);
    const std::string words = view::overflow_text(
        *std::ranges::find(player.fight().session_view().history(), event::Overflowed::type, &Event::type)
             ->as<event::Overflowed>());
    player.app().draw();
    // The notice is drawn last.
    CHECK(player.app().ui().lettering().back().text.starts_with("Overflow"));

    view::Log log;
    for (int tick = 0; tick < (one_turn * 10).count; ++tick) {
        log.add(player.session().content(),
                std::array{Event{.tick = Tick{tick}, .what = event::Overflowed{}}});
    }
    CHECK(log.entries().size() == 1);
    CHECK(std::ranges::count(player.fight().session_view().log().entries(), words, &view::LogEntry::cause) ==
          1);
}

} // namespace
} // namespace carom::test
