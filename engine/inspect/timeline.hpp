// The parts of a timeline: a bar to scrub through time, and a table of what each step changed.
#pragma once

#include "engine/ecs/compare.hpp"
#include "engine/inspect/subject.hpp"

#include <optional>
#include <span>

namespace carom::inspect {

// Gives the tick that it was dragged to. One that is typed may lie beyond either end.
std::optional<Tick> scrubber(Tick first, Tick last, Tick now, float width);
// A gold mark on the scrubber, which is the last item drawn.
void mark_scrubber(Tick first, Tick last, Tick marked);

struct StepChanges {
    Moment after;
    std::string_view step;
    std::vector<ecs::Change> changes;
};

// `steps` are those of one tick, in order. A click on a row selects its entity.
void draw_changes(Subject& subject, std::span<const StepChanges> steps);

} // namespace carom::inspect
