#include "game/debug/panels/cause_tree.hpp"

#include "game/debug/widgets.hpp"

#include <imgui_internal.h>

namespace carom::debug {
namespace {

using why::Cause;

// By Cause::Tone.
constexpr std::array<ImU32, 7> tone_colours{ink::plain, ink::dim,  ink::cyan,  ink::good,
                                            ink::bad,   ink::gold, ink::orange};

constexpr float fold_ems = 0.9F;

void draw_fold(Cause& cause) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton("fold", {em(fold_ems), em(1)})) {
        cause.open = !cause.open;
    }
    if (!cause.parts.empty()) {
        ImGui::RenderArrow(ImGui::GetWindowDrawList(), {corner.x - em(0.15F), corner.y + em(0.2F)},
                           ImGui::IsItemHovered() ? ink::plain : ink::dim,
                           cause.open ? ImGuiDir_Down : ImGuiDir_Right, 0.65F);
    }
}

} // namespace

void CauseTree::draw(DebugState& state, Cause& cause) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), em(0.15F)});
    root_ = &cause;
    draw_branch(state, cause);
    ImGui::PopStyleVar();
}

void CauseTree::draw_branch(DebugState& state, Cause& cause) {
    ImGui::PushID(&cause);
    const ImVec2 corner = ImGui::GetCursorPos();
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    draw_fold(cause);
    float margin = 0;
    if (cause.dated) {
        const std::string tick = std::to_string(cause.at.moment.tick.count);
        margin = ImGui::CalcTextSize(tick.c_str()).x + em(0.4F);
        ImGui::SetCursorPos({right - margin + em(0.3F), corner.y});
        text(tick, ink::dim);
    }
    ImGui::SetCursorPos({corner.x + em(fold_ems), corner.y});
    if (choosable_paragraph(0, cause.text,
                            cause.at == state.subject().now() &&
                                (clicked_ == &cause || state.subject().inside()),
                            tone_colours[static_cast<std::size_t>(cause.tone)], margin)) {
        clicked_ = &cause;
        // The story stays while time moves through it.
        if (!state.answer && cause.note != 0 && root_->dated) {
            state.answer = *root_;
        }

        cause.note != 0 && state.chronicle.book().when(cause.note) == cause.at
            ? state.go_to(cause.note)
            : state.subject().go_to(cause.at);
    }
    ImGui::PopID();
    if (cause.open) {
        ImGui::Indent(em(0.7F));
        for (Cause& part : cause.parts) {
            draw_branch(state, part);
        }
        ImGui::Unindent(em(0.7F));
    }
}

} // namespace carom::debug
