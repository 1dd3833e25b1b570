// Making room for a rune in a spirit whose sockets are full.
#pragma once

#include "game/model/input.hpp"
#include "game/view/ui/widgets.hpp"
#include "game/view/world_lookups.hpp"

namespace carom::view {

// `wanted` again for each rune that could give up its socket to it. Empty if it needs no socket freed, or if
// freeing one would not help.
[[nodiscard]] std::vector<Choice> ways_to_replace(const ecs::World& world, const Choice& wanted);

// One offer for each of those ways, named by the rune that would go. With `narrow` they are plain buttons.
void draw_replacements(Ui& ui, const Rect& area, const ecs::World& world, const Choice& wanted, bool narrow,
                       const std::function<void(const Choice&)>& choose);

} // namespace carom::view
