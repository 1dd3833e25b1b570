#include "game/history/save.hpp"
#include "game/levels/describe_run.hpp"
#include "game/model/run_content.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/storage/today.hpp"
#include "game/words/input_words.hpp"
#include "tests/game/view/situations.hpp"
#include "tests/paths.hpp"
#include "tests/scratch_folder.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::UiCommand;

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
    for (const char* part : {"Seed 1\n", "How it ended", "Build", "\n  spark\n", "Damage by others"}) {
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
    player.give(UiCommand::wait);
    player.idle(1.5F);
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

TEST_CASE("settings survive their file, however it is typed, and a file that is not text is kept aside") {
    const view::Settings chosen{.text_scale = 120, .shake = false};
    CHECK(view::parse_settings("settings.toml", view::to_toml(chosen)) == chosen);
    CHECK(view::parse_settings("settings.toml",
                               "\xEF\xBB\xBF[display]  \r\n\r\n  text_scale = 120.0\r\nshake = false\r\n"
                               "[keys]\r\nwait = [\"SPACE\", \"keypad 5\"]\r\n") == chosen);
    const ScratchFolder data;
    const std::string broken("\xFF\xFE[\0s\0", 6);
    data.write("settings.toml", broken);
    Player player({.data_directory = data.path()});
    CHECK(player.shell().settings == view::Settings());
    CHECK(player.shell().notices.warnings().at(0).find("settings.toml") != std::string::npos);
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
