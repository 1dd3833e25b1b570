#include "game/hooks/selection.hpp"

namespace carom::hooks {

Entity target_body(const Cue& cue, Target target) {
    switch (target) {
    case Target::here:
        return cue.arena.body_at(cue.tile);
    case Target::self:
        return cue.self();
    case Target::other:
        return cue.other;
    case Target::hero:
        return cue.arena.party().hero;
    case Target::lantern:
        return cue.arena.party().lantern;
    }
    return {};
}

std::optional<Tile> target_tile(const Cue& cue, Target target) {
    if (target == Target::here) {
        return cue.tile;
    }
    const Body* body = cue.arena.find<Body>(target_body(cue, target));
    return body != nullptr ? std::optional(body->tile) : std::nullopt;
}

bool is_affected(const Cue& cue, Affects affects, Entity body) {
    const Relation relation = cue.arena.content().relation(cue.source.side, cue.arena.side_of(body));
    switch (affects) {
    case Affects::everyone:
        return true;
    case Affects::others:
        return body != cue.self();
    case Affects::foes:
        return relation >= Relation::rival;
    case Affects::allies:
        return relation == Relation::ally && body != cue.self();
    }
    return false;
}

void detail::NearestTiles::offer(Tile tile) {
    tiles_.push_back(tile);
    for (std::size_t index = tiles_.size() - 1;
         index > 0 && length_squared(tiles_[index - 1] - centre_) > length_squared(tile - centre_); --index) {
        std::swap(tiles_[index - 1], tiles_[index]);
    }
    if (tiles_.size() > count_) {
        --tiles_.count;
    }
}

} // namespace carom::hooks
