#include "engine/platform/page.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/arena.hpp"
#include "game/scenario/scenario.hpp"
#include "game/view/link.hpp"
#include "tests/game/view/proofread.hpp"
#include "tests/game/view/situations.hpp"
#include "tests/paths.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

// A player in the workshop, with a data folder of their own unless they come back to another's.
struct Maker : ScratchFolder, Player {
    explicit Maker(const ScratchFolder* earlier = nullptr)
        : Player({.data_directory = earlier != nullptr ? earlier->path() : path(),
                  .width = 1280,
                  .height = 720}) {
        use(view::Device::mouse);
        choose("Workshop");
        app().update(0);
        app().draw();
    }

    void press(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            choose(name);
        }
    }
    void drag(platform::Vec2 from, platform::Vec2 to) {
        mouse(SDL_MOUSEBUTTONDOWN, from);
        point(to);
        mouse(SDL_MOUSEBUTTONUP, to);
    }
    void paint(Tile from, Tile to) {
        app().draw();
        drag(pixel_of(from), pixel_of(to));
    }
    void paint(Tile tile) { paint(tile, tile); }
    bool finds(Tile tile, const std::string& what) {
        point(pixel_of(tile));
        return sees(std::to_string(tile.x) + "," + std::to_string(tile.y) + ": " + what);
    }
    void save_as(const char* id) {
        choose("Save");
        type(id);
        key(SDL_SCANCODE_RETURN);
    }
    void wait_for(std::string_view words) {
        for (int frames = 0; !sees(words); ++frames) {
            REQUIRE(frames < 2000);
            app().update(0.05F);
        }
    }
    // An orc of 1 hull, in the hero's lane.
    void paint_a_puzzle() {
        press({"Puzzle", "Foes", "Orc", "Hull"});
        paint({7, 5});
        wait_for("Par 1");
    }
};

TEST_CASE("a quick drag paints every tile that it crosses, and is undone and redone as one") {
    Maker maker;
    maker.paint({2, 2}, {8, 2});
    maker.choose("Chasm");
    maker.paint({5, 8});
    maker.key(SDL_SCANCODE_Z, KMOD_LCTRL);
    CHECK(maker.finds({5, 8}, "Floor"));
    CHECK(maker.finds({5, 2}, "Wall"));
    maker.choose("Undo");
    CHECK(maker.finds({2, 2}, "Floor"));
    CHECK(maker.finds({8, 2}, "Floor"));
    maker.key(SDL_SCANCODE_Y, KMOD_LCTRL);
    CHECK(maker.finds({5, 2}, "Wall"));
    maker.click(maker.pixel_of({5, 2}), SDL_BUTTON_RIGHT);
    CHECK(maker.finds({5, 2}, "Floor"));
}

TEST_CASE("a painted arena is played at once, leaves no save, and is still there afterwards") {
    Maker maker;
    maker.press({"Foes", "Orc"});
    maker.paint({9, 2});
    maker.choose("Play");
    const Arena arena(maker.session().world());
    REQUIRE(arena.body_at({9, 2}));
    CHECK(arena.kind_of(arena.body_at({9, 2})).id == "orc");
    maker.app().draw();
    maker.play(Intent::wait());
    maker.idle(1.5F);
    maker.choose("Back to the workshop");
    CHECK(!std::filesystem::exists(maker / "run.save"));
    maker.app().draw();
    CHECK(maker.finds({9, 2}, "orc"));
    maker.choose("Undo");
    CHECK(maker.finds({9, 2}, "Floor"));
}

TEST_CASE("a dropped link does not take unsaved work away") {
    Maker maker;
    maker.paint({2, 2});
    maker.send({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup("#puzzle=1")}});
    CHECK(maker.sees("Save your work"));
    CHECK(maker.finds({2, 2}, "Wall"));
}

TEST_CASE("a room with a fault says so, and is kept as a draft but not played") {
    Maker maker;
    maker.paint({13, 5});
    maker.key(SDL_SCANCODE_RETURN);
    maker.key(SDL_SCANCODE_S, KMOD_LCTRL);
    CHECK(maker.sees("Place a gate"));
    CHECK(maker.sees("Kept as a draft"));
    CHECK(maker.shell().screens.back()->session() == nullptr);
    CHECK(maker.shell().screens.size() == 1);
}

TEST_CASE("a saved arena joins the game, the title names its mod, and it can be opened again") {
    Maker maker;
    maker.paint({2, 2});
    maker.save_as("den");
    maker.idle(1);
    CHECK(maker.shell().content().run->arenas.find("den"));
    maker.choose("Leave");
    CHECK(maker.sees("Mods: workshop"));
    maker.press({"Workshop", "Open", "workshop: den"});
    maker.app().draw();
    CHECK(maker.finds({2, 2}, "Wall"));
}

