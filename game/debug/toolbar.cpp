#include "game/debug/toolbar.hpp"

#include "engine/inspect/transport.hpp"
#include "game/debug/widgets.hpp"
#include "schedule/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::debug {
namespace {

void draw_tools(DebugState& state) {
    const auto choice = [&state](const char* label, Tool tool) {
        if (ImGui::RadioButton(label, state.tool == tool)) {
            state.tool = tool;
        }
    };
    text("Mouse:", ink::dim);
    choice("plays", Tool::play);
    choice("inspects", Tool::inspect);
    tooltip("With a wand, a spirit or a pane in hand, a click plays that.");
    ImGui::BeginDisabled(!state.brush.creature && !state.brush.trap && !state.brush.pool);
    choice("places", Tool::place);
    ImGui::EndDisabled();
}

void draw_marks(const Session& session) {
    std::vector<std::string_view> marks;
    const reflect::ConstValue flags = reflect::value_of(session.marks());
    for (const reflect::Field& field : flags.type->fields) {
        if (flags.field(field).number() != 0) {
            marks.push_back(field.name);
        }
    }
    if (!marks.empty()) {
        text(fmt::to_string(fmt::join(marks, ", ")), ink::orange);
        tooltip("This run stays out of the records.");
    }
}

} // namespace

void draw_toolbar(DebugState& state) {
    ImGui::Separator();
    draw_tools(state);
    ImGui::Separator();
    inspect::draw_transport(state.subject());
    draw_marks(state.session());
}

void draw_notice(DebugState& state, float x, float y) {
    if (state.subject().notice().empty() && !state.subject().inside()) {
        return;
    }
    constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                                       ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing;
    ImGui::SetNextWindowPos({x, y}, ImGuiCond_Always, {0.5F, 0});
    if (ImGui::Begin("Notice", nullptr, flags)) {
        ImGui::PushTextWrapPos(em(33));
        inspect::draw_notice(state.subject());
        ImGui::PopTextWrapPos();
    }
    ImGui::End();
}

} // namespace carom::debug
