// Ways to bring a player to the situations that the tests of the view begin from.
#pragma once

#include "engine/reflect/text.hpp"
#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/view/storage/today.hpp"
#include "game/view/world_lookups.hpp"
#include "game/words/input_words.hpp"
#include "tests/game/view/player.hpp"
#include "tests/scratch_folder.hpp"

#include <doctest/doctest.h>

namespace carom::test {

inline constexpr std::string_view quiet_room = R"(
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

// Under a run's terms. A spark to the east that is bent north at 6,4 hits `d`.
inline constexpr std::string_view workshop = R"(
terms = "run"
map = '''
#############
#.....d.....#
#./.........#
#...........#
#..@........#
#.......e...#
#############
'''
spirits = ["knight", "archer"]
soul = 500
[legend]
"@" = { creature = "hero", items = ["swap"] }
d = { creature = "dummy", hull = 9000 }
e = { creature = "dummy", hull = 9000 }
[content.run]
panes = 2
adjustments = 1
reach = 4.5
)";

// A player in a scenario.
struct Room {
    explicit Room(Seat seat = {}, std::string_view toml = quiet_room)
        : player(seated(std::move(seat), toml)) {}

    Seat seated(Seat seat, std::string_view toml) const {
        folder.write("room.toml", toml);
        seat.launch.scenario = folder / "room.toml";
        return seat;
    }
    std::size_t inputs() { return player.session().recording().chapters().back().inputs.size(); }

    ScratchFolder folder;
    Player player;
};

inline void cheat(Player& player, const std::string& words) {
    INFO(words);
    REQUIRE(player.fight().submit(parse_input(words, player.session().content()).input));
}

inline const Run& run_of(Player& player) {
    return player.session().world().resource<Run>();
}

// Waits, without going through the keys, until the next wait would end the run.
inline void wait_to_the_brink(Player& player) {
    Forecaster forecaster;
    while (!forecaster.forecast(player.session().simulation(), Intent::wait()).loses) {
        REQUIRE(player.session().simulation().now().count < 5000);
        REQUIRE(player.fight().submit(Intent::wait()));
        player.fight().clock().hurry();
    }
}

inline void lose(Player& player) {
    wait_to_the_brink(player);
    player.play(Intent::wait());
    player.idle(2);
    REQUIRE(player.sees("Defeat"));
}

// Removes the foes and the waves to come. Nobody is killed, so nothing is earned.
inline void empty_the_arena(Player& player) {
    cheat(player, "set world Waves.coming.size 0");
    std::vector<Entity> foes;
    player.session().world().each<const Creature>([&](Entity entity, const Creature& creature) {
        if (player.session().content()[creature.kind].role == Role::foe) {
            foes.push_back(entity);
        }
    });
    for (const Entity foe : foes) {
        cheat(player, "destroy " + reflect::to_text(reflect::value_of(foe)));
    }
}

inline void win_the_arena(Player& player) {
    empty_the_arena(player);
    player.play(Intent::wait());
    REQUIRE(run_of(player).phase == Phase::cleared);
}

// From the screen of a new run.
inline void open_the_seed_dialog(Player& player) {
    player.app().draw();
    const auto& hotspots = player.app().ui().hotspots();
    player.choose(std::string(std::ranges::find_if(hotspots, [](const view::Hotspot& each) {
                                  return each.name.starts_with("Seed ");
                              })->name));
}

// Wins the first arena, and takes a route to a shop.
inline void go_shopping(Player& player, int coin) {
    win_the_arena(player);
    player.give(view::UiCommand::confirm);
    cheat(player, "set world Run.fork[0].perk shop");
    cheat(player, "set world Purse.amounts[" + std::to_string(static_cast<int>(Resource::coin)) + "] " +
                      std::to_string(coin));
    player.give(view::UiCommand::confirm);
    REQUIRE(run_of(player).phase == Phase::shop);
}

} // namespace carom::test
