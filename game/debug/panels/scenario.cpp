// Writes the last turns as a scenario file, so that a bug seen in play becomes a test.
#include "engine/data/files.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/scenario_path.hpp"
#include "game/debug/widgets.hpp"
#include "game/scenario/export.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace carom::debug {
namespace {

class ScenarioWriter {
public:
    explicit ScenarioWriter(std::string folder) : folder_(std::move(folder)) {}

    void operator()(DebugState& state) {
        ImGui::BeginDisabled(!state.session().records());
        if (ImGui::Button("Save as scenario")) {
            state.later(
                [this, &state](SessionRewind& rewind) { write(rewind.session(), state.mod_folders()); });
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(12));
        ImGui::SliderInt("##turns", &turns_, 0, 30, "the last %d actions", ImGuiSliderFlags_AlwaysClamp);
        ImGui::SameLine();
        text("What you did and what came of it. A game from a scenario is saved whole.", ink::dim);
        if (command_.empty()) {
            if (state.scenario != nullptr) {
                draw_expectations(state);
            }
            return;
        }
        if (ImGui::Button("Close")) {
            command_.clear();
        }
        ImGui::SameLine();
        if (ImGui::Button("Copy")) {
            ImGui::SetClipboardText(command_.c_str());
        }
        ImGui::SameLine();
        if (state.share) {
            if (ImGui::Button("Share")) {
                state.share(written_.text);
            }
            ImGui::SameLine();
        }
        paragraph(command_, ink::good);
        if (!written_.failures.empty()) {
            paragraph("As it stands, the test fails:\n" + written_.failures, ink::orange);
        } else if (!written_.faithful) {
            paragraph("It does not end quite as the game did: compare its expectations with what you saw.",
                      ink::orange);
        }
        ImGui::InputTextMultiline("##file", &written_.text, {-FLT_MIN, -FLT_MIN},
                                  ImGuiInputTextFlags_ReadOnly);
    }

private:
    void write(const Session& session, const std::vector<std::string>& mod_folders) {
        const std::filesystem::path path =
            unused_scenario_path(folder_, fmt::format("seen_at_tick_{}", session.moment().tick.count));
        ExportedScenario scenario = export_scenario(session, turns_, path.stem().string());
        data::write_durably(path, scenario.text);
        written_ = std::move(scenario);
        command_ = fmt::format("carom-lab scenario \"{}\"", path.string());
        const std::vector<std::string> in_play = mod_names(session.sources());
        for (const std::string& folder : mod_folders) {
            command_ +=
                std::ranges::count(in_play, mod_name(folder)) > 0 ? fmt::format(" --mod \"{}\"", folder) : "";
        }
    }

    std::string folder_;
    int turns_ = 3;
    ExportedScenario written_;
    std::string command_;
};

} // namespace

Panel scenario_panel(std::string folder) {
    return {"Scenario", Dock::bottom, ScenarioWriter(std::move(folder))};
}

} // namespace carom::debug
