#include "game/rules/invariants.hpp"

#include "engine/ecs/inspect.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/field_limits.hpp"
#include "game/rules/world_setup.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace carom {
namespace {

class Inspection {
public:
    explicit Inspection(const ecs::World& world)
        : world_(world), content_(*world.resource<Rulebook>().content), map_(world.resource<Map>()) {}

    std::optional<std::string> run() {
        check_map();
        if (!fault_) {
            fault_ = field_out_of_limits(world_);
        }
        // The later checks index by tile and id, which the earlier ones have shown to be safe.
        for (const auto check :
             {&Inspection::check_parts, &Inspection::check_creatures, &Inspection::check_shots,
              &Inspection::check_ground, &Inspection::check_resources}) {
            if (!fault_) {
                (this->*check)();
            }
        }
        return fault_;
    }

private:
    void require(bool holds, std::string_view otherwise) {
        if (!holds && !fault_) {
            fault_ = otherwise;
        }
    }

    void require(bool holds, Entity entity, std::string_view otherwise) {
        if (!holds && !fault_) {
            const Creature* creature = world_.find<Creature>(entity);
            const bool named = creature != nullptr && creature->kind;
            fault_ = fmt::format("{} {} {}", named ? content_[creature->kind].id : "entity", entity.index,
                                 otherwise);
        }
    }

    void check_map() {
        const bool sides_fit = map_.width >= 0 && map_.height >= 0 && map_.width <= Map::largest_side &&
                               map_.height <= Map::largest_side;
        require(sides_fit && std::ssize(map_.cells) == std::int64_t{map_.width} * map_.height,
                "the map's size does not match its cells");
    }

    template <class Part, class Needed>
    void needs(std::string_view otherwise) {
        world_.each<const Part>(
            [&](Entity entity, const Part&) { require(world_.has<Needed>(entity), entity, otherwise); });
    }

    template <class... Parts>
    void only_on_creatures() {
        (needs<Parts, Creature>("has a part of a creature but no Creature"), ...);
    }

    void check_parts() {
        only_on_creatures<Body, Health, Shield, Armour, Resistances, Abilities, Runes, Statuses, Mind,
                          WeaponInput, WeaponHand, Bound, Lifespan, Loot, Dying>();
        needs<Creature, Body>("has no Body");
        needs<Creature, Health>("has no Health");
        needs<Flight, Shot>("has a Flight but no Shot");
        needs<Shot, Flight>("has a Shot but no Flight");
        for (const Entity entity : ecs::entities(world_)) {
            const int natures =
                static_cast<int>(world_.has<Creature>(entity)) + static_cast<int>(world_.has<Shot>(entity)) +
                static_cast<int>(world_.has<Trap>(entity)) + static_cast<int>(world_.has<Pool>(entity)) +
                static_cast<int>(world_.has<Wreck>(entity));
            require(natures <= 1, entity, "is more than one of creature, shot, trap, pool and wreck");
        }
    }

    template <class Slots>
    void check_slots(Entity entity, const Slots& slots) {
        for (const auto& slot : slots) {
            require(static_cast<bool>(slot.id), entity, "has an empty slot in a list");
        }
    }

    void claim(std::vector<bool>& taken, Entity entity, Tile tile) {
        require(map_.walkable(tile), entity, "is not on a floor tile");
        if (map_.walkable(tile)) {
            require(!taken[map_.index(tile)], entity, "shares its tile with another of its sort");
            taken[map_.index(tile)] = true;
        }
    }

    void check_creatures() {
        std::vector<bool> taken(map_.cells.size());
        world_.each<const Creature, const Body, const Health>([&](Entity entity, const Creature& creature,
                                                                  const Body& body, const Health& health) {
            const bool dying = world_.has<Dying>(entity);
            require(creature.kind && creature.side && creature.home_side, entity, "lacks a kind or a side");
            require(health.max_hull > Fixed() && health.hull <= health.max_hull, entity,
                    "has more hull than its maximum, or no maximum");
            require(dying ? health.hull == Fixed() : health.hull > Fixed(), entity,
                    "must have hull unless it is dying, and none if it is");
            require(map_.contains(body.tile), entity, "is off the map");
            require(length_squared(body.stride) <= 2, entity, "has a stride of more than one tile");
            if (!dying) {
                claim(taken, entity, body.tile);
            }
        });
        world_.each<const Shield>([&](Entity entity, const Shield& shield) {
            require(shield.charge >= Fixed() && shield.charge <= shield.max_charge && shield.regen >= Fixed(),
                    entity, "has a shield outside its limits");
        });
        world_.each<const Loot>([&](Entity entity, const Loot& loot) {
            require(std::ranges::min(loot.amounts) >= 0, entity, "has stolen less than nothing");
        });
        world_.each<const Mind>([&](Entity entity, const Mind& mind) {
            require(static_cast<bool>(mind.personality), entity, "has a Mind with no personality");
        });
        world_.each<const WeaponHand>([&](Entity entity, const WeaponHand& hand) {
            require(static_cast<bool>(hand.weapon), entity, "has a WeaponHand with no weapon");
        });
        world_.each<const Resistances>([&](Entity entity, const Resistances& list) {
            for (const KindAmount& each : list.kinds) {
                require(static_cast<bool>(each.kind), entity, "resists damage of no kind");
            }
        });
        world_.each<const Abilities>(
            [&](Entity entity, const Abilities& list) { check_slots(entity, list.slots); });
        world_.each<const Runes>([&](Entity entity, const Runes& list) { check_slots(entity, list.slots); });
        world_.each<const Statuses>(
            [&](Entity entity, const Statuses& list) { check_slots(entity, list.stacks); });
    }

