// Each search for a foe, with its candidates and why each lost.
#include "game/debug/labels.hpp"
#include "game/debug/panels/cause_tree.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/past_list.hpp"
#include "game/debug/why/why.hpp"

namespace carom::debug {
namespace {

PastRow search_row(const DebugState& state, const Search& search) {
    const auto found =
        std::ranges::find(search.candidates, Verdict::chosen, &SearchTrace::Candidate::verdict);
    const bool has_foe = found != search.candidates.end();
    return {.tick = search.tick,
            .after = search.after,
            .text = label_of(state, search.attacker) + " found " +
                    (has_foe ? label_of(state, found->who) : "nobody"),
            .entities = {search.attacker.entity},
            .colour = has_foe ? ink::good : ink::dim,
            .has_why = false};
}

class Searches {
public:
    void operator()(DebugState& state) {
        const std::vector<Search>& all = state.chronicle.searches();
        ImGui::Checkbox("Only the selected", &only_selected_);
        tooltip(
            "An idle weapon searches on every tick. A fruitless search is listed when its verdicts change.");
        list_.draw(
            state, all.size(), [&](std::size_t index) { return search_row(state, all[index]); },
            {.entity = only_selected_ ? std::optional(state.selected) : std::nullopt},
            ImGui::GetContentRegionAvail().y * 0.3F);
        ImGui::Separator();
        const std::optional<std::size_t> chosen = list_.chosen(state.session().moment());
        if (!chosen) {
            return;
        }
        if (const std::tuple key(state.chronicle.edition(), *chosen, all[*chosen].repeated_until);
            std::exchange(shown_, key) != key) {
            verdicts_ = verdicts_of(state, all[*chosen]);
        }
        if (ImGui::BeginChild("verdicts")) {
            tree_.draw(state, {&verdicts_, 1});
        }
        ImGui::EndChild();
    }

private:
    PastList list_;
    CauseTree tree_;
    Cause verdicts_;
    std::tuple<std::uint64_t, std::size_t, Tick>
        shown_; // the chronicle's edition, the search and its last repeat
    bool only_selected_ = false;
};

} // namespace

Panel foe_finder_panel() {
    return {"FoeFinder", Dock::right, Searches{}};
}

} // namespace carom::debug
