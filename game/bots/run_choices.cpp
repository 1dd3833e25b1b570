#include "game/bots/run_choices.hpp"

#include "game/bots/kind_figures.hpp"
#include "game/bots/proving_ground.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/rules/pieces.hpp"

#include <algorithm>

namespace carom {
namespace {

Choice best_rune(const Simulation& seen, const std::vector<Choice>& choices, Handicap handicap) {
    const ProvingGround ground(seen, handicap);
    std::vector<double> points(choices.size());
    // Coin is little reason to pass a crate over while a socket is free, but a rune that is given up must be
    // outdone.
    std::ranges::transform(choices, points.begin(), [&](const Choice& choice) {
        return ground.trial(choice) - (choice.kind == ChoiceKind::skip_crate ? 40 : 0) -
               (choice.replaces ? 60 : 0);
    });
    return choices[static_cast<std::size_t>(std::ranges::max_element(points) - points.begin())];
}

// Runes go into spirits and into the spark.
bool has_sockets(const ecs::World& world, Handicap handicap) {
    return handicap.spirits || world.resource<HeroGear>().spark;
}

// A trial cannot judge a piece, since its script was played without it. One that can be put to use is taken
// whenever the runes have caught up with the pieces.
bool wants_the_piece(const ecs::World& world, Handicap handicap) {
    constexpr int bare_pieces_wanted = 5;
    const Arena arena(world);
    const CreatureId kind = world.resource<Levels>().piece;
    const std::vector<Piece>& owned = arena.pieces().owned;
    const auto spirits = std::ranges::count(
        owned, Role::spirit, [&](const Piece& piece) { return arena.content()[piece.kind].role; });
    const bool usable =
        kind && (arena.content()[kind].role == Role::pane ? handicap.turners
                                                          : may_summon(handicap, figures_of(world, kind)) &&
                                                                spirits < world.resource<Pack>().orbs);
    return usable && std::ranges::count_if(owned, [](const Piece& piece) { return piece.runes.empty(); }) <=
                         bare_pieces_wanted;
}

double appeal(const ecs::World& world, const RelicDef& relic, Handicap handicap) {
    const Terms& terms = relic.terms;
    const bool for_spirits = terms.orbs > 0 || std::ranges::count(terms.boons, Role::spirit, &Boon::role) > 0;
    const double machine =
        (3.0 * terms.panes) + (6.0 * terms.adjustments) + terms.reach.to_double() + (terms.pane ? 2 : 0);
    const bool for_wands = terms.wand_charges > 0;
    if ((for_spirits && !handicap.spirits) || (for_wands && !(handicap.wands && handicap.stirs)) ||
        (machine > 0 && !handicap.turners)) {
        return 0;
    }
    // A law serves every shot in the room, though one that waits for a turner is no use without any.
    double laws = 0;
    for (const LawId law : terms.laws) {
        const HookPoints points = (*world.resource<Rulebook>().content)[law].behaviour.points;
        laws +=
            handicap.turners || (points & HookPoints{HookPoint::on_routed, HookPoint::on_captured}).empty()
                ? 2
                : -4;
    }
    // Otherwise the dearer relic is taken to be the better.
    return 3 + (relic.price / 30.0) + laws + (handicap.turners ? machine : 0);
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
        return has_sockets(world, handicap) ? 4 : 1;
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
    case WareKind::relic:
        return appeal(world, content.run->relics[ware.relic], handicap);
    case WareKind::item:
        return may_use(handicap, content[ware.item]) ? (content[ware.item].kind == ItemKind::wand ? 2 : 1)
                                                     : 0;
    case WareKind::upgrade: {
        const KindFigures spirit = figures_of(world, ware.spirit);
        return may_summon(handicap, spirit) ? (spirit.weapon != nullptr ? 5 : 2.5) : 0;
    }
    case WareKind::crate:
        return has_sockets(world, handicap) ? 4 : 0;
    case WareKind::spirit:
        break;
    }
    return may_summon(handicap, figures_of(world, ware.spirit)) ? 1.5 : 0;
}

double appeal(const ecs::World& world, const Choice& choice, Handicap handicap) {
    const Run& run = world.resource<Run>();
    const auto index = static_cast<std::size_t>(choice.index);
    switch (choice.kind) {
    case ChoiceKind::open_crate:
    case ChoiceKind::skip_crate:
    case ChoiceKind::fuse:
        return 100;
    case ChoiceKind::take_route:
        // A goal can be failed, and an ordinary fight cannot.
        return appeal(world, run.fork[index], handicap) - (run.fork[index].goal ? 2 : 0);
    case ChoiceKind::buy:
        return appeal(world, run.wares[index], handicap);
    case ChoiceKind::take_rune:
    case ChoiceKind::take_piece:
    case ChoiceKind::call_wave:
    case ChoiceKind::hint:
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
        for (const PieceName spirit : socket_holders(world)) {
            Choice& choice = choices.emplace_back(Choice{ChoiceKind::take_rune, index, spirit});
            const std::vector<TieredRune> held = socketed(world, spirit);
            if (!held.empty() && check_choice(world, choice)) {
                choice.replaces = std::ranges::min(held, {}, &TieredRune::tier).rune;
            }
        }
    }
    for (int index = 0; index < std::ssize(run.fork); ++index) {
        choices.push_back({ChoiceKind::take_route, index});
    }
    for (int index = 0; index < std::ssize(run.wares); ++index) {
        choices.push_back({ChoiceKind::buy, index});
    }
    choices.insert(
        choices.end(),
        {{ChoiceKind::take_piece}, {ChoiceKind::skip_crate}, {ChoiceKind::fuse}, {ChoiceKind::proceed}});
    std::erase_if(choices, [&](const Choice& choice) { return check_choice(world, choice).has_value(); });
    return choices;
}

std::optional<Choice> considered_choice(const Simulation& seen, Handicap handicap) {
    if (wants_the_piece(seen.world(), handicap) && !seen.world().resource<Run>().over()) {
        return Choice{ChoiceKind::take_piece};
    }
    std::vector<Choice> choices = open_choices(seen.world());
    std::erase_if(choices, [](const Choice& choice) { return choice.kind == ChoiceKind::take_piece; });
    if (choices.empty()) {
        return std::nullopt;
    }
    if (has_sockets(seen.world(), handicap) && !seen.party_fallen() &&
        choices.front().kind == ChoiceKind::take_rune && seen.world().resource<Run>().mode != Mode::sandbox) {
        return best_rune(seen, choices, handicap);
    }
    return *std::ranges::max_element(
        choices, {}, [&](const Choice& choice) { return appeal(seen.world(), choice, handicap); });
}

} // namespace carom
