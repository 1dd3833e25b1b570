// Every screen that can be opened. Each keeps a reference to the shell, which owns the stack that it goes on.
#pragma once

#include "game/scenario/scenario.hpp"
#include "game/view/screen.hpp"
#include "game/view/ui/widgets.hpp"

namespace carom {
struct Event;
struct Forecast;
class Recording;
enum class Mode : std::uint8_t;
} // namespace carom

namespace carom::ecs {
class World;
}

namespace carom::view {

struct Claim;
class Log;
struct RunRecord;
struct Shell;

// These replace the stack.
ScreenPointer title_screen(Shell& shell);
ScreenPointer run_screen(Shell& shell, Session session, Claim save);
// Victory or defeat.
ScreenPointer ending_screen(Shell& shell, const Session& session, std::span<const Event> history,
                            const RunRecord& record);
ScreenPointer replay_screen(Shell& shell, Recording recording);
ScreenPointer stress_screen(Shell& shell, int creatures);
ScreenPointer sandbox_screen(Shell& shell, Scenario scenario);
// Throws data::BadInput. One with a solution is played as a lesson.
ScreenPointer scenario_screen(Shell& shell, const std::string& file);
ScreenPointer scenario_screen(Shell& shell, Scenario scenario);
ScreenPointer workshop_screen(Shell& shell);

// These open over another, and close themselves.
ScreenPointer new_run_screen(Shell& shell, Mode mode);
ScreenPointer puzzles_screen(Shell& shell);
ScreenPointer codex_screen(Shell& shell);
ScreenPointer feats_screen(Shell& shell);
ScreenPointer history_screen(Shell& shell);
ScreenPointer mods_screen(Shell& shell);
ScreenPointer site_screen(Shell& shell);
ScreenPointer settings_screen(Shell& shell);
ScreenPointer controls_screen(Shell& shell);
ScreenPointer log_screen(Shell& shell, const Log& log);
ScreenPointer examine_screen(Shell& shell, const ecs::World& world, Tile tile, const Forecast* forecast);

struct Question {
    std::string title;
    std::string text;
    // Any answer closes the question, before its action runs. Cancelling gives the first.
    std::vector<Button> answers;
    Tone tone = Tone::gold;
    bool listed = false; // one under another, as a menu
};
ScreenPointer question_screen(Shell& shell, Question question);

// A screen over another that goes away when it is cancelled.
class DialogScreen : public Screen {
public:
    explicit DialogScreen(Shell& shell) : shell_(&shell) {}

    bool handle(const Press& press) override;

protected:
    [[nodiscard]] Shell& shell() const { return *shell_; }
    [[nodiscard]] Button close_button(std::string label = "Back");
    virtual void close();

private:
    Shell* shell_;
};

} // namespace carom::view
