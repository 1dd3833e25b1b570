// Effects that put something into the arena, or change it.

#include "game/hooks/selection.hpp"
#include "game/hooks/standard_hooks.hpp"
#include "game/rules/lanes.hpp"
#include "game/rules/shots.hpp"

namespace carom {
namespace {

struct Shoot {
    static constexpr std::string_view name = "shoot";
    static constexpr std::string_view manual = "Looses the weapon's shot from the target's tile";

    WeaponId weapon;
    std::optional<Target> target;
    std::optional<Angles> angles;

    void run(const Occasion& now, Lineage lineage) const {
        const std::optional<Tile> from = target_tile(now, target);
        if (!from || now.direction == Offset{}) {
            return;
        }
        const Content& content = now.arena.content();
        for (const int angle : angles.value_or(Angles{0})) {
            NewShot made = make_shot(content, weapon, now.source, *from, fanned(now.direction, angle));
            if (made.flight.style == WeaponStyle::lob) {
                made.flight.range_left = to_units(content[weapon].flight);
            }
            made.shot.generation = lineage.generation;
            now.commands.add(now.source, made);
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        const WeaponDef& kind = say.content[weapon];
        std::string notes = say.amounts(kind.damage);
        for (const RuneSlot& rune : kind.runes) {
            notes += ", " + say.keyword(rune.id);
        }
        return "looses " + english::some(Fixed(1), kind.name) + " (" + notes + ")" +
               (angles ? " in " + english::counted(Fixed(static_cast<int>(angles->size())), "direction")
                       : "");
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const {
        return {.shoots = weapon, .shoots_from_self = target == Target::self};
    }
};
CAROM_REFLECT(Shoot, weapon, target, angles)

struct SpillPool {
    static constexpr std::string_view name = "pool";
    static constexpr std::string_view manual = "Spills a pool";

    PoolId pool;
    std::optional<Tier> tier;
    std::optional<Duration> turns;
    Tiles tiles;

    void run(const Occasion& now) const {
        tiles.each(
            now, [](Tile) { return true; },
            [&](Tile tile) {
                now.command(
                    command::SpawnPool{pool, tile, tier_at(tier, now.tier), duration_at(turns, now.tier)});
            });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        const PoolDef& kind = say.content[pool];
        return "spills " + kind.name + say.gist(kind.behaviour, tier_at(tier, say.tier)) + tiles.words(say) +
               (turns ? " for " + say.turns(*turns) : "");
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = tiles.reach(at_tier)}; }
};
CAROM_REFLECT(SpillPool, pool, tier, turns, tiles)

struct LayTrap {
    static constexpr std::string_view name = "trap";
    static constexpr std::string_view manual = "Lays a trap";

    TrapId trap;
    Tiles tiles;

    void run(const Occasion& now) const {
        tiles.each(
            now, [&](Tile tile) { return !now.arena.trap_at(tile); },
            [&](Tile tile) { now.command(command::LayTrap{trap, tile}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        const TrapDef& kind = say.content[trap];
        return "lays " + english::some(Fixed(count_at(tiles.count, say.tier)), kind.name) +
               say.gist(kind.behaviour, 1) + (tiles.radius && !tiles.count ? " on each tile" : "") +
               tiles.words(say);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = tiles.reach(at_tier)}; }
};
CAROM_REFLECT(LayTrap, trap, tiles)

struct Detonate {
    static constexpr std::string_view name = "detonate";
    static constexpr std::string_view manual = "Sets off traps";

    Tiles tiles;

    void run(const Occasion& now) const {
        tiles.each(
            now, [&](Tile tile) { return static_cast<bool>(now.arena.trap_at(tile)); },
            [&](Tile tile) { now.command(command::Detonate{tile}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const { return "sets off traps" + tiles.words(say); }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.sets_off_traps = true, .radius = tiles.reach(at_tier)};
    }
};
CAROM_REFLECT(Detonate, tiles)

struct RaiseMirror {
    static constexpr std::string_view name = "mirror";
    static constexpr std::string_view manual = "Raises a mirror on open floor, or turns one";

    void run(const Occasion& now) const { now.command(command::RaiseMirror{now.tile}); }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "raises a mirror on open floor, or turns one";
    }
};

struct Animate {
    static constexpr std::string_view name = "animate";
    static constexpr std::string_view manual = "Only shows something";

    Animation animation;
    std::optional<Target> target;
    std::optional<Radius> radius;

    void run(const Occasion& now) const {
        if (const std::optional<Tile> tile = target_tile(now, target)) {
            now.command(command::Animate{animation, *tile, value_or(radius, now.tier)});
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return {}; }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = value_or(radius, at_tier)}; }
};
CAROM_REFLECT(Animate, animation, target, radius)

struct Grant {
    static constexpr std::string_view name = "grant";
    static constexpr std::string_view manual = "Gives the hero a resource, or takes it";

    Resource resource;
    Amount amount;

    void run(const Occasion& now) const {
        now.command(command::Grant{resource, amount.at(now.tier).whole(), now.tile});
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        const Fixed gain = say.value(amount);
        const std::string what =
            to_string(std::max(gain, -gain)) + " " + std::string(reflect::name_of(resource));
        return gain == Fixed() ? "" : (gain > Fixed() ? "gives you " : "costs you ") + what;
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const {
        return {.grows_from_nothing = amount.base == Fixed()};
    }
};
CAROM_REFLECT(Grant, resource, amount)

struct Steal {
    static constexpr std::string_view name = "steal";
    static constexpr std::string_view manual = "Takes a resource from the hero, until `self` is killed";

    Resource resource;
    Quantity amount;

    void run(const Occasion& now) const {
        now.command(command::Steal{now.self(), resource, std::max(0, amount.at(now.tier).whole())});
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "steals up to " + to_string(say.value(amount)) + " " +
               std::string(reflect::name_of(resource)) + " (which its death gives back)";
    }
};
CAROM_REFLECT(Steal, resource, amount)

struct Signal {
    static constexpr std::string_view name = "signal";
    static constexpr std::string_view manual = "Runs `on_signal` on those in earshot";

    SignalId signal;
    Radius radius;

    void run(const Occasion& now) const { now.command(command::Emit{signal, now.tile, radius.at(now.tier)}); }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "sounds the " + say.content[signal].name + " within " + say.tiles(radius);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = radius.at(at_tier)}; }
};
CAROM_REFLECT(Signal, signal, radius)

struct SmashPanes {
    static constexpr std::string_view name = "smash";
    static constexpr std::string_view manual = "Smashes panes";

