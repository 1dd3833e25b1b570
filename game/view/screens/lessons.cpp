#include "game/view/screens/lessons.hpp"

#include "engine/data/files.hpp"
#include "game/scenario/scenario.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

// A file that cannot be read may be a puzzle, and opening it tells its author what is wrong.
bool may_be_a_puzzle(const std::string& file) {
    try {
        const data::Document document(file, data::read_file(file));
        return !document.problems().empty() || document.root()["solution"];
    } catch (const data::BadInput&) {
        return true;
    }
}

class PuzzlesScreen final : public DialogScreen {
public:
    explicit PuzzlesScreen(Shell& shell) : DialogScreen(shell) {
        std::vector<Lesson> lessons = lessons_of(Course::puzzles, shell.library.sources);
        if (const std::string file = shell.files.path(linked_scenario);
            shell.files.exists(linked_scenario) && may_be_a_puzzle(file)) {
            lessons.push_back({file});
        }
        for (const Lesson& lesson : lessons) {
            try {
                const Scenario scenario =
                    load_scenario(lesson.file, shell.library.sources, shell.library.content);
                const std::string par = scenario.par ? fmt::format(" \u00b7 par {}", *scenario.par) : "";
                const std::string mod = lesson.mod.empty() ? "" : " \u00b7 from the mod " + lesson.mod;
                const std::string stem = std::filesystem::path(lesson.file).stem().string();
                puzzles_.push_back({lesson.file, scenario.title.empty() ? stem : scenario.title,
                                    scenario.name + par + mod, shell.profile.solved.contains(lesson.id)});
                from_mods_ += lesson.mod.empty() ? 0 : 1;
            } catch (const data::BadInput& error) {
                shell.notices.warn(error.what());
            }
        }
    }

    void draw(Ui& ui) override {
        const auto solved = std::ranges::count(puzzles_, true, &Puzzle::solved);
        const std::string mods =
            from_mods_ > 0 ? fmt::format(" \u00b7 {} from mods, at the end", from_mods_) : "";
        Rect room = dialog(
            ui, {"Puzzles", fmt::format("{} of {} solved{}", solved, puzzles_.size(), mods), {900, 460}});
        Rect foot = cut_bottom(room, ui.button_height(), gutter);
        const Rect goal = cut_bottom(room, 36, gutter);
        const Grid grid = Grid::fitting(room, {ui.phone() ? 170.0F : 260.0F, ui.pressable(28)}, 6);
        if (!std::exchange(opened_, true)) {
            const auto first_unsolved = static_cast<std::size_t>(
                std::ranges::find(puzzles_, false, &Puzzle::solved) - puzzles_.begin());
            pages_.page = first_unsolved / grid.size();
            // The control that turns pages comes before the puzzles.
            focus = (first_unsolved % grid.size()) + (puzzles_.size() > grid.size() ? 1 : 0);
        }
        pages_.show_in(ui, foot, puzzles_.size(), grid.size());
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            const Puzzle& puzzle = puzzles_[index];
            if (button(ui, grid[index - pages_.first],
                       {.label = fmt::format("{}. {}", index + 1, puzzle.title),
                        .action = [this, index] { begin_lesson(shell(), puzzles_[index].file); },
                        .sprite = puzzle.solved ? "icon_orb" : "icon_orb_empty",
                        .chosen = puzzle.solved})) {
                ui.label(goal, titled(puzzle.goal), {.align = Align::centre});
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
    int from_mods_ = 0;
    bool opened_ = false;
    Pages pages_;
};

} // namespace

std::vector<std::string> lesson_files(Course course) {
    const std::filesystem::path folder =
        data::installed_assets() / "scenarios" / (course == Course::tutorial ? "tutorial" : "puzzles");
    std::error_code unreadable;
    return std::filesystem::is_directory(folder, unreadable) ? scenario_files(folder.string())
                                                             : std::vector<std::string>{};
}

std::vector<std::string> mod_scenarios(const std::string& folder) {
    std::vector<std::string> files;
    for (const std::string& scenarios : scenario_folders(folder)) {
        std::ranges::move(scenario_files(scenarios), std::back_inserter(files));
    }
    return files;
}

std::vector<Lesson> lessons_of(Course course, const Sources& sources) {
    std::vector<Lesson> lessons;
    for (const std::string& file : lesson_files(course)) {
        lessons.push_back({file, lesson_id(file)});
    }
    if (course == Course::tutorial) {
        return lessons;
    }
    for (const SourceLayer& mod : std::span(sources.layers).subspan(1)) {
        for (const std::string& file : mod_scenarios(mod.folder)) {
            if (may_be_a_puzzle(file)) {
                lessons.push_back({file, mod.name + ":" + lesson_id(file), mod.name});
            }
        }
    }
    return lessons;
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
