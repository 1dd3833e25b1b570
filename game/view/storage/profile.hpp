// What lasts from one run to the next: lessons learned, feats, records and history. Nothing in it makes a
// run easier. Content is named rather than numbered, so a profile outlives any change to it.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace carom::view {

struct PastRun {
    std::string date;
    bool siege = false;
    bool won = false;
    std::uint64_t seed = 0;
    std::string kit;
    int rung = 0;
    int reached = 0; // the arena, or in a siege the wave
    int turns = 0;
    int score = 0;
    int hints = 0;
    std::string ending;
    std::string replay; // a file in the data directory

    friend bool operator==(const PastRun&, const PastRun&) = default;
};

struct Profile {
    static constexpr int format = 1;
    static constexpr std::size_t most_runs = 200;

    bool taught = false; // the tutorial was finished or skipped
    std::set<std::string> solved;
    std::string kit; // as last chosen
    int rung = 0;
    int best_run = 0;
    int best_siege = 0;
    std::vector<PastRun> runs; // the latest first
    std::set<std::string> feats;

    // Returns whether its score is a new best.
    bool record(const PastRun& run);
    // Takes in the lessons, feats, records and history of another, and keeps its own last choices.
    void merge(const Profile& other);

    friend bool operator==(const Profile&, const Profile&) = default;
};

// Throws data::BadInput, which names the format if it is a later one.
[[nodiscard]] Profile parse_profile(const std::string& file, std::string_view text);
[[nodiscard]] std::string to_toml(const Profile& profile);

} // namespace carom::view
