#include "game/systems/systems.hpp"

namespace carom {
namespace {

// They are gathered first, because nothing may be destroyed inside `each`.
template <class Component, class IsDue, class Remove>
void remove_due(DeathScope scope, IsDue is_due, Remove remove) {
    std::vector<Entity>& due = scope.resource<Worklist>().entities;
    scope.each<const Component>([&](Entity entity, const Component& component) {
        if (is_due(component)) {
            due.push_back(entity);
        }
    });
    for (const Entity entity : due) {
        remove(entity);
    }
    due.clear();
}

} // namespace

void death_system(DeathScope scope) {
    const Tick now = scope.resource<Clock>().now;
    remove_due<Dying>(
        scope, [](const Dying&) { return true; }, [&](Entity dead) { clear_away(scope, dead); });
    std::vector<Entity>& shards = scope.resource<SmashedPanes>().shards;
    for (const Entity pane : shards) {
        scope.destroy(pane);
    }
    shards.clear();
    remove_due<Lifespan>(
        scope, [now](const Lifespan& lifespan) { return lifespan.ends_at <= now; },
        [&](Entity creature) { vanish(scope, creature); });
    remove_due<Wreck>(
        scope, [now](const Wreck& wreck) { return wreck.decays_at <= now; },
        [&](Entity wreck) { scope.destroy(wreck); });
}

} // namespace carom
