// The schedule as a graph, with each edge's reason and each step's data and time. Edges can be swapped live.
#include "engine/platform/geometry.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "schedule/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace carom::debug {
namespace {

using schedule::Edge;
using schedule::Plan;
using schedule::StepId;

struct Node {
    ImVec2 low;
    ImVec2 high;

    [[nodiscard]] float middle() const { return (low.y + high.y) / 2; }
};

// A column for each depth of the graph. It follows the edges alone, so a swap moves no node.
std::vector<std::vector<StepId>> columns_of(const Plan& plan) {
    std::vector<std::size_t> depths(plan.steps().size());
    for (std::size_t pass = 0; pass < depths.size(); ++pass) {
        for (const Edge& edge : plan.edges()) {
            depths[edge.after] = std::max(depths[edge.after], depths[edge.before] + 1);
        }
    }
    std::vector<std::vector<StepId>> columns(std::ranges::max(depths) + 1);
    for (std::size_t step = 0; step < depths.size(); ++step) {
        columns[depths[step]].push_back(static_cast<StepId>(step));
    }
    return columns;
}

// By StepId. The columns run to the right, then fold back along a second row.
std::vector<Node> lay_out(const Plan& plan, ImVec2 corner, ImVec2 room) {
    const std::vector<std::vector<StepId>> columns = columns_of(plan);
    const ImVec2 size{em(4.9F), em(1.45F)};
    const std::size_t across = std::max<std::size_t>(2, (columns.size() + 2) / 2);
    const float pitch = std::max(size.x + em(1.6F), (room.x - size.x - 2) / static_cast<float>(across - 1));
    std::vector<Node> nodes(plan.steps().size());
    for (std::size_t depth = 0; depth < columns.size(); ++depth) {
        const bool folded = depth >= across;
        const float x =
            corner.x + 1 + (pitch * static_cast<float>(folded ? (2 * across) - 1 - depth : depth));
        const float centre = depth == 0 ? 0.5F : 0.25F;
        const auto count = static_cast<float>(columns[depth].size());
        float y = corner.y + (room.y * (folded ? 0.75F : centre)) - (count * (size.y + em(0.3F)) / 2);
        for (const StepId step : columns[depth]) {
            nodes[step] = {{std::floor(x), std::floor(y)}, {std::floor(x + size.x), std::floor(y + size.y)}};
            y += size.y + em(0.3F);
        }
    }
    return nodes;
}

std::pair<ImVec2, ImVec2> ends_of(const Node& from, const Node& to) {
    if (to.low.x > from.high.x) {
        return {{from.high.x, from.middle()}, {to.low.x, to.middle()}};
    }
    if (to.high.x < from.low.x) {
        return {{from.low.x, from.middle()}, {to.high.x, to.middle()}};
    }
    const float x = (from.low.x + from.high.x) / 2;
    return {{x, from.high.y}, {x, to.low.y}};
}

float distance_to_line(ImVec2 point, ImVec2 from, ImVec2 to) {
    const platform::Vec2 along{to.x - from.x, to.y - from.y};
    const platform::Vec2 out{point.x - from.x, point.y - from.y};
    const float share = ((out.x * along.x) + (out.y * along.y)) / (along.length() * along.length());
    return (out - (along * std::clamp(share, 0.F, 1.F))).length();
}

bool is_broken(const Plan& plan, const Edge& edge) {
    return !plan.runs_before(plan.name(edge.before), plan.name(edge.after));
}

std::string edge_text(const Plan& plan, const Edge& edge) {
    return fmt::format("{} before {}: {}", plan.name(edge.before), plan.name(edge.after), edge.reason);
}

// An outline for a step that cascades, and a diamond on the corner of one with a settle point.
void mark_commands(const schedule::Step& step, const Node& node) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (step.cascades()) {
        canvas.AddRect({node.low.x - 1, node.low.y - 1}, {node.high.x + 1, node.high.y + 1}, ink::cyan,
                       ImGui::GetStyle().FrameRounding, 0, 1.5F);
    }
    if (step.settles()) {
        canvas.AddNgonFilled({node.high.x, node.low.y + em(0.3F)}, em(0.42F), ink::cyan, 4);
    }
}

void reorder(DebugState& state, std::shared_ptr<const Plan> plan) {
    state.later([plan = std::move(plan)](Controls& controls) { return controls.session().reorder(plan); });
}

