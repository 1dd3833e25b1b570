// Who is left with old figures when the content is reloaded. A creature copies its hull, defences, abilities
// and weapon from its kind as it appears, so a change to those reaches only the ones that come later.
#pragma once

#include "engine/ecs/world.hpp"

#include <vector>

namespace carom {

// `after` is `before` moved onto other content. Gives its living creatures whose kind differs between the two
// in something that a creature copies.
std::vector<Entity> outdated_creatures(const ecs::World& before, const ecs::World& after);

} // namespace carom
