// Fields plotted over the last turns, each of which can be a breakpoint.
#include "engine/reflect/text.hpp"
#include "game/debug/labels.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::debug {
namespace {

void draw_plot(const std::vector<float>& samples) {
    if (samples.empty()) {
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(samples);
    const float margin = std::max((highest - lowest) * 0.1F, 0.01F);
    ImGui::PlotLines("##plot", samples.data(), static_cast<int>(samples.size()), 0, nullptr, lowest - margin,
                     highest + margin, {ImGui::GetContentRegionAvail().x, em(3.5F)});
    text(fmt::format("{:g} to {:g}, over {} ticks", lowest, highest, samples.size() - 1), ink::dim);
}

// False to remove it.
bool draw_watch(const DebugState& state, Watch& watch) {
    const std::optional<reflect::ConstValue> value = watch.in(state.world());
    text(watch.entity ? label_of(state, watch.entity) : "world", ink::gold);
    ImGui::SameLine();
    paragraph(fmt::format("{}.{} = {}", watch.part, watch.path,
                          value ? reflect::to_text(*value, &state.names()) : "absent"));
    draw_plot(watch.samples);
    ImGui::Checkbox("Break when it changes", &watch.breaks);
    ImGui::SameLine();
    return !ImGui::Button("Remove");
}

void draw_watches(DebugState& state) {
    std::vector<Watch>& watches = state.traced_past.watches();
    if (watches.empty()) {
        paragraph(
            "Press \"watch\" beside a field in the Inspector to plot its past, or to break when it changes.",
            ink::dim);
    }
    for (std::size_t index = 0; index < watches.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (!draw_watch(state, watches[index])) {
            watches.erase(watches.begin() + static_cast<std::ptrdiff_t>(index));
        }
        ImGui::PopID();
        ImGui::Separator();
    }
}

} // namespace

Panel watches_panel() {
    return {"Watches", Dock::left, draw_watches};
}

} // namespace carom::debug
