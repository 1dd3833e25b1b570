#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/rules/pieces.hpp"
#include "game/view/narration/wording.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::UiCommand;

TEST_CASE("a cleared arena is left with one key, whatever is in hand") {
    Player player({.launch = {.seed = 1}});
    win_the_arena(player);
    player.key(SDL_SCANCODE_4);
    REQUIRE(player.fight().aim().slot());
    player.key(SDL_SCANCODE_RETURN);
    CHECK(run_of(player).phase == Phase::fork);
}

TEST_CASE("a run begins with the kit, difficulty and seed that were chosen") {
    Player player({});
    const RunContent& content = *player.shell().content().run;
    player.choose("New run");
    player.choose("Sapper");
    player.choose("Difficulty");
    open_the_seed_dialog(player);
    for (const char* text : {"4", "x", "2", "7"}) {
        player.type(text);
    }
    player.key(SDL_SCANCODE_BACKSPACE);
    player.key(SDL_SCANCODE_RETURN);
    player.choose("Begin");
    CHECK(run_of(player).seed == 42);
    CHECK(run_of(player).kit == content.kits.find("sapper"));
    CHECK(run_of(player).difficulty.index == 1);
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

TEST_CASE("the number pad types a seed, and does nothing else") {
    Player player({});
    player.choose("New run");
    open_the_seed_dialog(player);
    for (const int digit : {1, 2, 5, 7}) {
        player.key(static_cast<SDL_Scancode>(SDL_SCANCODE_KP_1 + digit - 1), KMOD_NUM);
        player.type(std::to_string(digit).c_str());
    }
    player.key(SDL_SCANCODE_KP_ENTER);
    CHECK(player.sees("Seed 1257 "));
}

TEST_CASE("a waiting crate is opened before a cleared arena is left, though a script may carry it on") {
    Player player({.launch = {.seed = 1}});
    win_the_arena(player);
    cheat(player, "set world Levels.crates 1");
    CHECK_FALSE(check_choice(player.session().world(), {ChoiceKind::proceed}));
    player.give(UiCommand::confirm);
    CHECK(run_of(player).phase == Phase::cleared);
    CHECK(player.sees("Choose a rune"));
}

TEST_CASE("a purchase that succeeds is shown as bought") {
    Player player({.launch = {.seed = 1}});
    go_shopping(player, 9999);
    player.give(UiCommand::confirm);
    REQUIRE(run_of(player).wares.front().sold);
    CHECK(player.sees("Bought"));
    CHECK_FALSE(player.sees("not on offer"));
}

TEST_CASE("the socket dialog opens on a piece that can take the rune") {
    Player player({.launch = {.seed = 1}});
    const ecs::World& world = player.session().world();
    cheat(player, "give rune frost hero");
    cheat(player, "set world Levels.crates 1");
    player.give(UiCommand::crate);
    cheat(player, "set world Levels.offer[0].rune knockback");
    player.give(UiCommand::confirm);
    REQUIRE(player.sees("Replace its rune"));
    player.give(UiCommand::confirm);
    CHECK(world.resource<Levels>().offer.empty());
}

TEST_CASE("a crate's piece joins the others, and the set-up lays the last room's machine out again") {
    Player player({.launch = {.seed = 1}});
    const ecs::World& world = player.session().world();
    const std::size_t owned = world.resource<Pieces>().owned.size();
    cheat(player, "set world Levels.crates 1");
    player.give(UiCommand::crate);
    player.play(Choice{ChoiceKind::take_piece});
    CHECK(world.resource<Pieces>().owned.size() == owned + 1);

    CHECK_FALSE(player.sees("Lay out as before"));
    const auto lantern = [&] { return Arena(world).tile_of(world.resource<Party>().lantern); };
    std::vector<Offset> places;
    for (const Direction way : all_directions) {
        if (player.fight().submit(Adjustment::place(lantern() + offset_of(way), Direction::ne))) {
            places.push_back(offset_of(way));
        }
    }
    REQUIRE(places.size() >= 3);
    cheat(player, "jump arena apple_loft");
    const auto fitting =
        std::ranges::count_if(places, [&](Offset place) { return Arena(world).is_free(lantern() + place); });
    REQUIRE(fitting > 0);
    player.use(view::Device::mouse);
    player.choose("Lay out as before");
    CHECK(std::ranges::count_if(places, [&](Offset place) {
              const Entity body = Arena(world).body_at(lantern() + place);
              return body && Arena(world).is_pane(body);
          }) == fitting);
}

TEST_CASE("a siege's crate leaves the health of the hero and the lantern in sight") {
    Player player({.launch = {.seed = 1, .siege = true}});
    player.give(UiCommand::crate);
    REQUIRE(player.sees("Choose a rune"));
    const float crate_begins = player.app().ui().hotspots().front().area.x;
    CHECK(std::ranges::count_if(player.app().ui().lettering(), [&](const view::Lettering& line) {
              return line.text.find(" / ") != std::string::npos && line.area.right() < crate_begins;
          }) == 2);
}

TEST_CASE("tapping the key that waits neither withholds Victory nor dismisses it") {
    Player player({.launch = {.seed = 1}});
    cheat(player,
          "set world Run.arena " + std::to_string(arenas_in_run(run_content(player.session().world()))));
    empty_the_arena(player);
    for (int tap = 0; tap < 10; ++tap) {
        player.give(UiCommand::wait);
        player.idle(0.3F);
    }
    CHECK(player.sees("Victory"));
}

TEST_CASE("a defeat counts its turns as its chain of causes does, in a run and in a siege") {
    for (const bool siege : {false, true}) {
        Player player({.launch = {.seed = 1, .siege = siege}});
        while (!run_of(player).over()) {
            player.fight().session_view().tick();
        }
        player.idle(2);
        const int turns = player.shell().profile.runs.at(0).turns;
        CHECK(player.sees(view::counted(turns, "turn")));
        const std::string turn = "Turn " + std::to_string(turns);
        CHECK((player.sees(turn + ": you fell") || player.sees(turn + ": the lantern fell")));
    }
}

} // namespace
} // namespace carom::test
