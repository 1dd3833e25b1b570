#include "engine/ecs/source_text.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/reflect/compare.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <cmath>

namespace carom::ecs {
namespace {

using reflect::ConstValue;
using reflect::Kind;

std::string real_literal(ConstValue value) {
    const auto number = std::bit_cast<double>(value.number());
    if (!std::isfinite(number)) {
        return std::isnan(number) ? "NAN" : fmt::format("{}INFINITY", number < 0 ? "-" : "");
    }
    const std::string digits = reflect::to_text(value);
    return fmt::format("{}{}{}", digits, digits.find_first_of(".e") == std::string::npos ? ".0" : "",
                       value.type->size == sizeof(float) ? "F" : "");
}

class SourceWriter {
public:
    explicit SourceWriter(const World& world) : world_(world) {}

    [[nodiscard]] bool has_named_an_entity() const { return has_named_an_entity_; }

    std::string literal(ConstValue value) {
        switch (value.type->kind) {
        case Kind::enumeration:
            return fmt::format("{}::{}", value.type->name, reflect::to_text(value));
        case Kind::fixed:
            return fmt::format("carom::Fixed::from_raw({})", value.number());
        case Kind::tick:
        case Kind::ticks:
            return fmt::format("{{{}}}", value.number());
        case Kind::id:
            return value.number() < 0 ? "{}" : fmt::format("{{{}}}", value.number());
        case Kind::entity:
            return handle(Entity::from_bits(static_cast<std::uint64_t>(value.number())));
        case Kind::real:
            return real_literal(value);
        case Kind::text:
            return fmt::format("{:?}", value.text());
        case Kind::record:
            return record(value);
        case Kind::sequence:
            return list(value);
        case Kind::boolean:
        case Kind::integer:
            break;
        }
        return reflect::to_text(value);
    }

    // With its type, even if it is not a struct.
    std::string component(ConstValue value) {
        const bool names_itself = value.type->kind == Kind::record || value.type->kind == Kind::enumeration;
        return names_itself ? literal(value) : fmt::format("{}({})", value.type->name, literal(value));
    }

private:
    std::string handle(Entity entity) {
        has_named_an_entity_ = has_named_an_entity_ || world_.alive(entity);
        return world_.alive(entity) ? source_name(entity) : "carom::ecs::Entity{}";
    }

    std::string record(ConstValue value) {
        const std::vector<reflect::Field>& fields = value.type->fields;
        // The fields of a variant all lie at its start, and one of them holds something.
        const bool is_variant = fields.size() > 1 && fields[0].offset == fields[1].offset &&
                                fields[0].type->kind == Kind::sequence;
        std::vector<std::string> parts;
        for (const reflect::Field& field : fields) {
            if (is_variant && value.field(field).size() > 0) {
                return literal(value.field(field).element(0));
            }
            parts.push_back(fmt::format("{}{}",
                                        value.type->name.empty() ? "" : fmt::format(".{} = ", field.name),
                                        literal(value.field(field))));
        }
        return fmt::format("{}{{{}}}", value.type->name, fmt::join(parts, ", "));
    }

    std::string list(ConstValue value) {
        const reflect::Elements elements(value);
        std::vector<std::string> parts(elements.size());
        for (std::size_t index = 0; index < parts.size(); ++index) {
            parts[index] = literal(elements[index]);
        }
        return fmt::format("{{{}}}", fmt::join(parts, ", "));
    }

    const World& world_;
    bool has_named_an_entity_ = false;
};

} // namespace

std::string source_name(Entity entity) {
    return fmt::format("e{}", entity.index);
}

std::string source_text(const World& world) {
    SourceWriter writer(world);
    std::string at_once;
    std::string empty_entities;
    std::string additions;
    world.each<>([&](Entity entity) {
        std::vector<std::string> parts;
        for (const ConstValue component : components(world, entity)) {
            parts.push_back(writer.component(component));
            additions += fmt::format("world.add({}, {});\n", source_name(entity), parts.back());
        }
        at_once +=
            fmt::format("const auto {} = world.spawn({});\n", source_name(entity), fmt::join(parts, ", "));
        empty_entities += fmt::format("const auto {} = world.spawn();\n", source_name(entity));
    });
    // A component may name an entity that comes after its own.
    std::string text = writer.has_named_an_entity() ? empty_entities + additions : at_once;
    const World blank(world.registry());
    for (const ConstValue resource : resources(world)) {
        if (!reflect::equal(resource, *find_resource(blank, resource.type->name))) {
            text +=
                fmt::format("world.resource<{}>() = {};\n", resource.type->name, writer.literal(resource));
        }
    }
    return text;
}

} // namespace carom::ecs
