#include "tools/lab/balance_report.hpp"

#include "game/model/run_content.hpp"
#include "tools/lab/output.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace carom::lab {
namespace {

using Records = std::vector<RunRecord>;

bool is_win(const RunRecord& record) {
    return record.play.result == RunResult::won;
}

// Null for a share of nothing.
Json percent(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? Json() : Json(((part * 100) + (whole / 2)) / whole);
}

Json summary(const Records& records) {
    std::int64_t waits = 0;
    std::int64_t actions = 0;
    std::vector<int> lengths;
    for (const RunRecord& record : records) {
        waits += record.play.waits;
        actions += record.play.actions;
        if (is_win(record)) {
            lengths.push_back(record.turns);
        }
    }
    std::ranges::sort(lengths);
    const auto length = [&](std::size_t index) { return lengths.empty() ? Json() : Json(lengths[index]); };
    return Json::array({{{"runs", records.size()},
                         {"won %", percent(std::ssize(lengths), std::ssize(records))},
                         {"waits %", percent(waits, actions)},
                         {"shortest win", length(0)},
                         {"median win", length(lengths.size() / 2)},
                         {"longest win", length(lengths.size() - 1)}}});
}

Json kits(const Content& content, const Records& records) {
    Json rows = Json::array();
    for (const KitDef& kit : content.run->kits) {
        const auto plays = [&](const RunRecord& record) {
            return record.run.kit == content.run->kits.id_of(kit);
        };
        const auto runs = std::ranges::count_if(records, plays);
        const auto wins =
            std::ranges::count_if(records, [&](const RunRecord& one) { return plays(one) && is_win(one); });
        rows.push_back({{"kit", kit.id}, {"runs", runs}, {"won %", percent(wins, runs)}});
    }
    return rows;
}

// A run is lost in an arena, and a siege on a wave.
Json places(const Content& content, const Records& records) {
    std::map<int, std::array<int, 2>> falls;
    for (const RunRecord& record : records) {
        if (record.play.fall) {
            const int place = record.run.mode == Mode::siege ? record.waves : record.run.arena;
            ++falls[place][record.play.fall->who.creature == content.hero ? 0 : 1];
        }
    }
    Json rows = Json::array();
    for (const auto& [place, counts] : falls) {
        rows.push_back({{records.front().run.mode == Mode::siege ? "wave" : "arena", place},
                        {"hero fell", counts[0]},
                        {"lantern fell", counts[1]}});
    }
    return rows;
}

Json killers(const Content& content, const Records& records) {
    std::map<std::string, int> counts;
    for (const RunRecord& record : records) {
        if (record.play.fall) {
            const Source& killer = record.play.fall->killer;
            ++counts[killer.creature ? content[killer.creature].id : "the room"];
        }
    }
    std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater{}, [](const auto& row) { return row.second; });
    Json rows = Json::array();
    for (const auto& [killer, runs] : sorted) {
        rows.push_back({{"lost to", killer}, {"runs", runs}});
    }
    return rows;
}

// `offered(record)` and `taken(record)` list the ids of `table` that a run was offered and took.
template <class Definition, class Offered, class Taken>
Json picks(const Table<Definition>& table, const Records& records, Offered offered, Taken taken) {
    Json rows = Json::array();
    for (const Definition& entry : table) {
        std::int64_t offers = 0;
        std::int64_t takes = 0;
        std::int64_t runs = 0;
        std::int64_t wins = 0;
        for (const RunRecord& record : records) {
            const auto times = std::ranges::count(taken(record), table.id_of(entry));
            offers += std::ranges::count(offered(record), table.id_of(entry));
            takes += times;
            runs += times > 0 ? 1 : 0;
            wins += times > 0 && is_win(record) ? 1 : 0;
        }
        if (offers > 0) {
            rows.push_back({{Definition::domain, entry.id},
                            {"offered", offers},
                            {"picked %", percent(takes, offers)},
                            {"won with %", percent(wins, runs)},
                            {"in % of wins", percent(wins, std::ranges::count_if(records, is_win))}});
        }
    }
    return rows;
}

void print_table(const Json& rows) {
    if (rows.empty()) {
        return;
    }
    std::string heading = "\n|";
    std::string rule = "|";
    for (const auto& column : rows.front().items()) {
        heading += fmt::format(" {} |", column.key());
        rule += "---|";
    }
    print_line(heading);
    print_line(rule);
    for (const Json& row : rows) {
        std::string line = "|";
        for (const Json& cell : row) {
            const std::string text = cell.is_string() ? cell.get<std::string>() : cell.dump();
            line += fmt::format(" {} |", cell.is_null() ? "-" : text);
        }
        print_line(line);
    }
}

} // namespace

void print_balance_report(const Content& content, const Records& records, bool json) {
    Json report;
    report["summary"] = summary(records);
    report["kits"] = kits(content, records);
    report["places"] = places(content, records);
    report["killers"] = killers(content, records);
    report["runes"] = picks(
        content.runes, records, [](const RunRecord& record) -> auto& { return record.play.runes_offered; },
        [](const RunRecord& record) -> auto& { return record.play.runes_taken; });
    report["relics"] = picks(
        content.run->relics, records,
        [](const RunRecord& record) -> auto& { return record.play.relics_offered; },
        [](const RunRecord& record) -> auto& { return record.run.relics; });
    if (json) {
        print_json({{"report", report}});
        return;
    }
    for (const Json& table : report) {
        print_table(table);
    }
}

} // namespace carom::lab
