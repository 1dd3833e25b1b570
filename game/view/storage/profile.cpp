#include "game/view/storage/profile.hpp"

#include "engine/data/document.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <charconv>
#include <limits>
#include <sstream>

namespace carom::view {
namespace {

int read_count(const data::Value& value) {
    return value.integer(0, std::numeric_limits<int>::max());
}

// A seed is text because TOML's integers stop at 63 bits.
std::uint64_t read_seed(const data::Value& value) {
    const std::string text = value.text("0");
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size()) {
        value.fail("a seed is a whole number");
    }
    return seed;
}

PastRun read_run(const data::Value& run) {
    return {.date = run["date"].text(),
            .siege = run["siege"].flag(),
            .won = run["won"].flag(),
            .seed = read_seed(run["seed"]),
            .kit = run["kit"].text(),
            .rung = read_count(run["rung"]),
            .reached = read_count(run["reached"]),
            .turns = read_count(run["turns"]),
            .score = read_count(run["score"]),
            .hints = read_count(run["hints"]),
            .ending = run["ending"].text(),
            .replay = run["replay"].text()};
}

toml::table table_of(const PastRun& run) {
    return toml::table{{"date", run.date},     {"siege", run.siege},     {"seed", std::to_string(run.seed)},
                       {"won", run.won},       {"kit", run.kit},         {"rung", run.rung},
                       {"turns", run.turns},   {"reached", run.reached}, {"score", run.score},
                       {"ending", run.ending}, {"replay", run.replay},   {"hints", run.hints}};
}

} // namespace

bool Profile::record(const PastRun& run) {
    runs.insert(runs.begin(), run);
    runs.resize(std::min(runs.size(), most_runs));
    int& best = run.siege ? best_siege : best_run;
    const bool beaten = run.score > best;
    best = std::max(best, run.score);
    return beaten;
}

void Profile::merge(const Profile& other) {
    taught = taught || other.taught;
    solved.insert(other.solved.begin(), other.solved.end());
    feats.insert(other.feats.begin(), other.feats.end());
    best_run = std::max(best_run, other.best_run);
    best_siege = std::max(best_siege, other.best_siege);
    for (const PastRun& run : other.runs) {
        if (std::ranges::find(runs, run) == runs.end()) {
            runs.insert(std::ranges::find_if(runs, [&](const PastRun& own) { return own.date < run.date; }),
                        run);
        }
    }
    runs.resize(std::min(runs.size(), most_runs));
}

Profile parse_profile(const std::string& file, std::string_view text) {
    const data::Document document(file, text);
    document.problems().throw_if_any();
    const data::Value root = document.root();
    if (const int format = read_count(root["format"].required()); format > Profile::format) {
        throw data::BadInput(
            root["format"].origin(),
            fmt::format("this profile has format {}, from a newer version of Carom", format));
    }
    Profile profile{.taught = root["taught"].flag(),
                    .kit = root["kit"].text(),
                    .rung = read_count(root["rung"]),
                    .best_run = read_count(root["best_run"]),
                    .best_siege = read_count(root["best_siege"])};
    for (const data::Value& lesson : root["solved"].items()) {
        profile.solved.insert(lesson.text());
    }
    for (const data::Value& feat : root["feats"].items()) {
        profile.feats.insert(feat.text());
    }
    for (const data::Value& run : root["runs"].items()) {
        profile.runs.push_back(read_run(run));
    }
    document.finish();
    return profile;
}

std::string to_toml(const Profile& profile) {
    toml::array solved;
    for (const std::string& lesson : profile.solved) {
        solved.push_back(lesson);
    }
    toml::array feats;
    for (const std::string& feat : profile.feats) {
        feats.push_back(feat);
    }
    toml::array runs;
    for (const PastRun& run : profile.runs) {
        runs.push_back(table_of(run));
    }
    std::ostringstream text;
    text << toml::table{{"format", Profile::format},
                        {"taught", profile.taught},
                        {"kit", profile.kit},
                        {"rung", profile.rung},
                        {"best_run", profile.best_run},
                        {"best_siege", profile.best_siege},
                        {"solved", solved},
                        {"feats", feats},
                        {"runs", runs}}
         << '\n';
    return text.str();
}

} // namespace carom::view
