#include "engine/inspect/debugger.hpp"

#include "engine/inspect/inspector.hpp"
#include "engine/inspect/profiler.hpp"
#include "engine/inspect/transport.hpp"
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

void draw_timeline(InspectedWorld& subject, ChangeList& changes) {
    const Rewind& history = subject.history();
    if (const std::optional<Tick> tick = scrubber(history.first_moment().tick, history.last_moment().tick,
                                                  subject.moment().tick, -FLT_MIN)) {
        subject.seek({*tick});
    }
    // Finding the changes compares the whole world once for each step, and nobody could read them in play.
    if (subject.paused()) {
        changes.draw(subject, subject.changes());
    } else {
        paragraph("Pause to see what each step changed.", ink::dim);
    }
}

void tab(const char* title, const std::function<void()>& contents) {
    if (ImGui::BeginTabItem(title)) {
        contents();
        ImGui::EndTabItem();
    }
}

void tabbed_window(const char* title, ImVec2 low, ImVec2 high, const std::function<void()>& above,
                   const std::function<void()>& tabs) {
    window(title, low, high, [&] {
        above();
        if (ImGui::BeginTabBar("tabs")) {
            tabs();
            ImGui::EndTabBar();
        }
    });
}

} // namespace

void Debugger::draw() {
    constexpr float left = 0.24F;
    constexpr float right = 0.74F;
    constexpr float bottom = 0.6F;
    window("Entities", {0, 0}, {left, 0.28F}, [this] { entities.draw(subject_); });
    window("Watches", {0, 0.28F}, {left, bottom}, [this] { draw_watches(subject_, subject_.watches()); });
    window("Inspector", {right, 0}, {1, bottom}, [this] { draw_inspector(subject_); });
    tabbed_window(
        "Timeline", {0, bottom}, {0.5F, 1},
        [this] {
            draw_transport(subject_);
            ImGui::PushTextWrapPos();
            draw_notice(subject_);
            ImGui::PopTextWrapPos();
        },
        [this] {
            tab("Changes", [this] { draw_timeline(subject_, changes); });
            tab("Breakpoints", [this] { breakpoints.draw(subject_); });
            tab("Profiler", [this] { draw_profiler(subject_); });
        });
    tabbed_window(
        "Schedule", {0.5F, bottom}, {1, 1}, [] {},
        [this] {
            tab("Graph", [this] { schedule.draw(subject_); });
            tab("What if", [this] { what_if.draw(subject_); });
        });
    subject_.finish();
    subject_.follow();
}

} // namespace carom::inspect
