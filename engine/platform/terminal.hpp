// A program with a window, and the terminal that may have started it.
#pragma once

#include <string>

namespace carom::platform {

// Call this before anything is printed. On Windows such a program has no console of its own, so its output
// is sent to that of its parent, if there is one.
void attach_to_terminal();

// Makes a closed terminal a request to quit, as SDL makes SIGINT and SIGTERM, unless the program was started
// with nohup. Windows has no such signal.
void quit_on_hangup();

// Writes a line to the standard error stream. On Windows, a program that has none shows a message box.
void report_failure(const std::string& title, const std::string& message);

} // namespace carom::platform
