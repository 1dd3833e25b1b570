// Starting and resuming runs and sieges. Each mode has one save, and none is ever replaced without a word.
#pragma once

#include "game/levels/start.hpp"

#include <string>

namespace carom::view {

struct Shell;

// Within the data directory.
[[nodiscard]] std::string save_name(Mode mode);
[[nodiscard]] bool has_save(const Shell& shell, Mode mode);

// With the kit and the difficulty that were last chosen.
[[nodiscard]] RunSetup usual_setup(const Shell& shell, Mode mode, std::uint64_t seed);
// Any save of this mode is kept aside.
void begin_game(Shell& shell, const RunSetup& setup);
// Asks first, if that would displace a save.
void offer_new_game(Shell& shell, const RunSetup& setup);
// A save that cannot be loaded is left alone: its cause is shown and its backup offered.
void resume_game(Shell& shell, Mode mode);

} // namespace carom::view
