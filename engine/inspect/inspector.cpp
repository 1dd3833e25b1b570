#include "engine/inspect/inspector.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/inspect/widgets.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::inspect {
namespace {

using reflect::ConstValue;
using reflect::Kind;

// The rows of one component or resource.
class FieldEditor {
public:
    FieldEditor(Subject& subject, ecs::Entity entity, std::string_view part)
        : subject_(&subject), entity_(entity), part_(part) {}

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
            draw_unit(value, path);
            ImGui::TableNextColumn();
            ImGui::SetNextItemWidth(-FLT_MIN);
            draw_editor(value, path);
            draw_questions(value, path);
        }
        ImGui::PopID();
    }

    void draw_unit(ConstValue value, const std::string& path) const {
        std::string_view unit = subject_->unit_of({entity_, part_, path});
        if (unit.empty() && (value.type->kind == Kind::tick || value.type->kind == Kind::ticks)) {
            unit = value.type->kind == Kind::tick ? "at tick" : "ticks";
        }
        if (!unit.empty()) {
            ImGui::SameLine();
            text(unit, ink::dim);
            tooltip(unit);
        }
    }

    void draw_branch(const std::string& name, ConstValue value, const std::string& path) const {
        constexpr std::size_t most_elements = 512;
        const bool is_list = value.type->kind == Kind::sequence;
        const bool open = ImGui::TreeNodeEx(name.c_str());
        if (is_list) {
            ImGui::TableNextColumn();
            draw_length(value, path);
        } else {
            cell(open ? "" : reflect::to_text(value, subject_->names()), ink::dim);
        }
        draw_questions(value, path);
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
        const std::string present = reflect::to_text(value, subject_->names());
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
                draw_follow_button(ecs::Entity::from_bits(static_cast<std::uint64_t>(value.number())));
            }
            if (std::optional<std::string> wanted = typed("##value", present)) {
                set(path, std::move(*wanted));
            }
        }
    }

    [[nodiscard]] std::vector<std::string_view> options_for(const reflect::Type& type) const {
        std::vector<std::string_view> options(type.enumerators.begin(), type.enumerators.end());
        if (const reflect::Names* names = subject_->names(); type.kind == Kind::id && names != nullptr) {
            for (std::size_t index = 0; index < names->count(type.domain); ++index) {
                options.push_back(names->name_of(type.domain, index));
            }
            std::ranges::sort(options);
            options.insert(options.begin(), "none");
        }
        return options;
    }

    void draw_follow_button(ecs::Entity target) const {
        if (!subject_->world().alive(target)) {
            return;
        }
        if (ImGui::Button("Follow")) {
            subject_->select(target);
        }
        tooltip(subject_->label(target));
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
    }

    void draw_questions(ConstValue value, const std::string& path) const {
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        if (subject_->explains()) {
            if (quiet_button("why", "When it last changed, and what led to that")) {
                subject_->explain({entity_, part_, path});
            }
            ImGui::SameLine(0, 0);
        }
        if (value.type->is_scalar() && quiet_button("watch", "Plot it over time, or break when it changes")) {
            subject_->watch({entity_, part_, path});
        }
    }

    void set(std::string path, std::string value) const {
        subject_->set({entity_, part_, std::move(path)}, std::move(value));
    }

    Subject* subject_;
    ecs::Entity entity_;
    std::string part_;
};

void draw_part(Subject& subject, ecs::Entity entity, ConstValue part, bool folded) {
    const std::string name(part.type->name);
    bool kept = true;
    const bool open = ImGui::CollapsingHeader(name.c_str(), entity ? &kept : nullptr,
                                              folded ? 0 : ImGuiTreeNodeFlags_DefaultOpen);
    if (!kept) {
        subject.remove_component(entity, name);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.15F), 1});
    if (open && ImGui::BeginTable((name + " fields").c_str(), 3, ImGuiTableFlags_NoSavedSettings)) {
        ImGui::TableSetupColumn("field", ImGuiTableColumnFlags_WidthStretch, 4);
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 5);
        ImGui::TableSetupColumn("watch", ImGuiTableColumnFlags_WidthFixed,
                                ImGui::CalcTextSize(subject.explains() ? "why  watch" : "watch").x +
                                    em(0.4F));
        FieldEditor(subject, entity, name).draw_fields(part, "");
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void draw_entity_buttons(Subject& subject, ecs::Entity entity) {
    std::vector<std::string_view> absent;
    for (const ecs::ComponentInfo& component : subject.world().registry().components()) {
        if (!ecs::find_component(subject.world(), entity, component.name)) {
            absent.push_back(component.name);
        }
    }
    ImGui::SetNextItemWidth(em(11));
    if (const std::optional<std::size_t> picked = drop_down("##add", "Add a component", absent)) {
        subject.add_component(entity, std::string(absent[*picked]));
    }
    ImGui::SameLine();
    if (ImGui::Button("Destroy")) {
        subject.destroy(entity);
    }
}

} // namespace

void draw_inspector(Subject& subject, std::initializer_list<std::string_view> folded) {
    const ecs::World& world = subject.world();
    const ecs::Entity entity = subject.selected();
    text(entity ? subject.label(entity) : "The world's resources", ink::gold);
    if (entity && !world.alive(entity)) {
        paragraph("It does not exist at this moment. Move through time to find it.", ink::dim);
        return;
    }
    ImGui::SameLine();
    text(subject.editable() ? "Enter applies a value" : "It cannot be edited here", ink::dim);
    if (entity && subject.editable()) {
        draw_entity_buttons(subject, entity);
    }
    if (ImGui::BeginChild("parts")) {
        for (const ConstValue part : entity ? ecs::components(world, entity) : ecs::resources(world)) {
            draw_part(subject, entity, part, std::ranges::count(folded, part.type->name) > 0);
        }
    }
    ImGui::EndChild();
}

} // namespace carom::inspect
