#include "game/view/screens/lessons.hpp"

#include "engine/data/files.hpp"
#include "game/scenario/scenario.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

class PuzzlesScreen final : public DialogScreen {
public:
    explicit PuzzlesScreen(Shell& shell) : DialogScreen(shell) {
        for (const std::string& file : lesson_files(Course::puzzles)) {
            try {
                const Scenario scenario = load_scenario(file, shell.library.sources, shell.library.content);
                const std::string par = scenario.par ? fmt::format(" \u00b7 par {}", *scenario.par) : "";
                puzzles_.push_back({file, scenario.title, scenario.name + par,
                                    shell.profile.solved.contains(lesson_id(file))});
            } catch (const data::BadInput& error) {
                shell.notices.warn(error.what());
            }
        }
        focus =
            static_cast<std::size_t>(std::ranges::find(puzzles_, false, &Puzzle::solved) - puzzles_.begin());
    }

    void draw(Ui& ui) override {
        const auto solved = std::ranges::count(puzzles_, true, &Puzzle::solved);
        Rect room =
            dialog(ui, {"Puzzles", fmt::format("{} of {} solved", solved, puzzles_.size()), {900, 460}});
        const Rect foot = cut_bottom(room, button_height, gutter);
        const Rect goal = cut_bottom(room, 36, gutter);
        const Grid grid{room, 3, std::max<std::size_t>(1, (puzzles_.size() + 2) / 3)};
        for (std::size_t index = 0; index < puzzles_.size(); ++index) {
            const Puzzle& puzzle = puzzles_[index];
            if (button(ui, grid[index],
                       {.label = fmt::format("{}. {}", index + 1, puzzle.title),
                        .action = [this, index] { begin_lesson(shell(), puzzles_[index].file); },
                        .sprite = puzzle.solved ? "icon_orb" : "icon_orb_empty",
                        .chosen = puzzle.solved})) {
                ui.text(goal, titled(puzzle.goal), {.align = Align::centre});
            }
        }
        button_row(ui, foot, {close_button()});
    }

private:
    struct Puzzle {
        std::string file;
        std::string title;
        std::string goal;
        bool solved = false;
    };

    std::vector<Puzzle> puzzles_;
};

} // namespace

std::vector<std::string> lesson_files(Course course) {
    const std::filesystem::path folder =
        data::installed_assets() / "scenarios" / (course == Course::tutorial ? "tutorial" : "puzzles");
    std::error_code unreadable;
    return std::filesystem::is_directory(folder, unreadable) ? scenario_files(folder.string())
                                                             : std::vector<std::string>{};
}

std::string lesson_id(const std::string& file) {
    const std::filesystem::path path(file);
    return (path.parent_path().filename() / path.stem()).generic_string();
}

void begin_lesson(Shell& shell, const std::string& file) {
    try {
        shell.go_to(scenario_screen(shell, file));
    } catch (const data::BadInput& error) {
        shell.notices.warn(error.what());
    }
}

ScreenPointer puzzles_screen(Shell& shell) {
    return std::make_shared<PuzzlesScreen>(shell);
}

} // namespace carom::view
