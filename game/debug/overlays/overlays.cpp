#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {

std::vector<Overlay> all_overlays() {
    return {flow_field_overlay(), sides_overlay(),         hit_tiles_overlay(),
            detection_overlay(),  lines_of_fire_overlay(), lanes_overlay(),
            sweeps_overlay(),     minds_overlay(),         ids_overlay()};
}

void draw_legend(const Overlay& overlay) {
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    for (const Overlay::Key& key : overlay.legend) {
        const float width = em(1.6F) + ImGui::CalcTextSize(key.meaning).x;
        if (&key != &overlay.legend.front() && ImGui::GetItemRectMax().x + width < right) {
            ImGui::SameLine();
        }
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x, corner.y + em(0.25F)},
                                                  {corner.x + em(0.6F), corner.y + em(0.85F)}, key.colour);
        ImGui::SetCursorScreenPos({corner.x + em(0.85F), corner.y});
        text(key.meaning, ink::dim);
    }
}

} // namespace carom::debug
