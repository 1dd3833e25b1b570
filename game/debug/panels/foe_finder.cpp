// Each search for a foe, with its candidates and why each lost.
#include "game/debug/labels.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/trace_list.hpp"
#include "game/debug/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace carom::debug {
namespace {

std::string_view reason_for(Verdict verdict) {
    switch (verdict) {
    case Verdict::chosen:
        return "chosen";
    case Verdict::not_an_enemy:
        return "not an enemy";
    case Verdict::hidden:
        return "hidden";
    case Verdict::not_the_quarry:
        return "not the AI's target";
    case Verdict::no_clear_line:
        return "no clear line";
    case Verdict::rejected:
        return "rejected";
    case Verdict::outranked:
        break;
    }
    return "another ranks higher";
}

bool same_outcome(const SearchTrace& a, const SearchTrace& b) {
    return !a.foe && !b.foe &&
           std::ranges::equal(a.candidates, b.candidates, [](const auto& x, const auto& y) {
               return x.who.entity == y.who.entity && x.verdict == y.verdict;
           });
}

void draw_search(DebugState& state, const SearchTrace& search) {
    const WeaponDef& weapon = state.content()[search.weapon];
    text(fmt::format("{} at {}", label_of(state, search.attacker), label_of(search.attacker.tile)),
         ink::gold);
    paragraph(fmt::format("{}: range {}, hooks {}", weapon.name, to_string(weapon.range),
                          fmt::join(search.hooks, ", ")));
    if (search.foe) {
        text(fmt::format("It aims {} ({},{}).", reflect::name_of(nearest_direction(search.aim)), search.aim.x,
                         search.aim.y));
    }
    if (search.candidates.empty()) {
        text("Nobody was in range.", ink::dim);
    } else if (begin_table("candidates", {{"Candidate"}, {"Away", 2.6F}, {"Verdict"}})) {
        visible_rows(search.candidates.size(), [&](int row) {
            const auto& [who, verdict, reason] = search.candidates[row];
            ImGui::TableNextColumn();
            if (choosable(row, label_of(state, who), who.entity == state.selected)) {
                state.selected = who.entity;
            }
            cell(fmt::format("{:.1f}", std::sqrt(length_squared(who.tile - search.attacker.tile))), ink::dim);
            const ImU32 rejected = verdict == Verdict::not_an_enemy ? ink::dim : ink::orange;
            cell(reason.empty() ? reason_for(verdict) : reason,
                 verdict == Verdict::chosen ? ink::good : rejected);
        });
        ImGui::EndTable();
    }
}

class Searches {
public:
    void operator()(DebugState& state) {
        ImGui::Checkbox("Only the selected", &only_selected_);
        ImGui::SameLine();
        ImGui::Checkbox("Repeats", &repeats_);
        tooltip("An idle weapon searches on every tick. Without this, a fruitless search is listed only when "
                "its verdicts change.");
        const SearchTrace* chosen = list_.draw(
            listed(state), {{"Tick", 2.8F}, {"Attacker"}, {"Found"}}, [&](const SearchTrace& search) {
                cell(label_of(state, search.attacker));
                cell(search.foe ? label_of(state, search.foe) : "nobody", search.foe ? ink::good : ink::dim);
            });
        if (chosen != nullptr) {
            draw_search(state, *chosen);
        } else {
            paragraph("No weapon has looked for a foe in the last turns.", ink::dim);
        }
    }

private:
    [[nodiscard]] std::vector<const SearchTrace*> listed(const DebugState& state) const {
        std::vector<const SearchTrace*> searches;
        std::map<Entity, const SearchTrace*> latest;
        for (const SearchTrace& search : state.traced_past.trace().searches) {
            const SearchTrace* previous = std::exchange(latest[search.attacker.entity], &search);
            const bool repeated = previous != nullptr && same_outcome(*previous, search);
            if ((repeats_ || !repeated) && (!only_selected_ || search.attacker.entity == state.selected)) {
                searches.push_back(&search);
            }
        }
        std::ranges::reverse(searches);
        return searches;
    }

    TraceList list_;
    bool only_selected_ = false;
    bool repeats_ = false;
};

} // namespace

Panel foe_finder_panel() {
    return {"FoeFinder", Dock::right, Searches{}};
}

} // namespace carom::debug
