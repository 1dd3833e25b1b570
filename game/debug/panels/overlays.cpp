// A toggle and a legend for each overlay.
#include "game/debug/overlays/overlays.hpp"

#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"

namespace carom::debug {

Panel overlays_panel(std::vector<Overlay>& overlays) {
    return {"Overlays", Dock::right, [&overlays](DebugState&) {
                for (Overlay& overlay : overlays) {
                    ImGui::Checkbox(overlay.title, &overlay.on);
                    ImGui::Indent(em(1.7F));
                    draw_legend(overlay);
                    ImGui::Unindent(em(1.7F));
                }
            }};
}

} // namespace carom::debug
