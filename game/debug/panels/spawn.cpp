// Chooses a creature, trap or pool for clicks in the arena to place.
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "game/english/describe.hpp"
#include "game/why/labels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::debug {
namespace {

class Palette {
public:
    void operator()(DebugState& state) {
        ImGui::SetNextItemWidth(-FLT_MIN);
        search_box(search_);
        if (begin_table("palette", {{"Name"}, {"Kind", 5}}, -ImGui::GetTextLineHeightWithSpacing())) {
            draw_rows(state, state.content().creatures, &PlaceInput::creature);
            draw_rows(state, state.content().traps, &PlaceInput::trap);
            draw_rows(state, state.content().pools, &PlaceInput::pool);
            ImGui::EndTable();
        }
        const bool placing = state.tool == Tool::place;
        text(placing ? "Now click tiles in the arena." : "Choose something to place.",
             placing ? ink::gold : ink::dim);
    }

private:
    template <class Definition>
    void draw_rows(DebugState& state, const Table<Definition>& table,
                   Id<Definition> PlaceInput::* slot) const {
        ImGui::PushID(&table);
        for (const Definition& entry : table) {
            if (!mentions(entry.name + " " + entry.id, search_)) {
                continue;
            }
            const Id<Definition> id = table.id_of(entry);
            const bool chosen = state.tool == Tool::place && state.brush.*slot == id;
            ImGui::TableNextColumn();
            if (choosable(id.index, entry.name, chosen)) {
                state.brush = {};
                state.brush.*slot = id;
                state.tool = chosen ? Tool::inspect : Tool::place;
            }
            if (ImGui::IsItemHovered()) {
                tooltip(fmt::format("{}\n{}", entry.id, fmt::join(describe(state.content(), id), "\n")));
            }
            cell(Definition::domain, ink::dim);
        }
        ImGui::PopID();
    }

    std::string search_;
};

} // namespace

Panel spawn_panel() {
    return {"Spawn", Dock::right, Palette{}};
}

} // namespace carom::debug
