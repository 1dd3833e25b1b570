#include "tools/lab/winning_builds.hpp"

#include "game/model/run_content.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace carom::lab {
namespace {

constexpr std::size_t most_named = 4;

struct Group {
    int wins = 0;
    // How many of the wins had each.
    std::map<std::string, int> runes;
    std::map<std::string, int> relics;
};

template <class Number>
std::string greatest(const std::map<std::string, Number>& amounts) {
    const auto best = std::ranges::max_element(amounts, {}, [](const auto& entry) { return entry.second; });
    return best == amounts.end() ? "none" : best->first;
}

// Summed over the sockets.
std::map<std::string, int> rune_tiers(const Content& content, const Pieces& pieces) {
    std::map<std::string, int> tiers;
    for (const Piece& piece : pieces.owned) {
        for (const auto& [rune, tier] : piece.runes) {
            tiers[content[rune].id] += tier;
        }
    }
    return tiers;
}

std::string usual(std::map<std::string, int> counts, int wins) {
    std::erase_if(counts, [wins](const auto& entry) { return entry.second * 2 <= wins; });
    std::vector<std::string> names;
    while (!counts.empty() && names.size() < most_named) {
        counts.erase(names.emplace_back(greatest(counts)));
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace

Json winning_builds(const Content& content, const std::vector<RunRecord>& records) {
    using Key = std::tuple<std::string, std::string, std::string>;
    std::map<Key, Group> groups;
    for (const RunRecord& record : records) {
        if (record.play.result != RunResult::won) {
            continue;
        }
        std::map<std::string, int> tiers = rune_tiers(content, record.pieces);
        const std::string leading = greatest(tiers);
        tiers.erase(leading);
        const std::string kit = record.run.kit ? content.run->kits[record.run.kit].id : "none";
        Group& group = groups[{kit, greatest(record.play.measures.damage_by_source), leading}];
        ++group.wins;
        for (const auto& [rune, tier] : tiers) {
            ++group.runes[rune];
        }
        for (const RelicId relic : record.run.relics) {
            ++group.relics[content.run->relics[relic].id];
        }
    }
    std::vector<std::pair<Key, Group>> sorted(groups.begin(), groups.end());
    std::ranges::stable_sort(sorted, std::greater{}, [](const auto& entry) { return entry.second.wins; });
    Json rows = Json::array();
    for (const auto& [key, group] : sorted) {
        const auto& [kit, source, rune] = key;
        rows.push_back({{"kit", kit},
                        {"main source", source},
                        {"leading rune", rune},
                        {"wins", group.wins},
                        {"usual runes", usual(group.runes, group.wins)},
                        {"usual relics", usual(group.relics, group.wins)}});
    }
    return rows;
}

} // namespace carom::lab
