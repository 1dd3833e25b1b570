#include "engine/inspect/entity_list.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/inspect/query.hpp"
#include "engine/inspect/widgets.hpp"

#include <fmt/format.h>

namespace carom::inspect {

bool EntityList::draw(Subject& subject) {
    const ecs::World& world = subject.world();
    draw_filters(world.registry());
    std::vector<ecs::Entity> found;
    try {
        found = found_in(subject);
    } catch (const reflect::Error& unreadable) {
        paragraph(unreadable.what(), ink::bad);
    }
    matches_ = search_.empty() ? std::vector<ecs::Entity>() : found;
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
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x * 0.68F);
    text_field("##search", "A name, or Part.field < 10 and ...", search_);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (const auto picked = drop_down("##component", component_.empty() ? options[0] : component_, options)) {
        component_ = *picked == 0 ? "" : options[*picked];
    }
}

// A search with a field in it is a query.
std::vector<ecs::Entity> EntityList::found_in(const Subject& subject) const {
    const ecs::World& world = subject.world();
    std::optional<Query::Readings> readings;
    if (search_.find('.') != std::string::npos) {
        readings = Query::parse(search_, {world.registry(), subject.names(), {{"it", subject.selected()}}})
                       .read(world, subject.names());
    }
    std::vector<ecs::Entity> found = ecs::entities(world);
    std::erase_if(found, [&](ecs::Entity entity) {
        const bool sought = readings ? readings->contains(entity) && readings->at(entity).holds
                                     : search_.empty() || mentions(subject.label(entity), search_);
        return !sought || (!component_.empty() && !ecs::find_component(world, entity, component_));
    });
    return found;
}

} // namespace carom::inspect
