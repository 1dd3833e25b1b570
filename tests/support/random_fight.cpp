#include "tests/support/random_fight.hpp"

#include "game/levels/layout.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/pathing.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/fixtures.hpp"

#include <algorithm>

namespace carom::test {
namespace {

template <class Definition>
Id<Definition> pick_id(const Table<Definition>& table, Random& dice) {
    return table.id_of(dice.pick(table.entries));
}

void fill_pack(ecs::World& world) {
    const Content& content = *base_content();
    Pack& pack = world.resource<Pack>();
    for (const ItemDef& item : content.items) {
        pack.add(content.items.id_of(item), item);
    }
    pack.orbs = 5;
    for (const CreatureId spirit : kinds_of(Role::spirit)) {
        for (int piece = 0; piece < pack.orbs; ++piece) {
            gain_piece(world, spirit);
        }
    }
    world.resource<Purse>()[Resource::soul] = 500;
}

void choose_build(ecs::World& world, Random& dice) {
    grant_boon(world, {.role = Role::hero, .hull_increased = Fixed(20)});
    const Content& content = *base_content();
    std::vector<CreatureId> holders = kinds_of(Role::spirit);
    holders.push_back(content.hero);
    for (const CreatureId holder : holders) {
        for (const RuneSlot& rune : random_runes(dice, 3)) {
            grant_boon(world,
                       {.role = content[holder].role, .kind = holder, .rune = rune.id, .tier = rune.tier});
        }
    }
    accept_rules(world, content.run->figures.terms);
    accept_rules(world, dice.pick(content.run->kits.entries).terms);
    for (int relics = 0; relics < 5; ++relics) {
        accept_rules(world, dice.pick(content.run->relics.entries).terms);
    }
}

// Bodies as often as anything else, or most zaps would miss.
Tile random_aim(const ecs::World& world, Random& dice) {
    std::vector<Tile> bodies;
    world.each<const Body>([&](Entity, const Body& body) { bodies.push_back(body.tile); });
    if (!bodies.empty() && dice.below(2) == 0) {
        return dice.pick(bodies);
    }
    const int x = dice.below(world.resource<Map>().width);
    return {x, dice.below(world.resource<Map>().height)};
}

} // namespace

std::vector<CreatureId> kinds_of(Role role) {
    std::vector<CreatureId> kinds;
    for (const CreatureDef& kind : base_content()->creatures) {
        if (kind.role == role) {
            kinds.push_back(base_content()->creatures.id_of(kind));
        }
    }
    return kinds;
}

Map random_map(Random& dice, int width, int height) {
    constexpr std::array obstacles{Terrain::wall, Terrain::wall, Terrain::chasm, Terrain::mirror_slash,
                                   Terrain::mirror_backslash};
    for (;;) {
        Map map{width, height, {}};
        for (int cell = 0; cell < width * height; ++cell) {
            const int x = cell % width;
            const int y = cell / width;
            const bool border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            const Terrain inside = dice.below(6) == 0 ? dice.pick(obstacles) : Terrain::floor;
            map.cells.push_back(border ? Terrain::wall : inside);
        }
        const Tile middle{width / 2, height / 2};
        map.cells[map.index(middle)] = Terrain::floor;
        const auto floor = std::ranges::count(map.cells, Terrain::floor);
        if (connected(map) && floor * 2 >= (width - 2) * (height - 2)) {
            return map;
        }
    }
}

ecs::World empty_room(Map map) {
    ecs::World world = make_world(*base_content());
    reset_arena(world, std::move(map));
    return world;
}

Tile random_free_tile(const ecs::World& world, Random& dice) {
    const Arena arena(world);
    for (;;) {
        const int x = dice.below(arena.map().width);
        if (const Tile tile{x, dice.below(arena.map().height)}; arena.is_free(tile)) {
            return tile;
        }
    }
}

Entity place_at_random(ecs::World& world, CreatureId kind, Random& dice) {
    const Tile tile = random_free_tile(world, dice);
    return place_creature(world, kind, tile, dice.pick(all_directions));
}

std::vector<RuneSlot> random_runes(Random& dice, int most) {
    const Content& content = *base_content();
    std::vector<RuneSlot> runes;
    for (int left = dice.between(0, most); left > 0; --left) {
        const RuneId rune = pick_id(content.runes, dice);
        if (std::ranges::find(runes, rune, &RuneSlot::id) == runes.end()) {
            runes.push_back({rune, static_cast<std::uint8_t>(dice.between(1, content[rune].max_tier))});
        }
    }
    return runes;
}

ecs::World random_fight(std::uint64_t seed, int width, int height) {
    const Content& content = *base_content();
    Random dice = Random::stream(seed, "fight");
    ecs::World world = empty_room(random_map(dice, width, height));
    world.resource<Dice>().magic = Random::stream(seed, "magic");
    fill_pack(world);
    choose_build(world, dice);
    place_at_random(world, content.hero, dice);
    place_at_random(world, content.lantern, dice);
    const std::vector<CreatureId> spirits = kinds_of(Role::spirit);
    const std::vector<CreatureId> foes = kinds_of(Role::foe);
    for (int count = 0; count < 3; ++count) {
        place_at_random(world, dice.pick(spirits), dice);
        place_at_random(world, world.resource<HeroGear>().pane, dice);
    }
    for (int count = 0; count < width * height / 14; ++count) {
        place_at_random(world, dice.pick(foes), dice);
        const TrapId trap = pick_id(content.traps, dice);
        place_trap(world, trap, random_free_tile(world, dice));
    }
    return world;
}

Intent random_intent(const Simulation& simulation, Random& dice) {
    const std::vector<CreatureId> spirits = spirit_kinds(Arena(simulation.world()));
    constexpr std::array actions{Action::move,   Action::move,   Action::zap,   Action::zap,   Action::throw_,
                                 Action::summon, Action::recall, Action::spark, Action::spark, Action::spark};
    for (int tries = 0; tries < 20; ++tries) {
        // A braced list is evaluated in order by every compiler.
        const Intent intent{dice.pick(actions), dice.pick(all_directions),
                            random_aim(simulation.world(), dice), pick_id(simulation.content().items, dice),
                            dice.pick(spirits)};
        if (!simulation.check(intent)) {
            return intent;
        }
    }
    return Intent::wait();
}

} // namespace carom::test
