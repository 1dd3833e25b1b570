// The bounds on what content, scenarios and input words may ask for. They lie well above real use, and keep
// every figure that the rules derive from them inside its type.
#pragma once

#include <cstddef>

namespace carom::limits {

inline constexpr std::size_t entries = 2048; // of one kind
inline constexpr std::size_t sides = 64;
inline constexpr std::size_t id_length = 64;
inline constexpr std::size_t slots = 8; // abilities, runes, resistances or kinds of damage on one entry
inline constexpr std::size_t angles = 12;
inline constexpr std::size_t reactions = 16; // to one hook point
inline constexpr std::size_t effects = 32;   // of one reaction

inline constexpr int amount = 1'000'000; // hull, shield, damage, prices and rewards
inline constexpr int factor = 1000;      // shares and multipliers
inline constexpr int distance = 1024;    // tiles
inline constexpr int flight = 50'000;    // tiles that a shot flies in all, or in a turn
inline constexpr int radius = 32;
inline constexpr int count = 64;
inline constexpr int turns = 100'000;
inline constexpr int ticks = 12'000;
inline constexpr int tier = 100;
inline constexpr int waits = 10'000; // turns in one `wait`
inline constexpr int scenario_turns = 100'000;
inline constexpr std::size_t placements = 50'000; // legend keys on one map
inline constexpr std::size_t input_length = 1024;

} // namespace carom::limits
