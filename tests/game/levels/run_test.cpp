#include "engine/data/problems.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/describe_run.hpp"
#include "game/levels/layout.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/routes.hpp"
#include "game/levels/run_invariants.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "game/levels/wave_rolls.hpp"
#include "game/model/goals.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"
#include "game/sim/forecast.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <set>

namespace carom {
namespace {

using test::base_content;

// Every test here is about the shape of a run, so nothing in it may kill the party by chance.
const std::shared_ptr<const Content>& safe_content() {
    static const auto content = test::content_with(
        "creature.hero.hull = 100000\ncreature.lantern.hull = 80000\nrun.wave_charges = 1");
    return content;
}

Simulation altered(const Simulation& simulation, const std::function<void(ecs::World&)>& alter) {
    ecs::World world = simulation.world();
    alter(world);
    return {simulation.shared_content(), std::move(world)};
}

void end_set_up(Simulation& simulation) {
    simulation =
        altered(simulation, [](ecs::World& world) { world.resource<Adjustments>().setting_up = false; });
}

Simulation begin_run(const RunSetup& setup = {.seed = 1}) {
    Simulation simulation(safe_content(), start_run(*safe_content(), setup));
    end_set_up(simulation);
    return simulation;
}

template <class Resource>
const Resource& the(const Simulation& simulation) {
    return simulation.world().resource<Resource>();
}

void decide(Simulation& simulation, const Choice& choice) {
    const std::optional<Refusal> refusal = simulation.submit(choice);
    REQUIRE_MESSAGE(!refusal, refusal.value_or(Refusal{}).reason);
}

void strike(Simulation& simulation, Entity victim, int amount) {
    const KindAmount damage{simulation.content().rules.plain_damage, Fixed(amount)};
    REQUIRE(!simulation.submit(HitInput{victim, {damage}, {}}));
}

std::vector<Entity> foes_in(const Simulation& simulation) {
    std::vector<Entity> foes;
    simulation.world().each<Creature, Health>(
        [&](Entity entity, const Creature& creature, const Health& health) {
            if (simulation.content()[creature.kind].role == Role::foe && health.hull > Fixed()) {
                foes.push_back(entity);
            }
        });
    return foes;
}

// Bosses first lose the abilities that make them proof against a plain blow.
void slay_foes(Simulation& simulation) {
    for (int blows = 0; !foes_in(simulation).empty(); ++blows) {
        REQUIRE(blows < 200);
        simulation = altered(simulation, [](ecs::World& world) {
            world.each<Abilities>([](Entity, Abilities& abilities) { abilities.slots.clear(); });
        });
        strike(simulation, foes_in(simulation).front(), 100'000);
    }
}

void win_arena(Simulation& simulation) {
    end_set_up(simulation);
    simulation = altered(simulation, [](ecs::World& world) {
        if (auto& main = world.resource<Goals>().main; main.goal) {
            main.done = run_content(world).goals[main.goal].needs;
        }
    });
    for (int turn = 0; turn < 100 && the<Run>(simulation).phase == Phase::fight; ++turn) {
        slay_foes(simulation);
        test::play(simulation, "wait");
    }
    REQUIRE(the<Run>(simulation).phase != Phase::fight);
}

// At the first fork, with this perk on its first route.
Simulation at_fork(Perk perk, int coin) {
    Simulation simulation = begin_run();
    strike(simulation, the<Party>(simulation).lantern, 70'000);
    win_arena(simulation);
    decide(simulation, {ChoiceKind::proceed});
    return altered(simulation, [&](ecs::World& world) {
        world.resource<Run>().fork.front().perk = perk;
        world.resource<Purse>()[Resource::coin] = coin;
    });
}

Fixed lantern_hull(const Simulation& simulation) {
    return simulation.world().get<Health>(the<Party>(simulation).lantern).hull;
}

TEST_CASE("a run is twelve arenas in three acts, each ending in a boss and a relic, and then it is won") {
    Simulation simulation = begin_run();
    std::vector<int> boss_arenas;
    std::set<std::string_view> looks;
    while (!the<Run>(simulation).over()) {
        const Run& run = the<Run>(simulation);
        REQUIRE(!unsound_with_run(simulation.world()));
        if (run.phase == Phase::fight) {
            looks.insert(act_look(simulation.world()));
            boss_arenas.insert(boss_arenas.end(), run.route.boss ? 1 : 0, run.arena);
            win_arena(simulation);
        } else if (run.phase == Phase::fork) {
            CHECK(simulation.check(Intent::wait()));
            decide(simulation, {ChoiceKind::take_route, 0});
        } else {
            decide(simulation, {run.phase == Phase::spoils ? ChoiceKind::buy : ChoiceKind::proceed});
        }
    }
    CHECK(the<Run>(simulation).phase == Phase::won);
    CHECK(boss_arenas == std::vector{4, 8, 12});
    CHECK(looks.size() == 3);
    CHECK(the<Run>(simulation).relics.size() >= 2);

    CHECK(score(simulation.world()) > 12 * run_content(simulation.world()).figures.arena_score);
    CHECK(simulation.submit(Choice{ChoiceKind::open_crate}));
}

TEST_CASE("the fall of the hero or of the lantern loses the run") {
    for (const auto member : {&Party::hero, &Party::lantern}) {
        Simulation simulation = begin_run();
        strike(simulation, the<Party>(simulation).*member, 1'000'000);
        simulation.tick();
        CHECK(the<Run>(simulation).phase == Phase::lost);
        CHECK(simulation.check(Intent::wait()));
    }
}

TEST_CASE("a wave's gates are marked two turns ahead, and it comes by them on its clock") {
    Simulation simulation = begin_run();
    REQUIRE(!foes_in(simulation).empty());
    REQUIRE(coming_wave(simulation.world())->turns > 3);
    std::vector<Newcomer> marked;
    std::size_t foes_before = 0;
    while (the<Waves>(simulation).arrived == 1) {
        const ComingWave coming = *coming_wave(simulation.world());
        CHECK(coming.marked.empty() == (coming.turns > 2));
        marked = coming.marked;
        foes_before = foes_in(simulation).size();
        test::play(simulation, "wait");
        CHECK((the<Waves>(simulation).arrived == 2) == (coming.turns == 1));
    }
    REQUIRE(!marked.empty());
    CHECK(foes_in(simulation).size() == foes_before + marked.size());
    for (const Newcomer& newcomer : marked) {
        CHECK(Arena(simulation.world()).body_at(newcomer.gate));
    }
}

TEST_CASE("an empty room calls the next wave, which gives each wand a charge") {
    Simulation simulation =
        altered(begin_run(), [](ecs::World& world) { world.resource<Pack>().items.front().charges = 0; });
    REQUIRE(coming_wave(simulation.world())->turns > 3);
    slay_foes(simulation);
    test::play(simulation, "wait 2");
    CHECK(the<Waves>(simulation).arrived == 2);
    CHECK(the<Pack>(simulation).items.front().charges == 1);
}

TEST_CASE("a stand-off with the last foes ends, because the lantern gutters") {
    ecs::World world = start_run(*base_content(), {.seed = 1});
    Waves& waves = world.resource<Waves>();
    // One more than would flee.
    const Newcomer dummy{base_content()->creatures.find("dummy"), waves.gates.front()};
    waves.coming = {{one_turn, {dummy, dummy, dummy}}};
    Simulation simulation(base_content(), std::move(world));
    end_set_up(simulation);
    slay_foes(simulation);
    const Fixed whole = lantern_hull(simulation);
    while (simulation.now() < Tick{} + base_content()->run->figures.overtime) {
        test::play(simulation, "wait");
    }
    CHECK(lantern_hull(simulation) == whole);
    for (int turn = 0; turn < 100 && !the<Run>(simulation).over(); ++turn) {
        test::play(simulation, "wait");
    }
    CHECK(the<Run>(simulation).phase == Phase::lost);
}

TEST_CASE("a starving lantern goes out, however much hull it has") {
    Simulation simulation = begin_run();
    test::play(simulation, "set world Goals.overtime_from 0");
    for (int turn = 0; turn < 25 && !the<Run>(simulation).over(); ++turn) {
        test::play(simulation, "wait");
    }
    CHECK(the<Run>(simulation).phase == Phase::lost);
}

TEST_CASE("every layout is walled in and connected whatever the seed, and seeds vary it") {
    const RunContent& content = *base_content()->run;
    for (const ArenaDef& arena : content.arenas) {
        CAPTURE(arena.id);
        std::set<std::vector<Terrain>> floors;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const FloorPlan plan = floor_plan(content, {arena.act, content.arenas.id_of(arena)}, seed, 1);
            const Map& map = plan.map;
            floors.insert(map.cells);
            const auto walkable = [&](Tile tile) { return map.walkable(tile); };
            REQUIRE(connected(map));
            REQUIRE(
                (walkable(plan.hero) && walkable(plan.lantern) && std::ranges::all_of(plan.gates, walkable)));
        }
        CHECK(floors.size() > 1);
        CHECK(arena.gates.size() >= 4);
        for (int x = 0; x < arena.map.width; ++x) {
            CHECK((arena.map.at({x, 0}) == Terrain::wall &&
                   arena.map.at({x, arena.map.height - 1}) == Terrain::wall));
        }
        for (int y = 0; y < arena.map.height; ++y) {
            CHECK((arena.map.at({0, y}) == Terrain::wall &&
                   arena.map.at({arena.map.width - 1, y}) == Terrain::wall));
        }
    }
}

TEST_CASE("a pillar never cuts an arena in two, and a layout that is already cut is refused") {
    const auto content = test::content_with("[arena.neck]\nact = 'cellars'\nmap = ['G.?@L']");
    const Route route{ActId{0}, content->run->arenas.find("neck")};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CHECK(floor_plan(*content->run, route, seed, 1).map.walkable({2, 0}));
    }
    CHECK_THROWS_WITH_AS(test::content_with("[arena.neck]\nact = 'cellars'\nmap = ['G.~@L']"),
                         doctest::Contains("cannot be walked to"), data::BadInput);
}

TEST_CASE("a route shows exactly the kinds of foe that will come, and one of them shoots") {
    const Content& content = *base_content();
    for (int number = 0; number < 120; ++number) {
        Run run{.mode = Mode::run, .seed = static_cast<std::uint64_t>(number), .arena = (number % 12) + 1};
        for (const Route& route : roll_routes(content, run.seed, run.arena)) {
            run.route = route;
            std::set<CreatureId> came;
            for (const Wave& wave : arena_waves(content, run, {{1, 1}, {2, 2}})) {
                CHECK(!wave.newcomers.empty());
                std::ranges::transform(wave.newcomers, std::inserter(came, came.end()), &Newcomer::creature);
            }
            CHECK(came.erase(route.boss) == (route.boss ? 1 : 0));
            CHECK(came == std::set(route.foes.begin(), route.foes.end()));
            CHECK(std::ranges::any_of(came, [&](CreatureId kind) {
                return content[content[kind].weapon].style == WeaponStyle::shot;
            }));
        }
    }
}

TEST_CASE(
    "levels that come at once queue their crates, which wait for the end of a room but not of a siege") {
    for (const Mode mode : {Mode::run, Mode::siege}) {
        Simulation simulation = altered(begin_run({.mode = mode}), [](ecs::World& world) {
            world.resource<Purse>()[Resource::experience] = experience_for(run_content(world).figures, 4);
            world.resource<Levels>().crates = 0;
        });
        test::play(simulation, "wait");
        CHECK(the<Levels>(simulation).crates == 3);
        CHECK(check_choice(simulation.world(), {ChoiceKind::open_crate}).has_value() == (mode == Mode::run));
        if (mode == Mode::run) {
            win_arena(simulation);
        }
        const int crates = the<Levels>(simulation).crates;
        decide(simulation, {ChoiceKind::open_crate});
        CHECK(the<Levels>(simulation).offer.size() == 2);
        CHECK(the<Levels>(simulation).piece);
        CHECK(simulation.check(Intent::wait()).has_value() == (mode == Mode::run));
        CHECK(simulation.submit(Choice{ChoiceKind::open_crate}));
        decide(simulation, {ChoiceKind::take_piece});
        CHECK(the<Levels>(simulation).crates == crates - 1);
    }
}

TEST_CASE("crates offer pieces until the hero owns nine") {
    ecs::World world = start_run(*base_content(), {});
    world.resource<Levels>().crates = 20;
    while (!choose(world, {ChoiceKind::open_crate}) && !choose(world, {ChoiceKind::take_piece})) {
    }
    REQUIRE(!world.resource<Levels>().offer.empty());
    // And the spark.
    CHECK(world.resource<Pieces>().owned.size() == 9 + 1);
}

TEST_CASE("every wave has a lob, and the set-up's forecast shows a shot of the first at the lantern") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const Simulation simulation = begin_run({.seed = seed});
        const auto lobs = [&](const Newcomer& newcomer) {
            return simulation.content()[simulation.content()[newcomer.creature].weapon].style ==
                   WeaponStyle::lob;
        };
        for (const Wave& wave : the<Waves>(simulation).coming) {
            CHECK(std::ranges::any_of(wave.newcomers, lobs));
        }
        CHECK(Forecaster().forecast(simulation, Intent::wait()).lantern_damage > Fixed());
    }
}

