#include "game/rules/walking.hpp"

namespace carom {

void Walking::step(Entity walker, Tile to, Ticks cost) const {
    if (const Entity pane = Arena(scope_).body_at(to)) {
        smash_pane(scope_, pane, walker);
    }
    const Map& map = scope_.resource<Map>();
    const Creature& creature = scope_.get<Creature>(walker);
    Body& body = scope_.get<Body>(walker);
    const Tile from = body.tile;
    body = {.tile = to,
            .facing = nearest_direction(to - from),
            .stride = to - from,
            .stride_until = scope_.resource<Clock>().now + cost};
    scope_.resource<Occupancy>().clear_body(map.index(from));
    scope_.resource<Occupancy>().set_body(map.index(to), walker, creature.side);
    scope_.resource<Footfalls>().walkers.push_back(walker);
    scope_.appender<EventLog>().add(
        event::Moved{{walker, creature.kind, creature.side, to}, from, Motion::walk});
}

} // namespace carom
