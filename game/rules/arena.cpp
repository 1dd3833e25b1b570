#include "game/rules/arena.hpp"

namespace carom {

Tick Arena::turn_ends() const {
    const Tick ready_at = scope_.resource<HeroTurn>().ready_at;
    return ready_at > now() ? ready_at
                            : ready_at + one_turn * (1 + ((now() - ready_at).count / one_turn.count));
}

const Health* Arena::health_in_aftermath(Entity entity) const {
    const auto found = std::ranges::find(aftermath_->stand_ins, entity, &Aftermath::StandIn::entity);
    return found != aftermath_->stand_ins.end() && found->health ? &*found->health
                                                                 : scope_.find<Health>(entity);
}

Fixed Arena::hull_fraction(Entity creature) const {
    const Health& health = *find<Health>(creature);
    return health.hull / health.max_hull;
}

Armour Arena::armour_of(Entity creature) const {
    const Armour* own = find<Armour>(creature);
    Armour sum = own != nullptr ? *own : Armour{};
    if (const Statuses* statuses = find<Statuses>(creature)) {
        for (const StatusStack& stack : statuses->stacks) {
            sum.flat += content()[stack.id].armor_flat;
            sum.resist += content()[stack.id].armor_resist;
        }
    }
    return {std::max(Fixed(), sum.flat), std::clamp(sum.resist, Fixed(), Fixed(1))};
}

Ticks Arena::pace_of(Entity creature) const {
    Ticks pace = kind_of(creature).pace;
    if (const Statuses* statuses = find<Statuses>(creature)) {
        for (const StatusStack& stack : statuses->stacks) {
            pace = content()[stack.id].pace > Ticks{} ? content()[stack.id].pace : pace;
        }
    }
    return action_cost(creature, pace);
}

Ticks Arena::action_cost(Entity creature, Ticks base) const {
    Fixed factor(1);
    if (const Statuses* statuses = find<Statuses>(creature)) {
        for (const StatusStack& stack : statuses->stacks) {
            factor *= content()[stack.id].action_cost;
        }
    }
    constexpr Fixed greatest_factor(100);
    return {std::max(1, (std::min(factor, greatest_factor) * base.count).whole())};
}

bool Arena::has_trait(const Statuses& statuses, Trait trait) const {
    for (const StatusStack& stack : statuses.stacks) {
        for (const Trait given : content()[stack.id].traits) {
            if (given == trait) {
                return true;
            }
        }
    }
    return false;
}

bool Arena::in_sight(Tile from, Tile to) const {
    return walk_line(from, to, [](Tile) { return false; }) == to;
}

bool Arena::wall_between(Tile from, Tile to) const {
    Ray ray{.tile = from, .direction = to - from};
    while (ray.tile != to && !wall_face(ray.tile, ray.next_step())) {
        ray.cross(ray.next_step());
    }
    return ray.tile != to;
}

bool Arena::mirror_between(Tile from, Tile to) const {
    Ray ray{.tile = from, .direction = to - from};
    while (ray.tile != to && !is_mirror(map_->at(ray.tile))) {
        ray.cross(ray.next_step());
    }
    return ray.tile != to;
}

bool Arena::clear_line(Tile from, Tile to, SideId side) const {
    return walk_line(from, to, [&](Tile tile) { return can_strike_at(side, tile); }) == to;
}

std::optional<Tile> Arena::nearest_free(Tile tile) const {
    if (is_free(tile)) {
        return tile;
    }
    // Spreading over the floor, sides before corners, never comes out beyond a wall.
    constexpr int reach = 6;
    constexpr std::array<Offset, 8> steps{
        {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}, {-1, -1}, {1, 1}}};
    InlineVector<Tile, ((2 * reach) + 1) * ((2 * reach) + 1)> reached;
    reached.push_back(tile);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Offset step : steps) {
            const Tile beside = reached[next] + step;
            const bool too_far = std::max(std::abs(beside.x - tile.x), std::abs(beside.y - tile.y)) > reach;
            if (too_far || !map_->walkable(beside) || reached.contains(beside)) {
                continue;
            }
            if (!body_at(beside)) {
                return beside;
            }
            reached.push_back(beside);
        }
    }
    return std::nullopt;
}

} // namespace carom
