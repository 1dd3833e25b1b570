// Each search for a foe, with its candidates and why each lost.
#include "game/debug/panels/cause_tree.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/past_list.hpp"
#include "game/debug/widgets.hpp"

namespace carom::debug {

Panel foe_finder_panel() {
    return {"FoeFinder", Dock::right, [list = PastList(), tree = CauseTree()](DebugState& state) mutable {
                list.draw(state, state.chronicle.searches(), ImGui::GetContentRegionAvail().y * 0.3F);
                if (const NoteId search = list.present(state); search != 0) {
                    why::Cause verdicts = why::account_of(state.facts(), search);
                    tree.draw(state, verdicts);
                }
            }};
}

} // namespace carom::debug
