#include "game/levels/choices.hpp"

#include "game/levels/crates.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/routes.hpp"
#include "game/levels/shop.hpp"
#include "game/levels/terms.hpp"
#include "game/model/components.hpp"
#include "game/rules/world_setup.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

constexpr const char* run_is_over = "The run is over.";
constexpr const char* crate_is_open = "Choose from the open crate first.";

template <class T>
const T* offered(const std::vector<T>& offers, int index) {
    return index >= 0 && index < std::ssize(offers) ? &offers[static_cast<std::size_t>(index)] : nullptr;
}

std::optional<Refusal> check_purchase(const ecs::World& world, const Ware* ware) {
    if (ware == nullptr || ware->sold) {
        return Refusal{"That is not on offer."};
    }
    const int coin = world.resource<Purse>()[Resource::coin];
    if (coin < ware->price) {
        return Refusal{fmt::format("That costs {} coin, and you have {}.", ware->price, coin)};
    }
    const Health* lantern = world.find<Health>(world.resource<Party>().lantern);
    const bool wounded = lantern != nullptr && lantern->hull < lantern->max_hull;
    return unless(ware->kind != WareKind::mend || wounded, "The lantern is whole.");
}

void open_crate(ecs::World& world) {
    Levels& levels = world.resource<Levels>();
    levels.offer = roll_crate(world);
    levels.piece = roll_piece(world);
    --levels.crates;
    ++levels.opened;
}

void close_crate(Levels& levels) {
    levels.offer.clear();
    levels.piece = {};
}

bool is_mid_fight(const ecs::World& world) {
    const Run& run = world.resource<Run>();
    return run.mode == Mode::run && run.phase == Phase::fight && !world.resource<Adjustments>().setting_up;
}

void reach_fork(ecs::World& world) {
    Run& run = world.resource<Run>();
    run.wares.clear();
    run.fork = roll_routes(*world.resource<Rulebook>().content, run.seed, run.arena + 1);
    run.phase = Phase::fork;
}

void leave_arena(ecs::World& world) {
    Run& run = world.resource<Run>();
    mend_lantern(world, terms_of(run_content(world), run).mend);
    if (run.route.boss || run.route.perk == Perk::elite) {
        run.wares = roll_spoils(world);
    }
    if (run.wares.empty()) {
        reach_fork(world);
    } else {
        run.phase = Phase::spoils;
    }
}

void take_route(ecs::World& world, int index) {
    const RunFigures& figures = run_content(world).figures;
    Run& run = world.resource<Run>();
    run.route = *offered(run.fork, index);
    run.fork.clear();
    switch (run.route.perk) {
    case Perk::shop:
        run.wares = stock_shop(world);
        run.phase = Phase::shop;
        return;
    case Perk::coin:
        pay_coin(world, figures.route_coin, Earning::route);
        break;
    case Perk::crate:
        ++world.resource<Levels>().crates;
        break;
    case Perk::rest:
        mend_lantern(world, figures.rest_mend);
        break;
    case Perk::none:
    case Perk::elite:
        break;
    }
    enter_arena(world);
}

void buy(ecs::World& world, int index) {
    Run& run = world.resource<Run>();
    Ware& ware = run.wares[static_cast<std::size_t>(index)];
    ware.sold = true;
    world.resource<Purse>().add(Resource::coin, -ware.price);
    deliver(world, ware);
    if (run.phase == Phase::spoils) {
        reach_fork(world);
    }
}

void proceed(ecs::World& world) {
    const Phase phase = world.resource<Run>().phase;
    if (phase == Phase::cleared) {
        leave_arena(world);
    } else if (phase == Phase::spoils) {
        reach_fork(world);
    } else {
        enter_arena(world);
    }
}

} // namespace

