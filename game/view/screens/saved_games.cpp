#include "game/view/screens/saved_games.hpp"

#include "game/history/save.hpp"
#include "game/model/run_content.hpp"
#include "game/view/records/unlocks.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {
namespace {

// The saves that Continue looks for.
constexpr int most_saves = 16;

std::string save_name(Mode mode, int number) {
    const std::string_view stem = mode == Mode::siege ? "siege" : "run";
    return number == 1 ? fmt::format("{}.save", stem) : fmt::format("{}-{}.save", stem, number);
}

bool holds_a_game(const UserFiles& files, const std::string& name) {
    return files.exists(name) || files.exists(name + ".bak");
}

std::optional<Claim> claim_saved_game(const UserFiles& files, Mode mode) {
    std::optional<Claim> claim;
    for (int number = 1; !claim && number <= most_saves; ++number) {
        if (const std::string name = save_name(mode, number); holds_a_game(files, name)) {
            claim = files.claim(name);
        }
    }
    return claim;
}

Claim claim_for_new_game(const UserFiles& files, Mode mode) {
    std::optional<Claim> claim;
    for (int number = 1; !claim; ++number) {
        claim = files.claim(save_name(mode, number));
    }
    return *claim;
}

Claim claim_emptied_save(Shell& shell, Mode mode) {
    Claim claim = claim_for_new_game(shell.files, mode);
    if (shell.files.writable() && shell.files.exists(claim.name)) {
        shell.notices.tell("There was a saved game. " + shell.files.set_aside(claim.name, "old"));
    }
    return claim;
}

void begin_edition(Shell& shell, const RunSetup& setup, const Edition& edition) {
    const Claim claim = claim_emptied_save(shell, setup.mode);
    Session session(edition.sources, {edition.content, start_run(*edition.content, setup)});
    if (setup.arena) {
        session.mark_as_edited();
    }
    shell.go_to(run_screen(shell, std::move(session), claim));
}

void play_loaded(Shell& shell, Session session, const Claim& claim) {
    if (const Sources sources = session.sources(); mod_names(sources) != mod_names(shell.library.sources)) {
        shell.borrow_media(sources);
    }
    const std::string conversions = fmt::format("{}", fmt::join(session.conversions(), "\n"));
    shell.go_to(run_screen(shell, std::move(session), claim));
    if (!conversions.empty()) {
        shell.open(question_screen(
            shell, {.title = "Since this game was saved", .text = conversions, .answers = {{"Play on"}}}));
    }
}

void load_game(Shell& shell, const Claim& claim, bool backup) {
    const SaveSlot slot(shell.files.path(claim.name));
    const Library& library = shell.library;
    try {
        Session session = backup ? slot.load_backup(library.sources, library.content)
                                 : slot.load(library.sources, library.content);
        play_loaded(shell, std::move(session), claim);
    } catch (const data::BadInput& error) {
        Question question{.title = backup ? "The backup cannot be loaded" : "The save cannot be loaded",
                          .text = fmt::format("{}\nThe file has been left as it is.", error.what()),
                          .answers = {{"Back"}},
                          .tone = Tone::threat};
        if (!backup && slot.has_backup()) {
            question.answers.push_back(
                {"Load the backup", [&shell, claim] { load_game(shell, claim, true); }});
        }
        shell.open(question_screen(shell, std::move(question)));
    }
}

} // namespace

bool has_save(const Shell& shell, Mode mode) {
    return claim_saved_game(shell.files, mode).has_value();
}

RunSetup usual_setup(const Shell& shell, Mode mode, std::uint64_t seed) {
    const RunContent& content = *shell.content().run;
    RunSetup setup{.mode = mode, .seed = seed, .kit = content.kits.find(shell.profile.kit)};
    if (setup.kit && lock_on(shell, content.kits[setup.kit]) != nullptr) {
        setup.kit = {};
    }
    for (const DifficultyDef& difficulty : content.difficulties) {
        if (difficulty.rung <= shell.profile.rung) {
            setup.difficulty = content.difficulties.id_of(difficulty);
        }
    }
    return setup;
}

void begin_game(Shell& shell, const RunSetup& setup) {
    begin_edition(shell, setup, {shell.library.sources, shell.library.content});
}

void offer_new_game(Shell& shell, const RunSetup& setup) {
    offer_new_game(shell, setup, {shell.library.sources, shell.library.content});
}

void offer_new_game(Shell& shell, const RunSetup& setup, const Edition& edition) {
    if (!holds_a_game(shell.files, claim_for_new_game(shell.files, setup.mode).name)) {
        begin_edition(shell, setup, edition);
        return;
    }
    shell.open(question_screen(shell, {.title = "Start afresh?",
                                       .text = setup.mode == Mode::siege
                                                   ? "A siege is under way. This one will take its place."
                                                   : "A run is under way. This one will take its place.",
                                       .answers = {{"Keep it"}, {"Start afresh", [&shell, setup, edition] {
                                                                     begin_edition(shell, setup, edition);
                                                                 }}}}));
}

void take_up_save(Shell& shell, const std::string& file) {
    Session session = SaveSlot(file).load(shell.library.sources, shell.library.content);
    const Claim claim = claim_emptied_save(shell, session.world().resource<Run>().mode);
    play_loaded(shell, std::move(session), claim);
}

void resume_game(Shell& shell, Mode mode) {
    if (const std::optional<Claim> claim = claim_saved_game(shell.files, mode)) {
        load_game(shell, *claim, false);
    } else {
        shell.notices.tell("That game has been taken up in another window.");
    }
}

} // namespace carom::view
