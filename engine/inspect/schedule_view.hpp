// The schedule panel: the graph, the present order, and the details of the step or edge that was clicked.
#pragma once

#include "engine/inspect/graph_layout.hpp"
#include "engine/inspect/step_details.hpp"

#include <functional>
#include <optional>

namespace carom::inspect {

class ScheduleView {
public:
    // `more_about` is called below the details of the selected edge, for a game to add its own.
    void draw(Subject& subject, const std::function<void(const schedule::Edge&)>& more_about = {});

    // Each replaces the selection, as a click does. `index` is a place in the plan's edges.
    void select_step(schedule::StepId step);
    void select_edge(std::size_t index);

private:
    void draw_graph(const Subject& subject);
    void draw_edges(const schedule::Plan& plan, const GraphLayout& layout, ImVec2 corner);
    void draw_nodes(const Subject& subject, const GraphLayout& layout, ImVec2 corner);

    std::optional<StepDetails> step_;
    std::optional<std::size_t> edge_;
};

} // namespace carom::inspect
