// The loop of every command that takes scenario files.
#pragma once

#include "game/scenario/scenario.hpp"
#include "tools/lab/commands.hpp"

#include <functional>

namespace carom::lab {

// Loads each file, and each file of each folder, and hands it to `use`. Bad input in one file is printed and
// does not stop the rest. Returns the worst result.
Exit for_each_scenario(const CommonOptions& common, const std::vector<std::string>& paths,
                       const std::function<Exit(const Scenario&)>& use);

} // namespace carom::lab
