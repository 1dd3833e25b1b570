// The subcommands of carom-lab, one file each. command_line.cpp parses the command line into these options.
//
// Results go to standard output and errors to standard error. A command throws data::BadInput for bad input.
#pragma once

#include "game/scenario/solver.hpp"
#include "schedule/schedule.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace carom::lab {

enum class Exit : std::uint8_t { fine, check_failed, bad_input };

struct CommonOptions {
    schedule::Schedule schedule; // not yet built, since a new step may have no place
    std::vector<std::string> mods;
    bool json = false; // one object a line
};

struct ScenarioOptions {
    std::vector<std::string> files;
    std::vector<std::string> swap; // none, or two steps: the second is run before the first
    bool trace = false;
};

struct SolveOptions {
    std::vector<std::string> files;
    SearchLimits limits;
};

struct WitnessOptions {
    std::string first;
    std::string second;
    std::string file;
    double seconds = 25;
    int rooms = 0; // if given, the limit in place of `seconds`
    std::uint64_t seed = 0;
};

struct AutoplayOptions {
    std::string seeds; // "A..B" or "A"; empty with `load`
    std::string bot = "planner";
    std::optional<int> turns; // the run's turn to stop at
    std::string save;
    std::string load;
    std::string record;
    bool siege = false;
    bool verify = false;
    std::string kit; // empty for each in turn
    int difficulty = 0;
    bool report = false;
    int jobs = 0; // 0 for every core
};

Exit run_scenarios(const CommonOptions& common, const ScenarioOptions& options);
Exit solve_puzzles(const CommonOptions& common, const SolveOptions& options);
Exit show_schedule(const CommonOptions& common, bool dot);
Exit explain_order(const CommonOptions& common, const std::string& first, const std::string& second);
Exit show_access(const CommonOptions& common, int turns);
Exit prove_schedule(const CommonOptions& common);
Exit place_step(const CommonOptions& common, const std::string& step);
Exit diff_orders(const CommonOptions& common, const std::string& file, const std::vector<std::string>& swap);
Exit write_witness(const CommonOptions& common, const WitnessOptions& options);
Exit autoplay(const CommonOptions& common, const AutoplayOptions& options);
Exit check_replay(const CommonOptions& common, const std::string& file);
// `mod` may be empty.
Exit check_content(const CommonOptions& common, const std::string& mod);
Exit list_hooks();
Exit list_content(const CommonOptions& common);

} // namespace carom::lab
