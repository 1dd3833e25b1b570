#include "game/english/wording.hpp"
#include "game/history/mid_tick.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/view/debug_layer.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/arena_screen.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"
#include "game/view/ui/widgets.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace carom::view {
namespace {

// A scenario to look round in. Its inputs can be played one at a time, and the player may act between them.
// When its file is saved, it starts again and plays as many inputs as it had.
class SandboxScreen final : public ArenaScreen {
public:
    SandboxScreen(Shell& shell, Scenario scenario)
        : ArenaScreen(shell, Session(scenario.sources, scenario.start), {}), scenario_(std::move(scenario)),
          script_(scenario_.inputs), saved_at_(time_of_saving()) {}

    void advance(float seconds) override {
        ArenaScreen::advance(seconds);
        if (const auto saved_at = time_of_saving(); std::exchange(saved_at_, saved_at) != saved_at) {
            start_again(played_, shell().library);
        }
    }

    bool handle(const Press& press) override {
        const bool scripted = press.is(UiCommand::confirm) && !fight().aim().slot() && !script_.empty();
        if (scripted) {
            play_next();
        }
        return scripted || ArenaScreen::handle(press);
    }

    // One with nothing to show again keeps what the player has done in it.
    void reload(const Library& library) override {
        scenario_.expectations.empty() ? ArenaScreen::reload(library) : start_again(played_, library);
    }

private:
    [[nodiscard]] std::filesystem::file_time_type time_of_saving() const {
        std::error_code absent;
        return std::filesystem::last_write_time(scenario_.file, absent);
    }

    void start_again(int inputs, const Library& library) {
        try {
            const auto [sources, content] = library.in_place_of(shell().library, scenario_.sources);
            const auto next =
                std::make_shared<SandboxScreen>(shell(), load_scenario(scenario_.file, sources, content));
            while (next->played_ < inputs && !next->script_.empty()) {
                next->play_next();
            }
            shell().go_to(next);
        } catch (const data::BadInput& error) {
            shell().notices.warn(error.what());
        }
    }

    void play_next() {
        ++played_;
        fight().give(UiCommand::none);
        // What interrupts an action is played along with it, or the game would finish the turn first.
        const bool begun = script_.front().begins;
        do {
            play_line();
        } while (!script_.empty() && (begun || fight().simulation().next_step() != 0) &&
                 (script_.front().times == 0 || !std::holds_alternative<Intent>(script_.front().input)));
    }

    void play_line() {
        ScriptLine& line = script_.front();
        for (int tick = 0; tick < line.idle.count; ++tick) {
            fight().session_view().tick();
        }
        while (!line.until.empty() && next_step_name(fight().simulation()) != line.until) {
            fight().session_view().step();
        }
        line.times = line.times > 0 && fight().submit(line.input) ? line.times - 1 : 0;
        if (line.times == 0) {
            script_.erase(script_.begin());
        }
    }

    void draw_banner(Ui& ui, Rect& arena) override {
        Rect room = draw_banner_frame(ui, arena, ui.phone() ? (script_.empty() ? 54 : 102) : 46);
        if (!script_.empty()) {
            button(
                ui,
                ui.phone() ? cut_bottom(room, finger_size, 4) : cut_right(room, room.width * 0.45F, gutter),
                {.label = "Next: " + script_.front().words +
                          (script_.front().times > 1 ? fmt::format(" ({} left)", script_.front().times) : ""),
                 .action = [this] { play_next(); },
                 .key = shell().key(UiCommand::confirm),
                 .focusable = false});
        }
        std::string title = titled(scenario_.name);
        if (const std::size_t all = scenario_.expectations.size(); all > 0) {
            const std::size_t unmet =
                unmet_expectations(scenario_, fight().simulation(), fight().session_view().history()).size();
            title =
                fmt::format("{} of {} met ({}). {}", all - unmet, all, shell().key(UiCommand::debug), title);
            if (shell().debug != nullptr) {
                shell().debug->show_expectations(scenario_);
            }
        }
        ui.label(room, title, {.bold = true});
    }

    std::vector<Button> menu_entries() override {
        return {{"Start again", [this] { start_again(0, shell().library); }}};
    }

    Scenario scenario_;
    std::vector<ScriptLine> script_;
    int played_ = 0;
    std::filesystem::file_time_type saved_at_;
};

} // namespace

ScreenPointer sandbox_screen(Shell& shell, Scenario scenario) {
    return std::make_shared<SandboxScreen>(shell, std::move(scenario));
}

} // namespace carom::view
