#include "game/history/save.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace carom::lab {
namespace {

Json divergences_json(const std::vector<Divergence>& divergences) {
    Json list = Json::array();
    for (const Divergence& divergence : divergences) {
        list.push_back({{"chapter", divergence.chapter},
                        {"tick", divergence.tick.count},
                        {"components", divergence.parts},
                        {"cause", divergence.text()},
                        {"resumed_at", divergence.resumed_at ? Json(divergence.resumed_at->count) : Json()}});
    }
    return list;
}

} // namespace

Exit check_replay(const CommonOptions& common, const std::string& file) {
    const Recording recording = read_replay(file);
    const Verification result = verify(recording);
    const std::vector<Chapter>& chapters = recording.chapters();
    const Ticks length = chapters.back().ends - chapters.front().begins;
    const bool passed = result.divergences.empty();
    if (common.json) {
        print_json({{"file", file},
                    {"passed", passed},
                    {"ticks", length.count},
                    {"chapters", chapters.size()},
                    {"marked", recording.replay().marks.any()},
                    {"hash", hash_text(result.hash)},
                    {"divergences", divergences_json(result.divergences)}});
    } else if (passed) {
        print_line(fmt::format("{}: plays as recorded; ticks {}, snapshots {}, hash {}", file, length.count,
                               chapters.size(), hash_text(result.hash)));
    }
    for (const Divergence& divergence : result.divergences) {
        const std::string sequel =
            divergence.resumed_at
                ? fmt::format("; resumed from the snapshot at tick {}", divergence.resumed_at->count)
                : "";
        print_error(fmt::format("{}: {}{}", file, divergence.text(), sequel));
    }
    return passed ? Exit::fine : Exit::check_failed;
}

} // namespace carom::lab
