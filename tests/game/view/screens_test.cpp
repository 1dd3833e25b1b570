#include "engine/platform/png.hpp"
#include "game/history/save.hpp"
#include "game/levels/describe_run.hpp"
#include "game/model/run_content.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/storage/today.hpp"
#include "game/words/input_words.hpp"
#include "tests/game/view/player.hpp"
#include "tests/paths.hpp"
#include "tests/scratch_folder.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::Device;
using view::UiCommand;

void cheat(Player& player, const std::string& words) {
    INFO(words);
    REQUIRE(player.fight().submit(parse_input(words, player.session().content()).input));
}

const Run& run_of(Player& player) {
    return player.session().world().resource<Run>();
}

// Waits, without going through the keys, until the next wait would end the run.
void wait_to_the_brink(Player& player) {
    Forecaster forecaster;
    while (!forecaster.forecast(player.session().simulation(), Intent::wait()).loses) {
        REQUIRE(player.session().simulation().now().count < 5000);
        REQUIRE(player.fight().submit(Intent::wait()));
        player.fight().clock().hurry();
    }
}

void lose(Player& player) {
    wait_to_the_brink(player);
    player.play(Intent::wait());
    player.idle(2);
    REQUIRE(player.sees("Defeat"));
}

void win_the_arena(Player& player) {
    cheat(player, "set world Waves.coming.size 0");
    player.play(Intent::wait());
    REQUIRE(run_of(player).phase == Phase::cleared);
}

// With CAROM_PICTURES set to a folder, each frame is written there too, to be looked over.
void proofread(Player& player, const std::string& name) {
    player.app().draw();
    const view::Ui& ui = player.app().ui();
    const std::vector<view::Lettering>& lines = ui.lettering();
    REQUIRE(lines.size() > 3);
    for (const view::Lettering& line : lines) {
        INFO(name, ": ", line.text);
        CHECK_FALSE(line.cut_short);
        CHECK(ui.screen().inset(-1).contains(line.area.corner()));
        CHECK(ui.screen().inset(-1).contains(line.area.corner() + line.area.size()));
        // A line's box is a little taller than its letters.
        const auto collides = [&](const view::Lettering& other) {
            return &other != &line && other.layer == line.layer &&
                   other.area.inset(1.5F).overlaps(line.area.inset(1.5F));
        };
        CHECK(std::ranges::none_of(lines, collides));
    }
    if (const char* folder = SDL_getenv("CAROM_PICTURES"); folder != nullptr) {
        const std::string size = std::to_string(static_cast<int>(player.window().bounds().height));
        platform::save_png(player.window().capture(), std::string(folder) + "/" + name + "-" + size + "-" +
                                                          std::to_string(player.shell().settings.text_scale) +
                                                          ".png");
    }
}

void visit(Player& player, const std::string& button, const std::string& name) {
    player.choose(button);
    proofread(player, name);
    player.key(SDL_SCANCODE_ESCAPE);
}

void tour_the_menus(Player& player) {
    proofread(player, "title");
    visit(player, "New run", "new-run");
    visit(player, "Puzzles", "puzzles");
    visit(player, "Codex", "codex");
    player.choose("Settings");
    proofread(player, "settings");
    visit(player, "Controls", "controls");
    player.key(SDL_SCANCODE_ESCAPE);
    view::begin_lesson(player.shell(), view::lesson_files(view::Course::tutorial).at(1));
    player.choose("Knight");
    proofread(player, "lesson");
}

void tour_a_run(Player& player) {
    view::open_first_screen(player.shell(), {.seed = 1});
    view::play_for_screenshot(player.app(), 8);
    proofread(player, "fight");
    player.fight().aim().drop();
    player.key(SDL_SCANCODE_TAB);
    proofread(player, "look");
    player.key(SDL_SCANCODE_RETURN);
    proofread(player, "examine");
    player.key(SDL_SCANCODE_ESCAPE);
    player.key(SDL_SCANCODE_F10);
    proofread(player, "menu");
    visit(player, "Log", "log");
    player.key(SDL_SCANCODE_ESCAPE);
    lose(player);
    player.idle(5);
    proofread(player, "defeat");
    player.choose("Title");
    visit(player, "History", "history");
    view::open_first_screen(player.shell(),
                            {.replay = player.shell().files.path(player.shell().profile.runs.at(0).replay)});
    player.idle(3);
    proofread(player, "replay");
}

void tour_the_choices(Player& player, bool siege) {
    view::open_first_screen(player.shell(), {.seed = 1, .siege = siege});
    cheat(player, "set world Levels.crates 1");
    player.key(SDL_SCANCODE_O);
    proofread(player, siege ? "siege-crate" : "crate");
    player.key(SDL_SCANCODE_RETURN);
    proofread(player, siege ? "siege-socket" : "socket");
    player.key(SDL_SCANCODE_RETURN);
    if (siege) {
        return;
    }
    cheat(player, "set world Run.route.perk elite");
    win_the_arena(player);
    for (const std::string name : {"cleared", "spoils"}) {
        proofread(player, name);
        player.key(SDL_SCANCODE_RETURN);
    }
    REQUIRE(run_of(player).phase == Phase::fork);
    cheat(player, "set world Run.fork[0].perk shop");
    proofread(player, "fork");
    player.key(SDL_SCANCODE_RETURN);
    REQUIRE(run_of(player).phase == Phase::shop);
    proofread(player, "shop");
}

