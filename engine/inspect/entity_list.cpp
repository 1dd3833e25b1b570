#include "engine/inspect/entity_list.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/inspect/widgets.hpp"

#include <fmt/format.h>

namespace carom::inspect {

bool EntityList::draw(Subject& subject) {
    const ecs::World& world = subject.world();
    draw_filters(world.registry());
    std::vector<ecs::Entity> found = ecs::entities(world);
    std::erase_if(found, [&](ecs::Entity entity) { return !passes(subject, entity); });
    std::optional<ecs::Entity> picked;
    if (choosable(-1, "The world's resources", !subject.selected(), ink::cyan)) {
        picked.emplace();
    }
    std::vector<Column> headings{{"Entity"}};
    for (const EntityColumn& column : columns_) {
        headings.push_back({column.title, column.ems});
    }
    if (begin_table("entities", headings, -ImGui::GetTextLineHeightWithSpacing())) {
        visible_rows(found.size(), [&](int row) {
            ImGui::TableNextColumn();
            if (choosable(row, subject.label(found[row]), found[row] == subject.selected())) {
                picked = found[row];
            }
            for (const EntityColumn& column : columns_) {
                cell(column.text(world, found[row]), ink::dim);
            }
        });
        ImGui::EndTable();
    }
    text(fmt::format("{} of {}. {}", found.size(), world.size(), hint_), ink::dim);
    if (picked) {
        subject.select(*picked);
    }
    return picked.has_value();
}

void EntityList::draw_filters(const ecs::Registry& registry) {
    std::vector<std::string_view> options{"Any component"};
    for (const ecs::ComponentInfo& component : registry.components()) {
        options.push_back(component.name);
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x * 0.45F);
    search_box(search_);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (const auto picked = drop_down("##component", component_.empty() ? options[0] : component_, options)) {
        component_ = *picked == 0 ? "" : options[*picked];
    }
}

bool EntityList::passes(const Subject& subject, ecs::Entity entity) const {
    return (component_.empty() || ecs::find_component(subject.world(), entity, component_)) &&
           (search_.empty() || mentions(subject.label(entity), search_));
}

} // namespace carom::inspect
