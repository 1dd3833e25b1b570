#include "game/scenario/export.hpp"

#include "engine/data/toml_text.hpp"
#include "game/content/load_content.hpp"
#include "game/history/archive.hpp"
#include "game/history/mid_tick.hpp"
#include "game/scenario/puzzle.hpp"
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

using Lines = std::vector<std::string>;

// Runs `trial` on to `target`, and adds the lines that do the same.
void pass_time(Simulation& trial, Moment target, Lines& lines) {
    if (trial.now() < target.tick) {
        lines.push_back(fmt::format("idle {}", (target.tick - trial.now()).count));
    }
    while (trial.now() < target.tick) {
        trial.tick();
    }
    if (moment_of(trial) < target) {
        while (moment_of(trial) < target) {
            trial.step();
        }
        lines.push_back(fmt::format("until {}", next_step_name(trial)));
    }
}

// The lines that take `trial` through the session's inputs since `from`, and on to the tick `end`.
Lines script_of(const Session& session, Simulation trial, Cursor from, Tick end, const ActorNames& cast) {
    std::vector<DueInput> due;
    for (const Cursor present = session.playhead().cursor; from < present;) {
        const std::vector<RecordedInput>& inputs = session.recording().chapters()[from.chapter].inputs;
        if (from.input < inputs.size()) {
            due.push_back(when_due(inputs[from.input++], *trial.plan()));
        } else {
            from = {from.chapter + 1, 0};
        }
    }
    Lines lines;
    for (std::size_t index = 0; index < due.size(); ++index) {
        pass_time(trial, due[index].moment, lines);
        const Input input = parse_input(due[index].words, trial.content()).input;
        Simulation finished = trial;
        if (finished.play(input)) {
            continue;
        }
        const Moment next = index + 1 < due.size() ? due[index + 1].moment : Moment{end};
        const bool interrupted = next < moment_of(finished) && !trial.submit(input);
        if (!interrupted) {
            trial = finished;
        }
        lines.push_back((interrupted ? "begin " : "") + to_words(input, trial.content(), cast));
    }
    pass_time(trial, {end}, lines);
    return lines;
}

// `lines`, with as many as are the scenario's own first inputs in the scenario's own words.
Lines in_own_words(const Scenario& source, Lines lines) {
    auto next = lines.begin();
    for (const ScriptLine& own : source.inputs) {
        const bool plain = own.times > 0 && !own.begins;
        const std::string words =
            plain ? to_words(own.input, source.start.content(), source.cast) : own.words;
        const int count = std::max(own.times, 1);
        if (lines.end() - next < count || std::count(next, next + count, words) != count) {
            break;
        }
        next = lines.insert(lines.erase(next, next + count), own.words) + 1;
    }
    return lines;
}

std::string inputs_key(const Lines& lines) {
    std::string text = "inputs = [\n";
    for (const std::string& line : lines) {
        const bool literal = line.find_first_of("'\r\n") == std::string::npos;
        text += fmt::format("    {},\n", literal ? "'" + line + "'" : data::toml_string(line));
    }
    return text + "]\n";
}

std::string expectations_of(const ScenarioReport& report) {
    std::string text = "[expect.actors]\n";
    for (const ActorReport& actor : report.actors) {
        const std::string statuses =
            actor.statuses.empty() ? "" : fmt::format("\"{}\"", fmt::join(actor.statuses, "\", \""));
        text += actor.alive
                    ? fmt::format("{} = {{ at = [{}, {}], hull = {}, shield = {}, statuses = [{}] }}\n",
                                  data::toml_key(actor.name), actor.at.x, actor.at.y, to_string(actor.hull),
                                  to_string(actor.shield), statuses)
                    : fmt::format("{} = {{ alive = false }}\n", data::toml_key(actor.name));
    }
    text += "\n[expect.events]\n";
    for (const std::string_view type : {"shot", "reflect", "damage", "trap", "kill", "reward"}) {
        text += fmt::format("{} = {}\n", type, std::ranges::count(report.events, type, &Event::type));
    }
    return text;
}

