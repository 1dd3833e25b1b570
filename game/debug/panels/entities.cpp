// Every entity, searched by name and filtered by component.
#include "engine/ecs/inspect.hpp"
#include "game/debug/labels.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

constexpr std::string_view any_component = "Any component";

class EntityList {
public:
    void operator()(DebugState& state) {
        draw_filters(state.world().registry());
        std::vector<Entity> found = ecs::entities(state.world());
        std::erase_if(found, [&](Entity entity) { return !passes(state, entity); });
        if (choosable(-1, "The world's resources", !state.selected, ink::cyan)) {
            inspect(state, {});
        }
        if (begin_table("entities", {{"Entity"}, {"Tile", 3.2F}, {"Hull", 3.2F}},
                        -ImGui::GetTextLineHeightWithSpacing())) {
            visible_rows(found.size(), [&](int row) { draw_row(state, row, found[row]); });
            ImGui::EndTable();
        }
        text(fmt::format("{} of {}. Or click one in the arena.", found.size(), state.world().size()),
             ink::dim);
    }

private:
    static void inspect(DebugState& state, Entity entity) {
        state.selected = entity;
        state.panel_to_show = "Inspector";
    }

    static void draw_row(DebugState& state, int row, Entity entity) {
        ImGui::TableNextColumn();
        if (choosable(row, label_of(state, entity), entity == state.selected)) {
            inspect(state, entity);
        }
        const std::optional<Tile> tile = tile_of(state.world(), entity);
        const auto* health = state.world().find<Health>(entity);
        cell(tile ? label_of(*tile) : "", ink::dim);
        cell(health != nullptr ? to_string(health->hull) : "", ink::dim);
    }

    void draw_filters(const ecs::Registry& registry) {
        std::vector<std::string_view> options{any_component};
        for (const ecs::ComponentInfo& component : registry.components()) {
            options.push_back(component.name);
        }
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x * 0.45F);
        search_box(search_);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        if (const std::optional<std::size_t> picked = drop_down("##component", component_, options)) {
            component_ = options[*picked];
        }
    }

    [[nodiscard]] bool passes(const DebugState& state, Entity entity) const {
        return (component_ == any_component || ecs::find_component(state.world(), entity, component_)) &&
               (search_.empty() || mentions(label_of(state, entity), search_));
    }

    std::string search_;
    std::string_view component_ = any_component;
};

} // namespace

Panel entities_panel() {
    return {"Entities", Dock::left, EntityList{}};
}

} // namespace carom::debug
