// Fields plotted over the last turns, each of which can be a breakpoint.
#include "engine/inspect/watch.hpp"
#include "game/debug/inspected_session.hpp"
#include "game/debug/panels/panels.hpp"

namespace carom::debug {

Panel watches_panel() {
    return {"Watches", Dock::left, [](DebugState& state) {
                inspect::draw_watches(InspectedSession(state), state.fields.watches());
            }};
}

} // namespace carom::debug
