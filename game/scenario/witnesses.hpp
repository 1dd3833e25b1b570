// Scenarios as the witnesses of a plan's edges. `Witness{"name"}` is the file name.toml, in any sub-folder.
#pragma once

#include "game/scenario/scenario.hpp"
#include "schedule/prove.hpp"

#include <map>

namespace carom {

using Witnesses = std::map<std::string, Scenario>;

// Those that the plan's edges name and `folder` holds. Throws data::BadInput for a broken file, or for two
// files with one witness's name.
Witnesses load_witnesses(const schedule::Plan& plan, const std::string& folder, const Sources& sources,
                         const std::shared_ptr<const Content>& content);

// One proof for each edge. An edge whose witness is not among these is unproven.
std::vector<schedule::Proof> prove_edges(const schedule::Plan& plan, const Witnesses& witnesses,
                                         const schedule::Challenge& challenge);
// The same, taking conventions on trust.
std::vector<schedule::Proof> prove_edges(const schedule::Plan& plan, const Witnesses& witnesses);

} // namespace carom
