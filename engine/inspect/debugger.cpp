#include "engine/inspect/debugger.hpp"

#include "engine/inspect/inspector.hpp"
#include "engine/inspect/widgets.hpp"

#include <fmt/format.h>

namespace carom::inspect {
namespace {

// `low` and `high` are shares of the display.
void window(const char* title, ImVec2 low, ImVec2 high, const std::function<void()>& contents) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({low.x * display.x, low.y * display.y}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({(high.x - low.x) * display.x, (high.y - low.y) * display.y},
                             ImGuiCond_FirstUseEver);
    if (ImGui::Begin(title)) {
        contents();
    }
    ImGui::End();
}

void draw_transport(InspectedWorld& subject) {
    const auto button = [](const char* label, float width = 0) {
        const bool pressed = ImGui::Button(label, {width, 0});
        ImGui::SameLine();
        return pressed;
    };
    const Moment now = subject.moment();
    if (button("« Tick")) {
        subject.seek({subject.history().before(now).tick});
    }
    if (button("« Step")) {
        subject.seek(subject.history().before(now));
    }
    if (button(subject.paused() ? "Resume###pause" : "Pause###pause", em(4.2F))) {
        subject.set_paused(!subject.paused());
    }
    if (button("Step »")) {
        subject.step_forward();
    }
    if (button("Tick »")) {
        subject.tick_forward();
    }
    text(fmt::format("Before {}", subject.plan().name(subject.plan().order()[now.step])));
    if (now < subject.history().last_moment()) {
        ImGui::SameLine();
        text("in the past", ink::violet);
        tooltip("Stepping follows what happened. Resuming, editing or swapping replaces that future.");
    }
}

void draw_timeline(InspectedWorld& subject) {
    const History& history = subject.history();
    draw_transport(subject);
    if (const std::optional<Tick> tick = scrubber(history.first_moment().tick, history.last_moment().tick,
                                                  subject.moment().tick, -FLT_MIN)) {
        subject.seek({*tick});
    }
    if (!subject.notice().empty()) {
        paragraph(subject.notice(), ink::gold);
    }
    // Finding the changes compares the whole world once for each step, and nobody could read them in play.
    if (subject.paused()) {
        draw_changes(subject, subject.changes());
    } else {
        paragraph("Pause to see what each step changed.", ink::dim);
    }
}

} // namespace

void Debugger::draw() {
    constexpr float left = 0.24F;
    constexpr float right = 0.74F;
    constexpr float bottom = 0.66F;
    window("Entities", {0, 0}, {left, 0.28F}, [this] { entities_.draw(subject_); });
    window("Watches", {0, 0.28F}, {left, bottom}, [this] { draw_watches(subject_, subject_.watches()); });
    window("Inspector", {right, 0}, {1, bottom}, [this] { draw_inspector(subject_); });
    window("Timeline", {0, bottom}, {0.5F, 1}, [this] { draw_timeline(subject_); });
    window("Schedule", {0.5F, bottom}, {1, 1}, [this] { schedule_.draw(subject_); });
    subject_.finish();
}

} // namespace carom::inspect
