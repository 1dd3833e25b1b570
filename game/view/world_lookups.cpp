#include "game/view/world_lookups.hpp"

#include "game/model/components.hpp"
#include "game/model/map.hpp"
#include "game/model/resources.hpp"
#include "game/rules/arena.hpp"

#include <algorithm>

namespace carom::view {

const Content& content_of(const ecs::World& world) {
    return *world.resource<Rulebook>().content;
}

Entity body_at(const ecs::World& world, Tile tile) {
    const auto& map = world.resource<Map>();
    return map.contains(tile) ? world.resource<Occupancy>().bodies[map.index(tile)] : Entity();
}

std::optional<Tile> tile_of(const ecs::World& world, Entity body) {
    const auto* place = world.find<Body>(body);
    return place != nullptr ? std::optional(place->tile) : std::nullopt;
}

std::optional<Tile> hero_tile(const ecs::World& world) {
    return tile_of(world, world.resource<Party>().hero);
}

int free_orbs(const ecs::World& world) {
    return std::max(0, world.resource<Pack>().orbs - static_cast<int>(world.count<Bound>()));
}

} // namespace carom::view
