// Sessions with something in them, for the tests of saves, replays and the debugger.
#pragma once

#include "game/history/session.hpp"
#include "game/model/run.hpp"

#include <string_view>

namespace carom::test {

Session new_run(std::uint64_t seed, Mode mode = Mode::run, const SessionOptions& options = {});
// At the start of a scenario's text.
Session session_from(std::string_view toml);

// A bot plays until it has given this many inputs, or the run is over.
void play_bot(Session& session, int inputs, std::string_view bot = "random");
// Plays input words. Throws std::runtime_error if they are refused.
void play(Session& session, std::string_view words);
// Kills every foe from the console, and lets a bot do the rest, until the next arena begins.
void cheat_to_next_arena(Session& session);

// A room that soon has shots, poison and walking in it.
inline constexpr std::string_view skirmish = R"(
map = '''
############
#h.a.....o.#
#.....#....#
#..k.....f.#
############
'''
[legend]
h = { creature = "hero", hull = 900, items = ["bolt"] }
a = { creature = "archer", hull = 900, runes = ["poison_coating"] }
k = { creature = "knight" }
o = { creature = "orc", hull = 300 }
f = { creature = "fighter" }
)";

} // namespace carom::test
