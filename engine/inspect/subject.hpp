// The game that the panels look at, and what they may ask of it.
//
// InspectedWorld is one, over any Rewind. A game that wants only some panels can implement this itself.
#pragma once

#include "engine/core/moment.hpp"
#include "engine/ecs/world.hpp"
#include "engine/reflect/names.hpp"
#include "schedule/observed_writes.hpp"
#include "schedule/plan.hpp"

#include <string>

namespace carom::inspect {

// A field by name, such as "tile.x" of "Body". With no entity, `part` names a resource.
struct Place {
    ecs::Entity entity;
    std::string part;
    std::string path;
};

class Subject {
public:
    virtual ~Subject() = default;

    [[nodiscard]] virtual const ecs::World& world() const = 0;
    [[nodiscard]] virtual const schedule::Plan& plan() const = 0;
    [[nodiscard]] virtual Moment moment() const = 0;
    // What to call an entity, which may be dead.
    [[nodiscard]] virtual std::string label(ecs::Entity entity) const = 0;
    // Without them, an id is shown as its index.
    [[nodiscard]] virtual const reflect::Names* names() const { return nullptr; }
    // Such as "tiles a tick"; empty for a field that has none.
    [[nodiscard]] virtual std::string_view unit_of(const Place&) const { return {}; }
    // How long a step takes, in words; empty if it is not timed.
    [[nodiscard]] virtual std::string time_of(schedule::StepId) const { return {}; }

    // If it can say why a field has its value, the panels offer to ask.
    [[nodiscard]] virtual bool explains() const { return false; }
    virtual void explain(const Place&) {}

    // The null entity stands for the world's resources.
    [[nodiscard]] virtual ecs::Entity selected() const = 0;
    virtual void select(ecs::Entity entity) = 0;

    // The earliest moment that `observe` can start from.
    [[nodiscard]] virtual Moment observable_from() const = 0;
    // Rises whenever the past changes, or the world does other than by running steps.
    [[nodiscard]] virtual std::uint64_t jumps() const = 0;
    // Plays from one moment of the past up to another on a copy, and adds what `step` changed to `writes`.
    virtual void observe(schedule::StepId step, Moment from, Moment to,
                         schedule::ObservedWrites& writes) const = 0;

    // While this is false, the Inspector only shows.
    [[nodiscard]] virtual bool editable() const { return true; }
    // Panels are still reading the world and the plan when they ask for these, so each must be put off until
    // all are drawn. Any of them may be refused.
    virtual void set(Place place, std::string value) = 0;
    virtual void add_component(ecs::Entity entity, std::string name) = 0;
    virtual void remove_component(ecs::Entity entity, std::string name) = 0;
    virtual void destroy(ecs::Entity entity) = 0;
    virtual void watch(Place place) = 0;
    virtual void reorder(schedule::Plan plan) = 0;
    virtual void restore_order() = 0;
};

} // namespace carom::inspect
