#include "game/scenario/expectations.hpp"

#include "game/scenario/actor_report.hpp"
#include "game/scenario/event_types.hpp"
#include "game/scenario/room.hpp"

#include <array>
#include <limits>

namespace carom::detail {
namespace {

using Subject = Expectation::Subject;

std::string count_text(const data::Value& value) {
    return std::to_string(value.integer(0, std::numeric_limits<int>::max()));
}

template <class Definition>
std::string id_text(const ContentReader& reader, const data::Value& value, const Table<Definition>& table) {
    const Id<Definition> id = reader.id(value, table);
    return id ? table[id].id : "";
}

std::string statuses_text(const ContentReader& reader, const data::Value& list) {
    std::vector<std::string> ids;
    for (const StatusId status : reader.ids(list, reader.content().statuses)) {
        ids.push_back(reader.content()[status].id);
    }
    return expectation_text(ids);
}

std::string ai_text(const data::Value& value) {
    const std::optional<AiState> state = read_ai(value);
    return std::string(state ? reflect::name_of(*state) : "none");
}

void read_actor(const ContentReader& reader, const data::Value& actor, const std::string& name,
                std::vector<Expectation>& expectations) {
    const auto expect = [&](const data::Value& value, std::string wanted) {
        if (value) {
            expectations.push_back(
                {value.origin(), Subject::actor, name, std::string(value.key()), std::move(wanted)});
        }
    };
    expect(actor["creature"], id_text(reader, actor["creature"], reader.content().creatures));
    expect(actor["alive"], actor["alive"].flag() ? "true" : "false");
    expect(actor["at"], expectation_text(read_tile(actor["at"])));
    for (const std::string_view figure : {"hull", "max_hull", "shield"}) {
        expect(actor[figure], to_string(actor[figure].fixed(-Fixed::from_raw(Fixed::raw_limit),
                                                            Fixed::from_raw(Fixed::raw_limit))));
    }
    expect(actor["faction"], id_text(reader, actor["faction"], reader.content().sides));
    expect(actor["ai"], ai_text(actor["ai"]));
    expect(actor["facing"], std::string(reflect::name_of(read_enum(actor["facing"], Direction::e))));
    expect(actor["statuses"], statuses_text(reader, actor["statuses"]));
}

void read_counts(const data::Value& table, Subject subject, NameList names,
                 std::vector<Expectation>& expectations) {
    for (const std::string_view name : names) {
        if (const data::Value value = table[name]) {
            expectations.push_back({value.origin(), subject, std::string(name), {}, count_text(value)});
        }
    }
}

} // namespace

void read_expectations(const ContentReader& reader, const data::Value& expect, Scenario& scenario) {
    for (const data::Value& actor : expect["actors"].entries()) {
        std::string name;
        try {
            name = find_member(scenario.cast, actor.key()).name;
        } catch (const data::BadInput& unknown) {
            actor.fail(unknown.what());
        }
        read_actor(reader, actor, name, scenario.expectations);
    }
    read_counts(expect["events"], Subject::events, event_types, scenario.expectations);
    read_counts(expect["resources"], Subject::resource, reflect::enum_names<Resource>(),
                scenario.expectations);
    read_counts(expect, Subject::tick, std::array<std::string_view, 1>{"tick"}, scenario.expectations);
    if (const data::Value refused = expect["refused"]) {
        scenario.refusal = Expectation{.origin = refused.origin(), .wanted = refused.text()};
        const std::vector<ScriptLine>& last = scenario.solution.empty() ? scenario.inputs : scenario.solution;
        if (last.empty() || last.back().times != 1) {
            refused.fail("'refused' needs a single last input to refuse");
        }
    }
}

} // namespace carom::detail
