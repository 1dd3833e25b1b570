#include "game/levels/routes.hpp"

#include "game/levels/goals.hpp"
#include "game/levels/layout.hpp"
#include "game/levels/terms.hpp"
#include "game/levels/wave_rolls.hpp"
#include "game/model/components.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

// In one order for the whole act, so that taking them in turn repeats none until all have been offered.
std::vector<ArenaId> layouts_for(const RunContent& content, const Posting& posting, CreatureId its_boss,
                                 std::uint64_t seed) {
    const auto made_for = [&](CreatureId boss) {
        std::vector<ArenaId> layouts;
        for (const ArenaDef& arena : content.arenas) {
            if (arena.act == posting.act && arena.boss == boss) {
                layouts.push_back(content.arenas.id_of(arena));
            }
        }
        return layouts;
    };
    std::vector<ArenaId> layouts = made_for(its_boss);
    if (layouts.empty()) {
        layouts = made_for({});
    }
    Random::stream(seed, "layouts", posting.act.index).shuffle(layouts);
    return layouts;
}

std::vector<Perk> roll_perks(const RunContent& content, const Posting& posting, Random& random) {
    std::vector<Perk> perks{Perk::shop, Perk::rest, Perk::crate};
    if (!posting.battle->boss) {
        perks.insert(perks.end(), {Perk::coin, Perk::elite});
        random.shuffle(perks);
    }
    perks.resize(std::min(perks.size(), static_cast<std::size_t>(content.figures.routes)));
    return perks;
}

// The first room has none, and the first route of a fork is always a plain fight.
void set_goals(const RunContent& content, const Posting& posting, std::uint64_t seed, int arena,
               std::vector<Route>& routes) {
    Random random = Random::stream(seed, "goals", arena);
    std::vector<GoalId> goals = content.acts[posting.act].goals;
    random.shuffle(goals);
    for (std::size_t index = 0; index < routes.size(); ++index) {
        Route& route = routes[index];
        route.goal = posting.battle->goal;
        if (!route.goal && !route.boss && index > 0 && index <= goals.size()) {
            route.goal = goals[index - 1];
        }
        if (arena > 1 && !content.figures.side_goals.empty()) {
            route.side_goal = random.pick(content.figures.side_goals);
        }
    }
}

// Each route leads on, and to one side. A boss leads to the whole of the next act.
void set_paths(std::vector<Route>& routes, Random random) {
    const auto last = static_cast<int>(routes.size()) - 1;
    for (int row = 0; row <= last; ++row) {
        Route& route = routes[static_cast<std::size_t>(row)];
        route.row = row;
        if (last > 0 && !route.boss) {
            route.branch = row == last || (row > 0 && random.between(0, 1) == 0) ? row - 1 : row + 1;
        }
    }
}

void place_party(ecs::World& world, const FloorPlan& plan, Fixed lantern_wounds) {
    const Content& content = *world.resource<Rulebook>().content;
    const Entity lantern = place_creature(world, content.lantern, plan.lantern);
    place_creature(world, content.hero, plan.hero);
    // A mod's `on_spawn` may have removed it already, and then the arena is lost on its first tick.
    if (Health* health = world.find<Health>(lantern)) {
        health->hull = std::max(health->hull - lantern_wounds, std::min(health->hull, Fixed(1)));
    }
}

void note_stations(ecs::World& world) {
    const Body* lantern = world.find<Body>(world.resource<Party>().lantern);
    for (Piece& piece : world.resource<Pieces>().owned) {
        const Body* body = world.find<Body>(piece.body);
        const bool stands =
            lantern != nullptr && body != nullptr && piece.body != world.resource<Party>().hero;
        piece.station = stands ? Station{true, body->tile - lantern->tile, body->facing} : Station{};
    }
}

// For a foe with a level shot: the free tile nearest its gate from which that would reach the lantern, with
// room for a pane between them and for no other foe.
std::optional<Tile> post_for(const Arena& arena, const Newcomer& newcomer) {
    constexpr int least_distance = 3;
    const WeaponId weapon = arena.content()[newcomer.creature].weapon;
    if (!weapon || !arena.content()[weapon].flies_level() || !arena.living(arena.party().lantern)) {
        return std::nullopt;
    }
    const Tile lantern = arena.tile_of(arena.party().lantern);
    std::optional<Tile> best;
    for (const Direction lane : all_directions) {
        const Tile far = lantern + (offset_of(lane) * std::max(arena.map().width, arena.map().height));
        const Tile end =
            arena.walk_line(lantern, far, [&](Tile tile) { return static_cast<bool>(arena.body_at(tile)); });
        for (Tile tile = lantern + (offset_of(lane) * least_distance);
             !arena.body_at(end) && dot(end - tile, offset_of(lane)) >= 0; tile = tile + offset_of(lane)) {
            if (arena.is_free(tile) && !arena.trap_at(tile) &&
                within(tile, lantern, arena.content()[weapon].range) &&
                (!best || length_squared(tile - newcomer.gate) < length_squared(*best - newcomer.gate))) {
                best = tile;
            }
        }
    }
    return best;
}

