#include "game/rules/field_limits.hpp"

#include "engine/core/geometry.hpp"
#include "engine/ecs/inspect.hpp"
#include "game/model/ids.hpp"

#include <algorithm>

namespace carom {
namespace {

bool within_limits(reflect::ConstValue value) {
    constexpr int farthest = 8192;
    constexpr int longest = 100'000'000;
    const reflect::Type& type = *value.type;
    if (&type == &reflect::type_of<Tile>() || &type == &reflect::type_of<Offset>()) {
        return std::ranges::all_of(type.fields, [&](const reflect::Field& field) {
            return std::abs(value.field(field).number()) <= farthest;
        });
    }
    switch (type.kind) {
    case reflect::Kind::tick:
        return value.number() >= 0 && value.number() <= never.count;
    case reflect::Kind::ticks:
        return value.number() >= 0 && value.number() <= longest;
    case reflect::Kind::record:
        return std::ranges::all_of(
            type.fields, [&](const reflect::Field& field) { return within_limits(value.field(field)); });
    case reflect::Kind::sequence:
        if (type.sequence.element().kind == reflect::Kind::enumeration) {
            return true;
        }
        for (std::size_t index = 0; index < value.size(); ++index) {
            if (!within_limits(value.element(index))) {
                return false;
            }
        }
        return true;
    default:
        return true;
    }
}

std::optional<std::string> first_past_limits(const std::vector<reflect::ConstValue>& values) {
    const auto found = std::ranges::find_if_not(values, within_limits);
    if (found == values.end()) {
        return std::nullopt;
    }
    return std::string(found->type->name) + " has a tile, direction or time that is out of range";
}

} // namespace

std::optional<std::string> field_out_of_limits(const ecs::World& world) {
    for (const Entity entity : ecs::entities(world)) {
        if (std::optional<std::string> fault = first_past_limits(ecs::components(world, entity))) {
            return fault;
        }
    }
    return first_past_limits(ecs::resources(world));
}

} // namespace carom
