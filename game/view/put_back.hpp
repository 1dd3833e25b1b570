// Takes back into the data directory a file that was copied or downloaded out of one. Nothing that is there
// is lost: a profile is merged, and anything else that is in the way is kept aside.
#pragma once

#include <string>

namespace carom::view {

struct Shell;

// Returns false unless it is a profile, settings, a workshop draft, or a mod's arenas or sprites. A TOML file
// is told by its keys, since downloading may have renamed it. Throws data::BadInput.
bool put_back(Shell& shell, const std::string& path);

// Does so for a replay that the history lists and the data directory lacks.
void put_back_replay(Shell& shell, const std::string& path);

} // namespace carom::view
