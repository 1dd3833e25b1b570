#include "game/scenario/scenario.hpp"

#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/levels/goals.hpp"
#include "game/levels/terms.hpp"
#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"
#include "game/scenario/expectations.hpp"
#include "game/scenario/room.hpp"
#include "game/scenario/snapshot_key.hpp"
#include "schedule/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <sstream>
#include <utility>

namespace carom {
namespace {

constexpr std::string_view content_table = "content";

std::vector<CreatureId> read_spirits(const ContentReader& reader, const data::Value& list) {
    const Content& content = reader.content();
    std::vector<CreatureId> spirits = reader.ids(list, content.creatures);
    for (const CreatureDef& creature : content.creatures) {
        const CreatureId id = content.creatures.id_of(creature);
        if (!list && creature.role == Role::spirit) {
            spirits.push_back(id);
        } else if (creature.role != Role::spirit &&
                   std::find(spirits.begin(), spirits.end(), id) != spirits.end()) {
            list.fail(in_quotes(creature.id) + " is not a spirit");
        }
    }
    return spirits;
}

void equip(const ContentReader& reader, const data::Value& root, ecs::World& world) {
    const RuleFigures& rules = reader.content().rules;
    auto& pack = world.resource<Pack>();
    pack.orbs = root["orbs"].integer(0, limits::count, rules.scenario_orbs);
    // The hero owns enough of each kind to fill every orb with it.
    for (const CreatureId spirit : read_spirits(reader, root["spirits"])) {
        for (int piece = 0; piece < std::max(pack.orbs, 1); ++piece) {
            gain_piece(world, spirit);
        }
    }
    auto& purse = world.resource<Purse>();
    purse[Resource::soul] = root["soul"].integer(0, limits::amount, rules.scenario_soul);
    purse[Resource::coin] = root["coin"].integer(0, limits::amount);
    purse[Resource::experience] = root["experience"].integer(0, limits::amount);
    const std::int64_t seed = root["seed"].long_integer(0, std::numeric_limits<std::int64_t>::max());
    world.resource<Run>().seed = static_cast<std::uint64_t>(seed);
    world.resource<Dice>().magic = Random::stream(static_cast<std::uint64_t>(seed), "magic");
}

// `terms = "run"` plays by the laws of a run, with its panes, spark and boons.
void read_scenario_terms(const data::Value& root, ecs::World& world) {
    constexpr std::array<std::string_view, 1> names{"run"};
    if (root["terms"].choice("terms", names)) {
        accept_rules(world, world.resource<Rulebook>().content->run->figures.terms);
    }
    const int panes = count_owned(world.resource<Pieces>(), world.resource<HeroGear>().pane);
    add_gear(world, {.panes = root["panes"].integer(0, limits::count, panes) - panes});
    if (root["panes"] && !root["terms"]) {
        root["panes"].fail("'panes' needs terms = \"run\"");
    }
}

// `waves = [{ turns = 3, foes = [{ creature = "rat", at = [5, 1] }] }]`, each `turns` after the one before.
void read_waves(const ContentReader& reader, const data::Value& list, ecs::World& world) {
    const Map& map = world.resource<Map>();
    Waves& waves = world.resource<Waves>();
    for (const data::Value& item : ContentReader::bounded(list, list.items(), limits::entries)) {
        Wave& wave = waves.coming.emplace_back();
        wave.delay = one_turn * item["turns"].required().integer(1, limits::turns, 1);
        const data::Value foes = item["foes"].required();
        for (const data::Value& foe : ContentReader::bounded(foes, foes.items(), limits::count)) {
            const Newcomer newcomer{reader.id(foe["creature"].required(), reader.content().creatures),
                                    detail::read_tile(foe["at"].required())};
            if (newcomer.creature && reader.content()[newcomer.creature].role != Role::foe) {
                foe["creature"].fail("only foes come in waves");
            } else if (foe["at"] && !map.cells.empty() && !map.walkable(newcomer.gate)) {
                foe["at"].fail("a gate must be on the floor");
            }
            wave.newcomers.push_back(newcomer);
            if (std::ranges::count(waves.gates, newcomer.gate) == 0) {
                waves.gates.push_back(newcomer.gate);
            }
        }
    }
    waves.next_at = waves.coming.empty() ? Tick{} : Tick{} + waves.coming.front().delay;
}

// `idle N`: N ticks pass with no action, as they do in a siege.
std::optional<Ticks> idle_time(const std::string& words) {
    std::istringstream stream(lower_case(words));
    std::string verb;
    if (!(stream >> verb) || verb != "idle") {
        return std::nullopt;
    }
    Ticks idle;
    if (!(stream >> idle.count) || stream >> verb || idle.count < 1 || idle > one_turn * limits::waits) {
        throw data::BadInput(
            {}, fmt::format("the form is 'idle N', with 1 to {} ticks", (one_turn * limits::waits).count));
    }
    return idle;
}

// What follows `verb`, if the words begin with it.
std::optional<std::string> after_verb(const std::string& words, std::string_view verb) {
    std::istringstream stream(words);
    std::string first;
    std::string rest;
    if (!(stream >> first) || lower_case(first) != verb) {
        return std::nullopt;
    }
    std::getline(stream >> std::ws, rest, '\0');
    return rest.substr(0, rest.find_last_not_of(" \t") + 1);
}

std::string step_named(std::string_view typed) {
    std::vector<std::string_view> names;
    for (const schedule::StepId step : standard_plan()->order()) {
        names.push_back(standard_plan()->name(step));
    }
    const std::optional<std::size_t> index = find_name(typed, names);
    if (!index) {
        throw data::BadInput({}, unknown_name("step", typed, names));
    }
    return std::string(names[*index]);
}

Intent action_begun(const std::string& words, const Content& content) {
    const TypedInput typed = parse_input(words, content);
    if (!std::holds_alternative<Intent>(typed.input) || typed.times != 1) {
        throw data::BadInput({}, "the form is 'begin ACTION', with one action that takes a turn");
    }
    return std::get<Intent>(typed.input);
}

std::vector<ScriptLine> read_script(const data::Value& list, const Content& content, const ActorNames& cast) {
    std::vector<ScriptLine> lines;
    int turns = 0;
    for (const data::Value& item : list.items()) {
        const std::string words = item.text();
        try {
            if (const std::optional<Ticks> idle = idle_time(words)) {
                turns += (idle->count / one_turn.count) + 1;
                lines.push_back({.origin = item.origin(), .words = words, .times = 0, .idle = *idle});
            } else if (const std::optional<std::string> step = after_verb(words, "until")) {
                ++turns;
                lines.push_back(
                    {.origin = item.origin(), .words = words, .times = 0, .until = step_named(*step)});
            } else if (const std::optional<std::string> action = after_verb(words, "begin")) {
                ++turns;
                lines.push_back({.origin = item.origin(),
                                 .words = words,
                                 .input = action_begun(*action, content),
                                 .begins = true});
            } else if (item.is_text()) {
                TypedInput typed = parse_input(words, content, cast);
                turns += typed.times;
                lines.push_back({item.origin(), words, std::move(typed.input), typed.times});
            }
        } catch (const data::BadInput& bad) {
            item.fail(fmt::format("in {}: {}", in_quotes(words), bad.what()));
        }
        if (turns > limits::scenario_turns) {
            item.fail(fmt::format("a scenario may play at most {} inputs and turns", limits::scenario_turns));
            break;
        }
    }
    return lines;
}

} // namespace

Scenario parse_scenario(const std::string& file, std::string_view text, const Sources& sources,
                        std::shared_ptr<const Content> content) {
    const data::Document document(file, text);
    document.problems().throw_if_any();
    const data::Value root = document.root();
    const data::Value own_content = root[content_table];
    own_content.skip();
    Sources all_sources = with_text(sources, file, std::string(text), std::string(content_table));
    if (own_content) {
        content = load_content(all_sources);
    }

    const ContentReader reader(document, *content);
    ecs::World world = make_world(*content);
    equip(reader, root, world);
    read_scenario_terms(root, world);
    detail::Room room = detail::build_room(reader, document, world);
    read_waves(reader, root["waves"], world);
    const GoalId goal = reader.id(root["goal"], content->run->goals);
    const GoalId side_goal = reader.id(root["side_goal"], content->run->goals);
    if ((goal || side_goal) && document.problems().empty()) {
        begin_goals(world, goal, side_goal);
    }
    world.resource<Adjustments>().setting_up = root["set_up"].flag();
    detail::apply_snapshot(document, *content, world, room);
    Scenario scenario{.file = file,
                      .name = root["name"].text(std::filesystem::path(file).stem().string()),
                      .title = root["title"].text(),
                      .hint = root["hint"].text(),
                      .sources = std::move(all_sources),
                      .start = Simulation(content, std::move(world)),
                      .cast = std::move(room.cast),
                      .warnings = std::move(room.warnings)};
    if (const data::Value par = root["par"]) {
        scenario.par = par.integer(1, limits::count, 1);
    }
    scenario.inputs = read_script(root["inputs"], *content, scenario.cast);
    scenario.solution = read_script(root["solution"], *content, scenario.cast);
    detail::read_expectations(reader, root["expect"], scenario);
    document.finish();

    for (const AfflictInput& affliction : room.afflictions) {
        if (const std::optional<Refusal> refusal = scenario.start.submit(affliction)) {
            throw data::BadInput(
                root["legend"].origin(),
                fmt::format("cannot {}: {}", to_words(affliction, *content, scenario.cast), refusal->reason));
        }
    }
    scenario.start.clear_events();
    return scenario;
}

Scenario load_scenario(const std::string& path, const Sources& sources,
                       std::shared_ptr<const Content> content) {
    return parse_scenario(path, data::read_file(path), sources, std::move(content));
}

std::vector<std::string> scenario_files(const std::string& folder) {
    std::vector<std::string> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, absent)) {
        if (entry.path().extension() == ".toml" && !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path().string());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

} // namespace carom
