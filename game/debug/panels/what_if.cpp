// One stretch of play under both orders of an edge, side by side, and the search for a witness.
#include "engine/data/files.hpp"
#include "game/debug/mini_map.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/scenario_path.hpp"
#include "game/debug/widgets.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

using Comparison = OrderLab::Comparison;

constexpr const char* what_if_title = "What if";
constexpr std::chrono::milliseconds search_time_a_frame{12};

std::string edge_name(const schedule::Plan& plan, const schedule::Edge& edge) {
    return fmt::format("{} before {}", plan.name(edge.before), plan.name(edge.after));
}

void draw_edge_choice(OrderLab& lab) {
    std::vector<std::string> names;
    for (const schedule::Edge& edge : lab.plan().edges()) {
        names.push_back(edge_name(lab.plan(), edge));
    }
    const std::vector<std::string_view> options(names.begin(), names.end());
    ImGui::SetNextItemWidth(em(12));
    if (const std::optional<std::size_t> picked =
            drop_down("##edge", edge_name(lab.plan(), lab.edge()), options)) {
        lab.choose(*picked);
    }
}

void draw_trial_scrubber(Comparison& trial) {
    int position = trial.position();
    const int tick = trial.steps_a_tick();
    for (const auto& [label, steps] :
         {std::pair{"< Tick", -tick}, {"< Step", -1}, {"Step >", 1}, {"Tick >", tick}}) {
        position += ImGui::SmallButton(label) ? steps : 0;
        ImGui::SameLine();
    }
    if (const std::optional<int> parting = trial.parting_position()) {
        position = ImGui::SmallButton("Where they part") ? *parting : position;
        ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::SliderInt("##position", &position, 0, trial.length(), "", ImGuiSliderFlags_NoInput);
    if (position != trial.position()) {
        trial.go_to(position);
    }
}

void draw_side(std::string_view order, const Simulation& simulation, std::span<const Entity> marked,
               ImVec2 room) {
    const schedule::Plan& plan = *simulation.plan();
    const std::size_t next = simulation.next_step();
    ImGui::BeginGroup();
    text(next == 0 ? fmt::format("{}: before tick {}", order, simulation.now().count)
                   : fmt::format("{}: tick {}, after {}", order, simulation.now().count,
                                 plan.name(plan.order()[next - 1])),
         ink::dim);
    draw_mini_map(simulation, marked, {room.x, room.y - ImGui::GetTextLineHeightWithSpacing()});
    ImGui::EndGroup();
}

std::string owner_of(const Comparison& trial, Entity entity) {
    const std::string name = ordering::name_of(entity, trial.cast());
    const Simulation& kept = trial.now().kept();
    const auto* creature = kept.world().find<Creature>(entity);
    return creature != nullptr ? kept.content()[creature->kind].id + " " + name : name;
}

void draw_differences(const Comparison& trial) {
    if (!begin_table("differences", {{"Of", 6}, {"Field"}, {"Kept", 5}, {"Swapped", 5}})) {
        return;
    }
    visible_rows(trial.differences().size(), [&](int row) {
        const ecs::Change& change = trial.differences()[static_cast<std::size_t>(row)];
        ImGui::TableNextRow();
        cell(owner_of(trial, change.entity), ink::gold);
        cell(ordering::field_of(change));
        cell(change.before.empty() ? "none" : change.before);
        cell(change.after.empty() ? "none" : change.after);
    });
    ImGui::EndTable();
}

void draw_trial(Comparison& trial) {
    std::string account = trial.comparison().text();
    std::ranges::replace(account, '\n', ' ');
    paragraph(trial.title() + ". " + account, trial.comparison().parting ? ink::gold : ink::good);
    draw_trial_scrubber(trial);
    std::vector<Entity> marked;
    for (const ecs::Change& change : trial.differences()) {
        marked.push_back(change.entity);
    }
    const ImVec2 room{ImGui::GetContentRegionAvail().x / 4,
                      std::max(em(5), ImGui::GetContentRegionAvail().y - 2)};
    draw_side("Kept", trial.now().kept(), marked, room);
    ImGui::SameLine(room.x + em(0.5F));
    draw_side("Swapped", trial.now().swapped(), marked, room);
    ImGui::SameLine((2 * room.x) + em(1));
    draw_differences(trial);
}

void draw_search(DebugState& state, const std::string& folder) {
    OrderLab& lab = state.order_lab;
    lab.continue_search(search_time_a_frame);
    const auto& found = lab.found();
    if (found) {
        ImGui::SameLine();
        if (ImGui::Button("Save it")) {
            state.later([&state, folder, witness = *found](Controls&) {
                const auto path = unused_scenario_path(folder, witness.first + "_before_" + witness.second);
                data::write_durably(path, witness.text);
                state.notice = {"Saved " + path.string()};
                return std::nullopt;
            });
        }
        ImGui::SameLine();
        if (ImGui::Button("Copy as a test")) {
            ImGui::SetClipboardText(found->doctest_case(lab.plan()).c_str());
        }
    } else if (const auto& search = lab.search(); search && lab.searching()) {
        paragraph("Tried " + ordering::effort_text(search->effort()) + ".");
        if (ImGui::Button("Stop")) {
            lab.stop_search();
        }
    } else if (search) {
        paragraph("No witness found in " + ordering::effort_text(search->effort()) +
                      ". That is not proof that the order makes no difference.",
                  ink::orange);
    }
}

void draw_what_if(DebugState& state, const std::string& folder) {
    OrderLab& lab = state.order_lab;
    draw_edge_choice(lab);
    ImGui::SameLine();
    draw_what_if_buttons(state, lab.edge());
    draw_search(state, folder);
    if (Comparison* trial = lab.trial()) {
        draw_trial(*trial);
    } else if (!lab.trouble().empty()) {
        paragraph(lab.trouble(), ink::bad);
    } else if (!lab.search()) {
        paragraph("The reason for this edge: " + lab.edge().reason +
                      ". Each button plays a copy in both orders, and leaves the game as it is.",
                  ink::dim);
    }
}

} // namespace

void draw_what_if_buttons(DebugState& state, const schedule::Edge& edge) {
    OrderLab& lab = state.order_lab;
    const auto button = [&](const char* label, void (OrderLab::*start)(const Session&)) {
        if (ImGui::Button(label)) {
            const auto edges = lab.plan().edges();
            lab.choose(static_cast<std::size_t>(std::ranges::find_if(edges,
                                                                     [&](const schedule::Edge& each) {
                                                                         return each.before == edge.before &&
                                                                                each.after == edge.after;
                                                                     }) -
                                                edges.begin()));
            (lab.*start)(state.session());
            state.panel_to_show = what_if_title;
        }
    };
    button("Compare the last turn", &OrderLab::compare_last_turn);
    ImGui::SameLine();
    ImGui::BeginDisabled(edge.is_convention());
    button("Run its witness", &OrderLab::run_witness);
    ImGui::EndDisabled();
    ImGui::SameLine();
    button("Search for a witness", &OrderLab::begin_search);
}

Panel what_if_panel(std::string folder) {
    return {what_if_title, Dock::bottom,
            [folder = std::move(folder)](DebugState& state) { draw_what_if(state, folder); }};
}

} // namespace carom::debug
