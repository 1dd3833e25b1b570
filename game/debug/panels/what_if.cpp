// The library's What if panel, with Carom's own trials and its rooms drawn small.
#include "engine/data/files.hpp"
#include "game/debug/mini_map.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/scenario_path.hpp"
#include "game/debug/widgets.hpp"

namespace carom::debug {
namespace {

constexpr const char* what_if_title = "What if";
constexpr std::chrono::milliseconds search_time_a_frame{12};

void draw_search(DebugState& state, const std::string& folder) {
    OrderLab& lab = state.order_lab;
    lab.continue_search(search_time_a_frame);
    if (lab.searching()) {
        ImGui::SameLine();
        if (ImGui::Button("Stop")) {
            lab.stop_search();
        }
    } else if (const std::optional<ordering::FoundWitness> witness = lab.found()) {
        ImGui::SameLine();
        if (ImGui::Button("Save it")) {
            state.later([&state, folder, witness](SessionRewind&) {
                const auto path = unused_scenario_path(folder, witness->first + "_before_" + witness->second);
                data::write_durably(path, witness->text);
                state.subject().tell("Saved " + path.string());
            });
        }
    }
}

} // namespace

void draw_what_if_buttons(DebugState& state, const schedule::Edge& edge) {
    const auto button = [&](const char* label, void (OrderLab::*start)(const Session&)) {
        if (ImGui::Button(label)) {
            state.inspector.what_if.choose(
                static_cast<std::size_t>(&edge - state.subject().plan().edges().data()));
            (state.order_lab.*start)(state.session());
            state.panel_to_show = what_if_title;
        }
    };
    button("Compare the last turn", &OrderLab::compare_last_turn);
    ImGui::SameLine();
    button("Run its witness", &OrderLab::run_witness);
    ImGui::SameLine();
    button("Search for a witness", &OrderLab::begin_search);
}

Panel what_if_panel(std::string folder) {
    return {what_if_title, Dock::bottom, [folder = std::move(folder)](DebugState& state) {
                const auto buttons = [&](const schedule::Edge& edge) {
                    draw_what_if_buttons(state, edge);
                    draw_search(state, folder);
                };
                state.inspector.what_if.draw(state.subject(), {buttons, draw_mini_map});
            }};
}

} // namespace carom::debug
