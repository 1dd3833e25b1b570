#include "game/sim/edit.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/reflect/text.hpp"
#include "game/content/content_names.hpp"
#include "game/levels/run_invariants.hpp"
#include "game/model/machine.hpp"
#include "game/model/resources.hpp"
#include "game/rules/intents.hpp"
#include "game/rules/world_setup.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

reflect::Value edited_part(ecs::World& world, const EditInput& edit) {
    const std::optional<reflect::Value> part = edit.entity
                                                   ? ecs::find_component(world, edit.entity, edit.component)
                                                   : ecs::find_resource(world, edit.component);
    if (!part) {
        throw reflect::Error(fmt::format(
            "{} '{}'", edit.entity ? "it has no component" : "no resource is called", edit.component));
    }
    if (part->type == &reflect::type_of<Clock>()) {
        throw reflect::Error("the clock moves only by ticks, because every input is stamped with it");
    }
    return *part;
}

// A null id is seldom legal, and a part that is added must be legal before its fields can be edited.
void give_first_ids(reflect::Value value, const reflect::Names& names) {
    if (value.type->kind == reflect::Kind::id && names.count(value.type->domain) > 0) {
        value.set_number(0);
    }
    for (const reflect::Field& field : value.type->fields) {
        give_first_ids(value.field(field), names);
    }
}

void set_field(reflect::Value part, const EditInput& edit, const reflect::Names& names) {
    constexpr std::string_view length = ".size";
    if (!edit.path.ends_with(length)) {
        reflect::set(part, edit.path, edit.value, &names);
        return;
    }
    const reflect::Value list = part.at(edit.path.substr(0, edit.path.size() - length.size()));
    if (list.type->kind != reflect::Kind::sequence) {
        throw reflect::Error("only a list has a size");
    }
    const std::size_t before = list.size();
    reflect::set(part, edit.path, edit.value, &names);
    for (std::size_t index = before; index < list.size(); ++index) {
        give_first_ids(list.element(index), names);
    }
}

void carry_out_edit(ecs::World& world, const EditInput& edit) {
    if ((edit.entity || edit.kind != EditKind::set) && !world.alive(edit.entity)) {
        throw reflect::Error(
            fmt::format("entity {} is not alive", reflect::to_text(reflect::value_of(edit.entity))));
    }
    const ContentNames names(*world.resource<Rulebook>().content);
    switch (edit.kind) {
    case EditKind::set:
        set_field(edited_part(world, edit), edit, names);
        break;
    case EditKind::add:
        if (ecs::find_component(world, edit.entity, edit.component)) {
            throw reflect::Error(fmt::format("it has {} already", edit.component));
        }
        give_first_ids(ecs::add_component(world, edit.entity, edit.component), names);
        break;
    case EditKind::remove:
        ecs::remove_component(world, edit.entity, edited_part(world, edit).type->name);
        break;
    case EditKind::destroy:
        world.destroy(edit.entity);
        break;
    }
}

} // namespace

std::optional<Refusal> apply_edit(ecs::World& world, const EditInput& edit) {
    ecs::World trial = world;
    try {
        carry_out_edit(trial, edit);
    } catch (const reflect::Error& error) {
        return Refusal{error.what()};
    }
    if (std::optional<std::string> fault = unsound_with_run(trial)) {
        return Refusal{std::move(*fault)};
    }
    rebuild_indexes(trial);
    world = trial;
    return std::nullopt;
}

std::optional<Refusal> apply_edit_within_tick(ecs::World& world, const EditInput& edit) {
    const std::vector<Entity>& shards = world.resource<SmashedPanes>().shards;
    const bool in_use = edit.entity ? std::ranges::count(shards, edit.entity) > 0
                                    : edit.component == reflect::type_of<HeroTurn>().name ||
                                          edit.component == reflect::type_of<SmashedPanes>().name;
    if (in_use) {
        return Refusal{"this tick is still working on that: finish it first"};
    }
    // A smashed pane lingers until the `death` step and breaks the invariants meanwhile, so the edit is
    // judged in a world without it.
    ecs::World judged = world;
    for (const Entity pane : shards) {
        judged.destroy(pane);
    }
    judged.resource<SmashedPanes>().shards.clear();
    if (std::optional<Refusal> refusal = apply_edit(judged, edit)) {
        return refusal;
    }
    if (const HeroTurn& turn = judged.resource<HeroTurn>(); turn.pending) {
        if (const std::optional<Refusal> refusal = refusal_of(judged, turn.intent)) {
            return Refusal{"the hero's action is waiting, and would fail: " + refusal->reason};
        }
    }
    carry_out_edit(world, edit);
    world.resource<Occupancy>() = judged.resource<Occupancy>();
    world.resource<FlowField>() = {};
    return std::nullopt;
}

} // namespace carom
