// A read-only view of the fight, and the questions that rules and hooks ask of it.
#pragma once

#include "engine/ecs/scope.hpp"
#include "game/model/content.hpp"
#include "game/model/events.hpp"
#include "game/model/machine.hpp"
#include "game/model/map.hpp"
#include "game/model/pieces.hpp"
#include "game/model/resources.hpp"

#include <algorithm>
#include <bit>
#include <concepts>
#include <optional>

namespace carom {

// What a dry run has done to the room so far, which it may not really change.
struct Aftermath {
    struct StandIn {
        Entity entity;
        std::optional<Health> health;
        std::optional<Shield> shield;
        std::optional<Abilities> abilities;
    };

    std::vector<std::uint64_t> body_bits; // as in Occupancy, without those whom it has killed
    std::vector<StandIn> stand_ins;
};

class Arena {
public:
    using Scope = ecs::Scope<const Rulebook, const Clock, const HeroTurn, const Map, const Occupancy,
                             const Party, const Laws, const Pieces, const Trap, const Creature, const Body,
                             const Health, const Shield, const Armour, const Resistances, const Statuses,
                             const Abilities, const Runes, const WeaponHand>;

    explicit Arena(Scope scope)
        : scope_(scope), content_(scope.resource<Rulebook>().content), map_(&scope.resource<Map>()),
          occupancy_(&scope.resource<Occupancy>()), body_bits_(&occupancy_->body_bits) {}

    // The same room, with the bodies and hulls that `aftermath` has, which must outlive it.
    [[nodiscard]] Arena after(const Aftermath& aftermath) const {
        Arena arena = *this;
        arena.body_bits_ = &aftermath.body_bits;
        arena.aftermath_ = &aftermath;
        return arena;
    }
    [[nodiscard]] const std::vector<std::uint64_t>& body_bits() const { return *body_bits_; }

    [[nodiscard]] const Content& content() const { return *content_; }
    [[nodiscard]] const Map& map() const { return *map_; }
    [[nodiscard]] Tick now() const { return scope_.resource<Clock>().now; }
    [[nodiscard]] const Party& party() const { return scope_.resource<Party>(); }

    [[nodiscard]] const Laws& laws() const { return scope_.resource<Laws>(); }
    [[nodiscard]] const Pieces& pieces() const { return scope_.resource<Pieces>(); }
    // The first tick of the hero's next turn. While the hero is idle, turns go on at their usual length.
    [[nodiscard]] Tick turn_ends() const;

    template <class Component>
    [[nodiscard]] const Component* find(Entity entity) const {
        if constexpr (std::same_as<Component, Health>) {
            if (aftermath_ != nullptr) [[unlikely]] {
                return health_in_aftermath(entity);
            }
        }
        return scope_.find<Component>(entity);
    }

    // These take any tile, on the map or off it.
    [[nodiscard, gnu::always_inline]] Entity body_at(Tile tile) const {
        return map_->contains(tile) && has_body(map_->index(tile)) ? occupancy_->bodies[map_->index(tile)]
                                                                   : Entity{};
    }
    [[nodiscard]] Entity trap_at(Tile tile) const { return at(occupancy_->traps, tile); }
    [[nodiscard]] Entity pool_at(Tile tile) const { return at(occupancy_->pools, tile); }
    // The room's own traps are in plain sight. Those that a side has laid are hidden from its foes.
    [[nodiscard]] bool shows_a_trap(Tile tile) const {
        const Entity trap = trap_at(tile);
        return trap && !scope_.get<Trap>(trap).source.side;
    }
    [[nodiscard]] bool is_free(Tile tile) const {
        return map_->walkable(tile) && !has_body(map_->index(tile));
    }
    // A walker can step here: it is free, or holds only a pane.
    [[nodiscard]] bool can_enter(Tile tile) const {
        return map_->walkable(tile) && (!has_body(map_->index(tile)) || is_pane(body_at(tile)));
    }
    // Reads one bit, so it stays in the cache on any map. `index` is of a tile on the map.
    [[nodiscard]] bool has_body(std::size_t index) const {
        return ((*body_bits_)[index / 64] >> (index % 64) & 1U) != 0;
    }

