// Fields plotted over time, each of which can be a breakpoint. Whoever runs the game takes the samples.
#pragma once

#include "engine/inspect/subject.hpp"
#include "engine/reflect/value.hpp"

#include <optional>
#include <vector>

namespace carom::inspect {

// A scalar field. With no entity, `part` names a resource.
struct Watch {
    ecs::Entity entity;
    std::string part;
    std::string path;
    bool breaks = false;
    std::vector<float> samples; // from the start of each tick up to the present one, oldest first

    // Nothing if the field is not there.
    [[nodiscard]] std::optional<reflect::ConstValue> in(const ecs::World& world) const;
    // Adds a sample, unless the field is absent, infinite or not a number.
    void sample(const ecs::World& world);
    // The samples, ending at the value in `world`, which a step or an edit may have changed since the last.
    [[nodiscard]] std::vector<float> plot(const ecs::World& world, Moment now) const;
};

// It takes the place of any watch on the same field.
void add_watch(std::vector<Watch>& watches, Watch wanted);

// The user may remove a watch, or change whether it breaks.
void draw_watches(const Subject& subject, std::vector<Watch>& watches);

} // namespace carom::inspect
