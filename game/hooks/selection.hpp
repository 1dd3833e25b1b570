// Turning an effect's `target`, `radius`, `affects` and `count` into bodies and tiles.
#pragma once

#include "game/rules/cue.hpp"

#include <optional>

namespace carom::hooks {

inline Fixed figure(const Cue& cue, const std::optional<Formula>& formula, Fixed otherwise = {}) {
    return formula ? formula->at(cue.tier) : otherwise;
}

// The effect's own `tier`, or else that of whatever carries it.
inline int tier_of(const Cue& cue, const Effect& effect) {
    return figure(cue, effect.tier, Fixed(cue.tier)).whole();
}

inline std::optional<Ticks> duration_of(const Cue& cue, const Effect& effect) {
    return effect.turns ? std::optional(turns(effect.turns->at(cue.tier))) : std::nullopt;
}

// The effect's `count`, which is never more than this.
inline constexpr int most_counted = 32;
inline int count_of(const Cue& cue, const Effect& effect) {
    return std::clamp(figure(cue, effect.count, Fixed(1)).whole(), 0, most_counted);
}

// The creature that `target` names. It may be none, or dead.
Entity target_body(const Cue& cue, Target target);
// Where `target` is, unless it has gone.
std::optional<Tile> target_tile(const Cue& cue, Target target);

bool is_affected(const Cue& cue, Affects affects, Entity body);

namespace detail {

// The `count` tiles nearest a centre of those offered; of equals, those offered first.
class NearestTiles {
public:
    NearestTiles(Tile centre, int count) : centre_(centre), count_(static_cast<std::size_t>(count)) {}
    void offer(Tile tile);
    [[nodiscard]] const auto& tiles() const { return tiles_; }

private:
    Tile centre_;
    std::size_t count_;
    InlineVector<Tile, most_counted + 1> tiles_;
};

// Calls `visit` on the tiles that `each_tile` offers: all of them, or the nearest `count`.
template <class EachTile, class Visit>
void visit_counted(const Cue& cue, const Effect& effect, Tile centre, EachTile each_tile, Visit visit) {
    if (!effect.count) {
        each_tile(visit);
        return;
    }
    NearestTiles nearest(centre, count_of(cue, effect));
    each_tile([&](Tile tile) { nearest.offer(tile); });
    for (const Tile tile : nearest.tiles()) {
        visit(tile);
    }
}

} // namespace detail

// Calls `visit(Entity)` for each living body that the effect lands on.
template <class Visit>
void each_affected(const Cue& cue, const Effect& effect, Visit visit) {
    if (!effect.radius) {
        const Entity body = target_body(cue, effect.target);
        if (cue.arena.living(body) && is_affected(cue, effect.affects, body)) {
            visit(body);
        }
    } else if (const std::optional<Tile> centre = target_tile(cue, effect.target)) {
        const auto each_tile = [&](auto offer) {
            cue.arena.each_body_within(*centre, figure(cue, effect.radius), [&](Entity body, Tile tile) {
                if (is_affected(cue, effect.affects, body)) {
                    offer(tile);
                }
            });
        };
        detail::visit_counted(cue, effect, *centre, each_tile,
                              [&](Tile tile) { visit(cue.arena.body_at(tile)); });
    }
}

// Calls `visit(Tile)` for each floor tile that the effect covers and `suits`.
template <class Suits, class Visit>
void each_covered(const Cue& cue, const Effect& effect, Suits suits, Visit visit) {
    if (const std::optional<Tile> centre = target_tile(cue, effect.target)) {
        const auto each_tile = [&](auto offer) {
            cue.arena.each_floor_within(*centre, figure(cue, effect.radius), [&](Tile tile) {
                if (suits(tile)) {
                    offer(tile);
                }
            });
        };
        detail::visit_counted(cue, effect, *centre, each_tile, visit);
    }
}

} // namespace carom::hooks
