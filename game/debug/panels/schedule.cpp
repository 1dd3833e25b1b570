// The schedule as a graph, with each edge's reason and each step's data and time. Edges can be swapped live.
#include "engine/inspect/schedule_view.hpp"
#include "game/debug/inspected_session.hpp"
#include "game/debug/panels/panels.hpp"

namespace carom::debug {

Panel schedule_panel() {
    return {"Schedule", Dock::bottom, [view = inspect::ScheduleView()](DebugState& state) mutable {
                InspectedSession subject(state);
                view.draw(subject,
                          [&state](const schedule::Edge& edge) { draw_what_if_buttons(state, edge); });
            }};
}

} // namespace carom::debug
