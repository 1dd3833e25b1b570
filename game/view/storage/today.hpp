// The calendar, for the daily seed and for naming runs.
#pragma once

#include <cstdint>
#include <string>

namespace carom::view {

// By the date in UTC, so that everybody has the same one at once.
[[nodiscard]] std::uint64_t todays_seed();
// Short enough to read out.
[[nodiscard]] std::uint64_t fresh_seed();
// The local time, such as "2026-12-25 20:45:10".
[[nodiscard]] std::string timestamp();

} // namespace carom::view
