// What many runs add up to: the win rate, the measures, where and to what runs are lost, which builds win,
// and how each kit, rune and relic fares.
#pragma once

#include "game/bots/playthrough.hpp"
#include "game/model/pieces.hpp"
#include "game/model/run.hpp"

#include <optional>
#include <vector>

namespace carom::lab {

// One run, as it ended.
struct RunRecord {
    Playthrough play;
    Run run;
    int turns = 0;
    int waves = 0; // of its last arena
    int score = 0;
    std::uint64_t hash = 0;
    Pieces pieces;
};

// To the nearest whole number, and nothing for a share of nothing.
std::optional<int> percentage(double part, double whole);

// The turns spent waiting or recalling.
int idle_turns(const Measures& measures);

// As Markdown tables, or one JSON object.
void print_balance_report(const Content& content, const std::vector<RunRecord>& records, bool json);

} // namespace carom::lab
