// A room drawn in text, the inputs to play in it and what should come of them. One file serves the tests, the
// proof of an edge, a puzzle and a bug report. docs/scenarios.md gives the format.
#pragma once

#include "engine/data/problems.hpp"
#include "game/content/sources.hpp"
#include "game/sim/simulation.hpp"
#include "game/words/input_words.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace carom {

struct ScriptLine {
    data::Origin origin;
    std::string words;
    Input input;
    int times = 1;
    // `idle N` and `until STEP` have no input to play.
    Ticks idle;
    std::string until;
    bool begins = false; // of `begin ACTION`, which leaves the passing of its turn to later lines
};

struct Expectation {
    enum class Subject : std::uint8_t { actor, events, resource, tick };

    data::Origin origin;
    Subject subject = Subject::tick;
    std::string name;   // of the actor, the event type or the resource
    std::string field;  // of an actor
    std::string wanted; // spelt as the actual value will be
};

struct Scenario {
    std::string file;
    std::string name;
    // For a player: what a puzzle is called, and a nudge toward its solution.
    std::string title;
    std::string hint;
    // The fewest turns that solve a puzzle, as its author states it.
    std::optional<int> par;

    // Those that it was given, plus its own text as a last layer, of which only `[content]` counts.
    Sources sources;
    // At tick 0, with no events and no input played. Copy it to play.
    Simulation start;
    // A key that is on several tiles gives `d1`, `d2` and so on, in reading order.
    ActorNames cast;

    std::vector<ScriptLine> inputs;
    // A puzzle's answer. A run plays it after `inputs`; a player is left to find it.
    std::vector<ScriptLine> solution;
    std::vector<Expectation> expectations;
    // If set, the last input must be refused, for a reason that contains this.
    std::optional<Expectation> refusal;
    // Worth saying, but no reason to refuse the file.
    std::vector<data::Problem> warnings;
};

// `content` was loaded from `sources`. Both throw data::BadInput with every problem found.
Scenario parse_scenario(const std::string& file, std::string_view text, const Sources& sources,
                        std::shared_ptr<const Content> content);
Scenario load_scenario(const std::string& path, const Sources& sources,
                       std::shared_ptr<const Content> content);

// Every .toml file in `folder` and the folders under it, sorted.
std::vector<std::string> scenario_files(const std::string& folder);

} // namespace carom
