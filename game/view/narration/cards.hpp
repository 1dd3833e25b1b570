// Cards for content and for what stands in the arena. Their sentences come from the data that the rules run.
#pragma once

#include "game/model/content.hpp"
#include "game/model/events.hpp"
#include "game/view/ui/card.hpp"
#include "game/view/world_lookups.hpp"

#include <span>

namespace carom::view {

[[nodiscard]] Card entry_card(const Entry& entry, std::string subtitle,
                              const std::vector<std::string>& facts);
[[nodiscard]] Card item_card(const Content& content, ItemId item);
// A fresh one of its kind.
[[nodiscard]] Card kind_card(const Content& content, CreatureId kind);
// With the runes socketed in it.
[[nodiscard]] Card spirit_card(const ecs::World& world, CreatureId spirit);

// Exact figures for the creature, trap, pool and wreck on a tile, or else for its ground.
[[nodiscard]] std::vector<Card> examine(const ecs::World& world, Tile tile);
// The reasons for each wound and block among `events` that falls on the body now on this tile, or on the
// tile.
[[nodiscard]] std::vector<Line> foretold_at(const ecs::World& world, std::span<const Event> events,
                                            Tile tile);

} // namespace carom::view
