// Whatever the loader accepts can be played. The mods are drawn from the hook table, so a new effect or
// condition joins them by itself. A failure prints its seed and its mod.

#include "game/bots/bot.hpp"
#include "game/hooks/hook_table.hpp"
#include "game/levels/start.hpp"
#include "game/rules/budget.hpp"
#include "game/rules/invariants.hpp"
#include "game/rules/world_setup.hpp"
#include "game/sim/forecast.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace carom {
namespace {

// Rewrites the reactions of two entries of each kind. They name only each other, which makes loops likely.
class RandomMod {
public:
    explicit RandomMod(std::uint64_t seed) : dice_(Random::stream(seed, "mod")) {
        const Content& base = *test::base_content();
        choose(base.abilities, base.creatures, base.damage_kinds, base.pools, base.runes, base.sides,
               base.signals, base.statuses, base.traps, base.weapons);
        for (const auto& [domain, ids] : chosen_) {
            for (const std::string& id : hook_points_of(domain).empty() ? Ids{} : ids) {
                text_ += fmt::format("[{}.{}]\n{}", domain, id, reactions(hook_points_of(domain)));
            }
        }
        text_ += fmt::format("[creature.{}]\nabilities = ['{}']\n", dice_.below(2) == 0 ? "hero" : "lantern",
                             ids("ability").front());
    }

    using Ids = std::vector<std::string>;
    [[nodiscard]] const Ids& ids(std::string_view domain) const { return chosen_.at(domain); }
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    template <class... Definitions>
    void choose(const Table<Definitions>&... tables) {
        const auto two_of = [&](const auto& table) {
            Ids ids;
            for (const auto& entry : table) {
                // A mod's reaction would take on such an `after`, with which not every effect is legal.
                if constexpr (requires { entry.behaviour; }) {
                    if (std::ranges::any_of(entry.behaviour.reactions,
                                            [](const Reaction& own) { return own.after.has_value(); })) {
                        continue;
                    }
                }
                ids.push_back(entry.id);
            }
            dice_.shuffle(ids);
            ids.resize(2);
            return ids;
        };
        (chosen_.emplace(Definitions::domain, two_of(tables)), ...);
    }

    std::string value(const Parameter& parameter) {
        switch (parameter.kind) {
        case Parameter::Kind::figure: {
            const std::array figures{parameter.least, 1, 2, 3, parameter.most};
            const int figure = std::clamp(dice_.pick(figures), parameter.least, parameter.most);
            return fmt::format("{{ {} = {} }}", figure > 0 && dice_.below(4) == 0 ? "per_tier" : "base",
                               figure);
        }
        case Parameter::Kind::id:
            return fmt::format("'{}'", dice_.pick(ids(parameter.domain)));
        case Parameter::Kind::choice:
            return fmt::format("'{}'", dice_.pick(parameter.choices));
        case Parameter::Kind::angles:
            return fmt::format("[{}, 90, 180]", 15 * dice_.between(-5, 5));
        case Parameter::Kind::flag:
            break;
        }
        return "true";
    }

    Ids arguments(const std::vector<Parameter>& parameters) {
        Ids pairs;
        for (const Parameter& parameter : parameters) {
            // A wound needs an amount or a share.
            if (parameter.required || parameter.key == "amount" || dice_.below(2) == 0) {
                pairs.push_back(fmt::format("{} = {}", parameter.key, value(parameter)));
            }
        }
        return pairs;
    }

    template <class Row>
    const Row& legal_at(HookPoint point, const std::vector<Row>& rows) {
        const Row* row = &dice_.pick(rows);
        while (!row->points.has(point)) {
            row = &dice_.pick(rows);
        }
        return *row;
    }

    std::string condition(HookPoint point) {
        const auto& row = legal_at(point, standard_hooks().conditions);
        if (row.parameters.size() > 1) {
            return fmt::format("{} = {{ {} }}", row.name, fmt::join(arguments(row.parameters), ", "));
        }
        return fmt::format("{} = {}", row.name,
                           row.parameters.empty() ? "true" : value(row.parameters.front()));
    }

