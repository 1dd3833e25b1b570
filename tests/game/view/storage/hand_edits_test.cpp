// Settings and profiles that a person has edited.
#include "game/view/notices.hpp"
#include "game/view/storage/user_files.hpp"
#include "tests/paths.hpp"
#include "tests/scratch_folder.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

struct EditedFolder : ScratchFolder {
    view::Notices notices;
    view::UserFiles files{path(), false, notices};
};

TEST_CASE("a bad setting costs only itself, is reported, and stays in the file until it is changed") {
    for (const std::string bad : {"500", "'loud'", "loud", "[1,", "\"open", ""}) {
        CAPTURE(bad);
        EditedFolder data;
        const auto text = [](const std::string& music, const std::string& shake) {
            return "\xEF\xBB\xBF# Für mich.\r\n[sound]\r\nmusic = " + music +
                   "\r\neffects = 30 # quiet\r\n[display]\r\nshake = " + shake + " # seasick\r\n";
        };
        data.write("settings.toml", text(bad, "false"));
        view::Settings settings = data.files.load_settings();
        CHECK(settings == view::Settings{.effects = 30, .shake = false});
        REQUIRE(data.notices.warnings().size() == 1);
        CHECK(data.notices.warnings()[0].find("settings.toml:3") != std::string::npos);
        settings.shake = true;
        data.files.save(settings);
        CHECK(data::read_file(data / "settings.toml") == text(bad, "true"));
        settings.music = 60;
        data.files.save(settings);
        CHECK(data::read_file(data / "settings.toml") == text("60", "true"));
    }
}

TEST_CASE("a bad key leaves a command its usual ones, and a change of keys comes back as it was made") {
    EditedFolder data;
    const view::Bindings usual;
    const view::Control taken = usual.controls(view::UiCommand::debug, view::Device::keyboard).at(0);
    data.write("settings.toml",
               "keys.confirm = ['Entre']\nkeys.wait = ['" + view::control_id(taken) + "']\n");
    view::Settings settings = data.files.load_settings();
    CHECK(settings.bindings.controls(view::UiCommand::confirm, view::Device::keyboard) ==
          usual.controls(view::UiCommand::confirm, view::Device::keyboard));
    settings.bindings.assign(view::UiCommand::wait, view::Device::keyboard, {});
    data.files.save(settings);
    CHECK(data.files.load_settings() == settings);
    CHECK(data::read_file(data / "settings.toml").starts_with("keys.confirm = ['Entre']\nkeys.wait = []\n"));
}

TEST_CASE("a profile keeps its comments as runs come and go") {
    EditedFolder data;
    std::string text = "# Mine.\n" + data::read_file(source_dir() + "/tests/fixtures/format_1.profile.toml");
    text.insert(text.find("[[runs]]"), "# My first win.\n");
    data.write("profile.toml", text);
    view::Profile profile = data.files.load_profile();
    REQUIRE(data.files.save(profile));
    CHECK(data::read_file(data / "profile.toml") == text);
    for (const std::size_t runs : {std::size_t{1}, view::Profile::most_runs - 2}) {
        REQUIRE(data.files.save(profile, [&] {
            profile.solved.insert("a");
            for (std::size_t run = 0; run < runs; ++run) {
                profile.record({.date = "2027", .turns = static_cast<int>(runs + run)});
            }
        }));
        CHECK(data.files.load_profile() == profile);
    }
    REQUIRE(profile.runs.back().won);
    const std::string now = data::read_file(data / "profile.toml");
    CHECK(now.starts_with("# Mine.\nbest_run = 3120\n"));
    CHECK(now.find("# My first win.\n[[runs]]\ndate = '2026-12-25 21:30:00'") != std::string::npos);
}

} // namespace
} // namespace carom::test