void open_fire_from(ecs::World& world, CreatureId kind, Tile post) {
    const Offset aim = Arena(world).tile_of(world.resource<Party>().lantern) - post;
    const Content& content = Arena(world).content();
    // One that does something on taking aim must take it by the rules, in the first turn.
    const bool acts_on_aiming = std::ranges::any_of(content[kind].abilities, [&](const AbilitySlot& slot) {
        return std::ranges::count(content[slot.id].behaviour.reactions, HookPoint::on_target, &Reaction::on) >
               0;
    });
    WeaponHand* hand = world.find<WeaponHand>(place_creature(world, kind, post, nearest_direction(aim)));
    if (hand != nullptr && !acts_on_aiming) {
        hand->winding_up = true;
        hand->aim = aim;
    }
}

// The first wave is in the room from the start, and its shooters have taken aim at the lantern. So the
// forecast of the set-up shows what the machine makes of their shots.
void begin_set_up(ecs::World& world) {
    const Run& run = world.resource<Run>();
    const Arena arena(world);
    Waves& waves = world.resource<Waves>();
    const Wave first = std::move(waves.coming.front());
    waves.coming.erase(waves.coming.begin());
    waves.arrived = 1;
    if (run.mode == Mode::siege) {
        waves.coming.push_back(siege_wave(arena.content(), run, waves.gates, 2));
    }
    if (waves.coming.empty() && goal_holds_room(*arena.content().run, world.resource<Goals>())) {
        waves.coming.push_back(encore(arena.content(), first, waves.gates));
    }
    waves.next_at = arena.now() + (waves.coming.empty() ? Ticks{} : waves.coming.front().delay);
    for (const Newcomer& newcomer : first.newcomers) {
        if (const std::optional<Tile> post = post_for(arena, newcomer)) {
            open_fire_from(world, newcomer.creature, *post);
        } else if (const std::optional<Tile> tile = arena.nearest_free(newcomer.gate)) {
            place_creature(world, newcomer.creature, *tile, facing_inward(arena.map(), *tile));
        }
    }
    world.resource<Adjustments>().setting_up = true;
}

} // namespace

std::vector<Route> roll_routes(const Content& content, std::uint64_t seed, int arena) {
    const RunContent& tables = *content.run;
    const Posting posting = posting_of(tables, arena);
    const CreatureId boss = boss_of(tables.acts[posting.act], *posting.battle, seed);
    const std::vector<ArenaId> layouts = layouts_for(tables, posting, boss, seed);
    Random random = Random::stream(seed, "routes", arena);

    std::vector<Route> routes;
    for (const Perk perk : arena == 1 ? std::vector{Perk::none} : roll_perks(tables, posting, random)) {
        const std::size_t turn =
            static_cast<std::size_t>((posting.number - 1) * tables.figures.routes) + routes.size();
        routes.push_back({.act = posting.act,
                          .arena = layouts[turn % layouts.size()],
                          .perk = perk,
                          .foes = pick_foes(content, posting.act, posting.number, posting.battle->kinds,
                                            boss ? 0 : 1, random),
                          .boss = boss,
                          .opens_act = posting.number == 1});
    }
    set_goals(tables, posting, seed, arena, routes);
    set_paths(routes, Random::stream(seed, "paths", arena));
    return routes;
}

void enter_arena(ecs::World& world) {
    const Content& content = *world.resource<Rulebook>().content;
    Run& run = world.resource<Run>();
    ++run.arena;
    run.phase = Phase::fight;
    run.wares.clear();

    if (run.route.opens_act && run.arena > 1) {
        accept_terms(world, content.run->acts[run.route.act].terms);
    }

    const Health* lantern = world.find<Health>(world.resource<Party>().lantern);
    const Fixed lantern_wounds = lantern == nullptr ? Fixed() : lantern->max_hull - lantern->hull;
    const FloorPlan plan = floor_plan(*content.run, run.route, run.seed, run.arena);
    note_stations(world);
    reset_arena(world, plan.map);
    place_party(world, plan, lantern_wounds);
    for (const ArenaDef::FixedTrap& trap : plan.traps) {
        place_trap(world, trap.trap, trap.tile);
    }
    for (const ArenaDef::FixedCreature& foe : plan.creatures) {
        place_creature(world, foe.creature, foe.tile, facing_inward(plan.map, foe.tile));
    }

    restock(world.resource<Pack>());
    world.resource<Purse>()[Resource::soul] = std::max(terms_of(*content.run, run).soul, 0);
    world.resource<Dice>().magic = Random::stream(run.seed, "magic", run.arena);

    Waves& waves = world.resource<Waves>();
    waves = {.gates = plan.gates};
    waves.coming = run.mode == Mode::siege ? std::vector{siege_wave(content, run, plan.gates, 1)}
                                           : arena_waves(content, run, plan.gates);
    waves.next_at = world.resource<Clock>().now + waves.coming.front().delay;
    if (run.mode == Mode::run) {
        begin_goals(world, run.route.goal, run.route.side_goal);
    }
    begin_set_up(world);
}

} // namespace carom
