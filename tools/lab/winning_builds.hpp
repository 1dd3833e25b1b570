// The wins among many runs, grouped so that each row is a clearly different way to win.
#pragma once

#include "tools/lab/balance_report.hpp"
#include "tools/lab/output.hpp"

namespace carom::lab {

// A build is a kit, the source of most of its damage, and the rune that it took to the highest tier. Each row
// also names the other runes and the relics that most of its wins had. The commonest build comes first.
Json winning_builds(const Content& content, const std::vector<RunRecord>& records);

} // namespace carom::lab
