#include "game/levels/progress.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void level_system(ecs::Scope<const Rulebook, const Purse, Levels, ecs::Appends<EventLog>> scope) {
    const RunFigures& figures = scope.resource<Rulebook>().content->run->figures;
    const int experience = scope.resource<Purse>()[Resource::experience];
    Levels& levels = scope.resource<Levels>();
    while (levels.level < Levels::highest && experience >= experience_for(figures, levels.level + 1)) {
        ++levels.level;
        ++levels.crates;
        scope.appender<EventLog>().add(event::LevelledUp{levels.level});
    }
}

} // namespace carom
