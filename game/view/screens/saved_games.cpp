#include "game/view/screens/saved_games.hpp"

#include "game/history/save.hpp"
#include "game/model/run_content.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/core.h>

namespace carom::view {
namespace {

void load_game(Shell& shell, Mode mode, bool backup) {
    const SaveSlot slot(shell.files.path(save_name(mode)));
    const Library& library = shell.library;
    try {
        shell.go_to(run_screen(shell, backup ? slot.load_backup(library.sources, library.content)
                                             : slot.load(library.sources, library.content)));
    } catch (const data::BadInput& error) {
        Question question{.title = backup ? "The backup cannot be loaded" : "The save cannot be loaded",
                          .text = fmt::format("{}\nThe file has been left as it is.", error.what()),
                          .answers = {{"Back"}},
                          .tone = Tone::threat};
        if (!backup && slot.has_backup()) {
            question.answers.push_back({"Load the backup", [&shell, mode] { load_game(shell, mode, true); }});
        }
        shell.open(question_screen(shell, std::move(question)));
    }
}

} // namespace

std::string save_name(Mode mode) {
    return mode == Mode::siege ? "siege.save" : "run.save";
}

bool has_save(const Shell& shell, Mode mode) {
    return shell.files.exists(save_name(mode)) || shell.files.exists(save_name(mode) + ".bak");
}

RunSetup usual_setup(const Shell& shell, Mode mode, std::uint64_t seed) {
    const RunContent& content = *shell.content().run;
    RunSetup setup{.mode = mode, .seed = seed, .kit = content.kits.find(shell.profile.kit)};
    for (const DifficultyDef& difficulty : content.difficulties) {
        if (difficulty.rung <= shell.profile.rung) {
            setup.difficulty = content.difficulties.id_of(difficulty);
        }
    }
    return setup;
}

void begin_game(Shell& shell, const RunSetup& setup) {
    if (shell.files.writable() && shell.files.exists(save_name(setup.mode))) {
        shell.notices.tell("There was a saved game. " + shell.files.set_aside(save_name(setup.mode), "old"));
    }
    const Library& library = shell.library;
    shell.go_to(
        run_screen(shell, Session(library.sources, {library.content, start_run(*library.content, setup)})));
}

void offer_new_game(Shell& shell, const RunSetup& setup) {
    if (!has_save(shell, setup.mode)) {
        begin_game(shell, setup);
        return;
    }
    shell.open(question_screen(
        shell, {.title = "Start afresh?",
                .text = setup.mode == Mode::siege ? "A siege is under way. This one will take its place."
                                                  : "A run is under way. This one will take its place.",
                .answers = {{"Keep it"}, {"Start afresh", [&shell, setup] { begin_game(shell, setup); }}}}));
}

void resume_game(Shell& shell, Mode mode) {
    load_game(shell, mode, false);
}

} // namespace carom::view
