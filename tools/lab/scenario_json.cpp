#include "tools/lab/scenario_json.hpp"

#include "engine/reflect/text.hpp"
#include "game/content/content_names.hpp"
#include "game/why/labels.hpp"
#include "game/why/note_words.hpp"
#include "tools/lab/output.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace carom::lab {
namespace {

Json number_json(Fixed number) {
    return number == Fixed(number.whole()) ? Json(number.whole()) : Json(number.to_double());
}

Json actor_json(const ActorReport& actor) {
    return {{"creature", actor.creature},
            {"alive", actor.alive},
            {"at", Json::array({actor.at.x, actor.at.y})},
            {"hull", number_json(actor.hull)},
            {"shield", number_json(actor.shield)},
            {"faction", actor.faction},
            {"ai", actor.ai},
            {"statuses", actor.statuses},
            {"max_hull", number_json(actor.max_hull)},
            {"facing", actor.facing}};
}

class EventWriter {
public:
    EventWriter(const Content& content, const ActorNames& cast) : names_(content) {
        for (const ActorName& member : cast) {
            keys_.emplace(member.entity, member.name);
        }
    }

    [[nodiscard]] Json json_of(const Event& event) const {
        Json object{{"tick", event.tick.count}, {"step", event.step}, {"type", event.type()}};
        object.update(
            json_of(std::visit([](const auto& kind) { return reflect::value_of(kind); }, event.what)));
        return object;
    }

    [[nodiscard]] Json json_of(const Content& content, Tick tick, const HookTrace& hook) const {
        return {{"tick", tick.count},
                {"point", reflect::name_of(hook.point)},
                {"owner", json_of(reflect::value_of(hook.owner.entity))},
                {"id", why::label_of(content, hook.origin)},
                {"ran", hook.ran()},
                {"reason", why::reason_of(content, hook)}};
    }

private:
    [[nodiscard]] Json json_of(reflect::ConstValue value) const {
        switch (value.type->kind) {
        case reflect::Kind::boolean:
            return value.number() != 0;
        case reflect::Kind::integer:
        case reflect::Kind::tick:
        case reflect::Kind::ticks:
            return value.number();
        case reflect::Kind::fixed:
            return number_json(Fixed::from_raw(value.number()));
        case reflect::Kind::entity:
            return entity_json(value);
        case reflect::Kind::id:
            return value.number() < 0 ? Json() : Json(reflect::to_text(value, &names_));
        case reflect::Kind::record:
            return record_json(value);
        case reflect::Kind::sequence:
            return sequence_json(value);
        case reflect::Kind::real:
        case reflect::Kind::enumeration:
        case reflect::Kind::text:
            break;
        }
        return reflect::to_text(value);
    }

    [[nodiscard]] Json entity_json(reflect::ConstValue value) const {
        const Entity entity = Entity::from_bits(static_cast<std::uint64_t>(value.number()));
        if (const auto key = keys_.find(entity); key != keys_.end()) {
            return key->second;
        }
        return entity ? Json(reflect::to_text(value)) : Json();
    }

    [[nodiscard]] Json record_json(reflect::ConstValue value) const {
        const std::vector<reflect::Field>& fields = value.type->fields;
        if (fields.size() == 2 && fields[0].name == "x" && fields[1].name == "y") {
            return Json::array({json_of(value.field(fields[0])), json_of(value.field(fields[1]))});
        }
        Json object = Json::object();
        for (const reflect::Field& field : fields) {
            object[std::string(field.name)] = json_of(value.field(field));
        }
        return object;
    }

    [[nodiscard]] Json sequence_json(reflect::ConstValue value) const {
        Json list = Json::array();
        for (std::size_t index = 0; index < value.size(); ++index) {
            list.push_back(json_of(value.element(index)));
        }
        return list;
    }

    ContentNames names_;
    std::map<Entity, std::string> keys_;
};

} // namespace

void print_scenario_json(const Scenario& scenario, const ScenarioReport& report, Tracing tracing) {
    // Built as a list of pairs, because an ordered object searches its keys one by one on each insertion.
    Json::object_t actors;
    for (const ActorReport& actor : report.actors) {
        actors.push_back({actor.name, actor_json(actor)});
    }
    const EventWriter writer(report.simulation.content(), scenario.cast);
    Json events = Json::array();
    for (const Event& event : report.events) {
        events.push_back(writer.json_of(event));
    }
    Json failures = Json::array();
    for (const auto* list : {&report.other_failures, &report.failed_expectations}) {
        for (const data::Problem& failure : *list) {
            failures.push_back(to_string(failure));
        }
    }
    Json result({{"name", scenario.name},
                 {"passed", report.passed()},
                 {"tick", report.simulation.now().count},
                 {"hash", hash_text(report.simulation.hash())},
                 {"forecast_mismatches", report.forecast_mismatches},
                 {"failures", std::move(failures)},
                 {"actors", std::move(actors)},
                 {"events", std::move(events)}});
    if (tracing == Tracing::on) {
        Json& hooks = result["hooks"] = Json::array();
        for (const Note& note : report.notes) {
            if (const auto* hook = note.as<HookTrace>()) {
                hooks.push_back(writer.json_of(report.simulation.content(), note.tick, *hook));
            }
        }
    }
    print_json(result);
}

} // namespace carom::lab
