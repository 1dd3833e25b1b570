// Cards and hints for what shapes a run: routes, goals, laws and fusions.
#pragma once

#include "game/model/run_content.hpp"
#include "game/view/ui/card.hpp"
#include "game/view/world_lookups.hpp"

namespace carom::view {

// Its perk, and its goal and side goal with their tasks and pay.
[[nodiscard]] Card route_card(const Content& content, const Route& route);
// Pictured by its first piece, if it has any.
[[nodiscard]] Card goal_card(const Content& content, GoalId goal);
// The rune that it makes, at this tier.
[[nodiscard]] Card fusion_card(const Content& content, FusionId fusion, int tier = 1);

// A line for each fusion that this rune is half of. It is bold if socketing the rune now could complete it.
[[nodiscard]] std::vector<Line> fusion_hints(const ecs::World& world, RuneId rune);

} // namespace carom::view