    std::string reaction(HookPoint point) {
        Ids effects;
        for (int left = dice_.below(5); left > 0; --left) {
            const auto& row = legal_at(point, standard_hooks().effects);
            Ids pairs = arguments(row.parameters);
            pairs.push_back(fmt::format("do = '{}'", row.name));
            effects.push_back(fmt::format("{{ {} }}", fmt::join(pairs, ", ")));
        }
        const std::string proviso = dice_.below(3) == 0 ? "unless = { " + condition(point) + " }, " : "";
        return fmt::format("{{ {}effects = [{}] }}", proviso, fmt::join(effects, ", "));
    }

    std::string reactions(HookPoints points) {
        std::string lines;
        for (const std::string_view name : reflect::enum_names<HookPoint>()) {
            if (const HookPoint point = *reflect::enum_named<HookPoint>(name);
                points.has(point) && dice_.below(3) == 0) {
                lines += fmt::format("{} = {}\n", name, reaction(point));
            }
        }
        return lines;
    }

    Random dice_;
    std::map<std::string_view, Ids> chosen_;
    std::string text_;
};

// A random fight in which everybody has the mod's abilities, and every spirit its runes. The mod adds no
// entries, so the ids of the base content still hold.
Simulation fight_with(const RandomMod& mod, const std::shared_ptr<const Content>& content,
                      std::uint64_t seed) {
    ecs::World world = test::random_fight(seed, 12, 8);
    world.resource<Rulebook>().content = content.get();
    for (const std::string& ability : mod.ids("ability")) {
        for (const Role role : {Role::foe, Role::spirit}) {
            grant_boon(world, {.role = role, .ability = content->abilities.find(ability)});
        }
    }
    for (const std::string& rune : mod.ids("rune")) {
        grant_boon(world, {.rune = content->runes.find(rune)});
    }
    return {content, std::move(world)};
}

// Returns whether any limit was passed.
bool play_checked(Simulation& simulation, const Intent& intent) {
    simulation.clear_events();
    const Forecast forecast = Forecaster().forecast(simulation, intent);
    REQUIRE_FALSE(simulation.submit(intent));
    const Map map = simulation.world().resource<Map>();
    while (!simulation.hero_ready()) {
        const std::size_t before = simulation.events().size();
        simulation.tick();
        REQUIRE(simulation.events().size() - before <= 4 * most_work(map));
        REQUIRE(simulation.world().size() <= most_entities(map));
    }
    REQUIRE(broken_invariant(simulation.world()).value_or("") == "");
    REQUIRE(forecast.matches(simulation.events()));
    return !test::all_of_kind<event::Overflowed>(simulation.events()).empty();
}

TEST_CASE("any legal mod plays soundly, as forecast, and within the budget of the map") {
    constexpr int mods = 40;
    int runaways = 0;
    for (std::uint64_t seed = 0; seed < mods; ++seed) {
        const RandomMod mod(seed);
        INFO("seed ", seed, "\n", mod.text());
        const std::shared_ptr<const Content> content = test::content_with(mod.text());
        Random dice = Random::stream(seed, "inputs");
        Simulation fight = fight_with(mod, content, seed);
        bool ran_away = false;
        for (int turn = 0; turn < 4; ++turn) {
            ran_away = play_checked(fight, test::random_intent(fight, dice)) || ran_away;
        }
        runaways += static_cast<int>(ran_away);

        Simulation run(content, start_run(*content, {.seed = seed}));
        play_checked(run, Intent::wait());
    }
    CHECK(runaways > 0);
    CHECK(runaways < mods);
}

TEST_CASE("the planner plays on when a status has a reaction with no effects") {
    const auto content = test::content_with("status.poison.on_pulse.effects = []");
    Simulation simulation(content, start_run(*content, {}));
    const Entity hero = simulation.world().resource<Party>().hero;
    REQUIRE_FALSE(simulation.play(AfflictInput{hero, content->statuses.find("poison")}));
    REQUIRE(simulation.world().has<Statuses>(hero));
    CHECK_FALSE(simulation.play(make_bot("planner")->decide(simulation)));
}

} // namespace
} // namespace carom
