// Small questions that every part of the view asks of a world. Each has an answer in any world that the
// simulation accepts, even one with no hero.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"

#include <optional>

namespace carom::view {

[[nodiscard]] const Content& content_of(const ecs::World& world);

// None if the tile is empty or off the map.
[[nodiscard]] Entity body_at(const ecs::World& world, Tile tile);
// Nothing if it is not standing anywhere.
[[nodiscard]] std::optional<Tile> tile_of(const ecs::World& world, Entity body);
[[nodiscard]] std::optional<Tile> hero_tile(const ecs::World& world);

[[nodiscard]] int free_orbs(const ecs::World& world);

} // namespace carom::view
