// Where a tick's time goes.
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "schedule/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::debug {
namespace {

void draw_summary(const DebugState& state) {
    const std::vector<float>& history = state.profile.history();
    const ecs::World& world = state.world();
    text(fmt::format("{} creatures, {} shots", world.count<Creature>(), world.count<Shot>()));
    text(fmt::format("{:.0f} frames a second", ImGui::GetIO().Framerate));
    if (history.empty()) {
        paragraph("Steps are timed once a turn has been played with the panels open.", ink::dim);
        return;
    }
    text("A tick takes " + duration_text(history.back()), ink::gold);
    const float slowest = std::ranges::max(history);
    ImGui::PlotLines("##ticks", history.data(), static_cast<int>(history.size()), 0, nullptr, 0,
                     slowest * 1.1F, {ImGui::GetContentRegionAvail().x, em(4)});
    paragraph(fmt::format("The mean tick of each turn; at most {}", duration_text(slowest)), ink::dim);
}

void draw_steps(const DebugState& state, std::span<const schedule::StepId> steps) {
    const schedule::Plan& plan = *state.session().simulation().plan();
    const float whole = state.profile.history().empty() ? 1 : state.profile.history().back();
    if (!begin_table("steps", {{"Step", 4.4F}, {"A tick", 4.2F}, {"Share"}})) {
        return;
    }
    for (const schedule::StepId step : steps) {
        const float microseconds = state.profile.microseconds(step);
        cell(plan.name(step));
        cell(duration_text(microseconds));
        ImGui::TableNextColumn();
        ImGui::ProgressBar(microseconds / whole, {-FLT_MIN, ImGui::GetTextLineHeight()});
    }
    ImGui::EndTable();
}

void draw_profiler(DebugState& state) {
    const std::span<const schedule::StepId> order = state.session().simulation().plan()->order();
    if (ImGui::GetContentRegionAvail().x < em(40)) {
        draw_summary(state);
        draw_steps(state, order);
    } else if (ImGui::BeginTable("columns", 3, ImGuiTableFlags_NoSavedSettings)) {
        const std::size_t half = (order.size() + 1) / 2;
        ImGui::TableNextColumn();
        draw_summary(state);
        for (const std::span<const schedule::StepId> steps : {order.first(half), order.subspan(half)}) {
            ImGui::TableNextColumn();
            ImGui::PushID(steps.front());
            draw_steps(state, steps);
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
}

} // namespace

Panel profiler_panel() {
    return {"Profiler", Dock::bottom, draw_profiler};
}

} // namespace carom::debug
