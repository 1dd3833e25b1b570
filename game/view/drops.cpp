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
#include "game/view/shell.hpp"
#include "game/view/storage/today.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {
namespace {

constexpr std::string_view linked_scenario = "scenarios/link.toml";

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

RunSetup linked_setup(const Shell& shell, const Link& link) {
    RunSetup setup = usual_setup(shell, link.siege ? Mode::siege : Mode::run,
                                 link.daily ? todays_seed() : link.seed.value_or(fresh_seed()));
    if (!link.kit.empty()) {
        const auto& kits = shell.content().run->kits;
        setup.kit = kits.find(link.kit);
        if (!setup.kit) {
            throw data::BadInput({"link"}, unknown_name("kit", link.kit, ids_of(kits)));
        }
    }
    return setup;
}

// It is kept as a file, so that it can be tried again and downloaded. One that is at fault is not kept.
void open_linked_scenario(Shell& shell, const std::string& text) {
    parse_scenario("link", text, shell.library.sources, shell.library.content);
    if (shell.files.write(linked_scenario,
                          [&](const std::string& path) { data::write_durably(path, text); })) {
        shell.go_to(scenario_screen(shell, shell.files.path(linked_scenario)));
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
            throw data::BadInput({path}, "is not a save (.save), a replay (.replay), a draft (.draft), or a "
                                         "scenario, a profile or settings (.toml)");
        }
    });
}

void open_link(Shell& shell, std::string_view text) {
    open_or_warn(shell, [&] {
        const Link link = parse_link(text);
        if (!link.scenario.empty()) {
            open_linked_scenario(shell, link.scenario);
        } else if (!link.puzzle.empty()) {
            shell.go_to(scenario_screen(shell, find_puzzle(link.puzzle)));
        } else if (link.starts_a_game()) {
            const RunSetup setup = linked_setup(shell, link);
            shell.go_to(title_screen(shell));
            offer_new_game(shell, setup);
        }
        if (link.debug && shell.debug != nullptr && !shell.debug->is_open()) {
            shell.debug->toggle();
        }
    });
}

} // namespace carom::view