TEST_CASE("a cleared arena is left with one key, whatever is in hand") {
    Player player({.launch = {.seed = 1}});
    win_the_arena(player);
    player.key(SDL_SCANCODE_4);
    REQUIRE(player.fight().aim().slot());
    player.key(SDL_SCANCODE_RETURN);
    CHECK(run_of(player).phase == Phase::fork);
}

TEST_CASE("no text on any screen is cut short or overlaps, at any size or text scale") {
    struct Case {
        int width;
        int height;
        int text_scale;
    };
    for (const Case& each :
         {Case{1280, 720, 100}, Case{1280, 720, view::Settings::largest_text}, Case{3840, 2160, 120}}) {
        CAPTURE(each.height);
        CAPTURE(each.text_scale);
        const ScratchFolder data;
        Player player({.data_directory = data.path(), .width = each.width, .height = each.height});
        player.shell().settings.text_scale = each.text_scale;
        player.use(Device::mouse);
        if (each.height == 720) {
            tour_the_menus(player);
            tour_a_run(player);
            tour_the_choices(player, true);
        }
        tour_the_choices(player, false);
    }
}

TEST_CASE("a rune's picture is what the rules do with it, and every entry of the codex fits its page") {
    Player player({});
    const auto paths_of = [&](const char* rune) {
        return view::RuneDemonstration(player.shell().library.content,
                                       {player.shell().content().runes.find(rune)})
            .paths();
    };
    CHECK(paths_of("poison_coating").size() == 1);
    CHECK(paths_of("split").size() == 3);
    CHECK(paths_of("bounce").at(0).vertices.size() > 2);

    player.shell().settings.text_scale = view::Settings::largest_text;
    player.choose("Codex");
    for (const std::string chapter : {"Foes", "Runes"}) {
        player.choose(chapter);
        player.app().draw();
        for (const view::Hotspot& entry : std::vector(player.app().ui().hotspots())) {
            if (!entry.activate) {
                player.point(player.app().ui().to_pixels(entry.area).centre());
                proofread(player, "codex-" + entry.name);
            }
        }
    }
}

TEST_CASE("one key goes from launch to the tutorial, and once that is skipped, to a run") {
    const ScratchFolder data;
    {
        Player player({.data_directory = data.path()});
        player.key(SDL_SCANCODE_RETURN);
        CHECK(player.sees("Lesson 1 of 5"));
        player.give(UiCommand::menu);
        player.choose("Skip tutorial");
    }
    Player player({.data_directory = data.path()});
    player.key(SDL_SCANCODE_RETURN);
    CHECK(run_of(player).mode == Mode::run);
}

