#include "game/bots/run_choices.hpp"

#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int trial_turns = 8;
constexpr std::size_t trial_foes = 6;
constexpr int trial_distance = 6;

void place_trial_foes(ecs::World& world, Tile home) {
    const std::vector<CreatureId> kinds = world.resource<Run>().route.foes;
    const std::vector<Tile> gates = world.resource<Waves>().gates;
    const Distances to_home(world.resource<Map>(), home);
    for (std::size_t index = 0; index < trial_foes && !kinds.empty() && !gates.empty(); ++index) {
        Tile tile = gates[index % 2 * (gates.size() / 2)];
        while (to_home.from(tile) > trial_distance && to_home.step_from(tile) != tile) {
            tile = to_home.step_from(tile);
        }
        if (const std::optional<Tile> free = Arena(world).nearest_free(tile)) {
            place_creature(world, kinds[index % kinds.size()], *free);
        }
    }
}

// This room, emptied and refilled with hardy foes and one of each spirit, as a place to try runes out.
ecs::World proving_ground(const Simulation& seen) {
    const Content& content = seen.content();
    const Tile home = Survey(seen.world()).home();
    ecs::World world = seen.world();
    world.resource<Run>().mode = Mode::sandbox;
    world.resource<Run>().phase = Phase::fight;
    world.resource<Waves>().coming.clear();
    reset_arena(world, world.resource<Map>());
    for (const Role role : {Role::foe, Role::hero, Role::lantern}) {
        grant_boon(world, {.role = role, .hull_increased = Fixed(role == Role::foe ? 1 : 20)});
    }
    place_creature(world, content.lantern, home);
    place_creature(world, content.hero, Arena(world).nearest_free(home).value_or(home));
    place_trial_foes(world, home);
    for (const CreatureId spirit : seen.world().resource<Pack>().spirits) {
        for (const Site& site : best_sites(Survey(world), spirit, 1)) {
            place_creature(world, spirit, site.tile, site.facing);
        }
    }
    return world;
}

Choice best_rune(const Simulation& seen, const std::vector<Choice>& choices) {
    const ecs::World ground = proving_ground(seen);
    const Survey survey(ground);
    Appraiser appraiser(survey, {});
    const auto trial = [&](const Choice& choice) {
        Simulation simulation(seen.shared_content(), ground, seen.plan());
        bool refused = simulation.submit(choice).has_value();
        for (int turn = 0; turn < trial_turns && !refused; ++turn) {
            refused = simulation.play(Intent::wait()).has_value();
        }
        // Coin is no reason to pass a crate over while a rune fits.
        return appraiser.standing(simulation.world()) - (choice.kind == ChoiceKind::skip_crate ? 1000 : 0);
    };
    std::vector<double> points(choices.size());
    std::ranges::transform(choices, points.begin(), trial);
    return choices[static_cast<std::size_t>(std::ranges::max_element(points) - points.begin())];
}

double lantern_wounds(const ecs::World& world) {
    const Health* health = world.find<Health>(world.resource<Party>().lantern);
    return health == nullptr ? 0 : 1 - (health->hull / health->max_hull).to_double();
}

double appeal(const ecs::World& world, const Route& route, Handicap handicap) {
    switch (route.perk) {
    case Perk::rest:
        return 16 * lantern_wounds(world);
    case Perk::shop:
        return std::min(world.resource<Purse>()[Resource::coin] / 25.0, 8.0);
    case Perk::elite:
        return 4.5 - (12 * lantern_wounds(world));
    case Perk::crate:
        return handicap.spirits ? 4 : 1;
    case Perk::coin:
    case Perk::none:
        break;
    }
    return 3;
}

double appeal(const ecs::World& world, const Ware& ware, Handicap handicap) {
    const Content& content = *world.resource<Rulebook>().content;
    switch (ware.kind) {
    case WareKind::mend:
        return (20 * lantern_wounds(world)) - 3;
    case WareKind::relic: {
        const Terms& terms = content.run->relics[ware.relic].terms;
        const bool for_spirits =
            terms.orbs > 0 || std::ranges::count(terms.boons, Role::spirit, &Boon::role) > 0;
        const bool wasted = (for_spirits && !handicap.spirits) || (terms.wand_charges > 0 && !handicap.wands);
        // The dearer relic is taken to be the better.
        return wasted ? 0 : 3 + (content.run->relics[ware.relic].price / 30.0);
    }
    case WareKind::item:
        if (content[ware.item].kind == ItemKind::wand) {
            return handicap.wands ? 2 : 0;
        }
        return 1;
    case WareKind::upgrade:
        return handicap.spirits ? (content[ware.spirit].weapon ? 5 : 2.5) : 0;
    case WareKind::crate:
        return handicap.spirits ? 4 : 0;
    case WareKind::spirit:
        break;
    }
    return handicap.spirits ? 1.5 : 0;
}

double appeal(const ecs::World& world, const Choice& choice, Handicap handicap) {
    const Run& run = world.resource<Run>();
    const auto index = static_cast<std::size_t>(choice.index);
    switch (choice.kind) {
    case ChoiceKind::open_crate:
    case ChoiceKind::skip_crate:
        return 100;
    case ChoiceKind::take_route:
        return appeal(world, run.fork[index], handicap);
    case ChoiceKind::buy:
        return appeal(world, run.wares[index], handicap);
    case ChoiceKind::take_rune:
    case ChoiceKind::call_wave:
    case ChoiceKind::proceed:
        break;
    }
    return 0.5;
}

} // namespace

std::vector<Choice> open_choices(const ecs::World& world) {
    const Run& run = world.resource<Run>();
    std::vector<Choice> choices{{ChoiceKind::open_crate}};
    for (int index = 0; index < std::ssize(world.resource<Levels>().offer); ++index) {
        for (const CreatureId spirit : world.resource<Pack>().spirits) {
            choices.push_back({ChoiceKind::take_rune, index, spirit});
        }
    }
    for (int index = 0; index < std::ssize(run.fork); ++index) {
        choices.push_back({ChoiceKind::take_route, index});
    }
    for (int index = 0; index < std::ssize(run.wares); ++index) {
        choices.push_back({ChoiceKind::buy, index});
    }
    choices.insert(choices.end(), {{ChoiceKind::skip_crate}, {ChoiceKind::proceed}});
    std::erase_if(choices, [&](const Choice& choice) { return check_choice(world, choice).has_value(); });
    return choices;
}

std::optional<Choice> considered_choice(const Simulation& seen, Handicap handicap) {
    const std::vector<Choice> choices = open_choices(seen.world());
    if (choices.empty()) {
        return std::nullopt;
    }
    if (handicap.spirits && choices.front().kind == ChoiceKind::take_rune &&
        seen.world().resource<Run>().mode != Mode::sandbox) {
        return best_rune(seen, choices);
    }
    return *std::ranges::max_element(
        choices, {}, [&](const Choice& choice) { return appeal(seen.world(), choice, handicap); });
}

} // namespace carom
