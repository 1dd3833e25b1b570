#include "game/history/archive.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/ecs/layout.hpp"
#include "engine/reflect/text.hpp"
#include "game/content/content_names.hpp"
#include "game/levels/run_invariants.hpp"
#include "game/rules/world_setup.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace carom {
namespace {

using Json = nlohmann::json;
using reflect::ConstValue;
using reflect::Error;
using reflect::Kind;
using reflect::Names;
using reflect::Value;

void require(bool holds, const char* cause) {
    if (!holds) {
        throw Error(cause);
    }
}

void require_within_limit(std::string_view text) {
    const auto values = std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; });
    if (static_cast<std::size_t>(values) > most_archived_values) {
        throw Error(fmt::format("it has more than {} values", most_archived_values));
    }
}

// JSON cannot hold every byte, and a PNG or a folder's name may have any.
Json encode_text(const std::string& text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return text;
    }
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned char byte : text) {
        hex += {digits[byte / 16], digits[byte % 16]};
    }
    return Json::object({{"hex", hex}});
}

std::string decode_text(const Json& json) {
    if (json.is_string()) {
        return json.get<std::string>();
    }
    require(json.contains("hex") && json["hex"].is_string(), "expected text");
    const auto& hex = json["hex"].get_ref<const std::string&>();
    require(hex.size() % 2 == 0, "expected pairs of hexadecimal digits");
    std::string text;
    for (const char* pair = hex.data(); pair != hex.data() + hex.size(); pair += 2) {
        unsigned char byte = 0;
        require(std::from_chars(pair, pair + 2, byte, 16).ptr == pair + 2, "expected hexadecimal digits");
        text += static_cast<char>(byte);
    }
    return text;
}

// Whatever a JSON number might round is written as text.
bool is_plain_number(const reflect::Type& type) {
    return type.kind == Kind::tick || type.kind == Kind::ticks ||
           (type.kind == Kind::integer && type.size <= sizeof(std::int32_t));
}

Json encode(ConstValue value, const Names* names) {
    const reflect::Type& type = *value.type;
    if (type.kind == Kind::record) {
        Json object = Json::object();
        for (const reflect::Field& field : type.fields) {
            object[std::string(field.name)] = encode(value.field(field), names);
        }
        return object;
    }
    if (type.kind == Kind::sequence) {
        Json array = Json::array();
        for (std::size_t index = 0; index < value.size(); ++index) {
            array.push_back(encode(value.element(index), names));
        }
        return array;
    }
    if (type.kind == Kind::text) {
        return encode_text(value.text());
    }
    if (type.kind == Kind::boolean) {
        return value.number() != 0;
    }
    if (type.kind == Kind::id && value.number() < 0) {
        return nullptr;
    }
    return is_plain_number(type) ? Json(value.number()) : Json(reflect::to_text(value, names));
}

void decode_scalar(const Json& json, Value value, const Names* names) {
    if (json.is_null() && value.type->kind == Kind::id) {
        value.set_number(-1);
        return;
    }
    require(json.is_primitive(), "expected a single value");
    reflect::from_text(value, json.is_string() ? json.get<std::string>() : json.dump(), names);
}

// Adds `place` to the path in any error.
template <class Read>
void read_part(std::string_view place, Read read) {
    try {
        read();
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", place, error.what()));
    }
}

template <class Read>
void each_member(const Json& json, Read read) {
    require(json.is_object(), "expected named fields");
    for (auto member = json.begin(); member != json.end(); ++member) {
        read_part(member.key(), [&] { read(member.key(), member.value()); });
    }
}

void decode(const Json& json, Value value, const Names* names) {
    const reflect::Type& type = *value.type;
    if (type.kind == Kind::record) {
        each_member(json, [&](const std::string& name, const Json& member) {
            const auto field = std::ranges::find(type.fields, name, &reflect::Field::name);
            require(field != type.fields.end(), "this version has no such field");
            decode(member, value.field(*field), names);
        });
    } else if (type.kind == Kind::sequence) {
        require(json.is_array(), "expected a list");
        value.edit_list([&](Value list) {
            list.resize(json.size());
            for (std::size_t index = 0; index < json.size(); ++index) {
                decode(json[index], list.element(index), names);
            }
        });
    } else if (type.kind == Kind::text) {
        value.text() = decode_text(json);
    } else {
        decode_scalar(json, value, names);
    }
}

