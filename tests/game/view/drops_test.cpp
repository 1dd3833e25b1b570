#include "game/history/save.hpp"
#include "game/model/run_content.hpp"
#include "game/view/link.hpp"
#include "game/view/screens/lessons.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace carom::test {
namespace {

using view::UiCommand;

void drop(Player& player, Uint32 type, const std::string& text) {
    player.send({.drop = {.type = type, .file = SDL_strdup(text.c_str())}});
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char byte : text) {
        encoded += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return encoded;
}

TEST_CASE("a link names a seed and a kit, the daily run, a puzzle or a scenario") {
    const ScratchFolder data;
    Player player({.data_directory = data.path()});
    SUBCASE("a seed and a kit") {
        drop(player, SDL_DROPTEXT, "https://example.org/carom/#seed=18446744073709551615&kit=Duelist");
        CHECK(run_of(player).seed == UINT64_MAX);
        CHECK(player.session().content().run->kits[run_of(player).kit].id == "duelist");
    }
    SUBCASE("the daily run") {
        const std::uint64_t before = view::todays_seed();
        drop(player, SDL_DROPTEXT, "#daily");
        CHECK((run_of(player).seed == before || run_of(player).seed == view::todays_seed()));
    }
    SUBCASE("a puzzle") {
        drop(player, SDL_DROPTEXT, "#puzzle=3");
        CHECK(player.sees("Puzzle 3 of"));
        const std::filesystem::path fifth = view::lesson_files(view::Course::puzzles).at(4);
        drop(player, SDL_DROPTEXT, "#puzzle=" + fifth.stem().string());
        CHECK(player.sees("Puzzle 5 of"));
    }
    SUBCASE("a scenario") {
        drop(player, SDL_DROPTEXT, "#scenario=" + percent_encoded(quiet_room));
        CHECK(player.hero() == Tile{4, 3});
        CHECK(data::read_file(data / "scenarios/link.toml") == quiet_room);
    }
    CHECK(player.shell().notices.warnings().empty());
}

TEST_CASE("a link that is at fault says why, and the game goes on") {
    const ScratchFolder data;
    Player player({.launch = {.seed = 1}, .data_directory = data.path()});
    const std::vector<std::pair<std::string, std::string>> faults{
        {"#seed=-1", "whole number"},
        {"#seed=18446744073709551616", "whole number"},
        {"#sede=1", "did you mean 'seed'"},
        {"#kit=nobody", "unknown kit"},
        {"#daily=no", "takes no value"},
        {"#daily&seed=1", "its own seed"},
        {"#puzzle=1&seed=1", "only one"},
        {"#puzzle=0", "no puzzle"},
        {"#puzzle=../tutorial/1_dodge", "letters, digits"},
        {"#scenario=", "empty"},
        {"#room=KLUv_QQ", "cut short"},
        {"#room=a*", "no link has"},
        {"#difficulty=99", "no difficulty 99"},
        {"#seed=2&mod=den", "needs the mod 'den'"},
        {"#scenario=map%2", "cut short"},
        {"#scenario=map%zz", "hexadecimal"},
        {"#scenario=%FF%00", "link:1"},
        {"#scenario=" + std::string(view::most_link_bytes, 'a'), "the limit is 65536"}};
    for (const auto& [link, cause] : faults) {
        drop(player, SDL_DROPTEXT, link);
        REQUIRE(player.shell().notices.warnings().size() == 1);
        const std::string warning = player.shell().notices.warnings().front();
        CHECK_MESSAGE(warning.find(cause) != std::string::npos, warning);
        player.shell().notices.dismiss();
        CHECK(run_of(player).seed == 1);
    }
    CHECK_FALSE(player.shell().files.exists("scenarios/link.toml"));
}

TEST_CASE("a link asks before it takes the place of the run in play") {
    const ScratchFolder data;
    Player player({.launch = {.seed = 1}, .data_directory = data.path()});
    player.play(Intent::wait());
    const std::uint64_t hash = player.session().simulation().hash();
    drop(player, SDL_DROPTEXT, "#seed=2");
    player.choose("Keep it");
    player.choose("Continue the run");
    CHECK(player.session().simulation().hash() == hash);
}

TEST_CASE("a dropped save, replay or scenario is opened, and the run that it displaces is kept") {
    const ScratchFolder data;
    const ScratchFolder elsewhere;
    Player player({.launch = {.seed = 1}, .data_directory = data.path()});
    player.play(Intent::wait());
    const std::uint64_t hash = player.session().simulation().hash();
    elsewhere.write("run (1).save", pack_save(player.session()));
    elsewhere.write("first.replay", pack_replay(player.session()));
    elsewhere.write("room.toml", quiet_room);
    player.play(Intent::wait());
    const std::uint64_t later_hash = player.session().simulation().hash();

    drop(player, SDL_DROPFILE, elsewhere / "run (1).save");
    CHECK(player.session().simulation().hash() == hash);
    drop(player, SDL_DROPFILE, data / "run.save.old");
    CHECK(player.session().simulation().hash() == later_hash);
    drop(player, SDL_DROPFILE, elsewhere / "first.replay");
    CHECK(player.session().simulation().now() == Tick());
    drop(player, SDL_DROPFILE, elsewhere / "room.toml");
    CHECK(player.hero() == Tile{4, 3});
    REQUIRE(player.shell().notices.warnings().empty());

    for (const char* name : {"bad.save", "bad.replay", "bad.toml", "bad.png"}) {
        elsewhere.write(name, "nonsense");
        drop(player, SDL_DROPFILE, elsewhere / name);
        CHECK(player.shell().notices.dismiss());
        CHECK(player.hero() == Tile{4, 3});
    }
}

TEST_CASE("a profile that is dropped is merged, and then the replays of its history go back too") {
    const ScratchFolder data;
    const ScratchFolder elsewhere;
    data.write("profile.toml", view::to_toml(view::Profile{.solved = {"here"}, .best_run = 5}));
    Player player({.launch = {.seed = 1}, .data_directory = data.path()});
    elsewhere.write("first.replay", pack_replay(player.session()));
    elsewhere.write("profile (1).toml",
                    view::to_toml(view::Profile{.solved = {"there"},
                                                .kit = "duelist",
                                                .best_siege = 7,
                                                .runs = {{.replay = "runs/first.replay"}}}));
    drop(player, SDL_DROPFILE, elsewhere / "profile (1).toml");
    const view::Profile stored = player.shell().files.load_profile();
    CHECK(stored.solved == std::set<std::string>{"here", "there"});
    CHECK((stored.best_run == 5 && stored.best_siege == 7 && stored.kit == "duelist"));
    CHECK(run_of(player).seed == 1);
    drop(player, SDL_DROPFILE, elsewhere / "first.replay");
    CHECK(data::read_file(data / "runs/first.replay") == data::read_file(elsewhere / "first.replay"));

    elsewhere.write("profile.toml", "format = 1\nbest_run = 'many'");
    drop(player, SDL_DROPFILE, elsewhere / "profile.toml");
    CHECK(player.shell().notices.dismiss());
    CHECK(player.shell().files.load_profile() == stored);
}

TEST_CASE("dropped settings, drafts and arenas are put back, and what was in their place is kept") {
    const ScratchFolder data;
    const ScratchFolder elsewhere;
    const std::string earlier = "[sound]\nmusic = 10\n";
    const std::string returned = "# mine\n[display]\ntext_scale = 120\n";
    data.write("settings.toml", earlier);
    data.write("drafts/room-1.draft", "one");
    Player player({.data_directory = data.path()});
    const auto drop_file = [&](const std::string& name, const std::string& text) {
        elsewhere.write(name, text);
        drop(player, SDL_DROPFILE, elsewhere / name);
    };
    drop_file("copy.toml", returned);
    CHECK(player.shell().settings.text_scale == 120);
    CHECK(data::read_file(data / "settings.toml") == returned);
    CHECK(data::read_file(data / "settings.toml.old") == earlier);

    drop_file("room-1.draft", "another");
    CHECK(data::read_file(data / "drafts/room-1.draft") == "one");
    CHECK(data::read_file(data / "drafts/room-1-2.draft") == "another");

    const std::string base_arena = player.shell().content().run->arenas.entries.front().id;
    drop_file("den.toml", "[arena.den]\nextends = '" + base_arena + "'");
    player.choose("Add it");
    player.idle(1);
    CHECK(player.shell().content().run->arenas.find("den"));
    CHECK(player.shell().notices.warnings().empty());
}

// The events that SDL makes of a finger.
void tap(Player& player, platform::Vec2 pixel) {
    const int x = static_cast<int>(pixel.x);
    const int y = static_cast<int>(pixel.y);
    player.send({.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = x, .y = y}});
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        player.send(
            {.button = {
                 .type = type, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    }
}

TEST_CASE("one tap on a tile forecasts, and a second on the same tile acts") {
    Room room;
    for (const Tile tile : {Tile{5, 3}, Tile{4, 2}}) {
        tap(room.player, room.player.pixel_of(tile));
        CHECK(room.player.fight().aim().cursor() == tile);
        CHECK(room.inputs() == 0);
    }
    tap(room.player, room.player.pixel_of({4, 2}));
    room.player.idle(1);
    CHECK(room.player.hero() == Tile{4, 2});
}

TEST_CASE("one tap on a route shows it, and a second takes it") {
    Player player({.launch = {.seed = 1}});
    win_the_arena(player);
    player.give(UiCommand::confirm);
    REQUIRE(run_of(player).phase == Phase::fork);
    player.app().draw();
    player.give(UiCommand::next_target);
    player.app().draw();
    const view::Ui& ui = player.app().ui();
    const platform::Vec2 second_route = ui.to_pixels(ui.focused()->area).centre();
    player.give(UiCommand::previous_target);

    tap(player, second_route);
    CHECK(run_of(player).phase == Phase::fork);
    tap(player, second_route);
    CHECK(run_of(player).phase != Phase::fork);
}

} // namespace
} // namespace carom::test
