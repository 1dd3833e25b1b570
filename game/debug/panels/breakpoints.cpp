// Conditions to stop at, forwards or backwards.
#include "engine/data/problems.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "game/model/resources.hpp"
#include "game/scenario/event_types.hpp"

#include <imgui_stdlib.h>

namespace carom::debug {
namespace {

void draw_forms() {
    constexpr std::array<std::array<const char*, 2>, 6> forms{{
        {"Health.hull < 10", "as it becomes true of anyone; also <= == != >= >"},
        {"it Body.tile changes", "it is the selected; also hero, lantern or 12v1"},
        {"Mind.state == fleeing and Creature.kind == orc", "both, of one entity"},
        {"Purse.amounts[1] > 30", "a resource"},
        {"kill", "an event"},
        {"hero damage", "an event that involves the hero"},
    }};
    for (const auto& [form, meaning] : forms) {
        paragraph(form, ink::cyan);
        ImGui::Indent(em(1));
        paragraph(meaning, ink::dim);
        ImGui::Unindent(em(1));
    }
}

// False to remove it.
bool draw_breakpoint(DebugState& state, Breakpoint& breakpoint) {
    ImGui::Checkbox("##on", &breakpoint.on);
    ImGui::SameLine();
    if (ImGui::Button("« Last time")) {
        state.run_back({breakpoint.condition});
    }
    tooltip("Run backwards to when this last happened");
    ImGui::SameLine();
    const bool removed = ImGui::Button("Remove");
    ImGui::SameLine();
    paragraph(breakpoint.condition.words(), breakpoint.on ? ink::plain : ink::dim);
    return !removed;
}

class BreakpointList {
public:
    void operator()(DebugState& state) {
        if (!state.session().records()) {
            paragraph("This game is not recorded, so it cannot be taken back to a breakpoint.", ink::dim);
            return;
        }
        if (ImGui::BeginChild("list", {ImGui::GetContentRegionAvail().x * 0.6F, 0})) {
            draw_entry(state);
            std::vector<Breakpoint>& list = state.breakpoints.list;
            for (std::size_t index = 0; index < list.size(); ++index) {
                ImGui::PushID(static_cast<int>(index));
                if (!draw_breakpoint(state, list[index])) {
                    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
                }
                ImGui::PopID();
            }
        }
        ImGui::EndChild();
        ImGui::SameLine();
        if (ImGui::BeginChild("forms", {0, 0}, true)) {
            draw_forms();
        }
        ImGui::EndChild();
    }

private:
    void draw_entry(DebugState& state) {
        ImGui::SetNextItemWidth(-em(9.5F));
        if (ImGui::InputTextWithHint("##condition", "A condition, then Enter", &words_,
                                     ImGuiInputTextFlags_EnterReturnsTrue) &&
            add(state, words_)) {
            words_.clear();
        }
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        auto types = event_types;
        std::ranges::sort(types);
        if (const std::optional<std::size_t> picked = drop_down("##event", "Or an event", types)) {
            add(state, types[*picked]);
        }
        if (!problem_.empty()) {
            paragraph(problem_, ink::bad);
        }
    }

    bool add(DebugState& state, std::string_view words) {
        const auto& party = state.world().resource<Party>();
        try {
            const ActorNames cast{{"hero", party.hero}, {"lantern", party.lantern}, {"it", state.selected}};
            state.breakpoints.list.push_back({BreakCondition::parse(words, state.names(), cast)});
            problem_.clear();
        } catch (const data::BadInput& unreadable) {
            problem_ = unreadable.what();
        }
        return problem_.empty();
    }

    std::string words_;
    std::string problem_;
};

} // namespace

Panel breakpoints_panel() {
    return {"Breakpoints", Dock::bottom, BreakpointList{}};
}

} // namespace carom::debug
