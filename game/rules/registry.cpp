// The one list of the game's components and resources.

#include "game/model/goals.hpp"
#include "game/model/run.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/dry_run.hpp"
#include "game/rules/world_setup.hpp"

namespace carom {
namespace {

ecs::Registry make_registry() {
    ecs::Registry registry;
    registry.component<Creature>()
        .component<Body>()
        .component<Health>()
        .component<Shield>()
        .component<Armour>();
    registry.component<Resistances>().component<Abilities>().component<Runes>().component<Statuses>();
    registry.component<Mind>().component<WeaponInput>().component<WeaponHand>();
    registry.component<Bound>()
        .component<Lifespan>()
        .component<Loot>()
        .component<Dying>()
        .component<Resolute>();
    registry.component<Flight>().component<Shot>();
    registry.component<Trap>().component<Pool>().component<Wreck>();

    registry.resource<Clock>().resource<HeroTurn>().resource<Map>().resource<Party>().resource<Dice>();
    registry.resource<Pack>().resource<Purse>().resource<Build>().resource<Meters>();
    registry.resource<Laws>().resource<HeroGear>().resource<Adjustments>().resource<SmashedPanes>();
    registry.resource<Pieces>().resource<Goals>().resource<DelayedReactions>();
    registry.resource<Footfalls>().resource<Contacts>();
    registry.resource<Run>().resource<Waves>().resource<Levels>();

    registry.transient<Rulebook>("Rulebook");
    registry.transient<Occupancy>("Occupancy").transient<FlowField>("FlowField");
    registry.transient<Commands>("Commands").transient<Worklist>("Worklist");
    registry.transient<DryRunMemory>("DryRunMemory");
    registry.transient<EventLog>("EventLog");
    return registry;
}

} // namespace

const ecs::Registry& game_registry() {
    static const ecs::Registry registry = make_registry();
    return registry;
}

} // namespace carom
