#include "game/view/drops.hpp"

#include "engine/core/spelling.hpp"
#include "engine/data/files.hpp"
#include "game/content/content_names.hpp"
#include "game/history/save.hpp"
#include "game/model/run_content.hpp"
#include "game/scenario/scenario.hpp"
#include "game/view/debug_layer.hpp"
#include "game/view/link.hpp"
#include "game/view/put_back.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/screens/saved_games.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/share.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/today.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {
namespace {

void open_or_warn(Shell& shell, const std::function<void()>& open) {
    if (std::ranges::any_of(shell.screens, &Screen::unsaved)) {
        shell.notices.tell("Save your work, or leave the workshop, before you open something else.");
        return;
    }
    shell.screens.front()->suspend();
    try {
        open();
    } catch (const data::BadInput& error) {
        shell.notices.warn(error.what());
    }
}

std::string find_puzzle(const std::string& wanted) {
    const std::vector<std::string> files = lesson_files(Course::puzzles);
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (wanted == std::to_string(index + 1) ||
            wanted == std::filesystem::path(files[index]).stem().string()) {
            return files[index];
        }
    }
    throw data::BadInput(
        {"link"}, fmt::format("there is no puzzle '{}'; they are numbered 1 to {}", wanted, files.size()));
}

RunSetup linked_setup(const RunContent& content, const Link& link) {
    RunSetup setup{.mode = link.siege ? Mode::siege : Mode::run,
                   .seed = link.daily ? todays_seed() : link.seed.value_or(fresh_seed()),
                   .kit = content.kits.find(link.kit)};
    if (!link.kit.empty() && !setup.kit) {
        throw data::BadInput({"link"}, unknown_name("kit", link.kit, ids_of(content.kits)));
    }
    if (link.difficulty) {
        const auto rung = std::ranges::find(content.difficulties, *link.difficulty, &DifficultyDef::rung);
        if (rung == content.difficulties.end()) {
            throw data::BadInput({"link"}, fmt::format("there is no difficulty {}", *link.difficulty));
        }
        setup.difficulty = content.difficulties.id_of(*rung);
    }
    return setup;
}

// It is kept as a file, so that it can be tried again and downloaded. One that is at fault is not kept.
void open_linked_scenario(Shell& shell, const std::string& text, const Edition& edition) {
    parse_scenario("link", text, edition.sources, edition.content);
    if (shell.files.write(linked_scenario,
                          [&](const std::string& path) { data::write_durably(path, text); })) {
        shell.go_to(scenario_screen(
            shell, load_scenario(shell.files.path(linked_scenario), edition.sources, edition.content)));
    }
}

} // namespace

void open_file(Shell& shell, const std::string& path) {
    try {
        if (put_back(shell, path)) {
            return;
        }
    } catch (const data::BadInput& error) {
        shell.notices.warn(error.what());
        return;
    }
    open_or_warn(shell, [&] {
        const std::string name = lower_case(std::filesystem::path(path).filename().string());
        if (name.ends_with(".toml")) {
            shell.go_to(scenario_screen(shell, path));
        } else if (name.ends_with(".replay")) {
            shell.go_to(replay_screen(shell, read_replay(path)));
            put_back_replay(shell, path);
        } else if (name.find(".save") != std::string::npos) {
            take_up_save(shell, path);
        } else {
            throw data::BadInput({path}, "is not a save (.save), a replay (.replay), a draft (.draft), a mod "
                                         "(.carom-mod), or a scenario, a profile or settings (.toml)");
        }
    });
}

void follow(Shell& shell, const Link& link) {
    open_or_warn(shell, [&] {
        const Edition edition = shell.library.with_mods(link.mods);
        if (!link.scenario.empty()) {
            open_linked_scenario(shell, link.scenario, edition);
        } else if (!link.puzzle.empty()) {
            shell.go_to(scenario_screen(
                shell, load_scenario(find_puzzle(link.puzzle), edition.sources, edition.content)));
        } else if (link.starts_a_game()) {
            const RunSetup setup = linked_setup(*edition.content->run, link);
            shell.go_to(title_screen(shell));
            offer_new_game(shell, setup, edition);
        }
        if (!link.check.empty() && link.check != check_of(edition.sources)) {
            shell.notices.warn(
                "Your copy of this link's mods differs from the sender's, so the game may differ too.");
        }
        if (link.debug && shell.debug != nullptr && !shell.debug->is_open()) {
            shell.debug->toggle();
        }
    });
}

void open_link(Shell& shell, std::string_view text) {
    try {
        follow(shell, parse_link(text));
    } catch (const data::BadInput& error) {
        shell.notices.warn(error.what());
    }
}

} // namespace carom::view
