#include "game/rules/pathing.hpp"

#include <algorithm>

namespace carom {
namespace {

// The free neighbour with the lowest score, of those that score under `bar`.
template <class Score, class Scorer>
std::optional<Tile> best_neighbour(const Arena& arena, Tile from, Score bar, Scorer score_of) {
    std::optional<Tile> best;
    for (const Direction direction : all_directions) {
        const Tile tile = from + offset_of(direction);
        if (!arena.can_enter(tile)) {
            continue;
        }
        if (const Score score = score_of(tile); score < bar) {
            bar = score;
            best = tile;
        }
    }
    return best;
}

bool is_safe(const Arena& arena, Tile tile) {
    return arena.can_enter(tile) && !arena.shows_a_trap(tile);
}

Tile straight_step(Tile from, Tile goal) {
    return from + Offset{sign(goal.x - from.x), sign(goal.y - from.y)};
}

bool straight_way_is_free(const Arena& arena, Tile from, Tile goal) {
    Tile tile = straight_step(from, goal);
    while (tile != goal && is_safe(arena, tile)) {
        tile = straight_step(tile, goal);
    }
    return tile == goal;
}

// Steps to a goal, found outward from it until the walker is reached.
class LocalSearch {
public:
    static constexpr int reach = 19;

    static bool covers(Offset offset) { return std::abs(offset.x) <= reach && std::abs(offset.y) <= reach; }

    template <class IsOpen>
    LocalSearch(Tile goal, Tile walker, IsOpen is_open) : goal_(goal) {
        steps_.fill(unreached);
        std::array<std::uint16_t, cells> queue; // NOLINT(*-member-init): written before it is read
        std::size_t tail = 0;
        queue[tail++] = index(goal);
        steps_[index(goal)] = 0;
        for (std::size_t head = 0; head < tail; ++head) {
            const Tile tile = goal + Offset{(queue[head] % side) - reach, (queue[head] / side) - reach};
            const auto onward = static_cast<std::uint16_t>(steps_[queue[head]] + 1);
            for (const Direction direction : all_directions) {
                const Tile next = tile + offset_of(direction);
                if (next == walker) {
                    steps_[index(next)] = onward;
                    return;
                }
                if (covers(next - goal) && steps_[index(next)] == unreached && is_open(next)) {
                    steps_[index(next)] = onward;
                    queue[tail++] = index(next);
                }
            }
        }
    }

    [[nodiscard]] int steps_from(Tile tile) const {
        return covers(tile - goal_) ? steps_[index(tile)] : unreached;
    }
    [[nodiscard]] bool reached(Tile tile) const { return steps_from(tile) != unreached; }

    [[nodiscard]] std::optional<Tile> step_from(const Arena& arena, Tile from) const {
        return best_neighbour(arena, from, std::pair(steps_from(from), 0), [this](Tile tile) {
            return std::pair(steps_from(tile), length_squared(tile - goal_));
        });
    }

private:
    static constexpr int side = (2 * reach) + 1;
    static constexpr std::size_t cells = std::size_t{side} * side;
    static constexpr std::uint16_t unreached = 0xFFFF;

    [[nodiscard]] std::uint16_t index(Tile tile) const {
        return static_cast<std::uint16_t>(((tile.y - goal_.y + reach) * side) + tile.x - goal_.x + reach);
    }

