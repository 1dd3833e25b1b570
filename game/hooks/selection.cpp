#include "game/hooks/selection.hpp"

namespace carom {
namespace {

// A trap or a pool cannot touch a flier above it.
Entity body_here(const Occasion& occasion) {
    const Entity body = occasion.here ? occasion.here : occasion.arena.body_at(occasion.tile);
    const bool from_the_ground = occasion.delivery == Delivery::trap || occasion.delivery == Delivery::pool;
    return from_the_ground && occasion.arena.living(body) && occasion.arena.kind_of(body).flies ? Entity{}
                                                                                                : body;
}

} // namespace

Entity target_body(const Occasion& occasion, Target target) {
    switch (target) {
    case Target::here:
        return body_here(occasion);
    case Target::self:
        return occasion.self();
    case Target::other:
        return occasion.other;
    case Target::hero:
        return occasion.arena.party().hero;
    case Target::lantern:
        return occasion.arena.party().lantern;
    }
    return {};
}

std::optional<Tile> target_tile(const Occasion& occasion, std::optional<Target> target) {
    if (!target || target == Target::here) {
        return occasion.tile;
    }
    const Body* body = occasion.arena.find<Body>(target_body(occasion, *target));
    return body != nullptr ? std::optional(body->tile) : std::nullopt;
}

bool is_affected(const Occasion& occasion, Affects affects, Entity body) {
    if (occasion.arena.is_pane(body)) {
        return false;
    }
    const Relation relation =
        occasion.arena.content().relation(occasion.source.side, occasion.arena.side_of(body));
    switch (affects) {
    case Affects::everyone:
        return true;
    case Affects::others:
        return body != occasion.self();
    case Affects::foes:
        return relation >= Relation::rival;
    case Affects::allies:
        return relation == Relation::ally && body != occasion.self();
    }
    return false;
}

void keep_nearest(std::vector<Tile>& tiles, Tile centre, const std::optional<Count>& count, int tier) {
    if (count) {
        std::ranges::stable_sort(tiles, {}, [centre](Tile tile) { return length_squared(tile - centre); });
        tiles.resize(std::min<std::size_t>(tiles.size(), count_at(count, tier)));
    }
}

int count_at(const std::optional<Count>& count, int tier) {
    return std::clamp(value_or(count, tier, Fixed(1)).whole(), 0, most_counted);
}

std::optional<Ticks> duration_at(const std::optional<Duration>& duration, int tier) {
    return duration ? std::optional(turns(duration->at(tier))) : std::nullopt;
}

int tier_at(const std::optional<Tier>& own, int tier) {
    return value_or(own, tier, Fixed(tier)).whole();
}

void Bodies::visit_each(const Occasion& occasion, const std::function<void(Entity)>& visit) const {
    const Arena& arena = occasion.arena;
    const Affects whom = affects.value_or(Affects::everyone);
    if (!radius) {
        const Entity body = target_body(occasion, target.value_or(Target::here));
        if (arena.living(body) && is_affected(occasion, whom, body)) {
            visit(body);
        }
    } else if (const std::optional<Tile> centre = target_tile(occasion, target)) {
        std::vector<Tile> tiles;
        arena.each_body_within(*centre, reach(occasion.tier), [&](Entity body, Tile tile) {
            if (!is_affected(occasion, whom, body) || (stops_at_walls && arena.wall_between(*centre, tile))) {
                return;
            }
            if (count) {
                tiles.push_back(tile);
            } else {
                visit(body);
            }
        });
        keep_nearest(tiles, *centre, count, occasion.tier);
        for (const Tile tile : tiles) {
            visit(arena.body_at(tile));
        }
    }
}

std::string Bodies::words(const Phrasing& phrasing) const {
    const Target centre = target.value_or(Target::here);
    const std::string who = phrasing.who(centre);
    const auto whom = static_cast<std::size_t>(affects.value_or(Affects::everyone));
    if (!radius) {
        constexpr std::string_view anyone = Phrasing::anyone_there;
        constexpr std::array<std::string_view, 4> provisos{"", "", " (if a foe)", " (if an ally)"};
        constexpr std::array<std::string_view, 4> there{anyone, anyone, "a foe there", "an ally there"};
        return who == anyone ? std::string(there[whom]) : who + std::string(provisos[whom]);
    }
    constexpr std::array<std::string_view, 4> groups{"everyone", "everyone else", "foes", "allies"};
    constexpr std::array<std::string_view, 4> few{"creatures", "others", "foes", "allies"};
    std::string text = count
                           ? "the " + to_string(phrasing.value(*count)) + " nearest " + std::string(few[whom])
                           : std::string(groups[whom]);
    text += " within " + phrasing.tiles(*radius);
    return centre == Target::here ? text : text + " of " + who;
}

void Tiles::visit_each(const Occasion& occasion, const std::function<bool(Tile)>& suits,
                       const std::function<void(Tile)>& visit) const {
    if (const std::optional<Tile> centre = target_tile(occasion, target)) {
        std::vector<Tile> tiles;
        occasion.arena.each_floor_within(*centre, reach(occasion.tier), [&](Tile tile) {
            if (!suits(tile) || (stops_at_walls && occasion.arena.wall_between(*centre, tile))) {
                return;
            }
            if (count) {
                tiles.push_back(tile);
            } else {
                visit(tile);
            }
        });
        keep_nearest(tiles, *centre, count, occasion.tier);
        std::ranges::for_each(tiles, visit);
    }
}

std::string Tiles::words(const Phrasing& phrasing) const {
    return radius ? " within " + phrasing.tiles(*radius) : "";
}

} // namespace carom
