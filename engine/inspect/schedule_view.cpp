#include "engine/inspect/schedule_view.hpp"

#include "engine/inspect/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace carom::inspect {
namespace {

using schedule::Edge;
using schedule::Plan;
using schedule::StepId;

constexpr float settle_radius = 0.42F; // in ems

ImVec2 moved(ImVec2 point, ImVec2 by) {
    return {point.x + by.x, point.y + by.y};
}

float distance_to(const std::vector<ImVec2>& path, ImVec2 point) {
    float nearest = FLT_MAX;
    for (std::size_t end = 1; end < path.size(); ++end) {
        const ImVec2 along{path[end].x - path[end - 1].x, path[end].y - path[end - 1].y};
        const ImVec2 out{point.x - path[end - 1].x, point.y - path[end - 1].y};
        const float share = std::clamp(
            ((out.x * along.x) + (out.y * along.y)) / ((along.x * along.x) + (along.y * along.y)), 0.F, 1.F);
        nearest = std::min(nearest, std::hypot(out.x - (along.x * share), out.y - (along.y * share)));
    }
    return nearest;
}

bool is_broken(const Plan& plan, const Edge& edge) {
    return !plan.runs_before(plan.name(edge.before), plan.name(edge.after));
}

std::string edge_text(const Plan& plan, const Edge& edge) {
    return fmt::format("{} before {}: {}", plan.name(edge.before), plan.name(edge.after), edge.reason);
}

void draw_path(const std::vector<ImVec2>& path, ImVec2 corner, ImU32 colour, float thickness) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (std::size_t end = 1; end + 1 < path.size(); ++end) {
        canvas.AddLine(moved(path[end - 1], corner), moved(path[end], corner), colour, thickness);
    }
    draw_arrow(canvas, moved(path[path.size() - 2], corner), moved(path.back(), corner), colour, thickness);
}

// The diamond is an item, so that it can explain itself.
void draw_settle_point(const schedule::Step& step, float radius) {
    ImGui::Dummy({2 * radius, ImGui::GetTextLineHeight()});
    const ImVec2 centre = moved(ImGui::GetItemRectMin(), {radius, ImGui::GetTextLineHeight() / 2});
    ImGui::GetWindowDrawList()->AddNgonFilled(centre, radius, ink::cyan, 4);
    tooltip(fmt::format("A settle point: the commands that {} queued are carried out here.", step.name));
}

void draw_order(Subject& subject) {
    const Plan& plan = subject.plan();
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const auto follow_with = [right](const char* word) {
        if (ImGui::GetItemRectMax().x + ImGui::CalcTextSize(word).x + em(1.5F) < right) {
            ImGui::SameLine();
        }
    };
    text("Order:", ink::dim);
    for (std::size_t place = 0; place < plan.order().size(); ++place) {
        const schedule::Step& step = plan.steps()[plan.order()[place]];
        follow_with(step.name.c_str());
        text(step.name, place == subject.moment().step ? ink::gold : ink::plain);
        if (step.settles()) {
            ImGui::SameLine(0, em(0.2F));
            draw_settle_point(step, em(0.3F));
        }
    }
    if (!std::ranges::equal(plan.order(), plan.graph().declared_order())) {
        follow_with("Restore");
        if (ImGui::SmallButton("Restore")) {
            subject.restore_order();
        }
    }
}

void draw_edge_details(Subject& subject, const Edge& edge) {
    const Plan& plan = subject.plan();
    const bool broken = is_broken(plan, edge);
    ImGui::BeginDisabled(broken);
    if (ImGui::Button(fmt::format("Swap: run {} first", plan.name(edge.after)).c_str())) {
        subject.reorder(plan.swapped(plan.name(edge.before), plan.name(edge.after)));
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    paragraph((broken ? "Broken. " : "") + edge_text(plan, edge), broken ? ink::bad : ink::cyan);
    const std::vector<std::string> shared =
        schedule::shared_data(plan.steps()[edge.before], plan.steps()[edge.after]);
    std::string notes = shared.empty() ? "" : fmt::format("They share {}. ", fmt::join(shared, ", "));
    for (const StepId id : {edge.before, edge.after}) {
        if (const schedule::Step& step = plan.steps()[id]; step.sets_off_commands()) {
            notes += fmt::format("{} also {}. ", step.name, step.commands_text());
        }
    }
    if (!notes.empty()) {
        paragraph(notes, ink::dim);
    }
    if (edge.owed) {
        text("It is still owed a witness. What if can search for one.");
    } else {
        text(edge.is_convention() ? "A convention: no witness is known." : "Witness: " + edge.witness);
    }
}

} // namespace