    Tiles tiles;

    void run(const Occasion& now) const {
        const Arena& arena = now.arena;
        tiles.each(
            now, [&](Tile tile) { return arena.body_at(tile) && arena.is_pane(arena.body_at(tile)); },
            [&](Tile tile) { now.command(command::Smash{arena.body_at(tile)}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return (tiles.count ? "smashes " + english::some(say.value(*tiles.count), "pane") : "smashes panes") +
               tiles.words(say);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = tiles.reach(at_tier)}; }
};
CAROM_REFLECT(SmashPanes, tiles)

struct TurnMirrors {
    static constexpr std::string_view name = "turn_mirrors";
    static constexpr std::string_view manual = "Gives every pane and mirror in the area a quarter turn";

    Radius radius;
    bool stops_at_walls = false;

    void run(const Occasion& now) const {
        const Arena& arena = now.arena;
        arena.each_tile_within(now.tile, radius.at(now.tier), [&](Tile tile) {
            if (stops_at_walls && arena.wall_between(now.tile, tile)) {
                return;
            }
            const Entity body = arena.body_at(tile);
            if (body ? arena.is_pane(body) : is_mirror(arena.map().at(tile))) {
                now.command(command::TurnGlass{tile});
            }
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "turns every pane and mirror within " + say.tiles(radius);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = radius.at(at_tier)}; }
};
CAROM_REFLECT(TurnMirrors, radius, stops_at_walls)

struct RaiseWalls {
    static constexpr std::string_view name = "wall";
    static constexpr std::string_view manual = "Raises walls on bare floor, but never so as to cut a way "
                                               "off. With `toward`, `count` takes the tiles nearest that";

    std::optional<Target> toward;
    Tiles tiles;

    void run(const Occasion& now) const {
        Tiles area = tiles;
        area.count = toward ? std::nullopt : tiles.count;
        std::vector<Tile> chosen;
        area.each(
            now, [&](Tile tile) { return now.arena.is_free(tile); },
            [&](Tile tile) { chosen.push_back(tile); });
        if (const std::optional<Tile> near = toward ? target_tile(now, toward) : std::nullopt) {
            keep_nearest(chosen, *near, tiles.count, now.tier);
        }
        for (const Tile tile : chosen) {
            now.command(command::SetWall{tile});
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "raises " + (tiles.count ? english::some(say.value(*tiles.count), "wall") : "walls") +
               tiles.words(say);
    }
};
CAROM_REFLECT(RaiseWalls, toward, tiles)

struct RemoveWalls {
    static constexpr std::string_view name = "remove_walls";
    static constexpr std::string_view manual = "Takes down walls, apart from those on the map's edge";

    Radius radius;
    std::optional<Target> target;

    void run(const Occasion& now) const {
        if (const std::optional<Tile> centre = target_tile(now, target)) {
            now.arena.each_tile_within(*centre, radius.at(now.tier), [&](Tile tile) {
                if (now.arena.map().at(tile) == Terrain::wall) {
                    now.command(command::SetWall{tile, false});
                }
            });
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "brings down the walls within " + say.tiles(radius);
    }
};
CAROM_REFLECT(RemoveWalls, radius, target)

struct Progress {
    static constexpr std::string_view name = "progress";
    static constexpr std::string_view manual =
        "Moves the room's goal on, or its `side` goal. A shot that is not on the hero's side never does";

    bool side = false;

    void run(const Occasion& now) const {
        if (!now.of_a_shot || now.source.side == now.arena.content().hero_side) {
            now.command(command::Progress{now.tile, side, 1});
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return side ? "counts toward the side goal" : "counts toward the goal";
    }
};
CAROM_REFLECT(Progress, side)

struct Spoil {
    static constexpr std::string_view name = "spoil";
    static constexpr std::string_view manual = "Makes the side goal fail";

    void run(const Occasion& now) const { now.command(command::Progress{now.tile, true}); }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "spoils the side goal"; }
};

} // namespace

void add_arena_effects(HookTable& table) {
    add_effects<Shoot, SpillPool, LayTrap, Detonate, RaiseMirror, Animate, Grant, Steal, Signal, SmashPanes,
                TurnMirrors, RaiseWalls, RemoveWalls, Progress, Spoil>(table);
}

} // namespace carom
