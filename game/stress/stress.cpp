#include "game/stress/stress.hpp"

#include "game/rules/cascade.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/shots.hpp"
#include "game/rules/world_setup.hpp"
#include "game/turn_schedule.hpp"

#include <array>

namespace carom {
namespace {

constexpr int tiles_a_creature = 6;
constexpr int clumped_tiles_a_creature = 2;
constexpr int shots_a_creature = 5;
constexpr int shots_to_a_rune = 5;
constexpr int tiles_to_a_pillar = 50;
constexpr Tile hero_cell{1, 1};

// In equal numbers on both sides.
constexpr std::array<std::string_view, 10> roster{"rat",     "acid_rat",  "orc",     "skeleton", "slime",
                                                  "fighter", "destroyer", "cruiser", "archer",   "knight"};

std::array<SideId, 2> battle_sides(const Content& content) {
    return {content.hero_side, content.sides.find("horde")};
}

int side_for(int tiles) {
    int side = 5;
    while (side * side < tiles) {
        ++side;
    }
    return side;
}

Map battlefield(int floor_side, Random& random) {
    Map map{.width = floor_side + 2, .height = floor_side + 2};
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            const bool border = x == 0 || y == 0 || x > floor_side || y > floor_side;
            const bool pillar = random.below(tiles_to_a_pillar) == 0;
            map.cells.push_back(border || pillar || adjacent({x, y}, hero_cell) ? Terrain::wall
                                                                                : Terrain::floor);
        }
    }
    map.cells[map.index(hero_cell)] = Terrain::floor;
    return map;
}

void replace_the_dead(const SpawnScope& combat, TopUp& top_up) {
    const std::array<SideId, 2> sides = battle_sides(combat.content());
    const int companies = static_cast<int>(roster.size() * sides.size());
    for (int company = 0; company < companies; ++company) {
        const CreatureId kind = combat.content().creatures.find(roster[company / sides.size()]);
        const SideId side = sides[company % sides.size()];
        int missing = (top_up.creatures + companies - 1 - company) / companies;
        combat.each<const Creature>([&](Entity, const Creature& creature) {
            missing -= creature.kind == kind && creature.home_side == side ? 1 : 0;
        });
        // A place that is taken uses up a try, so a full floor cannot stall the tick.
        for (int tries = 8 * missing; missing > 0 && tries > 0; --tries) {
            const Entrance entrance{.kind = kind,
                                    .tile = top_up.roll_tile(),
                                    .facing = top_up.random.pick(all_directions),
                                    .side = side,
                                    .delay = {top_up.random.below(one_turn.count)}};
            missing -= spawn_creature(combat, entrance) ? 1 : 0;
        }
    }
}

void top_up_system(ecs::Res<TopUp> top_up, SpawnScope::With<const Flight> combat, Cascade cascade) {
    replace_the_dead(combat, *top_up);
    cascade.settle();
    const StrayShots strays(combat.content());
    for (int flying = static_cast<int>(combat.count<Flight>()); flying < top_up->shots; ++flying) {
        launch(combat, strays.next(*top_up));
    }
    cascade.settle();
}

const ecs::Registry& stress_registry() {
    static const ecs::Registry registry = ecs::Registry(game_registry()).transient<TopUp>("TopUp");
    return registry;
}

std::shared_ptr<const schedule::Plan> stress_plan() {
    schedule::Schedule schedule = turn_schedule(stress_registry());
    schedule::Schedule::StepBuilder top_up = schedule.add("muster", top_up_system);
    for (const schedule::Step& step : standard_plan()->steps()) {
        top_up.after(step.name, "the battle is topped up between ticks", schedule::Convention{});
    }
    return std::make_shared<const schedule::Plan>(schedule.build());
}

} // namespace

StrayShots::StrayShots(const Content& content)
    : content_(content), sides_(battle_sides(content)),
      runes_{content.runes.find("pierce"), content.runes.find("ricochet"), content.runes.find("bounce"),
             content.runes.find("poison_coating")} {}

NewShot StrayShots::next(TopUp& top_up) const {
    const WeaponId weapon = content_.rules.console_weapon;
    const Source source{.side = top_up.random.pick(sides_)};
    const Tile from = top_up.roll_tile();
    const Offset aim = offset_of(top_up.random.pick(all_directions));
    NewShot made = make_shot(content_, weapon, source, from, aim);
    add_modifier(made.shot.damage,
                 {Fixed(1), Operation::flat, content_.rules.plain_damage, content_[weapon].origin});
    if (top_up.random.below(shots_to_a_rune) == 0) {
        add_rune(content_, made.shot.runes, top_up.random.pick(runes_), 1);
    }
    return made;
}

Simulation stress_battle(std::shared_ptr<const Content> content, int creatures, Spread spread) {
    const int floor_side = side_for(creatures * tiles_a_creature);
    const int side = spread == Spread::even ? floor_side : side_for(creatures * clumped_tiles_a_creature);
    const int margin = 1 + ((floor_side - side) / 2);
    TopUp top_up{.creatures = creatures,
                 .shots = creatures * shots_a_creature,
                 .corner = {margin, margin},
                 .side = side,
                 .random = Random::stream(1, "stress")};

    ecs::World world = make_world(*content, stress_registry());
    reset_arena(world, battlefield(floor_side, top_up.random));
    const Fixed unkillable = Fixed::from_raw(Fixed::raw_limit);
    if (Health* health = world.find<Health>(place_creature(world, content->hero, hero_cell))) {
        *health = {unkillable, unkillable};
    }
    world.resource<TopUp>() = top_up;

    const std::shared_ptr<const schedule::Plan> plan = stress_plan();
    plan->run(plan->id("muster"), world);
    return {std::move(content), std::move(world), plan};
}

} // namespace carom
