// Opens what is dropped on the window. The game in play is saved first. What cannot be opened is reported on
// the screen, and leaves the player where they were.
#pragma once

#include <string>
#include <string_view>

namespace carom::view {

struct Link;
struct Shell;

// A save, a replay or a scenario, which is told by its name, or whatever `put_back` takes.
void open_file(Shell& shell, const std::string& path);

// See parse_link. A run asks before it takes the place of a saved one, since a reload opens a link again.
void open_link(Shell& shell, std::string_view text);
void follow(Shell& shell, const Link& link);

} // namespace carom::view
