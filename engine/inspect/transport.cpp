#include "engine/inspect/transport.hpp"

#include "engine/inspect/widgets.hpp"

#include <fmt/format.h>

#include <array>
#include <ranges>

namespace carom::inspect {
namespace {

struct StrideButton {
    Stride stride;
    std::string_view name;
    std::string_view help;
};

constexpr auto stride_buttons =
    std::to_array<StrideButton>({{Stride::stop, "Stop", "to the next stop inside a step"},
                                 {Stride::step, "Step", "one step of the schedule"},
                                 {Stride::tick, "Tick", "one tick"},
                                 {Stride::turn, "Turn", "one turn"}});

bool button_in_line(const std::string& label, std::string_view help, float width = 0) {
    const bool pressed = ImGui::Button(label.c_str(), {width, 0});
    tooltip(help);
    ImGui::SameLine();
    return pressed;
}

void draw_stop_kinds(InspectedWorld& subject) {
    std::vector<std::string_view> kinds = subject.options().stops;
    kinds.insert(kinds.begin(), "every stop");
    ImGui::SetNextItemWidth(em(6.5F));
    if (const auto picked =
            drop_down("##stops", subject.stop_kind.empty() ? kinds[0] : subject.stop_kind, kinds)) {
        subject.stop_kind = *picked == 0 ? "" : kinds[*picked];
    }
    ImGui::SameLine();
}

} // namespace

void draw_transport(InspectedWorld& subject) {
    const Options& options = subject.options();
    const auto offered =
        std::span(stride_buttons).first(options.turns ? 4 : 3).subspan(options.stops.empty() ? 1 : 0);
    if (button_in_line("« Break", "Run backwards to the last breakpoint")) {
        subject.run_back(subject.break_queries());
    }
    for (const auto& [stride, name, help] : std::views::reverse(offered)) {
        if (button_in_line(fmt::format("« {}", name), fmt::format("Back {}", help))) {
            subject.back(stride);
        }
    }
    if (button_in_line(subject.paused() ? "Resume###pause" : "Pause###pause",
                       "While paused, time moves only as you step", em(4.2F))) {
        subject.set_paused(!subject.paused());
    }
    for (const auto& [stride, name, help] : offered) {
        if (button_in_line(fmt::format("{} »", name), fmt::format("Forwards {}", help))) {
            subject.forward(stride);
        }
    }
    if (!options.stops.empty()) {
        draw_stop_kinds(subject);
    }
    const Moment now = subject.moment();
    text(fmt::format("Tick {}, {} {}", now.tick.count, subject.inside() ? "inside" : "before",
                     subject.plan().name(subject.plan().order()[now.step])),
         now < subject.history().last_moment() ? ink::violet : ink::plain);
    tooltip("It is violet in the past. Stepping follows what happened, and a change replaces that future.");
}

void draw_notice(InspectedWorld& subject) {
    if (subject.notice().empty()) {
        if (subject.inside()) {
            text(subject.stop(), ink::cyan);
        }
        return;
    }
    text(subject.notice(), subject.notice().starts_with("Refused") ? ink::bad : ink::gold);
    if (subject.noticed_field() && subject.explains()) {
        if (ImGui::SmallButton("Why?")) {
            subject.explain(*subject.noticed_field());
        }
        ImGui::SameLine();
    }
    if (ImGui::SmallButton("OK")) {
        subject.tell("");
    }
}

} // namespace carom::inspect