    Tile goal_;
    std::array<std::uint16_t, cells> steps_{};
};

} // namespace

void update_flow_field(FlowField& field, const Arena& arena, Tile goal) {
    const auto is_set = [&](Tile trap) { return arena.shows_a_trap(trap); };
    if (field.goal == goal && !field.cost.empty() && std::ranges::all_of(field.traps, is_set)) {
        return;
    }
    constexpr int cost_of_a_trap = 1000;
    const Map& map = arena.map();
    field.goal = goal;
    field.traps.clear();
    field.cost.assign(map.cells.size(), FlowField::unreachable);
    field.cost[map.index(goal)] = 0;
    std::vector<Tile> queue{goal};
    for (std::size_t head = 0, crossed = 0; head < queue.size(); ++head) {
        const Tile tile = queue[head];
        for (const Direction direction : all_directions) {
            const Tile next = tile + offset_of(direction);
            if (map.walkable(next) && field.cost[map.index(next)] == FlowField::unreachable) {
                field.cost[map.index(next)] =
                    field.cost[map.index(tile)] + (is_set(next) ? cost_of_a_trap : 1);
                (is_set(next) ? field.traps : queue).push_back(next);
            }
        }
        // What lies beyond the traps is reached only once all else has been.
        for (const bool drained = head + 1 == queue.size(); drained && crossed < field.traps.size();
             ++crossed) {
            queue.push_back(field.traps[crossed]);
        }
    }
}

std::optional<Tile> step_along(const FlowField& field, const Arena& arena, Tile from) {
    const auto score = [&](Tile tile) {
        return std::pair(field.cost[arena.map().index(tile)], length_squared(tile - field.goal));
    };
    const int here = score(from).first;
    if (here == 0 || adjacent(from, field.goal) || here == FlowField::unreachable) {
        return std::nullopt;
    }
    // A step that is no worse will do, so that a crowd spreads round whatever is in its way.
    return best_neighbour(arena, from, std::pair(here + 1, 0), score);
}

Pursuit step_toward(const Arena& arena, Tile from, Tile goal) {
    if (from == goal) {
        return {};
    }
    if (straight_way_is_free(arena, from, goal) || !LocalSearch::covers(from - goal)) {
        const Tile step = straight_step(from, goal);
        return {arena.can_enter(step) ? std::optional(step) : std::nullopt};
    }
    if (const LocalSearch round_traps(goal, from, [&](Tile tile) { return is_safe(arena, tile); });
        round_traps.reached(from)) {
        return {round_traps.step_from(arena, from)};
    }
    if (const LocalSearch round_bodies(goal, from, [&](Tile tile) { return arena.can_enter(tile); });
        round_bodies.reached(from)) {
        return {round_bodies.step_from(arena, from)};
    }
    const LocalSearch behind_bodies(goal, from, [&](Tile tile) { return arena.map().walkable(tile); });
    if (!behind_bodies.reached(from)) {
        return {.reachable = false};
    }
    return {behind_bodies.step_from(arena, from)};
}

std::optional<Tile> step_to_post(const Arena& arena, Tile from, Tile foe, Fixed keeps,
                                 const std::function<bool(Tile)>& suits) {
    constexpr int most_steps = 4;
    constexpr int side = (2 * most_steps) + 1;
    struct Reached {
        Tile tile;
        Tile first_step;
    };
    InlineVector<Reached, side * side> reached;
    reached.push_back({from, from});
    const auto misfit = [&](const Reached& post) {
        return std::abs(length_in_units(foe - post.tile) - to_units(keeps));
    };
    for (std::size_t ring = 0, steps = 1; steps <= most_steps; ++steps) {
        std::optional<Reached> best;
        for (const std::size_t end = reached.size(); ring < end; ++ring) {
            for (const Direction direction : all_directions) {
                const Tile tile = reached[ring].tile + offset_of(direction);
                if (!is_safe(arena, tile) || reached.find(&Reached::tile, tile) != nullptr) {
                    continue;
                }
                const Reached post{tile, steps == 1 ? tile : reached[ring].first_step};
                reached.push_back(post);
                if ((!best || misfit(post) < misfit(*best)) && suits(tile)) {
                    best = post;
                }
            }
        }
        if (best) {
            return best->first_step;
        }
    }
    return std::nullopt;
}

std::optional<Tile> step_away(const Arena& arena, Tile from, Tile threat) {
    const auto closeness = [threat](Tile tile) { return -length_squared(tile - threat); };
    return best_neighbour(arena, from, closeness(from), closeness);
}

} // namespace carom