class ScheduleView {
public:
    void operator()(DebugState& state) {
        const Plan& plan = *state.session().simulation().plan();
        if (ImGui::BeginChild("graph", {0, em(7.2F)}, false, ImGuiWindowFlags_HorizontalScrollbar)) {
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            const std::vector<Node> nodes = lay_out(plan, corner, ImGui::GetContentRegionAvail());
            draw_edges(plan, nodes);
            draw_nodes(state, plan, nodes);
        }
        ImGui::EndChild();
        draw_order(state, plan);
        ImGui::Separator();
        if (edge_) {
            draw_edge_details(state, plan, plan.edges()[*edge_]);
        } else if (step_) {
            draw_step_details(state, plan, *step_);
        } else {
            paragraph("Click a step for its data and time. Hover over an edge for its reason, and click it "
                      "to swap it. "
                      "The gold step runs next. An outlined step carries out commands at once, and a diamond "
                      "is a settle point after its step.",
                      ink::dim);
        }
    }

private:
    void draw_edges(const Plan& plan, const std::vector<Node>& nodes) {
        std::optional<std::size_t> hovered;
        float nearest = ImGui::IsWindowHovered() ? em(0.5F) : 0;
        for (std::size_t index = 0; index < plan.edges().size(); ++index) {
            const Edge& edge = plan.edges()[index];
            const auto [from, to] = ends_of(nodes[edge.before], nodes[edge.after]);
            if (const float distance = distance_to_line(ImGui::GetMousePos(), from, to); distance < nearest) {
                nearest = distance;
                hovered = index;
            }
        }
        for (std::size_t index = 0; index < plan.edges().size(); ++index) {
            const Edge& edge = plan.edges()[index];
            const auto [from, to] = ends_of(nodes[edge.before], nodes[edge.after]);
            const bool lit = index == hovered || index == edge_;
            const ImU32 whole = lit ? ink::cyan : ink::dim;
            draw_arrow(*ImGui::GetWindowDrawList(), from, to, is_broken(plan, edge) ? ink::bad : whole,
                       lit ? 2.5F : 1.5F);
        }
        if (hovered) {
            ImGui::BeginTooltip();
            text(edge_text(plan, plan.edges()[*hovered]));
            ImGui::EndTooltip();
            edge_ = ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? hovered : edge_;
        }
    }

    void draw_nodes(const DebugState& state, const Plan& plan, const std::vector<Node>& nodes) {
        const StepId next = plan.order()[state.session().moment().step];
        for (const StepId step : plan.order()) {
            const Node& node = nodes[step];
            const bool chosen = step == step_ && !edge_;
            const ImU32 resting = ImGui::GetColorU32(chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button);
            ImGui::SetCursorScreenPos(node.low);
            ImGui::PushStyleColor(ImGuiCol_Button, step == next ? ink::gold : resting);
            ImGui::PushStyleColor(ImGuiCol_Text, step == next ? IM_COL32_BLACK : ink::plain);
            if (ImGui::Button(plan.steps()[step].name.c_str(),
                              {node.high.x - node.low.x, node.high.y - node.low.y})) {
                step_ = step;
                edge_.reset();
            }
            ImGui::PopStyleColor(2);
            mark_commands(plan.steps()[step], node);
            tooltip(duration_text(state.profile.microseconds(step)) + " a tick");
        }
    }

    static void draw_order(DebugState& state, const Plan& plan) {
        text("Order:", ink::dim);
        for (std::size_t place = 0; place < plan.order().size(); ++place) {
            ImGui::SameLine();
            text(plan.name(plan.order()[place]),
                 place == state.session().moment().step ? ink::gold : ink::plain);
        }
        if (!std::ranges::equal(plan.order(), standard_plan()->order())) {
            ImGui::SameLine();
            if (ImGui::SmallButton("Restore")) {
                reorder(state, standard_plan());
            }
        }
    }

    static void draw_edge_details(DebugState& state, const Plan& plan, const Edge& edge) {
        const std::string_view before = plan.name(edge.before);
        const std::string_view after = plan.name(edge.after);
        const bool broken = is_broken(plan, edge);
        ImGui::BeginDisabled(broken);
        if (ImGui::Button(fmt::format("Swap: run {} first", after).c_str())) {
            reorder(state, std::make_shared<const Plan>(plan.swapped(before, after)));
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
        paragraph((broken ? "Broken. " : "") + edge_text(plan, edge), broken ? ink::bad : ink::cyan);
        text(edge.is_convention() ? "A convention: no play can observe it." : "Witness: " + edge.witness);
        const std::vector<std::string> shared =
            schedule::shared_data(plan.steps()[edge.before], plan.steps()[edge.after]);
        if (!shared.empty()) {
            paragraph(fmt::format("They share: {}", fmt::join(shared, ", ")), ink::dim);
        }
        for (const StepId id : {edge.before, edge.after}) {
            if (const schedule::Step& step = plan.steps()[id]; step.sets_off_commands()) {
                paragraph(fmt::format("{} also {}.", step.name, step.commands_text()), ink::dim);
            }
        }
    }

    static void draw_step_details(const DebugState& state, const Plan& plan, StepId id) {
        const schedule::Step& step = plan.steps()[id];
        text(fmt::format("{}: {} a tick", step.name, duration_text(state.profile.microseconds(id))),
             ink::cyan);
        const auto list = [](std::string_view verb, const std::vector<std::string>& names) {
            if (!names.empty()) {
                text(verb, ink::dim);
                ImGui::SameLine(em(4.5F));
                paragraph(fmt::to_string(fmt::join(names, ", ")));
            }
        };
        list("Reads", step.reads());
        list("Writes", step.writes());
        list("Appends", step.appends());
        if (step.sets_off_commands()) {
            paragraph(fmt::format("It also {}.", step.commands_text()));
        }
    }

    std::optional<StepId> step_;
    std::optional<std::size_t> edge_;
};

} // namespace

Panel schedule_panel() {
    return {"Schedule", Dock::bottom, ScheduleView{}};
}

} // namespace carom::debug
