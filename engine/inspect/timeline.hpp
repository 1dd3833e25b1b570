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

// Newest first. Only rows that pass `filter` are shown, and a click on one selects its entity.
void draw_changes(Subject& subject, std::span<const StepChanges> steps, const std::string& filter = {});

// The same, under a field for the filter.
class ChangeList {
public:
    void draw(Subject& subject, std::span<const StepChanges> steps);

private:
    std::string filter_;
};

// "3v1 Health.hull", or "Clock.now" for a resource.
std::string place_text(const ecs::Change& change);

} // namespace carom::inspect
