#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/ordering/witness_search.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/step_names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace carom::lab {

Exit write_witness(const CommonOptions& common, const WitnessOptions& options) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(options.seconds);
    const schedule::Plan plan = common.schedule.build();
    const auto [first, second] = two_steps(plan, options.first, options.second, "schedule witness");
    if (plan.runs_before(second, first)) {
        throw data::BadInput(
            {"carom-lab"},
            fmt::format("{1} already runs before {0}; did you mean `schedule witness {1} {0}`?", first,
                        second));
    }
    const Sources sources = read_sources(source_folders(common.mods));
    ordering::WitnessSearch search({sources, load_content(sources), std::string(first), std::string(second)},
                                   plan, first, second, options.seed);
    search.run([&](const schedule::Effort& effort) {
        return options.rooms > 0 ? effort.tried >= options.rooms
                                 : std::chrono::steady_clock::now() >= deadline;
    });

    const std::optional<ordering::FoundWitness> found = ordering::found_witness(search, first, second);
    const std::string effort = ordering::effort_text(search.effort());
    if (found) {
        data::write_durably(options.file, found->text);
    }
    if (common.json) {
        print_json({{"found", found.has_value()},
                    {"rooms", search.effort().tried},
                    {"playable", search.effort().playable},
                    {"file", found ? Json(options.file) : Json()},
                    {"difference", found ? Json(found->difference) : Json()},
                    {"test", found ? Json(found->doctest_case(plan)) : Json()}});
    } else if (found) {
        fmt::print("With {} before {}, {}.\nTried {}.\nWrote {}. The same as a test:\n\n{}", first, second,
                   found->difference, effort, options.file, found->doctest_case(plan));
    } else {
        fmt::print("No witness found. Tried {}.\nThat is not proof that the order makes no difference.\n",
                   effort);
    }
    return found ? Exit::fine : Exit::check_failed;
}

} // namespace carom::lab
