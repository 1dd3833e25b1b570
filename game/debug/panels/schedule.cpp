// The schedule as a graph, with each edge's reason and each step's data and time. Edges can be swapped live.
#include "game/debug/inspected_session.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "inspect/schedule_view.hpp"

#include <fmt/core.h>

namespace carom::debug {
namespace {

// What Carom adds below the reason and the witness of the selected edge.
void draw_edge_details(DebugState& state, const schedule::Edge& edge) {
    const schedule::Plan& plan = *state.session().simulation().plan();
    text(fmt::format("carom-lab schedule why {} {}", plan.name(edge.before), plan.name(edge.after)),
         ink::dim);
}

} // namespace

Panel schedule_panel() {
    return {"Schedule", Dock::bottom, [view = inspect::ScheduleView()](DebugState& state) mutable {
                InspectedSession subject(state);
                view.draw(subject, [&state](const schedule::Edge& edge) { draw_edge_details(state, edge); });
            }};
}

} // namespace carom::debug
