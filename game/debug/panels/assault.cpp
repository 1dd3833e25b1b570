// Each hit through its seven steps, with its arithmetic.
#include "game/debug/labels.hpp"
#include "game/debug/panels/cause_tree.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/past_list.hpp"
#include "game/debug/why/why.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

PastRow assault_row(const DebugState& state, const Dated<AssaultTrace>& assault) {
    const int turners = assault.source.turners;
    return {.tick = assault.tick,
            .after = assault.after,
            .text = fmt::format("{} took {} from {}{}", label_of(state, assault.victim),
                                to_string(assault.breakdown.wound.taken()),
                                label_of(state, assault.source.origin),
                                turners > 0 ? fmt::format(", turned by {}", turners) : ""),
            .entities = {assault.victim.entity, assault.source.owner},
            .colour = assault.fatal ? ink::bad : ink::plain,
            .has_why = report_of(state.chronicle, assault) != nullptr};
}

class Assaults {
public:
    void operator()(DebugState& state) {
        const std::vector<Dated<AssaultTrace>>& all = state.chronicle.assaults();
        ImGui::Checkbox("Only by or on the selected", &only_selected_);
        const PastList::Clicks clicks = list_.draw(
            state, all.size(), [&](std::size_t index) { return assault_row(state, all[index]); },
            {.entity = only_selected_ ? std::optional(state.selected) : std::nullopt},
            ImGui::GetContentRegionAvail().y * 0.3F);
        if (clicks.why) {
            state.ask_why(*report_of(state.chronicle, all[*clicks.why]));
        }
        ImGui::Separator();
        const std::optional<std::size_t> chosen = list_.chosen(state.session().moment());
        if (!chosen) {
            return;
        }
        if (const std::pair key(state.chronicle.edition(), *chosen); std::exchange(shown_, key) != key) {
            steps_ = steps_of(state, all[*chosen]);
        }
        if (ImGui::BeginChild("steps")) {
            tree_.draw(state, steps_.parts);
        }
        ImGui::EndChild();
    }

private:
    PastList list_;
    CauseTree tree_;
    Cause steps_;
    std::pair<std::uint64_t, std::size_t> shown_; // the chronicle's edition, and the hit
    bool only_selected_ = false;
};

} // namespace

Panel assault_panel() {
    return {"Assault", Dock::right, Assaults{}};
}

} // namespace carom::debug
