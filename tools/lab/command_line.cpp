#include "tools/lab/command_line.hpp"

#include "engine/core/spelling.hpp"
#include "engine/data/files.hpp"
#include "engine/data/problems.hpp"
#include "game/bots/bot.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <functional>
#include <map>

namespace carom::lab {
namespace {

class CommandLine {
public:
    explicit CommandLine(schedule::Schedule schedule) : common_{.schedule = std::move(schedule)} {
        app_.fallthrough();
        app_.require_subcommand(0, 1);
        app_.footer("Every subcommand takes --mod DIR and --json.\nExit status: 0 fine, 1 a check failed, 2 "
                    "bad input.");
        app_.set_version_flag("--version", "carom-lab " CAROM_VERSION);
        app_.add_option("--mod", common_.mods, "Load a mod on top of the base game; repeatable")
            ->type_name("DIR")
            ->allow_extra_args(false);
        app_.add_flag("--json", common_.json, "Print one JSON object a line");
        add_scenario();
        add_solve();
        add_schedule();
        add_autoplay();
        add(app_, "replay", "Check that a replay still plays as recorded",
            [this] { return check_replay(common_, path_); })
            .add_option("file", path_, "The replay")
            ->required();
        add(app_, "check", "List every error in the base content, or in a mod on top of it", [this] {
            return check_content(common_, path_);
        }).add_option("dir", path_, "The mod's folder");
        add(app_, "content", "List the ids of the content", [this] { return list_content(common_); });
        add(app_, "hooks", "Print the tables of conditions, effects and targeters", list_hooks);
    }

    Exit run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            app_.exit(request);
            return Exit::fine;
        } catch (const CLI::ParseError& error) {
            return usage_error(error.what());
        }
        const CLI::App* chosen = &app_;
        while (!chosen->get_subcommands().empty()) {
            chosen = chosen->get_subcommands().front();
        }
        return chosen == &app_ ? usage_error("a subcommand is needed") : actions_.at(chosen)();
    }

private:
    CLI::App& add(CLI::App& parent, const std::string& name, const std::string& help,
                  std::function<Exit()> action) {
        CLI::App* command = parent.add_subcommand(name, help);
        actions_.emplace(command, std::move(action));
        return *command;
    }

    void add_scenario() {
        CLI::App& command = add(app_, "scenario", "Run scenarios and check their expectations",
                                [this] { return run_scenarios(common_, scenario_); });
        command.add_option("files", scenario_.files, "Scenario files, or folders of them")->required();
        command.add_flag("--trace", scenario_.trace,
                         "Show each contact, hit and hook, and why a hook did not run");
        add_swap(command);
    }

