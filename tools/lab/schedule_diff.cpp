#include "engine/data/compression.hpp"
#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/history/save.hpp"
#include "game/ordering/lockstep.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/step_names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace carom::lab {
namespace {

using ordering::Comparison;

constexpr std::size_t most_bytes = 256 * data::mebibyte;

// Each chapter starts again from its snapshot, so what a player would see may come in a later one.
Comparison compare_replay(const Recording& recording, std::string_view first, std::string_view second) {
    Comparison whole;
    for (std::size_t chapter = 0; chapter < recording.chapters().size(); ++chapter) {
        const Comparison part = compare_orders(ordering::stretch_of(recording, chapter), first, second);
        if (!whole.parting) {
            whole.parting = part.parting;
        }
        if (part.sighting && (!whole.sighting || !part.sighting->minor)) {
            whole.sighting = part.sighting;
        }
        if (whole.sighting && !whole.sighting->minor) {
            break;
        }
    }
    return whole;
}

Json comparison_json(const Comparison& comparison) {
    const ordering::Parting parting = comparison.parting.value_or(ordering::Parting{});
    const auto if_parted = [&](const Json& value) { return comparison.parting ? value : Json(); };
    const auto& seen = comparison.sighting;
    return {{"differs", comparison.parting.has_value()},
            {"tick", if_parted(parting.tick.count)},
            {"step", if_parted(parting.step)},
            {"entity", if_parted(parting.entity)},
            {"field", if_parted(parting.field)},
            {"kept", if_parted(parting.kept)},
            {"swapped", if_parted(parting.swapped)},
            {"visible", seen ? Json{{"tick", seen->tick.count}, {"difference", seen->words}} : Json()}};
}

} // namespace

Exit diff_orders(const CommonOptions& common, const std::string& file, const std::vector<std::string>& swap) {
    const auto plan = std::make_shared<const schedule::Plan>(common.schedule.build());
    const auto [first, second] = two_steps(*plan, swap.at(0), swap.at(1), "--swap");
    Comparison comparison;
    if (data::is_compressed(data::read_file(file, most_bytes))) {
        comparison = compare_replay(read_replay(file), first, second);
    } else {
        const Sources sources = read_sources(source_folders(common.mods));
        const Scenario scenario = load_scenario(file, sources, load_content(sources));
        comparison = compare_orders(ordering::stretch_of(scenario, plan), first, second);
    }
    if (common.json) {
        print_json(comparison_json(comparison));
    } else {
        fmt::print("{}", comparison.text());
    }
    return Exit::fine;
}

} // namespace carom::lab
