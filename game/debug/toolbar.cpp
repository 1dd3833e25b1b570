#include "game/debug/toolbar.hpp"

#include "game/debug/widgets.hpp"
#include "schedule/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::debug {
namespace {

bool button(const char* label, std::string_view help) {
    const bool pressed = ImGui::Button(label);
    tooltip(help);
    return pressed;
}

void draw_transport(DebugState& state) {
    if (button("« Break", "Run backwards to the last breakpoint (F8)")) {
        state.run_back(state.break_conditions());
    }
    if (button("« Turn", "Back a turn (Ctrl+F5)")) {
        state.back(Stride::turn);
    }
    if (button("« Tick", "Back a tick (F5)")) {
        state.back(Stride::tick);
    }
    if (button("« Step", "Back one step of the schedule (Shift+F5)")) {
        state.back(Stride::step);
    }
    ImGui::PushStyleColor(ImGuiCol_Text, state.paused ? ink::gold : ink::plain);
    if (ImGui::Button(state.paused ? "Resume###pause" : "Pause###pause", {em(4.2F), 0})) {
        state.toggle_pause();
    }
    ImGui::PopStyleColor();
    tooltip("F7. While paused, an action waits for you to step through it.");
    if (button("Step »", "Run one step of the schedule (Shift+F6)")) {
        state.forward(Stride::step);
    }
    if (button("Tick »", "Run to the end of the tick (F6)")) {
        state.forward(Stride::tick);
    }
    if (button("Turn »", "Run until the hero is ready (Ctrl+F6)")) {
        state.forward(Stride::turn);
    }
}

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

void draw_position(const Session& session) {
    const schedule::Plan& plan = *session.simulation().plan();
    const Moment now = session.moment();
    text(now.step == 0
             ? fmt::format("Tick {}", now.tick.count)
             : fmt::format("Tick {}, before {}", now.tick.count, plan.name(plan.order()[now.step])));
    if (!session.at_end()) {
        text("in the past", ink::violet);
        tooltip("Running on follows what was recorded. A new input replaces that future.");
    }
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
    draw_transport(state);
    ImGui::Separator();
    draw_tools(state);
    ImGui::Separator();
    draw_position(state.session());
}

void draw_notice(DebugState& state, float x, float y) {
    if (state.notice.text.empty()) {
        return;
    }
    constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                                       ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing;
    ImGui::SetNextWindowPos({x, y}, ImGuiCond_Always, {0.5F, 0});
    if (ImGui::Begin("Notice", nullptr, flags)) {
        ImGui::PushTextWrapPos(em(33));
        text(state.notice.text, state.notice.bad ? ink::bad : ink::gold);
        ImGui::PopTextWrapPos();
        ImGui::SameLine();
        if (state.notice.field) {
            if (ImGui::SmallButton("Why?")) {
                state.ask_why(*state.notice.field);
            }
            ImGui::SameLine();
        }
        if (ImGui::SmallButton("OK")) {
            state.notice = {};
        }
    }
    ImGui::End();
}

} // namespace carom::debug
