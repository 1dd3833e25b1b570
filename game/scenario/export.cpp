#include "game/scenario/export.hpp"

#include "game/history/archive.hpp"
#include "game/history/mid_tick.hpp"
#include "game/scenario/room_writer.hpp"
#include "game/scenario/scenario_run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom {
namespace {

// Just before the earliest of the last `actions` intents.
Playhead start_of(const Session& session, int actions) {
    const Cursor present = session.playhead().cursor;
    const Chapter& chapter = session.recording().chapters()[present.chapter];
    Cursor start = present;
    Tick tick = session.moment().tick;
    // A scenario begins between ticks, so it also takes in the edits that were made within its first.
    const auto within_first_tick = [&](const RecordedInput& input) {
        return input.tick == tick && when_due(input, *session.simulation().plan()).moment.step != 0;
    };
    while (start.input > 0 && (actions > 0 || within_first_tick(chapter.inputs[start.input - 1]))) {
        --start.input;
        tick = chapter.inputs[start.input].tick;
        actions -= chapter.inputs[start.input].takes_turn ? 1 : 0;
    }
    Playhead playhead = tick > chapter.begins ? session.playhead_at({tick + Ticks{-1}})
                                              : Playhead::opening(session.recording(), present.chapter);
    while (playhead.simulation.now() < tick) {
        playhead.step(session.recording());
    }
    playhead.feed_until(session.recording(), start);
    return playhead;
}

// The snapshot in short lines, each of which a scenario's reader will take.
std::string snapshot_key(const ecs::World& world) {
    constexpr std::size_t line = 160;
    const std::string snapshot = take_snapshot(world);
    std::string text = "snapshot = [\n";
    for (std::size_t start = 0; start < snapshot.size();) {
        const std::size_t end = std::min(snapshot.find(',', start + line), snapshot.size() - 1) + 1;
        text += fmt::format("'''{}''',\n", snapshot.substr(start, end - start));
        start = end;
    }
    return text + "]\n";
}

Moment moment_of(const Simulation& simulation) {
    return {simulation.now(), simulation.next_step()};
}

// Runs `trial` on to `target`, and gives the lines that do the same.
std::string pass_time(Simulation& trial, Moment target) {
    std::string lines;
    if (trial.now() < target.tick) {
        lines += fmt::format("    'idle {}',\n", (target.tick - trial.now()).count);
    }
    while (trial.now() < target.tick) {
        trial.tick();
    }
    if (moment_of(trial) < target) {
        while (moment_of(trial) < target) {
            trial.step();
        }
        lines += fmt::format("    'until {}',\n", next_step_name(trial));
    }
    return lines;
}

// From `from` to the present, and on to the tick `end`.
std::string inputs_key(const Session& session, Playhead from, Tick end, const ActorNames& cast) {
    Simulation& trial = from.simulation;
    const std::vector<RecordedInput>& inputs = session.recording().chapters()[from.cursor.chapter].inputs;
    const std::size_t given = session.playhead().cursor.input;
    std::string text = "inputs = [\n";
    for (std::size_t index = from.cursor.input; index < given; ++index) {
        const DueInput due = when_due(inputs[index], *trial.plan());
        text += pass_time(trial, due.moment);
        const Input input = parse_input(due.words, trial.content()).input;
        Simulation finished = trial;
        if (finished.play(input)) {
            continue;
        }
        const Moment next =
            index + 1 < given ? when_due(inputs[index + 1], *trial.plan()).moment : Moment{end};
        const bool interrupted = next < moment_of(finished) && !trial.submit(input);
        if (!interrupted) {
            trial = finished;
        }
        text +=
            fmt::format("    '{}{}',\n", interrupted ? "begin " : "", to_words(input, trial.content(), cast));
    }
    return text + pass_time(trial, {end}) + "]\n";
}

std::string expectations_of(const ScenarioReport& report) {
    std::string text = "[expect.actors]\n";
    for (const ActorReport& actor : report.actors) {
        const std::string statuses =
            actor.statuses.empty() ? "" : fmt::format("\"{}\"", fmt::join(actor.statuses, "\", \""));
        text += actor.alive
                    ? fmt::format("{} = {{ at = [{}, {}], hull = {}, shield = {}, statuses = [{}] }}\n",
                                  actor.name, actor.at.x, actor.at.y, to_string(actor.hull),
                                  to_string(actor.shield), statuses)
                    : fmt::format("{} = {{ alive = false }}\n", actor.name);
    }
    text += "\n[expect.events]\n";
    for (const std::string_view type : {"shot", "reflect", "damage", "trap", "kill", "reward"}) {
        text += fmt::format("{} = {}\n", type, std::ranges::count(report.events, type, &Event::type));
    }
    return text;
}

std::string heading(const Session& session, const std::string& name) {
    std::string text =
        "# Saved from a game. The expectations are what happened: change them to what should have.\n";
    if (const std::vector<std::string> mods = mod_names(session.sources()); !mods.empty()) {
        text += fmt::format("# It was played with: {}\n", fmt::join(mods, ", "));
    }
    return text + fmt::format("name = \"{}\"\n", name);
}

} // namespace

ExportedScenario export_scenario(const Session& session, int actions, const std::string& name) {
    const auto parse = [&](const std::string& text) {
        return parse_scenario(name, text, session.sources(), session.simulation().shared_content());
    };
    Simulation present = session.simulation();
    present.finish_turn();
    const Playhead start = start_of(session, actions);
    const ecs::World& world = start.simulation.world();
    const detail::RoomText bare = detail::write_room(world, false);
    const std::string snapshot = snapshot_key(world);
    const std::string inputs =
        inputs_key(session, start, present.now(), parse(bare.keys + snapshot + bare.legend).cast);
    const std::string exact =
        heading(session, name) + bare.keys + inputs + snapshot + "\n" + bare.legend + "\n";
    const ScenarioReport report = run_scenario(parse(exact));

    ExportedScenario result{.text = exact + expectations_of(report),
                            .has_snapshot = true,
                            .faithful = present.hash() == report.simulation.hash()};
    try {
        // Its legend tells like creatures apart by their figures, so it names them differently.
        const detail::RoomText room = detail::write_room(world, true);
        const Scenario drawn = parse(room.keys + room.legend);
        Scenario renamed = parse(exact);
        for (std::size_t index = 0; index < renamed.cast.size(); ++index) {
            renamed.cast[index].name = drawn.cast[index].name;
        }
        const std::string plain = heading(session, name) + room.keys +
                                  inputs_key(session, start, present.now(), renamed.cast) + "\n" +
                                  room.legend + "\n" + expectations_of(run_scenario(renamed));
        if (report.passed() && run_scenario(parse(plain)).passed()) {
            result.text = plain;
            result.has_snapshot = false;
        }
    } catch (const data::BadInput&) {
        return result; // the plain form cannot say it
    }
    return result;
}

} // namespace carom