TEST_CASE("a crate always offers a rune that the build can raise or fuse") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        ecs::World world = start_run(*base_content(), {.seed = seed});
        const RuneId held = base_content()->runes.find("frost");
        const CreatureId spirit = spirit_kinds(Arena(world)).front();
        socket(world, {held}, spirit, {});
        world.resource<Levels>().crates = 1;
        REQUIRE(!choose(world, {ChoiceKind::open_crate}));
        CHECK(std::ranges::any_of(world.resource<Levels>().offer, [&](const TieredRune& offer) {
            return offer.rune == held || fusion_for(world, offer.rune, spirit);
        }));
    }
}

TEST_CASE("the lantern keeps its wounds between arenas, unless the route rests") {
    Simulation hurried = at_fork(Perk::coin, 0);
    Simulation rested = at_fork(Perk::rest, 0);
    const Fixed before = lantern_hull(hurried);
    decide(hurried, {ChoiceKind::take_route, 0});
    decide(rested, {ChoiceKind::take_route, 0});
    const RunFigures& figures = run_content(hurried.world()).figures;
    CHECK(lantern_hull(hurried) == before);
    CHECK(lantern_hull(rested) ==
          before + (figures.rest_mend * rested.world().get<Health>(the<Party>(rested).lantern).max_hull));
    CHECK(the<Purse>(hurried)[Resource::coin] == figures.route_coin);
}

