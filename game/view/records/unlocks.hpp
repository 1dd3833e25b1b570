// What feats mean for the player: earning them, and the kits that wait for them.
#pragma once

#include "game/content/feats.hpp"
#include "game/model/run_content.hpp"

#include <set>

namespace carom::view {

struct Shell;

// Writes to the profile those of `achieved` that it lacks, and announces them.
void earn_feats(Shell& shell, const std::set<std::string>& achieved, float after_seconds = 0);

// A feat that would unlock this kit, or null if the kit is open.
[[nodiscard]] const FeatDef* lock_on(const Shell& shell, const KitDef& kit);

// Its task, with the kit and the difficulty that it needs.
[[nodiscard]] std::string task_of(const Content& content, const FeatDef& feat);

} // namespace carom::view
