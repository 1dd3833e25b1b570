#include "engine/inspect/timeline.hpp"

#include "engine/inspect/widgets.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::inspect {
namespace {

std::string change_text(const ecs::Change& change) {
    if (change.before.empty() || change.after.empty()) {
        return change.before.empty() ? "new: " + change.after : "gone: " + change.before;
    }
    // ImGui's own font has no arrows.
#if IMGUI_VERSION_NUM >= 19200
    const bool has_arrow = ImGui::GetFont()->IsGlyphInFont(u'\u2192');
#else
    const bool has_arrow = ImGui::GetFont()->FindGlyphNoFallback(u'\u2192') != nullptr;
#endif
    return change.before + (has_arrow ? " \u2192 " : " -> ") + change.after;
}

std::string row_text(const Subject& subject, const ecs::Change& change) {
    return fmt::format("{}  {}{}{}  {}", change.entity ? subject.label(change.entity) : "world", change.part,
                       change.path.empty() ? "" : ".", change.path, change_text(change));
}

void draw_change(Subject& subject, const ecs::Change& change) {
    const float margin = subject.explains() ? em(2.2F) : 0;
    const ImVec2 corner = ImGui::GetCursorPos();
    if (subject.explains()) {
        ImGui::SetCursorPosX(corner.x + ImGui::GetContentRegionAvail().x - margin + em(0.2F));
        if (quiet_button("why", "What led to this change")) {
            subject.explain({change.entity, std::string(change.part), change.path});
        }
        ImGui::SetCursorPos(corner);
    }
    if (choosable_paragraph(0, row_text(subject, change), false, ink::plain, margin)) {
        subject.select(change.entity);
    }
}

} // namespace

std::optional<Tick> scrubber(Tick first, Tick last, Tick now, float width) {
    ImGui::SetNextItemWidth(width);
    const bool moved = ImGui::SliderInt("##scrub", &now.count, first.count, last.count,
                                        fmt::format("tick %d of {}", last.count).c_str());
    return moved ? std::optional(now) : std::nullopt;
}

void mark_scrubber(Tick first, Tick last, Tick marked) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float share =
        static_cast<float>((marked - first).count) / static_cast<float>(std::max((last - first).count, 1));
    const float x = low.x + (share * (high.x - low.x - 2));
    ImGui::GetWindowDrawList()->AddRectFilled({x, high.y - em(0.3F)}, {x + 2, high.y}, ink::gold);
}

void draw_changes(Subject& subject, std::span<const StepChanges> steps, const std::string& filter) {
    struct Row {
        const StepChanges* step;
        const ecs::Change* change;
    };
    std::vector<Row> rows;
    for (std::size_t left = steps.size(); left > 0; --left) {
        for (const ecs::Change& change : steps[left - 1].changes) {
            if (filter.empty() ||
                passes_filter(fmt::format("{} {}", steps[left - 1].step, row_text(subject, change)),
                              filter)) {
                rows.push_back({&steps[left - 1], &change});
            }
        }
    }
    // The moment after a tick's last step belongs to the next tick.
    const auto tick_of = [](Moment after) { return after.tick.count - (after.step == 0 ? 1 : 0); };
    if (!begin_table("changes", {{"Tick", 2.4F}, {"Step", 4.4F}, {"Changed"}})) {
        return;
    }
    // Wrapped rows differ in height, so all that are shown must be laid out. A large world shows a part at a
    // time.
    constexpr int rows_at_a_time = 200;
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID("rows shown");
    const int count = static_cast<int>(rows.size());
    const int shown = std::min(storage.GetInt(key, rows_at_a_time), count);
    for (int row = 0; row < shown; ++row) {
        const auto [step, change] = rows[row];
        cell(std::to_string(step->step == "input" ? step->after.tick.count : tick_of(step->after)), ink::dim);
        cell(step->step, step->after == subject.moment() ? ink::gold : ink::dim);
        ImGui::TableNextColumn();
        ImGui::PushID(row);
        draw_change(subject, *change);
        ImGui::PopID();
    }
    if (shown < count) {
        ImGui::TableNextRow();
        ImGui::TableSetColumnIndex(2);
        if (ImGui::SmallButton(fmt::format("Show more of the other {}", count - shown).c_str())) {
            storage.SetInt(key, shown * 2);
        }
    }
    ImGui::EndTable();
}

void ChangeList::draw(Subject& subject, std::span<const StepChanges> steps) {
    filter_box(filter_, "Filter the changes: wanted -unwanted", -FLT_MIN);
    draw_changes(subject, steps, filter_);
}

std::string place_text(const ecs::Change& change) {
    return fmt::format("{}{}{}{}",
                       change.entity ? reflect::to_text(reflect::value_of(change.entity)) + " " : "",
                       change.part, change.path.empty() ? "" : ".", change.path);
}

} // namespace carom::inspect
