// The tutorial and the puzzles: scenario files, played in the order of their names.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace carom {
struct Sources;
}

namespace carom::view {

struct Shell;

// In the data directory, until the next link to a scenario.
inline constexpr std::string_view linked_scenario = "scenarios/link.toml";

enum class Course : std::uint8_t { tutorial, puzzles };

struct Lesson {
    std::string file;
    std::string id;  // as the profile knows it
    std::string mod; // empty for the game's own
};

// The game's own.
[[nodiscard]] std::vector<std::string> lesson_files(Course course);
// Every scenario of the mod in this folder.
[[nodiscard]] std::vector<std::string> mod_scenarios(const std::string& folder);
// The game's own and then, for the puzzles, each scenario of a loaded mod that has a solution.
[[nodiscard]] std::vector<Lesson> lessons_of(Course course, const Sources& sources);
// As the profile knows it, such as "puzzles/01_bank_shot".
[[nodiscard]] std::string lesson_id(const std::string& file);
// If the file is at fault, says so and stays on the present screen.
void begin_lesson(Shell& shell, const std::string& file);

} // namespace carom::view
