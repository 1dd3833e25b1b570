#include "engine/inspect/breakpoint_list.hpp"

#include "engine/inspect/widgets.hpp"
#include "engine/reflect/value.hpp"

#include <array>

namespace carom::inspect {
namespace {

// False to remove it.
bool draw_breakpoint(InspectedWorld& subject, Breakpoint& breakpoint) {
    ImGui::Checkbox("##on", &breakpoint.on);
    ImGui::SameLine();
    if (ImGui::Button("« Last time")) {
        subject.run_back({breakpoint.query});
    }
    tooltip("Run backwards to when this last happened");
    ImGui::SameLine();
    const bool removed = ImGui::Button("Remove");
    ImGui::SameLine();
    paragraph(breakpoint.query.words(), breakpoint.on ? ink::plain : ink::dim);
    return !removed;
}

void draw_examples(std::span<const BreakpointList::Example> examples) {
    for (const auto& [words, meaning] : examples) {
        text(words, ink::cyan);
        ImGui::SameLine();
        paragraph(meaning, ink::dim);
    }
}

} // namespace

void BreakpointList::draw(InspectedWorld& subject, std::span<const Example> examples) {
    if (ImGui::BeginChild("list", {ImGui::GetContentRegionAvail().x * 0.5F, 0})) {
        draw_entry(subject);
        std::vector<Breakpoint>& list = subject.breakpoints;
        for (std::size_t index = 0; index < list.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            if (!draw_breakpoint(subject, list[index])) {
                list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
            }
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
    ImGui::SameLine();
    if (ImGui::BeginChild("forms", {0, 0}, true)) {
        draw_examples(
            std::to_array<Example>({{"Part.field < 10", "as it becomes true; also <= == != >= >, and 'and'"},
                                    {"it Part.field changes", "'it' is the selected entity"}}));
        draw_examples(examples);
    }
    ImGui::EndChild();
}

void BreakpointList::draw_entry(InspectedWorld& subject) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (text_field("##query", "A condition, then Enter", words_, ImGuiInputTextFlags_EnterReturnsTrue)) {
        try {
            subject.breakpoints.push_back({Query::parse(words_, subject.vocabulary())});
            words_.clear();
            problem_.clear();
        } catch (const reflect::Error& unreadable) {
            problem_ = unreadable.what();
        }
    }
    if (!problem_.empty()) {
        paragraph(problem_, ink::bad);
    }
}

} // namespace carom::inspect
