#include "game/view/workshop/trial.hpp"

#include "game/levels/progress.hpp"
#include "game/scenario/puzzle.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/arena_screen.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/today.hpp"
#include "game/workshop/room_play.hpp"

namespace carom::view {
namespace {

class TrialScreen final : public ArenaScreen {
public:
    TrialScreen(Shell& shell, Session session, std::optional<Scenario> puzzle, Trial trial)
        : ArenaScreen(shell, std::move(session), {}), puzzle_(std::move(puzzle)), trial_(std::move(trial)) {}

    void advance(float seconds) override {
        ArenaScreen::advance(seconds);
        if (!told_ && fight().simulation().hero_ready() && solved()) {
            told_ = true;
            std::vector<std::string> words;
            std::ranges::transform(session()->recording().chapters().back().inputs, std::back_inserter(words),
                                   &RecordedInput::input);
            trial_.when_solved(std::move(words));
        }
    }

    // An arena exists only in this session's content. Starting again takes up what was reloaded.
    void reload(const Library& /*library*/) override {}

    [[nodiscard]] bool is_an_editor() const override { return true; }
    [[nodiscard]] bool unsaved() const override { return trial_.editor->unsaved(); }

private:
    [[nodiscard]] bool solved() const {
        return puzzle_ && judge_puzzle(*puzzle_, fight().simulation(), fight().session_view().history()) ==
                              PuzzleVerdict::solved;
    }

    [[nodiscard]] std::function<void()> again() const {
        return [&game = shell(), trial = trial_] { begin_trial(game, trial); };
    }

    [[nodiscard]] Line outcome() const {
        const Simulation& now = fight().simulation();
        if (now.party_fallen()) {
            return {"Lost.", Tone::threat};
        }
        if (!puzzle_) {
            return now.world().resource<Run>().phase == Phase::fight ? Line{"Trying your arena"}
                                                                     : Line{"Cleared.", Tone::good};
        }
        return solved() ? Line{"Solved.", Tone::good} : Line{titled(puzzle_->name)};
    }

    [[nodiscard]] PanelFacts heading() const override {
        return puzzle_ ? PanelFacts{"Your puzzle", counted(run_turn(fight().world()), "turn") + " taken"}
                       : ArenaScreen::heading();
    }

    void draw_banner(Ui& ui, Rect& arena) override {
        Rect room = draw_banner_frame(ui, arena, 46);
        button(ui, cut_right(room, 200, gutter),
               {.label = way_out(), .action = [this] { leave(); }, .focusable = false});
        button(ui, cut_right(room, 130, gutter),
               {.label = "Start again", .action = again(), .focusable = false});
        const Line line = outcome();
        ui.text(room, line.text, {.tone = line.tone, .bold = true});
    }

    std::vector<Button> menu_entries() override { return {{"Start again", again()}}; }
    [[nodiscard]] std::string way_out() const override { return "Back to the workshop"; }
    void leave() override { shell().go_to(trial_.editor); }

    std::optional<Scenario> puzzle_;
    Trial trial_;
    bool told_ = false;
};

} // namespace

void begin_trial(Shell& shell, Trial trial) {
    const Library& library = shell.library;
    try {
        // The content may have been reloaded since the last try.
        const std::shared_ptr<const Content> content =
            content_for(library.sources, library.content, trial.draft);
        const RoomDraft draft = as_saved(trial.draft, *content);
        std::optional<Scenario> puzzle;
        if (draft.use == RoomUse::puzzle) {
            puzzle = puzzle_scenario(library.sources, content, draft);
        }
        Session session = puzzle ? Session(puzzle->sources, puzzle_start(*puzzle))
                                 : arena_session(library.sources, *library.content, draft, fresh_seed());
        shell.go_to(
            std::make_shared<TrialScreen>(shell, std::move(session), std::move(puzzle), std::move(trial)));
    } catch (const data::BadInput& error) {
        shell.notices.warn(error.what());
    }
}

} // namespace carom::view