    void add_solve() {
        CLI::App& command =
            add(app_, "solve", "Find the fewest turns that solve puzzles, and check their pars",
                [this] { return solve_puzzles(common_, solve_); });
        command.add_option("files", solve_.files, "Puzzle files, or folders of them")->required();
        command.add_option("--turns", solve_.limits.turns, "Give up on a puzzle after so many turns")
            ->type_name("N")
            ->capture_default_str()
            ->check(CLI::Range(1, 1000));
        command.add_option("--positions", solve_.limits.positions, "Give up after trying so many inputs")
            ->type_name("N")
            ->capture_default_str()
            ->check(CLI::Range(1, 1'000'000'000));
    }

    void add_schedule() {
        CLI::App& command = add(app_, "schedule", "Show the order of a tick, its edges and their reasons",
                                [this] { return show_schedule(common_, dot_); });
        command.add_flag("--dot", dot_, "Print the graph for Graphviz");
        CLI::App& why = add(command, "why", "Show the edges and shared data that order two steps",
                            [this] { return explain_order(common_, first_step_, second_step_); });
        why.add_option("A", first_step_, "A step")->required();
        why.add_option("B", second_step_, "Another step")->required();
        add(command, "access", "Show what each step may write, and what it changed in the planner's play",
            [this] { return show_access(common_, watched_turns_); })
            .add_option("--turns", watched_turns_, "How many turns to watch")
            ->type_name("N")
            ->capture_default_str()
            ->check(CLI::Range(0, 10'000'000));
        add(command, "prove", "Swap each edge, and check that its witness fails or search for one that would",
            [this] { return prove_schedule(common_); });
        add(command, "place", "List where a step can go, and the edges that it needs there",
            [this] { return place_step(common_, first_step_); })
            .add_option("STEP", first_step_, "A step, with or without edges")
            ->required();
        add_diff(command);
        add_witness(command);
    }

    void add_diff(CLI::App& schedule) {
        CLI::App& command = add(schedule, "diff", "Play a file in two orders, and show where they first part",
                                [this] { return diff_orders(common_, path_, scenario_.swap); });
        command.add_option("file", path_, "A scenario or a replay")->required();
        add_swap(command)->required();
    }

    void add_witness(CLI::App& schedule) {
        CLI::App& command =
            add(schedule, "witness", "Search for a small scenario that fails with two steps swapped",
                [this] { return write_witness(common_, witness_); });
        command.add_option("A", witness_.first, "The step that runs first")->required();
        command.add_option("B", witness_.second, "The step that runs later")->required();
        command.add_option("--out", witness_.file, "Where to write the scenario")->type_name("F")->required();
        CLI::Option* seconds = command.add_option("--seconds", witness_.seconds, "Give up after so long")
                                   ->type_name("N")
                                   ->capture_default_str()
                                   ->check(CLI::Range(0.0, 86'400.0));
        command.add_option("--rooms", witness_.rooms, "Give up after so many rooms, however long they take")
            ->type_name("N")
            ->check(CLI::Range(1, 1'000'000'000))
            ->excludes(seconds);
        command.add_option("--seed", witness_.seed, "Another seed tries other rooms")
            ->type_name("N")
            ->capture_default_str();
    }

    CLI::Option* add_swap(CLI::App& command) {
        return command.add_option("--swap", scenario_.swap, "Run step B before step A")
            ->type_name("A B")
            ->expected(2)
            ->allow_extra_args(false);
    }

    void add_autoplay() {
        CLI::App& command = add(app_, "autoplay", "Have a bot play whole runs",
                                [this] { return autoplay(common_, autoplay_); });
        CLI::Option* seeds =
            command.add_option("--seeds", autoplay_.seeds, "The seeds to play")->type_name("A..B");
        command.add_option("--bot", autoplay_.bot, fmt::format("One of {}", fmt::join(bot_names(), ", ")))
            ->type_name("NAME")
            ->capture_default_str();
        command
            .add_option_function<int>(
                "--turns", [this](int turns) { autoplay_.turns = turns; }, "Stop at the run's turn N")
            ->type_name("N")
            ->check(CLI::Range(0, 10'000'000));
        command.add_option("--save", autoplay_.save, "Write a save where the run stops")->type_name("F");
        command.add_option("--load", autoplay_.load, "Go on from a save, in place of --seeds")
            ->type_name("F")
            ->excludes(seeds);
        command.add_option("--record", autoplay_.record, "Write a replay")->type_name("F");
        command.add_flag("--siege", autoplay_.siege, "Play Siege");
        command.add_flag("--verify", autoplay_.verify, "Check the invariants and the forecast each turn");
        command.add_option("--kit", autoplay_.kit, "The kit to play")->type_name("ID");
        command.add_option("--difficulty", autoplay_.difficulty, "The rung of the ladder")
            ->check(CLI::Range(0, 1000));
        command.add_flag("--report", autoplay_.report, "End with a balance report");
        command.add_option("--jobs", autoplay_.jobs, "Threads; every core by default")
            ->check(CLI::Range(1, 1024));
    }

    Exit usage_error(std::string cause) {
        const std::vector<std::string> extras = app_.remaining();
        if (app_.get_subcommands().empty() && !extras.empty() && !extras.front().starts_with('-')) {
            std::vector<std::string_view> names;
            for (const CLI::App* command : app_.get_subcommands({})) {
                names.emplace_back(command->get_name());
            }
            cause = unknown_name("subcommand", extras.front(), names);
        }
        print_error("carom-lab: " + cause + " (see carom-lab --help)");
        return Exit::bad_input;
    }

    CLI::App app_{"Carom's simulation without a window.", "carom-lab"};
    std::map<const CLI::App*, std::function<Exit()>> actions_;
    CommonOptions common_;
    ScenarioOptions scenario_;
    SolveOptions solve_;
    WitnessOptions witness_;
    AutoplayOptions autoplay_;
    std::string path_;
    std::string first_step_;
    std::string second_step_;
    bool dot_ = false;
    int watched_turns_ = 150;
};

} // namespace

Exit run(int argc, char** argv, const std::function<schedule::Schedule()>& declare) {
    try {
        const Exit exit = CommandLine(declare()).run(argc, argv);
        if (std::fflush(stdout) != 0) {
            throw data::WriteFailed("carom-lab: standard output cannot be written");
        }
        return exit;
    } catch (const data::BadInput& error) {
        print_error(error.what());
    } catch (const data::WriteFailed& error) {
        print_error(error.what());
    } catch (const std::exception& error) {
        print_error(std::string("carom-lab: ") + error.what());
        return Exit::check_failed;
    }
    return Exit::bad_input;
}

} // namespace carom::lab
