#include "game/why/labels.hpp"

#include "engine/reflect/text.hpp"
#include "game/content/content_names.hpp"
#include "game/model/resources.hpp"

#include <fmt/format.h>

namespace carom::why {
namespace {

template <class T>
const T* as(reflect::ConstValue value) {
    return value.type == &reflect::type_of<T>() ? static_cast<const T*>(value.data) : nullptr;
}

std::string field_text(const Content& content, const reflect::Field& field, reflect::ConstValue value) {
    const std::string name(field.name);
    if (const auto* actor = as<Actor>(value)) {
        return label_of(content, *actor);
    }
    if (const auto* source = as<Source>(value)) {
        return "by " + label_of(content, *source);
    }
    if (const auto* tile = as<Tile>(value)) {
        return name + " " + label_of(*tile);
    }
    if (const auto* point = as<Point>(value)) {
        constexpr float units = units_per_tile;
        return fmt::format("{} {:.1f},{:.1f}", name, (static_cast<float>(point->x) / units) - 0.5F,
                           (static_cast<float>(point->y) / units) - 0.5F);
    }
    if (const auto* offset = as<Offset>(value)) {
        return fmt::format("{} {},{}", name, offset->x, offset->y);
    }
    if (const auto* wound = as<Wound>(value)) {
        return "took " + to_string(wound->taken());
    }
    const ContentNames names(content);
    const std::string text = reflect::to_text(value, &names);
    return text == "none" ? "" : name + " " + text;
}

} // namespace

std::string handle_of(Entity entity) {
    return reflect::to_text(reflect::value_of(entity));
}

std::string label_of(Tile tile) {
    return fmt::format("{},{}", tile.x, tile.y);
}

std::string kind_of(const ecs::World& world, Entity entity) {
    const Content& content = *world.resource<Rulebook>().content;
    if (const auto* creature = world.find<Creature>(entity)) {
        return content[creature->kind].name;
    }
    if (const auto* shot = world.find<Shot>(entity)) {
        return "shot: " + content[shot->weapon].name;
    }
    if (const auto* trap = world.find<Trap>(entity)) {
        return "trap: " + content[trap->kind].name;
    }
    if (const auto* pool = world.find<Pool>(entity)) {
        return "pool: " + content[pool->kind].name;
    }
    return world.has<Wreck>(entity) ? "wreck" : "entity";
}

std::string label_of(const Content& content, const Actor& actor) {
    return content[actor.creature].name + " " + handle_of(actor.entity);
}

std::string label_of(const Content& content, const Source& source) {
    return label_of(content, source.origin) +
           (source.creature ? " of " + content[source.creature].name : "") +
           (source.captured ? " (captured)" : "");
}

std::string label_of(const Content& content, OriginId origin) {
    return origin ? content[origin].id : "nothing";
}

std::string label_of(const Content& content, const Event& event) {
    const reflect::ConstValue value =
        std::visit([](const auto& happening) { return reflect::value_of(happening); }, event.what);
    std::string text;
    for (const reflect::Field& field : value.type->fields) {
        const std::string part = field_text(content, field, value.field(field));
        text += text.empty() || part.empty() ? part : ", " + part;
    }
    return text;
}

} // namespace carom::why
