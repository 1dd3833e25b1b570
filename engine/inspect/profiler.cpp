#include "engine/inspect/profiler.hpp"

#include "engine/inspect/inspected_world.hpp"
#include "engine/inspect/widgets.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

namespace carom::inspect {
namespace {

void draw_whole_ticks(InspectedWorld& subject) {
    const schedule::Profile& profile = subject.history().profile();
    const std::vector<float> ticks = profile.microseconds();
    text(
        fmt::format("{} entities, {:.0f} frames a second", subject.world().size(), ImGui::GetIO().Framerate));
    if (ticks.empty()) {
        paragraph("Steps are timed as they are played with the panels open.", ink::dim);
        return;
    }
    const auto [mean, worst] = profile.figures();
    paragraph(fmt::format("The last {} ticks: mean {}, worst {}", ticks.size(), duration_text(mean),
                          duration_text(worst)),
              ink::gold);
    ImGui::PlotLines("##ticks", ticks.data(), static_cast<int>(ticks.size()), 0, nullptr, 0,
                     worst.count() * 1.1F, {ImGui::GetContentRegionAvail().x, em(4)});
    if (ImGui::Button("Write a trace for Perfetto")) {
        subject.later([&subject, &profile] {
            const std::filesystem::path file = std::filesystem::absolute(subject.options().trace_file);
            std::filesystem::create_directories(file.parent_path());
            const bool written =
                (std::ofstream(file) << profile.chrome_trace(subject.plan()) << std::flush).good();
            subject.tell((written ? "Wrote " : "Could not write ") + file.string());
        });
    }
}

void draw_step_times(const InspectedWorld& subject) {
    const schedule::Profile& profile = subject.history().profile();
    const float whole = std::max(profile.figures().mean.count(), FLT_MIN);
    if (!begin_table("steps", {{"Step", 6}, {"Mean", 4.2F}, {"Worst", 4.2F}, {"Share"}})) {
        return;
    }
    for (const schedule::StepId step : subject.plan().order()) {
        const auto [mean, worst] = profile.figures(step);
        cell(subject.plan().name(step));
        cell(duration_text(mean));
        cell(duration_text(worst));
        ImGui::TableNextColumn();
        ImGui::ProgressBar(mean.count() / whole, {-FLT_MIN, ImGui::GetTextLineHeight()});
    }
    ImGui::EndTable();
}

} // namespace

void draw_profiler(InspectedWorld& subject) {
    if (ImGui::BeginTable("columns", ImGui::GetContentRegionAvail().x < em(40) ? 1 : 2,
                          ImGuiTableFlags_NoSavedSettings)) {
        ImGui::TableNextColumn();
        draw_whole_ticks(subject);
        ImGui::TableNextColumn();
        draw_step_times(subject);
        ImGui::EndTable();
    }
}

std::string duration_text(schedule::Profile::Microseconds time) {
    return time.count() < 1000 ? fmt::format("{:.1f} µs", time.count())
                               : fmt::format("{:.2f} ms", time.count() / 1000);
}

} // namespace carom::inspect
