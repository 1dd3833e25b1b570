// The fields of the selected entity, or of the resources.
#include "engine/inspect/inspector.hpp"

#include "game/debug/inspected_session.hpp"
#include "game/debug/panels/panels.hpp"

namespace carom::debug {

Panel inspector_panel() {
    return {"Inspector", Dock::right, [](DebugState& state) {
                InspectedSession subject(state);
                inspect::draw_inspector(subject, {"Map"});
            }};
}

} // namespace carom::debug