TEST_CASE("a shop sells each ware once, for its price, and a refused choice changes nothing") {
    Simulation poor = at_fork(Perk::shop, 0);
    decide(poor, {ChoiceKind::take_route, 0});
    const std::uint64_t hash = poor.hash();
    for (const Choice& choice : std::vector<Choice>{{ChoiceKind::buy, 0},
                                                    {ChoiceKind::buy, -1},
                                                    {ChoiceKind::buy, 99},
                                                    {ChoiceKind::take_route},
                                                    {ChoiceKind::take_rune},
                                                    {ChoiceKind::skip_crate}}) {
        CHECK(poor.submit(choice));
    }
    CHECK(poor.hash() == hash);

    Simulation rich = at_fork(Perk::shop, 5000);
    decide(rich, {ChoiceKind::take_route, 0});
    const std::vector<Ware> wares = the<Run>(rich).wares;
    std::set<WareKind> kinds;
    for (int index = 0; index < std::ssize(wares); ++index) {
        const Ware& ware = wares[static_cast<std::size_t>(index)];
        const int coin = the<Purse>(rich)[Resource::coin];
        decide(rich, {ChoiceKind::buy, index});
        CHECK(the<Purse>(rich)[Resource::coin] == coin - ware.price);
        CHECK(rich.submit(Choice{ChoiceKind::buy, index}));
        CHECK(!card_of(rich.content(), ware).lines.empty());
        CHECK((!ware.item || the<Pack>(rich).find(ware.item) != nullptr));
        kinds.insert(ware.kind);
    }
    CHECK(kinds.size() == reflect::enum_names<WareKind>().size());
    CHECK(std::ssize(the<Run>(rich).relics) == rich.content().run->shop.relics);
    CHECK(the<Pieces>(rich).owned.size() == the<Pieces>(poor).owned.size() + 1);
    CHECK(lantern_hull(rich) > lantern_hull(poor));
    decide(rich, {ChoiceKind::proceed});
    CHECK(the<Run>(rich).arena == 2);
}

