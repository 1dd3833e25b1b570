// The answer to the last "why?", which stays while you move through time.
#include "game/debug/labels.hpp"
#include "game/debug/panels/cause_tree.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"

#include <ranges>

namespace carom::debug {
namespace {

void offer(DebugState& state, const char* label, std::string_view type) {
    const Occurrence* latest = nullptr;
    for (const Occurrence& it :
         std::views::reverse(up_to(state.chronicle.occurrences(), state.session().moment()))) {
        if (it.type() == type && (!state.selected || it.entities.front() == state.selected)) {
            latest = &it;
            break;
        }
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(latest == nullptr);
    if (ImGui::SmallButton(label) && latest != nullptr) {
        state.ask_why(*latest);
    }
    ImGui::EndDisabled();
}

void draw_why(DebugState& state, CauseTree& tree) {
    if (!state.chronicle.is_whole()) {
        state.reach_back({});
    }
    text(state.selected ? "The selected's last" : "The last", ink::dim);
    offer(state, "wound", event::Wounded::type);
    offer(state, "death", event::Killed::type);
    offer(state, "move", event::Moved::type);
    ImGui::Separator();
    if (!state.answer) {
        paragraph("Press \"why\" beside an event in the Timeline or the History, or beside a field in the "
                  "Inspector. "
                  "Then click any line of the answer to go to that moment.",
                  ink::dim);
        return;
    }
    if (ImGui::BeginChild("answer")) {
        tree.draw(state, {&*state.answer, 1});
    }
    ImGui::EndChild();
}

} // namespace

Panel why_panel() {
    return {"Why", Dock::right, [tree = CauseTree()](DebugState& state) mutable { draw_why(state, tree); }};
}

} // namespace carom::debug
