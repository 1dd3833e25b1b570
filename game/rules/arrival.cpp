#include "game/rules/arrival.hpp"

#include "game/rules/dispatch.hpp"
#include "game/rules/ground.hpp"

#include <utility>

namespace carom {
namespace {

bool springs(const Arena& arena, const Trap& trap, Entity creature, Arrival arrival) {
    if (arrival == Arrival::step) {
        return arena.content().relation(trap.source.side, arena.side_of(creature)) != Relation::ally;
    }
    return arrival == Arrival::landing;
}

} // namespace

void arrive(const ArrivalScope& combat, Entity creature, Arrival arrival) {
    const Arena& arena = combat.arena();
    const Tile tile = arena.tile_of(creature);
    if (creature == arena.party().hero) {
        collect_wrecks(combat, tile);
    }
    if (!arena.kind_of(creature).flies) {
        if (const Pool* pool = combat.find<Pool>(arena.pool_at(tile))) {
            run_pool_hook(combat, *pool, HookPoint::on_enter);
        }
        if (const Trap* trap = combat.find<Trap>(arena.trap_at(tile));
            trap != nullptr && springs(arena, *trap, creature, arrival)) {
            detonate_at(combat, tile);
        }
    }
    run_creature_hooks(combat, creature, HookPoint::on_arrive);
}

void finish_step(const ArrivalScope& combat, Entity& footfall) {
    if (const Entity walker = std::exchange(footfall, {}); combat.arena().living(walker)) {
        arrive(combat, walker, Arrival::step);
        run_creature_hooks(combat, walker, HookPoint::on_step);
    }
}

} // namespace carom