    // Of the body on a tile of the map. It is quicker than `side_of`.
    [[nodiscard]] SideId side_at(Tile tile) const { return occupancy_->sides[map_->index(tile)]; }

    // A creature that has not been killed. This and the next two take any handle; the rest need a creature's.
    [[nodiscard]] bool living(Entity entity) const {
        const Health* health = find<Health>(entity);
        return health != nullptr && health->hull > Fixed();
    }
    [[nodiscard]] bool has_trait(Entity entity, Trait trait) const {
        const Statuses* statuses = find<Statuses>(entity);
        return statuses != nullptr && has_trait(*statuses, trait);
    }
    [[nodiscard]] int stacks_of(Entity entity, StatusId status) const {
        const Statuses* statuses = find<Statuses>(entity);
        return statuses == nullptr
                   ? 0
                   : static_cast<int>(std::ranges::count(statuses->stacks, status, &StatusStack::id));
    }
    [[nodiscard]] Tile tile_of(Entity creature) const { return scope_.get<Body>(creature).tile; }
    [[nodiscard]] SideId side_of(Entity creature) const { return scope_.get<Creature>(creature).side; }
    [[nodiscard]] const CreatureDef& kind_of(Entity creature) const {
        return content()[scope_.get<Creature>(creature).kind];
    }
    [[nodiscard]] bool is_pane(Entity creature) const { return kind_of(creature).role == Role::pane; }
    // Shots, blows and throws go past it, and nobody aims at it.
    [[nodiscard]] bool is_untouchable(Entity creature) const {
        return is_pane(creature) || has_trait(creature, Trait::hidden);
    }
    [[nodiscard]] Actor actor(Entity creature) const {
        const Creature& who = scope_.get<Creature>(creature);
        return {creature, who.kind, who.side, tile_of(creature)};
    }
    [[nodiscard]] Source source_of(Entity creature, OriginId origin) const {
        const Creature& who = scope_.get<Creature>(creature);
        return {creature, who.kind, who.side, origin};
    }
    [[nodiscard]] Fixed hull_fraction(Entity creature) const;
    // Its own, with what its statuses add.
    [[nodiscard]] Armour armour_of(Entity creature) const;
    // The cost of its action, with all that its statuses do to it.
    [[nodiscard]] Ticks pace_of(Entity creature) const;
    // `base` as haste and slow change it; at least one tick.
    [[nodiscard]] Ticks action_cost(Entity creature, Ticks base) const;

    // Whether a shot or blow of `side` would strike this creature rather than pass it.
    [[nodiscard]] bool can_strike(SideId side, Entity creature) const {
        return content_->harms(side, side_of(creature)) && !is_untouchable(creature);
    }
    // The same for whatever body is on a tile, which it finds sooner.
    [[nodiscard]] bool can_strike_at(SideId side, Tile tile) const {
        return map_->contains(tile) && has_body(map_->index(tile)) && content_->harms(side, side_at(tile)) &&
               !is_untouchable(body_at(tile));
    }
    // Whether `side` hunts this creature and can see it when there is a line to it.
    [[nodiscard]] bool is_quarry(SideId side, Entity creature) const {
        return content_->relation(side, side_of(creature)) == Relation::enemy && !is_untouchable(creature);
    }

