// The tutorial and the puzzles: scenario files, played in the order of their names.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace carom::view {

struct Shell;

enum class Course : std::uint8_t { tutorial, puzzles };

[[nodiscard]] std::vector<std::string> lesson_files(Course course);
// As the profile knows it, such as "puzzles/01_bank_shot".
[[nodiscard]] std::string lesson_id(const std::string& file);
// If the file is at fault, says so and stays on the present screen.
void begin_lesson(Shell& shell, const std::string& file);

} // namespace carom::view
