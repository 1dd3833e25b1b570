// What a scenario expects, beside what is so now.
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "game/scenario/scenario_run.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

// What trips whenever the value that an expectation looks at changes.
inspect::Query query_for(const Scenario& scenario, const Expectation& expectation) {
    if (expectation.subject == Expectation::Subject::events) {
        return inspect::Query::on_mark(expectation.name);
    }
    if (expectation.subject == Expectation::Subject::resource) {
        return inspect::Query::on_change(
            {{},
             "Purse",
             fmt::format("amounts[{}]",
                         static_cast<int>(reflect::enum_named<Resource>(expectation.name).value()))});
    }
    if (expectation.subject == Expectation::Subject::tick) {
        return inspect::Query::on_change({{}, "Clock", "now"});
    }
    const Entity who = find_member(scenario.cast, expectation.name).entity;
    const std::map<std::string, std::pair<std::string, std::string>> fields{
        {"creature", {"Creature", "kind"}},   {"faction", {"Creature", "side"}}, {"at", {"Body", "tile"}},
        {"facing", {"Body", "facing"}},       {"alive", {"Health", "hull"}},     {"hull", {"Health", "hull"}},
        {"max_hull", {"Health", "max_hull"}}, {"shield", {"Shield", "charge"}},  {"ai", {"Mind", "state"}},
        {"statuses", {"Statuses", ""}}};
    const auto& [part, path] = fields.at(expectation.field);
    return inspect::Query::on_change({who, part, path});
}

} // namespace

void go_to_last_change(DebugState& state, const Expectation& expectation) {
    state.answer.reset();
    state.subject().run_back({query_for(*state.scenario, expectation)});
    state.panel_to_show = "Why";
}

void draw_expectations(DebugState& state) {
    std::vector<Event> events;
    for (const NoteId id : state.chronicle.occurrences()) {
        if (const auto* event = state.chronicle.book()[id].as<Event>();
            event != nullptr && state.chronicle.book().when(id) <= state.subject().now()) {
            events.push_back(*event);
        }
    }
    if (!begin_table("expectations",
                     {{"Expectation: click for its last change"}, {"Wanted", 8}, {"Actual", 8}})) {
        return;
    }
    const Simulation now(state.session().simulation().shared_content(), state.world());
    int row = 0;
    for (const Expectation& expectation : state.scenario->expectations) {
        const std::string actual = actual_of(expectation, *state.scenario, now, events);
        const ImU32 colour = actual == expectation.wanted ? ink::good : ink::bad;
        ImGui::TableNextColumn();
        if (choosable(row++, subject_of(expectation), false, colour)) {
            go_to_last_change(state, expectation);
        }
        cell(expectation.wanted);
        cell(actual, colour);
    }
    ImGui::EndTable();
}

} // namespace carom::debug
