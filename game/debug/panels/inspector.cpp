// The fields of the selected entity, or of the resources. It knows no component: it walks their field lists.
#include "engine/ecs/inspect.hpp"
#include "engine/reflect/text.hpp"
#include "game/debug/labels.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::debug {
namespace {

using reflect::ConstValue;
using reflect::Kind;

// The rows of one component or resource.
class FieldEditor {
public:
    FieldEditor(DebugState& state, std::string_view part) : state_(&state), part_(part) {}

    void draw_fields(ConstValue record, const std::string& path) const {
        for (const reflect::Field& field : record.type->fields) {
            const std::string name(field.name);
            draw(name, record.field(field), path.empty() ? name : path + "." + name);
        }
    }

private:
    void draw(const std::string& name, ConstValue value, const std::string& path) const {
        ImGui::PushID(name.c_str());
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        if (value.type->kind == Kind::record || value.type->kind == Kind::sequence) {
            draw_branch(name, value, path);
        } else {
            text(name);
            ImGui::TableNextColumn();
            ImGui::SetNextItemWidth(-FLT_MIN);
            draw_editor(value, path);
            ImGui::TableNextColumn();
            draw_watch_button(value, path);
        }
        ImGui::PopID();
    }

    void draw_branch(const std::string& name, ConstValue value, const std::string& path) const {
        constexpr std::size_t most_elements = 512;
        const bool is_list = value.type->kind == Kind::sequence;
        const bool open = ImGui::TreeNodeEx(name.c_str());
        if (is_list) {
            ImGui::TableNextColumn();
            draw_length(value, path);
        } else {
            cell(open ? "" : reflect::to_text(value, &state_->names()), ink::dim);
        }
        ImGui::TableNextColumn();
        if (!open) {
            return;
        }
        draw_fields(value, path);
        for (std::size_t index = 0; is_list && index < std::min(value.size(), most_elements); ++index) {
            draw(std::to_string(index), value.element(index), fmt::format("{}[{}]", path, index));
        }
        ImGui::TreePop();
    }

    void draw_length(ConstValue list, const std::string& path) const {
        const reflect::Sequence& limits = list.type->sequence;
        const auto resize = [&](const char* label, bool allowed, std::size_t size) {
            ImGui::SameLine();
            ImGui::BeginDisabled(!allowed);
            if (ImGui::Button(label, {ImGui::GetFrameHeight(), 0})) {
                set(path + ".size", std::to_string(size));
            }
            ImGui::EndDisabled();
        };
        text(fmt::format("list of {}", list.size()), ink::dim);
        resize("-", list.size() > limits.fewest, list.size() - 1);
        resize("+", list.size() < limits.most, list.size() + 1);
    }

    void draw_editor(ConstValue value, const std::string& path) const {
        const std::string present = reflect::to_text(value, &state_->names());
        if (value.type->kind == Kind::boolean) {
            bool on = value.number() != 0;
            if (ImGui::Checkbox("##value", &on)) {
                set(path, on ? "true" : "false");
            }
        } else if (const std::vector<std::string_view> options = options_for(*value.type); !options.empty()) {
            if (const std::optional<std::size_t> picked = drop_down("##value", present, options)) {
                set(path, std::string(options[*picked]));
            }
        } else {
            if (value.type->kind == Kind::entity) {
                draw_follow_button(Entity::from_bits(static_cast<std::uint64_t>(value.number())));
            }
            if (std::optional<std::string> wanted = typed("##value", present)) {
                set(path, std::move(*wanted));
            }
        }
    }

    [[nodiscard]] std::vector<std::string_view> options_for(const reflect::Type& type) const {
        std::vector<std::string_view> options(type.enumerators.begin(), type.enumerators.end());
        if (type.kind == Kind::id) {
            const std::span<const std::string_view> ids = state_->names().ids(type.domain);
            options.assign(ids.begin(), ids.end());
            std::ranges::sort(options);
            options.insert(options.begin(), "none");
        }
        return options;
    }

    void draw_follow_button(Entity target) const {
        if (!state_->world().alive(target)) {
            return;
        }
        if (ImGui::Button("Follow")) {
            state_->later([state = state_, target](Controls&) {
                state->selected = target;
                return std::nullopt;
            });
        }
        tooltip(label_of(*state_, target));
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
    }

    void draw_watch_button(ConstValue value, const std::string& path) const {
        if (!value.type->is_scalar()) {
            return;
        }
        ImGui::PushStyleColor(ImGuiCol_Button, 0);
        ImGui::PushStyleColor(ImGuiCol_Text, ink::dim);
        if (ImGui::Button("watch")) {
            state_->traced_past.watch({.entity = state_->selected, .part = part_, .path = path});
            state_->panel_to_show = "Watches";
        }
        ImGui::PopStyleColor(2);
        tooltip("Plot it over time, or break when it changes");
    }

    void set(std::string path, std::string value) const {
        state_->submit(EditInput{EditKind::set, state_->selected, part_, std::move(path), std::move(value)});
    }

    DebugState* state_;
    std::string part_;
};

void draw_part(DebugState& state, ConstValue part) {
    const std::string name(part.type->name);
    bool kept = true;
    const bool open =
        ImGui::CollapsingHeader(name.c_str(), state.selected ? &kept : nullptr,
                                state.selected || name != "Map" ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    if (!kept) {
        state.submit(EditInput{.kind = EditKind::remove, .entity = state.selected, .component = name});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.15F), 1});
    if (open && ImGui::BeginTable((name + " fields").c_str(), 3, ImGuiTableFlags_NoSavedSettings)) {
        ImGui::TableSetupColumn("field", ImGuiTableColumnFlags_WidthStretch, 4);
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 5);
        ImGui::TableSetupColumn("watch", ImGuiTableColumnFlags_WidthFixed, em(2.9F));
        FieldEditor(state, name).draw_fields(part, "");
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void draw_entity_buttons(DebugState& state) {
    std::vector<std::string_view> absent;
    for (const ecs::ComponentInfo& component : state.world().registry().components()) {
        if (!ecs::find_component(state.world(), state.selected, component.name)) {
            absent.push_back(component.name);
        }
    }
    ImGui::SetNextItemWidth(em(10));
    if (const std::optional<std::size_t> picked = drop_down("##add", "Add a component", absent)) {
        state.submit(EditInput{
            .kind = EditKind::add, .entity = state.selected, .component = std::string(absent[*picked])});
    }
    ImGui::SameLine();
    if (ImGui::Button("Destroy")) {
        state.submit(EditInput{.kind = EditKind::destroy, .entity = state.selected});
    }
}

void draw_inspector(DebugState& state) {
    const ecs::World& world = state.world();
    text(state.selected ? label_of(state, state.selected) : "The world's resources", ink::gold);
    if (state.selected && !world.alive(state.selected)) {
        paragraph("It does not exist at this moment. Move through time to find it.", ink::dim);
        return;
    }
    ImGui::SameLine();
    text("Enter applies a value", ink::dim);
    if (state.selected) {
        draw_entity_buttons(state);
    }
    if (ImGui::BeginChild("parts")) {
        for (const ConstValue part :
             state.selected ? ecs::components(world, state.selected) : ecs::resources(world)) {
            draw_part(state, part);
        }
    }
    ImGui::EndChild();
}

} // namespace

Panel inspector_panel() {
    return {"Inspector", Dock::right, draw_inspector};
}

} // namespace carom::debug
