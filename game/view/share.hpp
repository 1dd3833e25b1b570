// Links to what is on the screen. Each is copied, and the player is told.
#pragma once

#include "game/view/link.hpp"

#include <string>

namespace carom {
class Session;
struct Scenario;
struct Sources;
} // namespace carom

namespace carom::view {

struct Shell;

// To the start of this run or siege.
[[nodiscard]] Link link_to(const Session& session);
// What a link's `check` is for these mods; empty if none of them changes the rules.
[[nodiscard]] std::string check_of(const Sources& sources);

void share(Shell& shell, const Link& link);
// `text` is that of its file. The link names mods only if the puzzle cannot be solved without them.
void share_puzzle(Shell& shell, const std::string& text, const Sources& sources);
// The link opens the scenario with the debug panels.
void share_bug_report(Shell& shell, const std::string& text);

} // namespace carom::view
