// A mod's content. Whatever entries it names are described and put in a fight, and then a run begins.
#include "game/content/load_content.hpp"
#include "game/english/describe.hpp"
#include "game/levels/start.hpp"
#include "game/model/resources.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/fuzz/harness.hpp"

namespace carom::fuzz {
namespace {

template <class Definition, class Use>
void each_named(const std::string& mod, const Content& content, const Table<Definition>& table, Use use) {
    for (const Definition& entry : table) {
        if (mod.find('.' + entry.id + ']') != std::string::npos) {
            describe(content, table.id_of(entry));
            use(table.id_of(entry));
        }
    }
}

void stage_fight(const std::string& mod, const Content& content, ecs::World& world) {
    constexpr int side = 6;
    reset_arena(world, {side, side, std::vector(side * side, Terrain::floor)});
    Random random;
    const auto anywhere = [&random] { return Tile{random.below(side), random.below(side)}; };
    const auto grant_all = [&world](Boon boon) {
        for (const Role role : {Role::foe, Role::spirit}) {
            boon.role = role;
            grant_boon(world, boon);
        }
    };
    each_named(mod, content, content.abilities, [&](AbilityId id) { grant_all({.ability = id}); });
    each_named(mod, content, content.runes, [&](RuneId id) { grant_all({.rune = id}); });
    each_named(mod, content, content.items, [&](ItemId id) { world.resource<Pack>().add(id, content[id]); });
    for (const std::string_view id : {"hero", "archer", "prism", "slinger", "orc", "slime"}) {
        place_creature(world, content.creatures.find(id), anywhere());
    }
    each_named(mod, content, content.creatures,
               [&](CreatureId id) { place_creature(world, id, anywhere()); });
    each_named(mod, content, content.traps, [&](TrapId id) { place_trap(world, id, anywhere()); });
    each_named(mod, content, content.pools, [&](PoolId id) { place_pool(world, id, anywhere()); });
}

} // namespace

void try_input(const std::string& input) {
    const std::shared_ptr<const Content> content =
        load_content(with_text(slim_sources(), "fuzz.toml", input));
    ecs::World world = make_world(*content);
    stage_fight(input, *content, world);
    Simulation fight(content, std::move(world));
    const Entity hero = fight.world().resource<Party>().hero;
    each_named(input, *content, content->statuses,
               [&](StatusId id) { std::ignore = fight.submit(AfflictInput{hero, id}); });
    play_on(fight, 5);
    const Mode mode = input.find("[siege]") == std::string::npos ? Mode::run : Mode::siege;
    play_on(Simulation(content, start_run(*content, {mode, input.size()})), 3);
}

} // namespace carom::fuzz