    static bool is_coherent(const Ray& ray) {
        if (ray.direction == Offset{} || ray.length != length_in_units(ray.direction) ||
            std::abs(std::int64_t{ray.travelled}) > std::int64_t{Map::largest_side} * 128 * units_per_tile) {
            return false;
        }
        // Within a tile of where its count of edges says that it is.
        const auto near = [&](int part, int edges) {
            return std::abs((std::int64_t{ray.travelled} * std::abs(part) / ray.length) - edges) <= 1;
        };
        return near(ray.direction.x, ray.crossed.x) && near(ray.direction.y, ray.crossed.y);
    }

    void check_shots() {
        world_.each<const Flight, const Shot>([&](Entity entity, const Flight& flight, const Shot& shot) {
            require(map_.contains(flight.ray.tile) && is_coherent(flight.ray), entity,
                    "is a shot with an impossible ray");
            require(flight.speed > 0 && flight.allowance >= -units_per_tile && flight.range_left >= 0 &&
                        flight.range_left <= to_units(Fixed(65'536)),
                    entity, "is a shot with an impossible speed or range");
            require(static_cast<bool>(shot.weapon), entity, "is a shot with no weapon");
            check_slots(entity, shot.runes);
            for (const Modifier& modifier : shot.damage.modifiers) {
                require(modifier.kind || modifier.operation != Operation::flat, entity,
                        "has flat damage of no kind");
            }
        });
    }

    template <class Layer>
    void check_layer() {
        std::vector<bool> taken(map_.cells.size());
        world_.each<const Layer>([&](Entity entity, const Layer& thing) {
            require(static_cast<bool>(thing.kind), entity, "is a trap or pool of no kind");
            claim(taken, entity, thing.tile);
        });
    }

    void check_ground() {
        check_layer<Trap>();
        check_layer<Pool>();
        world_.each<const Wreck>([&](Entity entity, const Wreck& wreck) {
            require(map_.contains(wreck.tile) && wreck.coin >= 0, entity, "is an impossible wreck");
        });
    }

    void check_resources() {
        constexpr Ticks longest_action{1'000'000};
        const Tick now = world_.resource<Clock>().now;
        const HeroTurn& turn = world_.resource<HeroTurn>();
        require(now < never && turn.ready_at <= now + longest_action, "the clock is out of range");
        const Party& party = world_.resource<Party>();
        for (const Entity member : {party.hero, party.lantern}) {
            require(!world_.alive(member) || world_.has<Creature>(member),
                    "the party holds something that is no creature");
        }
        const HeroGear& gear = world_.resource<HeroGear>();
        constexpr int most_panes = 1000;
        require(!gear.pane || content_[gear.pane].role == Role::pane, "the hero's panes are impossible");
        require(gear.adjustments >= 0 && world_.resource<Adjustments>().made >= 0 &&
                    world_.resource<Adjustments>().made <= most_panes,
                "the count of adjustments is impossible");
        require(!world_.resource<Laws>().in_force.contains({}), "a law in force is none");
        require(world_.resource<SmashedPanes>().shards.empty(), "a smashed pane was not cleared away");
        const Pack& pack = world_.resource<Pack>();
        require(pack.orbs >= 0, "the pack has fewer than no orbs");
        for (const PackItem& item : pack.items) {
            require(item.id && item.charges >= 0 && item.charges <= item.capacity &&
                        item.capacity <= 1'000'000,
                    "the pack holds an impossible item");
        }
        for (const Piece& piece : world_.resource<Pieces>().owned) {
            require(piece.kind && (piece.kind == content_.hero || content_[piece.kind].role == Role::spirit ||
                                   content_[piece.kind].role == Role::pane),
                    "the hero owns something that is no piece");
            require(std::ranges::all_of(piece.runes,
                                        [](const TieredRune& held) { return held.rune && held.tier > 0; }),
                    "a piece holds an impossible rune");
            const Offset station = piece.station.from_lantern;
            require(std::cmp_less(std::max(std::llabs(station.x), std::llabs(station.y)), Map::largest_side),
                    "a piece stood beyond any map");
        }
        for (const std::int32_t amount : world_.resource<Purse>().amounts) {
            require(amount >= 0, "the purse holds less than nothing");
        }
    }

    const ecs::World& world_;
    const Content& content_;
    const Map& map_;
    std::optional<std::string> fault_;
};

} // namespace

std::optional<std::string> unsound(const ecs::World& world) {
    return Inspection(world).run();
}

std::optional<std::string> broken_invariant(const ecs::World& world) {
    if (std::optional<std::string> fault = unsound(world)) {
        return fault;
    }
    const Occupancy& kept = world.resource<Occupancy>();
    const Occupancy actual = occupancy_of(world);
    if (kept.bodies != actual.bodies || kept.body_bits != actual.body_bits || kept.sides != actual.sides ||
        kept.traps != actual.traps || kept.pools != actual.pools) {
        return "the occupancy grid disagrees with the components";
    }
    if (!world.resource<Commands>().entries.empty()) {
        return "commands were left waiting";
    }
    return std::nullopt;
}

} // namespace carom