TEST_CASE("a run begins with the kit, difficulty and seed that were chosen") {
    Player player({});
    const RunContent& content = *player.shell().content().run;
    player.choose("New run");
    player.choose("Sapper");
    player.choose("Difficulty");
    player.choose("Daily seed");
    CHECK(player.sees(std::to_string(view::todays_seed())));
    player.choose("Seed " + std::to_string(view::todays_seed()) + " (type another)");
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

TEST_CASE("a fatal action asks once more, and the defeat is explained, written down and recorded") {
    const ScratchFolder data;
    Player player({.launch = {.seed = 1}, .data_directory = data.path()});
    wait_to_the_brink(player);
    const Tick brink = player.session().simulation().now();
    player.give(UiCommand::wait);
    REQUIRE(player.sees("This loses the run"));
    player.give(UiCommand::wait);
    player.idle(5);
    CHECK(player.session().simulation().now() == brink);
    REQUIRE(player.shell().files.exists("run.save"));
    lose(player);
    CHECK(player.sees("took aim"));
    CHECK_FALSE(player.shell().files.exists("run.save"));
    const view::PastRun record = player.shell().files.load_profile().runs.at(0);
    const std::string summary =
        data::read_file(std::filesystem::path(data / record.replay).replace_extension(".txt"));
    for (const char* part : {"Seed 1\n", "How it ended", "Build", "Damage by others"}) {
        CHECK(summary.find(part) != std::string::npos);
    }

    view::open_first_screen(player.shell(), {.replay = data / record.replay});
    player.give(UiCommand::pause);
    player.give(UiCommand::east);
    player.idle(1);
    CHECK(player.session().simulation().now() == Tick() + one_turn);
    player.give(UiCommand::pause);
    for (int press = 0; press < 3; ++press) {
        player.give(UiCommand::north);
    }
    player.idle(static_cast<float>(brink.count) / 200);
    CHECK(run_of(player).phase == Phase::lost);
    CHECK_FALSE(player.session().divergence());
}

TEST_CASE("a run that was edited stays out of the records") {
    Player player({.launch = {.seed = 1}});
    cheat(player, "set world Levels.opened 3");
    lose(player);
    CHECK(player.sees("not recorded"));
    CHECK(player.shell().profile.runs.empty());
}

TEST_CASE("a game resumes exactly where it was left, and a damaged save offers its backup") {
    const bool siege = [] {
        bool chosen = false;
        SUBCASE("run") {}
        SUBCASE("siege") {
            chosen = true;
        }
        return chosen;
    }();
    const std::string save = siege ? "siege.save" : "run.save";
    const ScratchFolder data;
    Player player({.launch = {.seed = 2, .siege = siege}, .data_directory = data.path()});
    std::vector<std::uint64_t> hashes;
    for (const UiCommand step : {UiCommand::north, UiCommand::south}) {
        player.give(step);
        player.idle(1.5F);
        player.give(UiCommand::menu);
        hashes.push_back(player.session().simulation().hash());
        player.choose("Save and leave");
        player.give(UiCommand::confirm);
        CHECK(player.session().simulation().hash() == hashes.back());
    }
    REQUIRE(hashes.front() != hashes.back());
    player.give(UiCommand::menu);
    player.choose("Save and leave");
    data.write(save, "not a save");
    const Session backup =
        SaveSlot(data / save).load_backup(player.shell().library.sources, player.shell().library.content);
    player.give(UiCommand::confirm);
    REQUIRE(player.sees("cannot be loaded"));
    CHECK(data::read_file(data / save) == "not a save");
    player.choose("Load the backup");
    CHECK(player.session().simulation().hash() == backup.simulation().hash());
    CHECK(backup.simulation().now() > Tick());
}

TEST_CASE("content reloads in play with its text as typed, and a broken edit keeps the old") {
    const ScratchFolder mod;
    mod.write("mod.toml", "[spirit.archer]\nname = \"longbow\"\n");
    Player player({.launch = {.seed = 1}, .mods = {mod.path()}});
    const auto summons = [&](const std::string& name) {
        player.idle(1);
        const CreatureId archer = player.session().content().creatures.find("archer");
        player.fight().aim().adopt(player.session().simulation(),
                                   Intent::summon(archer, player.hero(), Direction::e));
        return player.sees("Summon " + name);
    };
    REQUIRE(summons("longbow"));
    mod.write("mod.toml", "[spirit.archer]\nname = \"%s {} ## {0\"\n");
    CHECK(summons("%s {} ## {0"));
    mod.write("mod.toml", "[spirit.archer]\nhul = 3\n");
    CHECK(summons("%s {} ## {0"));
    CHECK(player.sees("mod.toml:2"));
    mod.write("mod.toml", "[spirit.archer]\nname = \"mended\"\n");
    CHECK(summons("mended"));
    CHECK(player.shell().notices.warnings().empty());
}

TEST_CASE("settings survive their file, however it is typed, and broken ones are kept aside") {
    const view::Settings chosen{.text_scale = 120, .shake = false};
    CHECK(view::parse_settings("settings.toml", view::to_toml(chosen)) == chosen);
    CHECK(view::parse_settings("settings.toml",
                               "\xEF\xBB\xBF[display]  \r\n\r\n  text_scale = 120.0\r\nshake = false\r\n"
                               "[keys]\r\nwait = [\"SPACE\", \"keypad 5\"]\r\n") == chosen);
    const ScratchFolder data;
    const std::string broken = "[display]\nshake = false\ntext_scael = 120\n";
    data.write("settings.toml", broken);
    Player player({.data_directory = data.path()});
    CHECK(player.shell().settings == view::Settings());
    CHECK(player.shell().notices.warnings().at(0).find("settings.toml:3") != std::string::npos);
    CHECK(data::read_file(data / "settings.toml.broken") == broken);
}

TEST_CASE("a profile of format 1 loads, and one of a later format is named and kept") {
    const std::string file =
        (std::filesystem::path(source_dir()) / "tests/fixtures/format_1.profile.toml").string();
    const view::Profile profile = view::parse_profile(file, data::read_file(file));
    CHECK(profile.best_siege == 1450);
    CHECK(profile.solved.contains("puzzles/01_bank_shot"));
    CHECK(profile.runs.at(1).seed == UINT64_MAX);
    CHECK(view::parse_profile(file, view::to_toml(profile)) == profile);

    const ScratchFolder data;
    data.write("profile.toml", "format = 2\n");
    Player player({.data_directory = data.path()});
    CHECK(player.shell().notices.warnings().at(0).find("newer version") != std::string::npos);
    CHECK(player.shell().files.exists("profile.toml.broken"));
}

} // namespace
} // namespace carom::test
