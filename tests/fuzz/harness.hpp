// What the fuzz targets share. A target may be refused with data::BadInput; anything else that is thrown, and
// anything that breaks an invariant after being accepted, is a finding.
#pragma once

#include "game/history/session.hpp"
#include "game/scenario/scenario.hpp"

#include <string>
#include <string_view>

namespace carom::fuzz {

// Each target defines this.
void try_input(const std::string& input);

// The base game without its pictures and sounds, which are most of its text.
const Sources& slim_sources();
const std::shared_ptr<const Content>& slim_content();

// A busy room with a hero `@`, an orc `o` and a dummy `d`.
const Scenario& busy_room();

void require(bool holds, std::string_view what);

// Has the random bot play, or just ticks if there is no hero, and checks the world after each turn.
void play_on(Session& session, int turns);
void play_on(const Simulation& simulation, int turns);

} // namespace carom::fuzz
