#include "game/view/put_back.hpp"

#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/history/envelope.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"
#include "game/workshop/mod_shelf.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

// Tells the player what has become of the file, and of any that it has displaced.
bool store_as(Shell& shell, const std::string& name, std::string_view bytes) {
    std::string displaced;
    const bool stored = shell.files.write(name, [&](const std::string& place) {
        if (shell.files.exists(name) && data::read_file(place) != bytes) {
            displaced = " The earlier one has been kept as " +
                        data::set_aside(place, "old").filename().string() + ".";
        }
        data::write_durably(place, bytes);
    });
    if (stored) {
        shell.notices.tell(fmt::format("The file has been put back as {}.{}", name, displaced));
    }
    return stored;
}

void put_back_profile(Shell& shell, const Profile& returned) {
    Profile& profile = shell.profile;
    const auto merge = [&] {
        if (profile.kit.empty()) {
            profile.kit = returned.kit;
            profile.rung = returned.rung;
        }
        profile.merge(returned);
    };
    if (shell.files.save(profile, merge)) {
        shell.notices.tell("The profile has been merged with the one that was here.");
    }
}

void put_back_settings(Shell& shell, const std::string& path, const std::string& text) {
    std::ignore = parse_settings(path, text);
    if (store_as(shell, "settings.toml", text)) {
        shell.settings = shell.files.load_settings();
        shell.apply_settings();
    }
}

// A mod changes every later game, so the player is asked.
void put_back_mod_file(Shell& shell, const std::string& path, const std::string& text) {
    const Sources with_it = with_text(shell.library.sources, path, text);
    load_content(with_it);
    std::ignore = load_checked_media(with_it);
    const std::string file = std::filesystem::path(path).stem().string();
    // A mod each, because two files of one mod may not set the same key.
    const auto add = [&shell, file, text] {
        store_as(shell, fmt::format("mods/added_{0}/{0}.toml", file), text);
    };
    shell.open(question_screen(
        shell, {.title = "Add it as a mod?",
                .text = fmt::format("It will be kept in mods/added_{}, and loaded with the game.", file),
                .answers = {{"Leave it"}, {"Add it", add}}}));
}

void import_mod(Shell& shell, const std::string& path) {
    const SourceLayer mod = unpack_mod(data::read_file(path, most_bytes_a_layer), path);
    const auto add = [&shell, mod] {
        shell.files.write("mods", [&](const std::string&) {
            shell.notices.tell(
                fmt::format("The mod has been added as {}.", shelve_mod(shell.files.path(""), mod)));
        });
    };
    shell.open(question_screen(
        shell,
        {.title = "Add this mod?",
         .text = fmt::format("{} will be loaded with the game. Mods, on the title screen, can switch it off.",
                             mod.name),
         .answers = {{"Leave it"}, {"Add it", add}}}));
}

void put_back_draft(Shell& shell, const std::filesystem::path& path) {
    const std::string stem = "drafts/" + path.stem().string();
    std::string name = stem + ".draft";
    for (int number = 2; shell.files.exists(name); ++number) {
        name = fmt::format("{}-{}.draft", stem, number);
    }
    store_as(shell, name, data::read_file(path));
}

} // namespace

bool put_back(Shell& shell, const std::string& path) {
    const std::string name = lower_case(std::filesystem::path(path).filename().string());
    if (name.ends_with(packed_mod_extension)) {
        import_mod(shell, path);
        return true;
    }
    if (name.ends_with(".draft")) {
        put_back_draft(shell, path);
        return true;
    }
    if (name.find(".toml") == std::string::npos) {
        return false;
    }
    const std::string text = data::read_file(path);
    const data::Document document(path, text);
    document.problems().throw_if_any();
    const data::Value root = document.root();
    const auto is_setting = [&](const SettingField& field) {
        return static_cast<bool>(root[field.table][field.key]);
    };
    if (root["map"]) {
        return false;
    }
    if (root["format"]) {
        put_back_profile(shell, parse_profile(path, text));
    } else if (root["keys"] || root["gamepad"] || root["share"] ||
               std::ranges::any_of(setting_fields, is_setting)) {
        put_back_settings(shell, path, text);
    } else if (root["arena"].is_table() || root["sprite"].is_table()) {
        put_back_mod_file(shell, path, text);
    } else {
        return false;
    }
    return true;
}

void put_back_replay(Shell& shell, const std::string& path) {
    const std::string name = "runs/" + std::filesystem::path(path).filename().string();
    if (std::ranges::count(shell.profile.runs, name, &PastRun::replay) > 0 && !shell.files.exists(name)) {
        store_as(shell, name, data::read_file(path, most_envelope_bytes));
    }
}

} // namespace carom::view