TEST_CASE("a rung of the ladder keeps the rules of those below it") {
    const Table<DifficultyDef>& ladder = safe_content()->run->difficulties;
    const Simulation base = begin_run();
    const Simulation top = begin_run({.seed = 1, .difficulty = ladder.id_of(ladder.entries.back())});
    CHECK(the<Waves>(top).coming.back().delay < the<Waves>(base).coming.back().delay);
    CHECK(the<Pack>(top).items.back().capacity < the<Pack>(base).items.back().capacity);
    CHECK(the<Build>(top).boons.size() == the<Build>(base).boons.size() + 4);
}

TEST_CASE("a siege's waves rise without end, through every act and its boss") {
    Simulation simulation = begin_run({.mode = Mode::siege, .seed = 3});
    const int round = run_content(simulation.world()).siege.waves_an_act * 3;
    std::set<std::string_view> looks;
    std::vector<int> sizes;
    int bosses = 0;
    while (the<Waves>(simulation).arrived <= round) {
        test::play(simulation, "wait");
        const std::vector<Entity> foes = foes_in(simulation);
        for (const Entity foe : foes) {
            bosses += Arena(simulation.world()).kind_of(foe).boss ? 1 : 0;
        }
        sizes.insert(sizes.end(), foes.empty() ? 0 : 1, static_cast<int>(foes.size()));
        looks.insert(act_look(simulation.world()));
        slay_foes(simulation);
        REQUIRE(the<Run>(simulation).phase == Phase::fight);
    }
    CHECK(bosses == 3);
    CHECK(looks.size() == 3);
    CHECK(sizes.back() > sizes.front());
    CHECK(the<Build>(simulation).boons.back().role == Role::foe);
}