class Exporter {
public:
    Exporter(const Session& session, std::string name)
        : session_(&session), name_(std::move(name)), sources_(session.sources()),
          present_(session.simulation()) {
        present_.finish_turn();
        if (!sources_.layers.back().only_table.empty()) {
            source_ = sources_.layers.back().files.front().bytes;
            sources_.layers.pop_back();
        }
        content_ = load_content(sources_);
    }

    // Throws data::BadInput if the game did not begin from a scenario.
    [[nodiscard]] ExportedScenario from_own_map() const {
        const Scenario source = parse(source_);
        // A puzzle is handed to its player after its inputs.
        const bool puzzle = session_->recording().opening(0).hash() != source.start.hash();
        const Simulation start = puzzle ? puzzle_start(source) : source.start;
        Lines lines = script_of(*session_, start, {}, present_.now(), source.cast);
        if (puzzle) {
            std::ranges::transform(source.inputs, std::inserter(lines, lines.begin()), &ScriptLine::words);
        }
        return finished({"title", "hint", "par", "solution", "expect", "inputs"},
                        inputs_key(in_own_words(source, std::move(lines))));
    }

    [[nodiscard]] ExportedScenario from_snapshot(int actions) const {
        std::vector<std::string> replaced;
        std::ranges::transform(data::toml_pairs(source_), std::back_inserter(replaced), &data::TomlPair::key);
        std::erase(replaced, "content");
        const Playhead start = start_of(*session_, actions);
        const std::string name = fmt::format("name = {}\n", data::toml_string(name_));
        const auto [map, legend] = detail::write_room(start.simulation.world());
        const std::string rest = snapshot_key(start.simulation.world()) + legend;
        const ActorNames cast = parse(text_with(replaced, map + rest)).cast;
        const Lines lines = script_of(*session_, start.simulation, start.cursor, present_.now(), cast);
        ExportedScenario result = finished(replaced, name + map + inputs_key(lines) + rest);
        result.has_snapshot = true;
        return result;
    }

private:
    [[nodiscard]] Scenario parse(const std::string& text) const {
        return parse_scenario(name_, text, sources_, content_);
    }

    [[nodiscard]] std::string text_with(const std::vector<std::string>& replaced,
                                        const std::string& keys) const {
        return data::with_changes(name_, source_, data::unknown_values(replaced), keys);
    }

    // Adds what comes of the keys as expectations, and runs the whole as a test would.
    [[nodiscard]] ExportedScenario finished(const std::vector<std::string>& replaced,
                                            const std::string& keys) const {
        std::string text =
            text_with(replaced, keys + expectations_of(run_scenario(parse(text_with(replaced, keys)))));
        std::erase(text, '\r');
        text.erase(0, text.starts_with(data::byte_order_mark) ? data::byte_order_mark.size() : 0);
        const std::vector<std::string> mods = mod_names(sources_);
        text = "# Saved from a game. The expectations are what happened: change them to what should have.\n" +
               (mods.empty() ? "" : fmt::format("# It was played with: {}\n", fmt::join(mods, ", "))) + text;
        const ScenarioReport report = run_scenario(parse(text));
        return {.text = text,
                .faithful = report.simulation.hash() == present_.hash(),
                .failures = report.failures()};
    }

    const Session* session_;
    std::string name_;
    // Those that a test of the file is given: without the scenario that the game began from, whose text is
    // `source_`.
    Sources sources_;
    std::shared_ptr<const Content> content_;
    std::string source_;
    Simulation present_;
};

} // namespace

ExportedScenario export_scenario(const Session& session, int actions, const std::string& name) {
    const Exporter exporter(session, name);
    try {
        ExportedScenario own = exporter.from_own_map();
        return own.faithful ? own : exporter.from_snapshot(actions);
    } catch (const data::BadInput&) {
        return exporter.from_snapshot(actions);
    }
}

} // namespace carom
