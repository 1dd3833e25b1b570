// What most game tests start from: the shipped content, that content with a few lines added, and a room drawn
// in text. Each throws data::BadInput if its text is at fault, which fails the test with the cause.
#pragma once

#include "game/scenario/scenario.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace carom::test {

// Loaded once.
const Sources& base_sources();
const std::shared_ptr<const Content>& base_content();

// The base content with `toml` on top, as a mod called "extra.toml".
std::shared_ptr<const Content> content_with(std::string_view toml);

// From the text of a scenario file, called "inline.toml". Play a copy of its `start`, or call run_scenario().
Scenario scenario_from(std::string_view toml);

// The simulation that a scenario's text starts from, with none of its inputs played.
Simulation simulation_from(std::string_view toml);

// The creature with this legend key.
Entity actor(const Scenario& scenario, std::string_view key);

// Plays input words, such as "wait 3". Throws std::runtime_error if they are refused.
void play(Simulation& simulation, std::string_view words, const ActorNames& cast = {});

// The notes of one kind, in order.
template <class Kind>
std::vector<Kind> traced(const Simulation& simulation) {
    std::vector<Kind> found;
    for (const Note& note : simulation.trace().notes) {
        if (const Kind* one = note.as<Kind>()) {
            found.push_back(*one);
        }
    }
    return found;
}

} // namespace carom::test
