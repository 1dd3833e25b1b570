#include "game/rules/panes.hpp"

#include "game/rules/pieces.hpp"

namespace carom {

void smash_pane(SmashScope scope, Entity pane, Entity by) {
    const Arena arena(scope);
    const Actor actor = arena.actor(pane);
    scope.get<Health>(pane).hull = Fixed();
    scope.resource<Occupancy>().clear_body(arena.map().index(actor.tile));
    scope.resource<SmashedPanes>().shards.push_back(pane);
    if (const std::optional<std::size_t> place = piece_with_body(arena.pieces(), pane);
        place && by != arena.party().hero) {
        // Counted from the start of this turn, so that it is back as a turn begins.
        const Tick turn_began{arena.now().count - (arena.now().count % one_turn.count)};
        scope.resource<Pieces>().owned[*place].back_at = turn_began + turns(arena.content().rules.pane_turns);
    }
    scope.appender<EventLog>().add(event::Smashed{actor, by});
}

} // namespace carom
