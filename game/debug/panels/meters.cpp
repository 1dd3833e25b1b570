// Damage a turn by source, with hits, statuses and overkill apart.
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "game/model/resources.hpp"
#include "game/why/labels.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::debug {
namespace {

Fixed dealt(const Meter& meter) {
    return meter.hits + meter.statuses;
}

void draw_bar(float share, ImU32 colour) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 far{corner.x + (ImGui::GetContentRegionAvail().x * share),
                     corner.y + ImGui::GetTextLineHeight()};
    ImGui::GetWindowDrawList()->AddRectFilled(corner, far, ink::faded(colour, 70));
}

void draw_meters(DebugState& state) {
    const auto& meters = state.world().resource<Meters>();
    std::vector<Meter> rows = meters.rows;
    std::ranges::stable_sort(rows, std::greater{}, dealt);
    paragraph(fmt::format("Damage a turn since tick {}. Blue bars are the hero's side.", meters.since.count),
              ink::dim);
    if (!begin_table("meters", {{"Source"}, {"Hits", 2.4F}, {"Status", 2.8F}, {"Overkill", 3.4F}})) {
        return;
    }
    for (const Meter& meter : rows) {
        const std::string source =
            label_of(state.content(), Source{.creature = meter.creature, .origin = meter.origin});
        ImGui::TableNextColumn();
        draw_bar(static_cast<float>((dealt(meter) / dealt(rows.front())).to_double()),
                 meter.side == state.content().hero_side ? ink::cyan : ink::bad);
        text(source);
        tooltip(fmt::format("{}: {} in all", source, to_string(dealt(meter))));
        for (const Fixed total : {meter.hits, meter.statuses, meter.overkill}) {
            cell(fmt::format("{:.1f}", meters.per_turn(total, state.session().moment().tick).to_double()),
                 total > Fixed() ? ink::plain : ink::dim);
        }
    }
    ImGui::EndTable();
}

} // namespace

Panel meters_panel() {
    return {"Meters", Dock::right, draw_meters};
}

} // namespace carom::debug