TEST_CASE("saving asks before it changes another's file, and leaving asks before it loses work") {
    Maker maker;
    const std::string path = "mods/workshop/arenas/den.toml";
    maker.write(path, "# Mine.\n");
    maker.paint({2, 2});
    maker.save_as("den");
    maker.choose("Leave it");
    CHECK(data::read_file(maker / path) == "# Mine.\n");
    maker.key(SDL_SCANCODE_ESCAPE);
    maker.press({"Leave", "Keep working", "Save", "Save", "Change it"});
    CHECK(data::read_file(maker / path).starts_with("# Mine.\n\n[arena.den]"));
    CHECK(data::read_file(maker / (path + ".old")) == "# Mine.\n");
    CHECK(maker.shell().screens.size() == 1);
}

TEST_CASE("saving one arena of a file changes only the tile that was painted") {
    Maker maker;
    std::string text = data::read_file(source_dir() + "/tests/fixtures/two_rooms.toml");
    maker.write("mods/two/arenas/hall.toml", text);
    maker.idle(1);
    for (const std::string id : {"hall", "annex"}) {
        maker.press({"Open", ("two: " + id).c_str(), "Chasm"});
        maker.paint({6, 1});
        maker.press({"Save", "Save", "Change it"});
        text.replace(text.find("#G......#"), 9, "#G....~.#");
        CHECK(data::read_file(maker / "mods/two/arenas/hall.toml") == text);
        maker.idle(1);
    }
}

TEST_CASE(
    "unfinished rooms and sprites are on disk at once, are offered on return, and go when they are saved") {
    const ScratchFolder data;
    const auto drafts = [&] {
        return std::distance(std::filesystem::directory_iterator(data / "drafts"), {});
    };
    {
        Maker first(&data);
        first.paint({13, 5});
        first.press({"Sprites", "Canvas"});
        first.app().update(0);
        REQUIRE(drafts() == 2);
    }
    Maker maker(&data);
    maker.press({"Draft sprite-1: my_sprite", "Save", "Save"});
    maker.idle(1);
    const media::Image drawn = maker.shell().library.media.sprites.at("my_sprite").frames.at(0);
    CHECK(drawn != media::Image(sprite_size, sprite_size));
    CHECK(drafts() == 1);
    maker.press({"Back", "Open", "Draft room-1: my_room"});
    maker.app().draw();
    CHECK(maker.finds({13, 5}, "Wall"));

    maker.press({"Open", "Keep it as a draft", "A blank room"});
    maker.paint({2, 2});
    maker.app().update(0);
    CHECK(drafts() == 2);
    maker.press({"Leave", "Discard it"});
    CHECK(drafts() == 1);
    CHECK(maker.shell().files.exists("drafts/room-1.draft"));
}

TEST_CASE("a draft that another window has open is not offered, and a damaged one is kept aside") {
    const ScratchFolder data;
    view::Notices notices;
    const std::optional<view::Claim> claim =
        view::UserFiles(data.path(), false, notices).claim("drafts/room-1.draft");
    data.write("drafts/room-1.draft", "the other's");
    data.write("drafts/room-2.draft", R"({"draft": {"width": 9, "height": 9}})");
    Maker maker(&data);
    CHECK(maker.shell().screens.size() == 1);
    CHECK(maker.sees("is damaged"));
    CHECK(std::filesystem::exists(data / "drafts/room-2.draft.broken"));
    CHECK(data::read_file(data / "drafts/room-1.draft") == "the other's");
}

TEST_CASE("a save that cannot be made says why, and keeps its dialog") {
    Maker maker;
    maker.save_as("My Room");
    CHECK(maker.sees("must be made of"));
    maker.key(SDL_SCANCODE_ESCAPE);
    maker.write("mods/workshop/arenas", "A file, where a folder is needed.");
    maker.save_as("den");
    CHECK(maker.sees("Save the arena"));
    CHECK(maker.sees("written"));
}

TEST_CASE("a painted puzzle gets its par, and is then solved from the Puzzles menu and remembered") {
    Maker maker;
    maker.paint_a_puzzle();
    maker.save_as("01_bank_shot");
    maker.idle(1);
    CHECK(maker.shell().notices.warnings().empty());
    const view::Library& library = maker.shell().library;
    const Scenario puzzle =
        load_scenario(maker / "mods/workshop/scenarios/01_bank_shot.toml", library.sources, library.content);
    CHECK(puzzle.par == 1);

    maker.choose("Share");
    CHECK(view::parse_link(platform::clipboard_text()).scenario == data::read_file(puzzle.file));

    maker.press({"Leave", "Puzzles"});
    CHECK(maker.sees("0 of 25 solved"));
    maker.use(view::Device::keyboard);
    maker.press({"", "25. 01_bank_shot"});
    for (const ScriptLine& line : puzzle.solution) {
        maker.play(line.input);
    }
    maker.idle(1.5F);
    CHECK(maker.sees("Well played"));
    CHECK(maker.shell().profile.solved == std::set<std::string>{"workshop:scenarios/01_bank_shot"});
}