const Json& member_of(const Json& json, std::string_view name) {
    const auto found = json.find(name);
    if (found == json.end()) {
        throw Error(fmt::format("'{}' is missing", name));
    }
    return *found;
}

Json encode_parts(const std::vector<ConstValue>& parts, const Names& names) {
    Json object = Json::object();
    for (const ConstValue part : parts) {
        object[std::string(part.type->name)] = encode(part, &names);
    }
    return object;
}

void decode_entities(const Json& json, ecs::World& world, const Names& names) {
    require(json.size() == world.size(), "the entities are not those of the layout");
    each_member(json, [&](const std::string& handle, const Json& components) {
        Entity entity;
        reflect::from_text(reflect::value_of(entity), handle);
        each_member(components, [&](const std::string& name, const Json& fields) {
            const std::optional<Value> component = ecs::find_component(world, entity, name);
            require(component.has_value(), "the layout has no such component here");
            decode(fields, *component, &names);
        });
    });
}

void decode_resources(const Json& json, ecs::World& world, const Names& names) {
    each_member(json, [&](const std::string& name, const Json& fields) {
        const std::optional<Value> resource = ecs::find_resource(world, name);
        require(resource.has_value(), "this version has no such resource");
        decode(fields, *resource, &names);
    });
}

} // namespace

std::string to_archive(ConstValue value) {
    std::string text = encode(value, nullptr).dump();
    require_within_limit(text);
    return text;
}

Json parse_archive(std::string_view text) {
    require_within_limit(text);
    Json json = Json::parse(text, nullptr, false);
    require(json.is_object(), "it is not a JSON object");
    return json;
}

struct Archive::Tree {
    Json root;
};

Archive::Archive(std::string_view text) : tree_(std::make_unique<Tree>(Tree{parse_archive(text)})) {}

Archive::~Archive() = default;

void Archive::read(Value value) const {
    decode(tree_->root, value, nullptr);
}

void Archive::read(std::string_view member, Value value) const {
    const Json& json = member_of(tree_->root, member);
    read_part(member, [&] { decode(json, value, nullptr); });
}

std::string take_snapshot(const ecs::World& world) {
    const ContentNames names(*world.resource<Rulebook>().content);
    const ecs::Layout layout = ecs::export_layout(world);
    Json snapshot = Json::object();
    snapshot["format"] = newest_format;
    snapshot["layout"] = encode(reflect::value_of(layout), nullptr);
    snapshot["resources"] = encode_parts(ecs::resources(world), names);
    snapshot["entities"] = Json::object();
    for (const Entity entity : ecs::entities(world)) {
        snapshot["entities"][reflect::to_text(reflect::value_of(entity))] =
            encode_parts(ecs::components(world, entity), names);
    }
    return snapshot.dump();
}

ecs::World decode_snapshot(const Json& snapshot, const Content& content) {
    const ContentNames names(content);
    ecs::Layout layout;
    decode(member_of(snapshot, "layout"), reflect::value_of(layout), nullptr);
    ecs::World world = ecs::import_layout(game_registry(), layout);
    world.resource<Rulebook>().content = &content;
    decode_entities(member_of(snapshot, "entities"), world, names);
    decode_resources(member_of(snapshot, "resources"), world, names);
    return world;
}

ecs::World restore_snapshot(std::string_view snapshot, const Content& content) {
    ecs::World world = decode_snapshot(parse_archive(snapshot), content);
    if (const std::optional<std::string> fault = unsound_with_run(world)) {
        throw Error(*fault);
    }
    rebuild_indexes(world);
    return world;
}

} // namespace carom
