// Starting and resuming runs and sieges. Each mode has one save, and none is ever replaced without a word.
// An instance that finds that save in use by another takes a numbered one, which can be continued in its
// turn.
#pragma once

#include "game/levels/start.hpp"

#include <string>

namespace carom::view {

struct Edition;
struct Shell;

// One that no other instance is playing.
[[nodiscard]] bool has_save(const Shell& shell, Mode mode);

// With the kit and the difficulty that were last chosen.
[[nodiscard]] RunSetup usual_setup(const Shell& shell, Mode mode, std::uint64_t seed);
// A save that this displaces is kept aside.
void begin_game(Shell& shell, const RunSetup& setup);
// Asks first, if that would displace a save. With no edition, it is played with every mod that is loaded.
void offer_new_game(Shell& shell, const RunSetup& setup);
void offer_new_game(Shell& shell, const RunSetup& setup, const Edition& edition);
// Goes on with a save from anywhere, which is left as it is. A save that this displaces is kept aside. Throws
// data::BadInput.
void take_up_save(Shell& shell, const std::string& file);
// A save that cannot be loaded is left alone: its cause is shown and its backup offered.
void resume_game(Shell& shell, Mode mode);

} // namespace carom::view
