// The whole power to change the fight: wound, move, spawn and kill. Commands are carried out with it, and the
// console and the setting up of an arena use it between ticks. No step takes one, and hooks never see it.
#pragma once

#include "game/model/goals.hpp"
#include "game/rules/combat_scope.hpp"

namespace carom {

// Handles gathered by a loop so that a step can change the world after it. Empty between steps.
struct Worklist {
    std::vector<Entity> entities;
};

class Combat : public CombatScope<const Build, Map, Occupancy, FlowField, Party, Purse, Dice, Meters,
                                  Footfalls, Pieces, SmashedPanes, Goals, DelayedReactions, Worklist,
                                  EventLog, ecs::AnyComponent, ecs::Structure> {
public:
    explicit Combat(Scope scope) : CombatScope(scope) {}

    // 0 to count - 1, from the magic stream. A forecast ends here.
    [[nodiscard]] int roll(int count, Tile at) const;

    // Carries out the waiting commands, and those that they cause.
    void run_commands() const {
        if (!commands().entries.empty()) {
            run_waiting_commands();
        }
        commands().context = {};
        commands().workload.spent_since_settling = 0;
    }
    // The same, and sweeps the instant shots that they spawned, until nothing is left to happen.
    void settle() const {
        run_commands();
        if (!commands().instant_shots.empty()) {
            sweep_instant_shots();
        }
    }
    // Settles something that takes no time, such as a console input. Its work is not counted against the
    // next.
    void settle_between_ticks() const;

    // Calls `act(Entity)` and settles, for each entity with a Component for which `is_due(Component)` held at
    // the start. One that has lost the component by its turn is passed over.
    template <class Component, class IsDue, class Act>
    void each_due(IsDue is_due, Act act) const {
        std::vector<Entity>& due = resource<Worklist>().entities;
        each<const Component>([&](Entity entity, const Component& component) {
            if (is_due(component)) {
                due.push_back(entity);
            }
        });
        for (const Entity entity : due) {
            if (has<Component>(entity)) {
                act(entity);
                settle();
            }
        }
        due.clear();
    }

private:
    void run_waiting_commands() const;
    void run_command(std::size_t index) const;
    void sweep_instant_shots() const;
};

} // namespace carom
