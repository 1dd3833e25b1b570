// The capability to change the fight: wound, move, spawn and kill. Steps that can set off hooks take one, and
// the functions in this folder pass it on. Hooks themselves never see it.
#pragma once

#include "game/model/trace.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/commands.hpp"

namespace carom {

// Handles gathered by a loop so that a step can change the world after it. Empty between steps.
struct Worklist {
    std::vector<Entity> entities;
};

using CombatScope =
    ecs::Scope<const Rulebook, const Clock, const Build, Map, Occupancy, FlowField, Party, Purse, Dice,
               Meters, Commands, Worklist, Footfalls, Creature, Body, Health, Shield, Armour, Resistances,
               Abilities, Runes, Statuses, Mind, WeaponInput, WeaponHand, Bound, Lifespan, Loot, Dying,
               Flight, Shot, Trap, Pool, Wreck, ecs::Appends<EventLog>, ecs::Appends<Trace>, ecs::Structure>;

class Combat : public CombatScope {
public:
    using Scope = CombatScope;

    explicit Combat(Scope scope)
        : Scope(scope), arena_(scope), commands_(&scope.resource<Commands>()),
          log_(&scope.resource<EventLog>()), trace_(&scope.resource<Trace>()) {}

    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] const Content& content() const { return arena_.content(); }
    [[nodiscard]] Tick now() const { return arena_.now(); }
    [[nodiscard]] Commands& commands() const { return *commands_; }
    // Null while tracing is off.
    [[nodiscard]] Trace* trace() const { return trace_->on ? trace_ : nullptr; }

    template <class Kind>
    EventSerial log(const Kind& happening) const {
        return log_->add(happening, commands_->context.cause);
    }
    // Logs an event that is the cause of what follows.
    template <class Kind>
    void log_cause(const Kind& happening) const {
        commands_->context.cause = log(happening);
    }
    // Each limit is logged once a tick, however much it drops.
    void log_overflow(event::Limit limit) const;
    // These log an overflow when they answer no.
    [[nodiscard]] bool has_room_to_spawn() const;
    [[nodiscard]] bool spend_work(std::size_t units) const;

    // 0 to count - 1, from the magic stream. A forecast ends here.
    [[nodiscard]] int roll(int count, Tile at) const;

    // Carries out the waiting commands, and those that they cause.
    void run_commands() const;
    // The same, and sweeps the instant shots that they spawned, until nothing is left to happen.
    void settle() const;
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
    [[nodiscard]] Workload& workload() const;

    Arena arena_;
    Commands* commands_;
    EventLog* log_;
    Trace* trace_;
};

} // namespace carom