void ScheduleView::draw(Subject& subject, const std::function<void(const Edge&)>& more_about) {
    draw_graph(subject);
    draw_order(subject);
    ImGui::Separator();
    if (edge_) {
        const Edge& edge = subject.plan().edges()[*edge_];
        draw_edge_details(subject, edge);
        if (more_about) {
            more_about(edge);
        }
    } else if (step_) {
        step_->draw(subject);
    } else {
        paragraph(
            "Click a step for what it reads and writes. Hover over an edge for its reason, and click it to "
            "swap it. The gold step runs next. An outlined step carries out commands at once, a diamond is "
            "a point where commands settle, and a violet edge is a convention.",
            ink::dim);
    }
}

void ScheduleView::select_step(StepId step) {
    step_.emplace(step);
    edge_.reset();
}

void ScheduleView::select_edge(std::size_t index) {
    step_.reset();
    edge_ = index;
}

void ScheduleView::draw_graph(const Subject& subject) {
    const Plan& plan = subject.plan();
    float widest = em(3);
    for (const schedule::Step& step : plan.steps()) {
        widest = std::max(widest, ImGui::CalcTextSize(step.name.c_str()).x);
    }
    // The width leaves out the scroll bar whether it shows or not. Otherwise a layout that needs one could
    // give way to one that does not, in every other frame.
    const ImGuiStyle& style = ImGui::GetStyle();
    const float width = ImGui::GetWindowWidth() - (2 * ImGui::GetCursorPosX()) - style.ScrollbarSize;
    const GraphLayout layout =
        lay_out(plan.graph(), {.node = {std::floor(widest + em(0.9F)), std::floor(em(1.35F))},
                               .gap = {em(2.2F), std::floor(em(0.25F))},
                               .lane = em(0.45F),
                               .settle = em(2 * settle_radius),
                               .width = width});
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_edges(plan, layout, corner);
    draw_nodes(subject, layout, corner);
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(layout.size);
}

void ScheduleView::draw_edges(const Plan& plan, const GraphLayout& layout, ImVec2 corner) {
    const ImVec2 mouse = moved(ImGui::GetMousePos(), {-corner.x, -corner.y});
    std::optional<std::size_t> hovered;
    const bool on_a_step = std::ranges::any_of(layout.nodes, [corner](const GraphNode& node) {
        return ImGui::IsMouseHoveringRect(moved(node.low, corner), moved(node.high, corner));
    });
    float nearest = ImGui::IsWindowHovered() && !on_a_step ? em(0.5F) : 0;
    for (std::size_t index = 0; index < layout.paths.size(); ++index) {
        if (const float distance = distance_to(layout.paths[index], mouse); distance < nearest) {
            nearest = distance;
            hovered = index;
        }
    }
    for (std::size_t index = 0; index < layout.paths.size(); ++index) {
        const Edge& edge = plan.edges()[index];
        const bool lit = index == hovered || index == edge_;
        const ImU32 resting = edge.is_convention() ? ink::violet : ink::dim;
        const ImU32 whole = lit ? ink::cyan : resting;
        draw_path(layout.paths[index], corner, is_broken(plan, edge) ? ink::bad : whole, lit ? 2.5F : 1.5F);
    }
    if (hovered) {
        ImGui::BeginTooltip();
        text(edge_text(plan, plan.edges()[*hovered]));
        ImGui::EndTooltip();
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            select_edge(*hovered);
        }
    }
}

void ScheduleView::draw_nodes(const Subject& subject, const GraphLayout& layout, ImVec2 corner) {
    const Plan& plan = subject.plan();
    for (std::size_t place = 0; place < plan.order().size(); ++place) {
        const StepId id = plan.order()[place];
        const schedule::Step& step = plan.steps()[id];
        const GraphNode& node = layout.nodes[id];
        const bool next = place == subject.moment().step;
        const bool chosen = step_ && step_->step() == id;
        const ImU32 resting = ImGui::GetColorU32(chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button);
        ImGui::SetCursorScreenPos(moved(node.low, corner));
        ImGui::PushStyleColor(ImGuiCol_Button, next ? ink::gold : resting);
        ImGui::PushStyleColor(ImGuiCol_Text, next ? IM_COL32_BLACK : ink::plain);
        if (ImGui::Button(step.name.c_str(), {node.high.x - node.low.x, node.high.y - node.low.y})) {
            select_step(id);
        }
        ImGui::PopStyleColor(2);
        if (const std::string time = subject.time_of(id); !time.empty()) {
            tooltip(time);
        }
        if (step.cascades()) {
            ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::cyan,
                                                ImGui::GetStyle().FrameRounding);
        }
        if (step.settles()) {
            const float radius = em(settle_radius);
            const float left = node.exit.x > node.low.x ? node.exit.x : node.exit.x - (2 * radius);
            ImGui::SetCursorScreenPos(moved({left, node.exit.y - (ImGui::GetTextLineHeight() / 2)}, corner));
            draw_settle_point(step, radius);
        }
    }
}

} // namespace carom::inspect
