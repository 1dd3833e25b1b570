// The goals of the room, as the player follows them: in the side panel, and when they pay.
#pragma once

#include "game/model/goals.hpp"
#include "game/view/ui/ui.hpp"
#include "game/view/world_lookups.hpp"

namespace carom::view {

// From the top of `room`, which keeps what is left. It takes nothing in a room with no goal.
void draw_goals(Ui& ui, Rect& room, const ecs::World& world);

// For a phone: how each goal stands, with as many of their tasks as fit in `room`.
[[nodiscard]] std::vector<Line> goals_in_brief(Ui& ui, const ecs::World& world, Vec2 room);

// A tap on `area` shows the whole task, which there may have been no room for.
void offer_the_task(Ui& ui, const Rect& area, const ecs::World& world);

// For a room that has been won: what each of its goals paid, or that it was missed.
[[nodiscard]] std::vector<Line> goal_payments(const ecs::World& world);

} // namespace carom::view
