// The half of console.hpp that reaches into the run.
#include "game/levels/progress.hpp"
#include "game/levels/shop.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "game/sim/console.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

std::optional<Refusal> give_rune(ecs::World& world, const GiveInput& gift) {
    std::optional<Refusal> refusal = check_socket(world, gift.rune, gift.piece);
    if (!refusal) {
        socket(world, {gift.rune, static_cast<std::uint8_t>(gift.tier)}, gift.piece, {});
    }
    return refusal;
}

} // namespace

std::optional<Refusal> run_console_input(ecs::World& world, const GiveInput& gift) {
    const Content& content = *world.resource<Rulebook>().content;
    if (gift.rune) {
        return give_rune(world, gift);
    }
    if (gift.item) {
        deliver(world, {.kind = WareKind::item, .item = gift.item});
    } else if (gift.relic) {
        Run& run = world.resource<Run>();
        if (std::ranges::count(run.relics, gift.relic) > 0) {
            return Refusal{"you have that relic already"};
        }
        // A relic may be held only once, so one that is on offer cannot be given as well.
        if (std::ranges::count(run.wares, gift.relic, &Ware::relic) > 0) {
            return Refusal{"that relic is on offer: take it there"};
        }
        deliver(world, {.kind = WareKind::relic, .relic = gift.relic});
    } else if (gift.piece.kind && content[gift.piece.kind].role == Role::spirit) {
        deliver(world, {.kind = WareKind::spirit, .spirit = gift.piece.kind});
    } else {
        return Refusal{"that is not a spirit"};
    }
    return std::nullopt;
}

std::optional<Refusal> run_console_input(ecs::World& world, const JumpInput& jump) {
    const Content& content = *world.resource<Rulebook>().content;
    const Run& run = world.resource<Run>();
    if (run.mode != Mode::run || run.over()) {
        return Refusal{"only a run that is not over can jump"};
    }
    if (jump.boss ? content[jump.boss].role != Role::foe : !jump.arena) {
        return Refusal{"there is no such boss or arena"};
    }
    const ArenaId arena = jump.boss ? arena_for(*content.run, jump.boss, run.route.act) : jump.arena;
    const ActDef& act = content.run->acts[content.run->arenas[arena].act];
    if (jump.boss && std::ranges::none_of(act.battles, [](const Battle& battle) { return !!battle.boss; })) {
        return Refusal{fmt::format("the act '{}' has no battle with a boss", act.id)};
    }
    jump_to(world, arena, jump.boss);
    return std::nullopt;
}

} // namespace carom