TEST_CASE("a world with an impossible run is unsound") {
    using Damage = std::function<void(Run&, Waves&, Levels&)>;
    for (const Damage& damage : std::vector<Damage>{
             [](Run& run, Waves&, Levels&) { run.kit = {}; },
             [](Run& run, Waves&, Levels&) { run.arena = 13; },
             [](Run& run, Waves&, Levels&) { run.route.foes.clear(); },
             [](Run& run, Waves&, Levels&) { run.phase = Phase::fork; },
             [](Run& run, Waves&, Levels&) { run.relics = {RelicId{}}; },
             [](Run&, Waves& waves, Levels&) { waves.coming.back().newcomers.front().gate = {-1, 0}; },
             [](Run&, Waves& waves, Levels&) { waves.coming.back().newcomers.front().creature = {}; },
             [](Run&, Waves&, Levels& levels) { levels.crates = -1; },
             [](Run&, Waves&, Levels& levels) { levels.offer.resize(1); }}) {
        ecs::World world = start_run(*base_content(), {});
        REQUIRE(!unsound_with_run(world));
        damage(world.resource<Run>(), world.resource<Waves>(), world.resource<Levels>());
        CHECK(unsound_with_run(world));
    }
}

TEST_CASE("the base game has its full roster, and every kit, relic and rung is described") {
    const Content& content = *base_content();
    const RunContent& run = *content.run;
    std::set<CreatureId> foes;
    for (const ActDef& act : run.acts) {
        std::ranges::transform(act.foes, std::inserter(foes, foes.end()), &Recruit::creature);
    }
    CHECK(foes.size() >= 30);
    CHECK(std::ranges::count(content.creatures, true, &CreatureDef::boss) >= 6);
    CHECK(std::ranges::count(content.creatures, Role::spirit, &CreatureDef::role) >= 6);
    CHECK(std::ranges::count(content.items, ItemKind::wand, &ItemDef::kind) >= 14);
    CHECK(std::ranges::count(content.items, ItemKind::throwable, &ItemDef::kind) >= 6);
    CHECK(run.figures.runes.size() >= 24);
    CHECK(content.traps.size() >= 8);
    CHECK(content.statuses.size() >= 12);
    CHECK(run.relics.size() >= 20);
    CHECK(run.kits.size() >= 4);
    CHECK(run.arenas.size() >= 24);
    CHECK(run.difficulties.size() >= 6);

    const auto all_described = [&](const auto& table) {
        return std::ranges::all_of(table, [&](const auto& entry) {
            return !entry.flavour.empty() && !describe(content, table.id_of(entry)).empty();
        });
    };
    CHECK(all_described(run.kits));
    CHECK(all_described(run.relics));
    CHECK(all_described(run.difficulties));
    CHECK(all_described(content.creatures));
    CHECK(all_described(content.runes));
    CHECK(all_described(content.items));
}

} // namespace
} // namespace carom
