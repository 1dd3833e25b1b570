// All that the selected entity has done and suffered, from the start of the arena.
#include "game/debug/labels.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/past_list.hpp"

namespace carom::debug {
namespace {

class History {
public:
    void operator()(DebugState& state) {
        if (!state.selected) {
            paragraph("Select an entity, in the arena or in Entities, to see its whole history.", ink::dim);
            return;
        }
        if (!state.chronicle.is_whole()) {
            state.reach_back({});
        }
        filter_box(words_, em(14));
        ImGui::SameLine();
        text(label_of(state, state.selected), ink::gold);
        draw_occurrences(state, list_, {words_, state.selected});
    }

private:
    PastList list_;
    std::string words_;
};

} // namespace

Panel history_panel() {
    return {"History", Dock::bottom, History{}};
}

} // namespace carom::debug