    // Follows the line between two tile centres and returns the last tile reached. It stops short of walls
    // and mirrors, and on the first tile for which `stops_on` is true.
    template <class StopsOn>
    [[nodiscard]] Tile walk_line(Tile from, Tile to, StopsOn stops_on) const {
        // Only the order of edges matters here, so the ray needs no length.
        Ray ray{.tile = from, .direction = to - from};
        while (ray.tile != to) {
            const Offset step = ray.next_step();
            if (!plainly_open(ray.tile, step) &&
                (wall_face(ray.tile, step) || is_mirror(map_->at(ray.tile + step)))) {
                break;
            }
            ray.cross(step);
            if (stops_on(ray.tile)) {
                break;
            }
        }
        return ray.tile;
    }
    // The common case, told apart quickly: a step from the map onto floor, and not between two walls.
    [[nodiscard, gnu::always_inline]] bool plainly_open(Tile from, Offset step) const {
        const Tile to = from + step;
        const auto is_wall = [this](Tile tile) {
            return static_cast<int>(map_->cells[map_->index(tile)] == Terrain::wall);
        };
        // A sum, because whether a step is diagonal is a toss-up that a branch would often guess wrong.
        return map_->walkable(to) && is_wall({to.x, from.y}) + is_wall({from.x, to.y}) < 2;
    }
    [[nodiscard]] std::optional<Offset> wall_face(Tile from, Offset step) const {
        return solid_face(from, step, [this](Tile tile) { return map_->at(tile) == Terrain::wall; });
    }
    [[nodiscard]] bool in_sight(Tile from, Tile to) const;
    // Whether a wall shelters `to` from a blast at `from`. Mirrors, chasms and bodies give no shelter.
    [[nodiscard]] bool wall_between(Tile from, Tile to) const;
    [[nodiscard]] bool mirror_between(Tile from, Tile to) const;
    // In sight, with no body between that a shot of `side` would strike.
    [[nodiscard]] bool clear_line(Tile from, Tile to, SideId side) const;

    // The free tile fewest steps from `tile`, which may be that tile, or nothing within 6 steps.
    [[nodiscard]] std::optional<Tile> nearest_free(Tile tile) const;

    // Calls `visit(Entity, Tile)` for each body within `range` of `centre`, in reading order.
    template <class Visit>
    void each_body_within(Tile centre, Fixed range, Visit visit) const {
        const int limit = range_squared(range);
        const Window window = window_around(centre, range);
        for (int y = window.top; y <= window.bottom; ++y) {
            for (int x = next_body({window.left, y}, window.right); x <= window.right;
                 x = next_body({x + 1, y}, window.right)) {
                if (const Tile tile{x, y}; length_squared(tile - centre) <= limit) {
                    visit(occupancy_->bodies[map_->index(tile)], tile);
                }
            }
        }
    }

    // Calls `visit(Tile)` for each tile of the map within `range` of `centre`, in reading order.
    template <class Visit>
    void each_tile_within(Tile centre, Fixed range, Visit visit) const {
        const Window window = window_around(centre, range);
        for (int y = window.top; y <= window.bottom; ++y) {
            for (int x = window.left; x <= window.right; ++x) {
                if (const Tile tile{x, y}; within(tile, centre, range)) {
                    visit(tile);
                }
            }
        }
    }
    // The same, for the floor alone.
    template <class Visit>
    void each_floor_within(Tile centre, Fixed range, Visit visit) const {
        each_tile_within(centre, range, [&](Tile tile) {
            if (map_->walkable(tile)) {
                visit(tile);
            }
        });
    }

private:
    struct Window {
        int left;
        int top;
        int right;
        int bottom;
    };

    [[nodiscard]] Window window_around(Tile centre, Fixed range) const {
        const int reach = range.whole();
        return {std::max(0, centre.x - reach), std::max(0, centre.y - reach),
                std::min(map_->width - 1, centre.x + reach), std::min(map_->height - 1, centre.y + reach)};
    }

    // The x of the first body in the row from `from` onward, or something above `last`.
    [[nodiscard]] int next_body(Tile from, int last) const {
        while (from.x <= last) {
            const std::size_t index = map_->index(from);
            const std::uint64_t bits = (*body_bits_)[index / 64] >> (index % 64);
            if (bits != 0) {
                return from.x + std::countr_zero(bits);
            }
            from.x += static_cast<int>(64 - (index % 64));
        }
        return from.x;
    }

    [[nodiscard]] Entity at(const std::vector<Entity>& layer, Tile tile) const {
        return map_->contains(tile) ? layer[map_->index(tile)] : Entity{};
    }
    [[nodiscard]] bool has_trait(const Statuses& statuses, Trait trait) const;
    [[nodiscard]] const Health* health_in_aftermath(Entity entity) const;

    Scope scope_;
    const Content* content_;
    const Map* map_;
    const Occupancy* occupancy_;
    const std::vector<std::uint64_t>* body_bits_;
    const Aftermath* aftermath_ = nullptr;
};

} // namespace carom
