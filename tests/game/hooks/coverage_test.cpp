// Nothing in the rules is dead: the shipped content, in play, reaches every hook point, command and resource.

#include "game/hooks/hook_table.hpp"
#include "game/levels/start.hpp"
#include "game/model/resources.hpp"
#include "game/rules/commands.hpp"
#include "tests/paths.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <set>

namespace carom {
namespace {

template <class... Kinds>
std::vector<std::string_view> names_in(std::type_identity<std::variant<Kinds...>> /*variant*/) {
    return {Kinds::name...};
}

struct Seen {
    std::set<HookPoint> points;
    std::set<std::string_view> commands;
    std::set<std::string_view> targeters;
    std::set<Resource> earned;
    bool soul_spent = false;
    bool levelled = false;

    void note(const Simulation& simulation) {
        for (const HookTrace& hook : test::traced<HookTrace>(simulation)) {
            if (hook.ran()) {
                points.insert(hook.point);
            }
        }
        for (const CommandTrace& command : test::traced<CommandTrace>(simulation)) {
            // A recall despawns and grants with no content behind it.
            if (command.origin) {
                commands.insert(command.command);
            }
        }
        for (const SearchTrace& search : test::traced<SearchTrace>(simulation)) {
            if (search.foe) {
                targeters.insert(search.hooks.begin(), search.hooks.end());
            }
        }
        levelled = levelled || !test::all_of_kind<event::LevelledUp>(simulation.events()).empty();
    }

    void note(const Purse& before, const Purse& after) {
        for (const Resource resource : {Resource::experience, Resource::soul, Resource::coin}) {
            if (after[resource] > before[resource]) {
                earned.insert(resource);
            }
        }
        soul_spent = soul_spent || after[Resource::soul] < before[Resource::soul];
    }

    [[nodiscard]] std::string missing() const {
        std::string names;
        const auto want = [&names](bool seen, std::string_view name) {
            names += seen ? "" : std::string(name) + " ";
        };
        for (const std::string_view name : reflect::enum_names<HookPoint>()) {
            want(points.contains(*reflect::enum_named<HookPoint>(name)), name);
        }
        for (const std::string_view name : names_in(std::type_identity<Command>{})) {
            want(commands.contains(name), name);
        }
        for (const auto& row : standard_hooks().targeters) {
            want(targeters.contains(row.name), row.name);
        }
        for (const std::string_view name : reflect::enum_names<Resource>()) {
            want(earned.contains(*reflect::enum_named<Resource>(name)), name);
        }
        want(soul_spent, "spending_soul");
        want(levelled, "levels");
        return names;
    }
};

TEST_CASE("the shipped content exercises every hook point, command, targeter and resource") {
    Seen seen;
    REQUIRE(seen.missing().starts_with("on_fire "));
    for (std::uint64_t seed = 0; seed < 400 && !seen.missing().empty(); ++seed) {
        Random dice = Random::stream(seed, "inputs");
        Simulation simulation(test::base_content(), test::random_fight(seed));
        simulation.set_tracing(true);
        for (int turn = 0; turn < 20; ++turn) {
            const Purse before = simulation.world().resource<Purse>();
            REQUIRE_FALSE(simulation.play(test::random_intent(simulation, dice)));
            seen.note(simulation);
            seen.note(before, simulation.world().resource<Purse>());
            simulation.clear_events();
        }
    }
    // The machine, and hooks that are there for mods, are played by the shipped scenarios.
    for (const std::string& file : scenario_files(test::source_dir() + "/assets/scenarios/rules")) {
        const Scenario scenario = load_scenario(file, test::base_sources(), test::base_content());
        Simulation simulation = scenario.start;
        simulation.set_tracing(true);
        for (const ScriptLine& line : scenario.inputs) {
            for (int times = 0; times < line.times && !simulation.play(line.input); ++times) {
                seen.note(simulation);
            }
        }
    }
    CHECK(seen.missing() == "");
}

TEST_CASE("coin has a use: it buys a crate in a shop") {
    ecs::World world = start_run(*test::base_content(), {});
    world.resource<Run>().phase = Phase::shop;
    world.resource<Run>().wares = {{.kind = WareKind::crate, .price = 30}};
    world.resource<Purse>()[Resource::coin] = 50;
    const int crates = world.resource<Levels>().crates;
    Simulation simulation(test::base_content(), std::move(world));
    REQUIRE_FALSE(simulation.play(Choice{ChoiceKind::buy, 0}));
    CHECK(simulation.world().resource<Purse>()[Resource::coin] == 20);
    CHECK(simulation.world().resource<Levels>().crates == crates + 1);
}

} // namespace
} // namespace carom
