// Which content a run can ever meet.
#pragma once

#include "engine/data/document.hpp"
#include "game/model/content.hpp"

#include <vector>

namespace carom {

// A warning for each creature, weapon, ability, rune, status, pool, trap, law and goal that no run can reach,
// and each arena kept for a boss that never comes. An entry with `unused = true` is left out. `content` was
// loaded from `document`.
std::vector<data::Problem> unreachable_content(const data::Document& document, const Content& content);

} // namespace carom
