#include "game/rules/panes.hpp"

namespace carom {

int panes_in_hand(PaneCount scope) {
    const Content& content = *scope.resource<Rulebook>().content;
    const Tick now = scope.resource<Clock>().now;
    auto away = std::ranges::count_if(scope.resource<SmashedPanes>().back_at,
                                      [now](Tick back) { return back > now; });
    scope.each<const Creature, const Health>([&](Entity, const Creature& creature, const Health& health) {
        away += content[creature.kind].role == Role::pane && health.hull > Fixed() ? 1 : 0;
    });
    return std::max(0, scope.resource<HeroGear>().panes - static_cast<int>(away));
}

void smash_pane(SmashScope scope, Entity pane, Entity by) {
    const Arena arena(scope);
    const Actor actor = arena.actor(pane);
    scope.get<Health>(pane).hull = Fixed();
    scope.resource<Occupancy>().clear_body(arena.map().index(actor.tile));
    SmashedPanes& smashed = scope.resource<SmashedPanes>();
    smashed.shards.push_back(pane);
    std::erase_if(smashed.back_at, [&](Tick back) { return back <= arena.now(); });
    if (by != arena.party().hero) {
        // Counted from the start of this turn, so that it is back as a turn begins.
        const Tick turn_began{arena.now().count - (arena.now().count % one_turn.count)};
        smashed.back_at.push_back(turn_began + turns(arena.content().rules.pane_turns));
    }
    scope.appender<EventLog>().add(event::Smashed{actor, by});
}

} // namespace carom