TEST_CASE("a change to a puzzle takes its par away, and one saved without a solution stays out of the menu") {
    Maker maker;
    maker.paint_a_puzzle();
    maker.press({"Ground", "Wall"});
    maker.paint({6, 1}, {6, 9});
    CHECK(!maker.sees("Par 1"));
    maker.press({"Save", "Save it anyway", "Save"});
    CHECK(data::read_file(maker / "mods/workshop/scenarios/my_room.toml").find("par =") == std::string::npos);
    maker.idle(1);
    maker.press({"Leave", "Puzzles"});
    CHECK(maker.sees("0 of 24 solved"));
}

TEST_CASE("solving a puzzle in its trial gives the solver a solution to better") {
    Maker maker;
    // A whole orc takes several turns, which in a room of this size is beyond the solver alone.
    maker.press({"Puzzle", "Foes", "Orc"});
    maker.paint({7, 5});
    REQUIRE(maker.sees("Par is at least"));
    maker.choose("Play");
    for (int turns = 0; !maker.sees("Solved."); ++turns) {
        REQUIRE(turns < 40);
        maker.play(Intent::spark(Direction::e));
    }
    maker.idle(0.1F);
    maker.choose("Back to the workshop");
    CHECK(maker.sees("Par is from"));
}

TEST_CASE("a sprite is opened, drawn on, undone and saved, and the game then shows it") {
    Maker maker;
    const media::Image before = maker.shell().library.media.sprites.at("creature_orc").frames.at(0);
    maker.press({"Sprites", "Open"});
    maker.type("creature_orc");
    maker.press({"creature_orc", "Colour r"});
    const auto& hotspots = maker.app().ui().hotspots();
    const platform::Rect canvas =
        maker.app().ui().to_pixels(std::ranges::find(hotspots, "Canvas", &view::Hotspot::name)->area);
    maker.drag(canvas.corner() + platform::Vec2{1, 1}, {canvas.right() - 1, canvas.y + 1});
    maker.press({"Fill", "Canvas", "Undo", "Save", "Save"});
    maker.idle(1);

    media::Image wanted = before;
    wanted.paste(media::Image(sprite_size, 1, maker.shell().library.media.palette.at("r")), 0, 0);
    REQUIRE(wanted != before);
    CHECK(maker.shell().library.media.sprites.at("creature_orc").frames.at(0) == wanted);
}

TEST_CASE("no text in the workshop is cut short or overlaps, at the smallest or the largest text") {
    for (const int scale : {100, view::Settings::largest_text}) {
        Maker maker;
        maker.shell().settings.text_scale = scale;
        proofread(maker, "workshop-arena");
        maker.choose("Play");
        proofread(maker, "workshop-trial");
        maker.press({"Back to the workshop", "Puzzle", "Summoner"});
        proofread(maker, "workshop-puzzle");
        maker.press({"Arena", "Save"});
        proofread(maker, "workshop-save");
        maker.press({"Back", "Sprites"});
        proofread(maker, "workshop-sprite");
    }
}

TEST_CASE("a reload that leaves the living with old figures says so, and refreshes them if asked") {
    const ScratchFolder mod;
    mod.write("mod.toml", "[creature.dummy]\nhull = 50\n");
    Room room({.mods = {mod.path()}});
    Player& player = room.player;
    const auto hull = [&] {
        const Arena arena(player.session().world());
        return player.session().world().get<Health>(arena.body_at({8, 3})).hull;
    };
    const auto edit = [&](const char* toml) {
        mod.write("mod.toml", toml);
        player.idle(1);
        return player.sees("keep their old");
    };
    CHECK(!edit("[creature.dummy]\nhull = 50\n[creature.orc]\nhull = 7\n"));
    REQUIRE(edit("[creature.dummy]\nhull = 600\n"));
    player.key(SDL_SCANCODE_ESCAPE);
    CHECK(hull() == Fixed(50));
    REQUIRE(edit("[creature.dummy]\nhull = 7000\n"));
    player.choose("Refresh them");
    CHECK(hull() == Fixed(7000));
}

} // namespace
} // namespace carom::test