std::optional<Refusal> check_choice(const ecs::World& world, const Choice& choice) {
    const Run& run = world.resource<Run>();
    const Levels& levels = world.resource<Levels>();
    if (run.over()) {
        return Refusal{run_is_over};
    }
    const bool open = !levels.offer.empty();
    if (open && choice.kind != ChoiceKind::take_rune && choice.kind != ChoiceKind::take_piece &&
        choice.kind != ChoiceKind::skip_crate) {
        return Refusal{crate_is_open};
    }
    switch (choice.kind) {
    case ChoiceKind::open_crate:
        if (levels.crates == 0) {
            return Refusal{"There is no crate to open."};
        }
        return unless(!is_mid_fight(world), "Crates wait until the room is won.");
    case ChoiceKind::take_piece:
        return unless(static_cast<bool>(levels.piece), "No piece is on offer.");
    case ChoiceKind::fuse:
        if (offered(pairings(world), choice.index) == nullptr) {
            return Refusal{"You have no such runes to fuse."};
        }
        return unless(!is_mid_fight(world), "Fusing waits until the room is won.");
    case ChoiceKind::take_rune:
        if (const TieredRune* offer = offered(levels.offer, choice.index)) {
            return check_socket(world, offer->rune, choice.piece, choice.replaces);
        }
        return Refusal{"That rune is not on offer."};
    case ChoiceKind::skip_crate:
        return unless(open, "No crate is open.");
    case ChoiceKind::take_route:
        if (const Route* route = offered(run.fork, choice.index)) {
            return unless(run.route.leads_to(*route), "No path leads there from the room that you chose.");
        }
        return Refusal{"There is no such route."};
    case ChoiceKind::hint:
        return unless(run.phase == Phase::fight, "There is no turn to give a hint for.");
    case ChoiceKind::buy:
        return check_purchase(world, offered(run.wares, choice.index));
    case ChoiceKind::call_wave:
        return unless(coin_for_calling(world) > 0, "There is no wave that could come sooner.");
    case ChoiceKind::proceed:
        break;
    }
    if (run.phase == Phase::fork) {
        return Refusal{"Choose a route."};
    }
    return unless(run.phase != Phase::fight, "The fight is not over.");
}

std::optional<Refusal> choose(ecs::World& world, const Choice& choice) {
    if (std::optional<Refusal> refusal = check_choice(world, choice)) {
        return refusal;
    }
    Levels& levels = world.resource<Levels>();
    switch (choice.kind) {
    case ChoiceKind::open_crate:
        open_crate(world);
        break;
    case ChoiceKind::take_rune:
        socket(world, *offered(levels.offer, choice.index), choice.piece, choice.replaces);
        close_crate(levels);
        break;
    case ChoiceKind::take_piece:
        gain_piece(world, levels.piece);
        close_crate(levels);
        break;
    case ChoiceKind::fuse:
        fuse(world, *offered(pairings(world), choice.index));
        break;
    case ChoiceKind::skip_crate:
        pay_coin(world, run_content(world).figures.skip_coin, Earning::crate);
        close_crate(levels);
        break;
    case ChoiceKind::take_route:
        take_route(world, choice.index);
        break;
    case ChoiceKind::buy:
        buy(world, choice.index);
        break;
    case ChoiceKind::call_wave:
        world.resource<Waves>().bounty = coin_for_calling(world);
        world.resource<Waves>().next_at = world.resource<Clock>().now + one_turn;
        break;
    case ChoiceKind::hint:
        ++world.resource<Run>().hints;
        break;
    case ChoiceKind::proceed:
        proceed(world);
        break;
    }
    return std::nullopt;
}

Choice with_crates_first(const ecs::World& world, const Choice& wanted) {
    const bool leaving = wanted.kind == ChoiceKind::proceed && world.resource<Run>().phase == Phase::cleared;
    return leaving && world.resource<Levels>().crates > 0 ? Choice{ChoiceKind::open_crate} : wanted;
}

std::optional<Refusal> run_refuses_intents(const ecs::World& world) {
    const Run& run = world.resource<Run>();
    if (run.phase != Phase::fight) {
        return Refusal{run.over() ? run_is_over : "This arena is won."};
    }
    return unless(run.mode != Mode::run || world.resource<Levels>().offer.empty(), crate_is_open);
}

} // namespace carom
