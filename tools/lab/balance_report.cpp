#include "tools/lab/balance_report.hpp"

#include "game/model/run_content.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/winning_builds.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

namespace carom::lab {
namespace {

using Records = std::vector<RunRecord>;

bool is_win(const RunRecord& record) {
    return record.play.result == RunResult::won;
}

template <class Number>
Json percent(Number part, Number whole) {
    const std::optional<int> share = percentage(static_cast<double>(part), static_cast<double>(whole));
    return share ? Json(*share) : Json();
}

Json percentile(std::vector<int> values, std::size_t share) {
    std::ranges::sort(values);
    return values.empty() ? Json() : Json(values[std::min(values.size() * share / 100, values.size() - 1)]);
}

Json median(std::vector<int> values) {
    return percentile(std::move(values), 50);
}

// The turns that each cleared arena took, by its number.
std::map<int, std::vector<int>> cleared_rooms(const Records& records) {
    std::map<int, std::vector<int>> rooms;
    for (const RunRecord& record : records) {
        for (const auto& [arena, turns] : record.play.measures.turns_by_arena) {
            if (arena < record.run.arena || is_win(record)) {
                rooms[arena].push_back(turns);
            }
        }
    }
    return rooms;
}

// Adds the columns that the whole and each kit have in common. Each share is of the runs taken together.
Json with_measures(Json row, const Records& records) {
    DamageDealt damage;
    int turns = 0;
    int waits = 0;
    int idle = 0;
    int adjusted = 0;
    int steps = 0;
    int items = 0;
    std::vector<int> wins;
    for (const RunRecord& record : records) {
        const Measures& measures = record.play.measures;
        damage.all += measures.damage.all;
        damage.routed += measures.damage.routed;
        damage.captured += measures.damage.captured;
        damage.long_routed += measures.damage.long_routed;
        turns += measures.turns();
        waits += measures.count(Action::wait);
        idle += idle_turns(measures);
        adjusted += measures.adjusted_turns;
        steps += measures.count(Action::move);
        items += measures.count(Action::zap) + measures.count(Action::throw_);
        if (is_win(record)) {
            wins.push_back(record.turns);
        }
    }
    std::vector<int> rooms;
    for (const auto& [arena, lengths] : cleared_rooms(records)) {
        rooms.insert(rooms.end(), lengths.begin(), lengths.end());
    }
    row.update({{"runs", records.size()},
                {"won %", percent(wins.size(), records.size())},
                {"routed %", percent(damage.routed, damage.all)},
                {"captured %", percent(damage.captured, damage.all)},
                {"long %", percent(damage.long_routed, damage.all)},
                {"waits %", percent(waits, turns)},
                {"idle %", percent(idle, turns)},
                {"adjusted %", percent(adjusted, turns)},
                {"steps %", percent(steps, turns)},
                {"items %", percent(items, turns)},
                {"median room", median(rooms)},
                {"shortest win", wins.empty() ? Json() : Json(std::ranges::min(wins))},
                {"median win", median(wins)},
                {"longest win", wins.empty() ? Json() : Json(std::ranges::max(wins))}});
    return row;
}

Json kits(const Content& content, const Records& records) {
    Json rows = Json::array();
    for (const KitDef& kit : content.run->kits) {
        Records own;
        std::ranges::copy_if(records, std::back_inserter(own), [&](const RunRecord& record) {
            return record.run.kit == content.run->kits.id_of(kit);
        });
        rows.push_back(with_measures({{"kit", kit.id}}, own));
    }
    return rows;
}

Json rooms(const Records& records) {
    Json rows = Json::array();
    for (const auto& [arena, lengths] : cleared_rooms(records)) {
        rows.push_back({{"arena", arena},
                        {"cleared", lengths.size()},
                        {"median turns", median(lengths)},
                        {"most turns", std::ranges::max(lengths)}});
    }
    return rows;
}

Json acts(const Content& content, const Records& records) {
    Json rows = Json::array();
    for (const ActDef& act : content.run->acts) {
        ActTurns all;
        int reached = 0;
        for (const RunRecord& record : records) {
            const std::map<ActId, ActTurns>& played = record.play.measures.acts;
            if (const auto turns = played.find(content.run->acts.id_of(act)); turns != played.end()) {
                std::ranges::copy(turns->second.legs, std::back_inserter(all.legs));
                std::ranges::copy(turns->second.wounds, std::back_inserter(all.wounds));
                ++reached;
            }
        }
        rows.push_back({{"act", act.id},
                        {"reached", reached},
                        {"median legs", median(all.legs)},
                        {"90% legs", percentile(all.legs, 90)},
                        {"most legs", percentile(all.legs, 100)},
                        {"90% wounds", percentile(all.wounds, 90)}});
    }
    return rows;
}

Json sources(const Records& records) {
    std::map<std::string, double> totals;
    double all = 0;
    for (const RunRecord& record : records) {
        all += record.play.measures.damage.all;
        for (const auto& [source, damage] : record.play.measures.damage_by_source) {
            totals[source] += damage;
        }
    }
    std::vector<std::pair<std::string, double>> sorted(totals.begin(), totals.end());
    std::ranges::stable_sort(sorted, std::greater{}, [](const auto& row) { return row.second; });
    Json rows = Json::array();
    for (const auto& [source, damage] : sorted) {
        if (damage * 100 > all) {
            rows.push_back({{"source", source}, {"damage %", percent(damage, all)}});
        }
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

// A loss in a room with a goal or a boss is often to the clock, which the killer alone does not show.
Json tasks(const Content& content, const Records& records) {
    std::map<std::string, int> counts;
    for (const RunRecord& record : records) {
        const Route& route = record.run.route;
        if (record.play.result == RunResult::lost) {
            ++counts[route.boss ? content[route.boss].id
                                : (route.goal ? content.run->goals[route.goal].id : "none")];
        }
    }
    Json rows = Json::array();
    for (const auto& [task, runs] : counts) {
        rows.push_back({{"boss or goal", task}, {"runs lost", runs}});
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
            rows.push_back(
                {{Definition::domain, entry.id},
                 {"offered", offers},
                 {"picked %", percent(takes, offers)},
                 {"won with %", percent(wins, runs)},
                 {"in % of wins", percent<std::int64_t>(wins, std::ranges::count_if(records, is_win))}});
        }
    }
    return rows;
}

Json pieces(const Content& content, const Records& records) {
    Json rows = Json::array();
    for (const CreatureDef& kind : content.creatures) {
        const auto wins = std::ranges::count_if(records, [&](const RunRecord& record) {
            return is_win(record) &&
                   std::ranges::count(record.pieces.owned, content.creatures.id_of(kind), &Piece::kind) > 0;
        });
        if (kind.role == Role::spirit || kind.role == Role::pane) {
            rows.push_back(
                {{"piece", kind.id},
                 {"in % of wins", percent<std::int64_t>(wins, std::ranges::count_if(records, is_win))}});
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

std::optional<int> percentage(double part, double whole) {
    return whole > 0 ? std::optional(static_cast<int>(std::lround(100 * part / whole))) : std::nullopt;
}

int idle_turns(const Measures& measures) {
    return measures.count(Action::wait) + measures.count(Action::recall);
}

void print_balance_report(const Content& content, const Records& records, bool json) {
    Json report;
    report["summary"] = Json::array({with_measures(Json::object(), records)});
    report["kits"] = kits(content, records);
    report["places"] = places(content, records);
    report["killers"] = killers(content, records);
    report["tasks"] = tasks(content, records);
    report["rooms"] = rooms(records);
    report["acts"] = acts(content, records);
    report["sources"] = sources(records);
    report["builds"] = winning_builds(content, records);
    report["pieces"] = pieces(content, records);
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
