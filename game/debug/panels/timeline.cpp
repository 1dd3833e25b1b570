// The scrubber, the latest events, what each step changed, and breakpoints on events.
#include "game/debug/labels.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "game/scenario/event_types.hpp"
#include "schedule/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace carom::debug {
namespace {

void draw_scrubber(DebugState& state, float width) {
    const Session& session = state.session();
    const int first = session.first_moment().tick.count;
    const int last = session.last_moment().tick.count;
    int tick = state.now().count;
    ImGui::SetNextItemWidth(width);
    if (ImGui::SliderInt("##scrub", &tick, first, last, fmt::format("tick %d of {}", last).c_str())) {
        state.seek({Tick{tick}});
    }
    const Keyframes& keyframes = session.keyframes();
    constexpr double mebibyte = 1 << 20;
    tooltip(fmt::format(
        "Drag through the whole game, or Ctrl+click to type a tick. Gold marks are snapshots.\n"
        "{} keyframes, {} ticks apart, take {:.1f} of {:.0f} MB.",
        keyframes.count(), keyframes.spacing().count, static_cast<double>(keyframes.bytes()) / mebibyte,
        static_cast<double>(keyframes.budget()) / mebibyte));
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    for (const Chapter& chapter : session.recording().chapters()) {
        const float share =
            static_cast<float>(chapter.begins.count - first) / static_cast<float>(std::max(last - first, 1));
        const float x = low.x + (share * (high.x - low.x - 2));
        ImGui::GetWindowDrawList()->AddRectFilled({x, high.y - em(0.3F)}, {x + 2, high.y}, ink::gold);
    }
}

void draw_event_breakpoints(std::set<std::string_view>& breaking) {
    const std::string summary =
        breaking.empty() ? "Break on an event" : fmt::format("Break on {}", fmt::join(breaking, ", "));
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo("##break", summary.c_str(), ImGuiComboFlags_HeightLarge)) {
        return;
    }
    auto types = event_types;
    std::ranges::sort(types);
    for (const std::string_view type : types) {
        bool on = breaking.contains(type);
        if (ImGui::Checkbox(std::string(type).c_str(), &on) && breaking.erase(type) == 0) {
            breaking.insert(type);
        }
    }
    ImGui::EndCombo();
}

// An input's events belong to no step, and come before the tick's first.
Moment just_after(const Event& event, const schedule::Plan& plan) {
    const std::span<const schedule::StepId> order = plan.order();
    for (std::size_t place = 0; place < order.size(); ++place) {
        if (plan.name(order[place]) == event.step) {
            return place + 1 < order.size() ? Moment{event.tick, place + 1} : Moment{event.tick + Ticks{1}};
        }
    }
    return {event.tick};
}

void draw_events(DebugState& state) {
    const std::vector<Event>& events = state.traced_past.events();
    if (!begin_table("events", {{"Tick", 2.6F}, {"Event", 4.4F}, {"Newest first; click one to go there"}})) {
        return;
    }
    visible_rows(events.size(), [&](int row) {
        const Event& event = events[events.size() - 1 - row];
        ImGui::TableNextColumn();
        if (choosable(row, std::to_string(event.tick.count), false, ink::dim)) {
            state.seek(just_after(event, *state.session().simulation().plan()));
        }
        const bool harm = event.as<event::Wounded>() != nullptr || event.as<event::Killed>() != nullptr;
        cell(event.type(), harm ? ink::bad : ink::cyan);
        cell(label_of(state, event));
    });
    ImGui::EndTable();
}

std::string change_text(const ecs::Change& change) {
    if (change.before.empty() || change.after.empty()) {
        return change.before.empty() ? "new: " + change.after : "gone: " + change.before;
    }
    return change.before + " \u2192 " + change.after;
}

void draw_changes(DebugState& state) {
    struct Row {
        const StepChanges* step;
        const ecs::Change* change;
    };
    const std::vector<StepChanges>& steps = state.traced_past.changes(state.session());
    std::vector<Row> rows;
    for (const StepChanges& step : std::views::reverse(steps)) {
        for (const ecs::Change& change : step.changes) {
            rows.push_back({&step, &change});
        }
    }
    const std::string title =
        steps.empty() ? "Changed" : fmt::format("Changed in tick {}", steps.front().after.tick.count);
    if (!begin_table("changes", {{"Step", 4}, {"Entity", 7}, {"Field"}, {title.c_str()}})) {
        return;
    }
    visible_rows(rows.size(), [&](int row) {
        const auto [step, change] = rows[row];
        ImGui::TableNextColumn();
        if (choosable(row, step->step, false,
                      step->after == state.session().moment() ? ink::gold : ink::dim)) {
            state.selected = change->entity;
        }
        cell(change->entity ? label_of(state, change->entity) : "world");
        cell(fmt::format("{}{}{}", change->part, change->path.empty() ? "" : ".", change->path));
        cell(change_text(*change));
    });
    ImGui::EndTable();
}

void draw_timeline(DebugState& state) {
    if (!state.session().records()) {
        paragraph(
            "This game is not recorded, so it has no timeline. It can still be paused and stepped forwards.",
            ink::dim);
        return;
    }
    const float width = ImGui::GetContentRegionAvail().x;
    draw_scrubber(state, width * 0.78F);
    ImGui::SameLine();
    draw_event_breakpoints(state.traced_past.breaking_events());
    if (ImGui::BeginChild("left", {width * 0.46F, 0})) {
        draw_events(state);
    }
    ImGui::EndChild();
    ImGui::SameLine();
    draw_changes(state);
}

} // namespace

Panel timeline_panel() {
    return {"Timeline", Dock::bottom, draw_timeline};
}

} // namespace carom::debug
