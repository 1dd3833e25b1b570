#include "engine/data/base64.hpp"
#include "engine/data/compression.hpp"
#include "game/view/drops.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/share.hpp"
#include "game/workshop/mod_shelf.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

constexpr std::string_view tough_rats = "[creature.rat]\nhull = 77\n";

std::string copied_link() {
    return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), &SDL_free).get();
}

void paste(Player& player, const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    player.key(SDL_SCANCODE_V, KMOD_GUI);
}

TEST_CASE("base64 has RFC 4648's values, and a link is read back as it was written") {
    CHECK(data::to_base64("foob") == "Zm9vYg");
    CHECK(data::to_base64("fooba") == "Zm9vYmE");
    CHECK(data::to_base64("\xfb\xff\xfe") == "-__-");
    CHECK(data::from_base64("Zm9vYmFy") == "foobar");
    for (const view::Link& link : {view::Link{.seed = 7,
                                              .siege = true,
                                              .kit = "duelist",
                                              .difficulty = 3,
                                              .mods = {"a & b", "é#"},
                                              .check = "0af"},
                                   view::Link{.scenario = std::string(workshop), .debug = true}}) {
        CHECK(view::parse_link("https://example.org/#" + view::to_fragment(link) + "\r\n") == link);
    }
}

TEST_CASE("a link that was made earlier still opens") {
    CHECK(view::parse_link("#room=KLUv_STlxQEAwGRlXSJib2x0Il0gfQpkZHVtbXkiIH0KZQwAPjaqodl3IZP_"
                           "KDEN2gHsvZjQSQDhBNYOGIC9NEC6Xcii")
              .scenario == quiet_room);
}

TEST_CASE("a seed or the daily run is the same game whatever was last chosen and whatever mods are on") {
    for (const char* link : {"#seed=5", "#daily"}) {
        const ScratchFolder data;
        data.write("mods/rats/rats.toml", tough_rats);
        std::optional<std::uint64_t> plain;
        {
            Player newcomer({});
            view::open_link(newcomer.shell(), link);
            plain = newcomer.session().simulation().hash();
        }
        Player veteran({.data_directory = data.path(), .mods = {data / "mods/rats"}});
        veteran.shell().profile.kit = "duelist";
        veteran.shell().profile.rung = 3;
        view::open_link(veteran.shell(), link);
        CHECK(veteran.session().simulation().hash() == plain);
        // Nor does a change on disk bring the mod in.
        data.write("mods/rats/more.toml", "[creature.orc]\nhull = 77\n");
        veteran.idle(1);
        CHECK(mod_names(veteran.session().sources()).empty());
    }
}

TEST_CASE("a shared run names its kit, difficulty and mods, as the menu does, and a pasted link begins it") {
    const ScratchFolder data;
    data.write("mods/rats/rats.toml", tough_rats);
    data.write("mods/paint/paint.toml", "[palette]\nr = '#aa0000'\n");
    data.write("settings.toml", "[share]\nsite = 'https://example.org/carom/'\n");
    Player player({.data_directory = data.path(), .mods = {data / "mods/paint", data / "mods/rats"}});
    player.shell().profile.rung = 2;
    view::open_first_screen(player.shell(), {.seed = 9, .kit = "duelist"});
    const std::uint64_t start = player.session().simulation().hash();
    player.give(view::UiCommand::menu);
    CHECK(player.sees("seed 9 Mods: paint, rats"));
    player.choose("Share");
    const std::string link = copied_link();
    CHECK(link.starts_with("https://example.org/carom/#seed=9&kit=duelist&difficulty=2&mod=rats&check="));
    player.play(Intent::wait());

    paste(player, link);
    player.choose("Start afresh");
    CHECK(player.session().simulation().hash() == start);
    CHECK(player.shell().notices.warnings().empty());
    paste(player, link + "0");
    CHECK(player.sees("differs from the sender's"));
}

TEST_CASE("a mod's puzzle opens from its link with its title, hint and par, for someone without the mod") {
    const std::string text = data::read_file(view::lesson_files(view::Course::puzzles).at(0));
    const ScratchFolder home;
    home.write("mods/mine/scenarios/first.toml", text);
    std::string link;
    {
        Player author({.data_directory = home.path(), .mods = {home / "mods/mine"}});
        view::begin_lesson(author.shell(), home / "mods/mine/scenarios/first.toml");
        author.give(view::UiCommand::menu);
        author.choose("Share");
        link = copied_link();
    }
    CHECK(link.size() < text.size());
    const ScratchFolder away;
    Player solver({.data_directory = away.path()});
    paste(solver, link);
    const Scenario puzzle =
        parse_scenario("puzzle", text, solver.shell().library.sources, solver.shell().library.content);
    CHECK(solver.sees(puzzle.title));
    CHECK(solver.sees("Par is"));
    solver.use(view::Device::mouse);
    solver.choose("Hint");
    CHECK(solver.sees(puzzle.hint));
}

TEST_CASE("a mod is switched off and on, exported, deleted and imported again") {
    const ScratchFolder data;
    data.write("mods/rats/deep/rats.toml", tough_rats);
    Player player({.data_directory = data.path(), .mods = {}});
    const auto rats_are_tough = [&] {
        player.idle(1);
        const Content& content = player.shell().content();
        return content[content.creatures.find("rat")].hull == Fixed(77);
    };
    player.choose("Mods");
    player.choose("Switch rats");
    CHECK_FALSE(rats_are_tough());
    player.choose("Switch rats");
    CHECK(rats_are_tough());
    for (const char* name : {"Export rats", "Back", "Delete rats", "Delete it"}) {
        player.choose(name);
    }
    CHECK_FALSE(rats_are_tough());
    for (int times = 0; times < 2; ++times) {
        view::open_file(player.shell(), data / "exports/rats.carom-mod");
        player.choose("Add it");
    }
    CHECK(rats_are_tough());
    CHECK(data::read_file(data / "mods/rats-2/deep/rats.toml") == tough_rats);
}

TEST_CASE("a packed mod cannot name a place outside its folder") {
    const auto packed = [](const std::string& name, const std::string& path) {
        return data::compress(R"({"name":")" + name + R"(","files":[{"path":")" + path +
                              R"(","base64":""}]})");
    };
    CHECK(unpack_mod(packed("den", "a/b.toml"), "file").files.size() == 1);
    for (const char* path :
         {"../b.toml", "/b.toml", "a/../../b.toml", "C:b.toml", "a\\\\b.toml", "b.sh", ""}) {
        CHECK_THROWS_AS(std::ignore = unpack_mod(packed("den", path), "file"), data::BadInput);
    }
    for (const char* name : {"..", "a/b", ""}) {
        CHECK_THROWS_AS(std::ignore = unpack_mod(packed(name, "b.toml"), "file"), data::BadInput);
    }
}

} // namespace
} // namespace carom::test
