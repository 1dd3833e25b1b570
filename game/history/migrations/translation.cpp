#include "game/history/migrations/translation.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/reflect/text.hpp"
#include "game/history/archive.hpp"
#include "game/model/components.hpp"
#include "game/model/run.hpp"
#include "game/rules/world_setup.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace carom::migrations {
namespace {

using nlohmann::json;

const reflect::Type* component_type(std::string_view name) {
    const auto found = game_registry().component_named(name);
    return found ? game_registry().components()[*found].type : nullptr;
}

const reflect::Type* resource_type(std::string_view name) {
    for (const ecs::ResourceInfo& resource : game_registry().resources()) {
        if (resource.type != nullptr && resource.type->name == name) {
            return resource.type;
        }
    }
    return nullptr;
}

// Calls `keep(name, value)` for each member of an object, and erases those for which it is false.
template <class Keep>
void sift(json& object, Keep keep) {
    if (object.is_object()) {
        for (auto member = object.begin(); member != object.end();) {
            member = keep(member.key(), member.value()) ? std::next(member) : object.erase(member);
        }
    }
}

// Tables that differed only in a component that is gone become one.
void drop_unknown_components(json& layout) {
    const auto unknown = [](const json& name) { return component_type(name.get<std::string>()) == nullptr; };
    json::array_t tables;
    for (json& table : layout.at("tables")) {
        std::erase_if(table.at("components").get_ref<json::array_t&>(), unknown);
        const auto same = std::ranges::find_if(
            tables, [&](const json& earlier) { return earlier.at("components") == table.at("components"); });
        if (same == tables.end()) {
            tables.push_back(std::move(table));
        } else {
            json& rows = same->at("rows");
            rows.insert(rows.end(), table.at("rows").begin(), table.at("rows").end());
        }
    }
    layout["tables"] = std::move(tables);
    std::erase_if(layout.at("pools").get_ref<json::array_t&>(),
                  [&](const json& pool) { return unknown(pool.at("component")); });
}

class Translator {
public:
    explicit Translator(Successors& successors) : successors_(&successors) {}

    // False if `value` has lost its meaning. What is malformed is left for the reader to refuse.
    bool translate(json& value, const reflect::Type& type) {
        if (type.kind == reflect::Kind::record) {
            // These two are still of use with a name missing.
            return translate_fields(value, type) || &type == &reflect::type_of<Source>() ||
                   &type == &reflect::type_of<Route>();
        }
        if (type.kind == reflect::Kind::sequence && value.is_array()) {
            json::array_t kept;
            for (json& element : value) {
                if (translate(element, type.sequence.element())) {
                    kept.push_back(std::move(element));
                }
            }
            value = std::move(kept);
        } else if (type.kind == reflect::Kind::enumeration && value.is_string()) {
            return std::ranges::count(type.enumerators, value.get<std::string>()) > 0;
        } else if (type.kind == reflect::Kind::id && value.is_string()) {
            return translate_id(value, type.domain);
        }
        return true;
    }

    Renamings renamings;

private:
    bool translate_fields(json& record, const reflect::Type& type) {
        bool whole = true;
        sift(record, [&](const std::string& name, json& member) {
            const auto field = std::ranges::find(type.fields, name, &reflect::Field::name);
            if (field == type.fields.end()) {
                return false;
            }
            const bool kept = translate(member, *field->type);
            whole = whole && (kept || field->type->kind == reflect::Kind::record);
            return kept;
        });
        return whole;
    }

    bool translate_id(json& id, std::string_view domain) {
        const std::string was = id.get<std::string>();
        const std::string now = successors_->of(domain, was);
        if (now != was) {
            renamings[{std::string(domain), was}] = now;
        }
        id = now;
        return !now.empty();
    }

    Successors* successors_;
};

template <class... Natures>
bool is_one_of(std::string_view component) {
    return ((component == reflect::type_of<Natures>().name) || ...);
}

} // namespace

Translation translate(json snapshot, const Content& today, Successors& successors) {
    Translator translator(successors);
    drop_unknown_components(snapshot.at("layout"));
    sift(snapshot.at("resources"), [&](const std::string& name, json& fields) {
        const reflect::Type* type = resource_type(name);
        if (type != nullptr) {
            translator.translate(fields, *type);
        }
        return type != nullptr;
    });
    std::vector<std::pair<Entity, std::string>> meaningless;
    for (const auto& stored : snapshot.at("entities").items()) {
        Entity entity;
        reflect::from_text(reflect::value_of(entity), stored.key());
        sift(stored.value(), [&](const std::string& name, json& fields) {
            const reflect::Type* type = component_type(name);
            if (type != nullptr && !translator.translate(fields, *type)) {
                meaningless.emplace_back(entity, name);
            }
            return type != nullptr;
        });
    }
    ecs::World world = decode_snapshot(snapshot, today);
    for (const auto& [entity, component] : meaningless) {
        if (world.alive(entity) && is_one_of<Creature, Shot, Flight, Trap, Pool>(component)) {
            world.destroy(entity);
        } else if (world.alive(entity)) {
            ecs::remove_component(world, entity, component);
        }
    }
    return {std::move(world), std::move(translator.renamings)};
}

} // namespace carom::migrations
