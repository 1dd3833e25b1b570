#include "engine/data/files.hpp"
#include "game/content/cards.hpp"
#include "game/content/content_names.hpp"
#include "game/content/feats.hpp"
#include "game/content/load_content.hpp"
#include "game/model/run_content.hpp"
#include "game/scenario/scenario.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace carom::lab {
namespace {

using Ids = std::vector<std::string_view>;

template <class Definition, class Predicate>
Ids ids_where(const Table<Definition>& table, Predicate wanted) {
    Ids ids;
    for (const Definition& entry : table) {
        if (wanted(entry)) {
            ids.emplace_back(entry.id);
        }
    }
    return ids;
}

bool is_later_phase(const Content& content, const CreatureDef& kind) {
    return std::ranges::count(content.creatures, content.creatures.id_of(kind), &CreatureDef::next_phase) > 0;
}

// One that ends an act.
bool is_pooled_boss(const Content& content, const CreatureDef& kind) {
    const CreatureId id = content.creatures.id_of(kind);
    return std::ranges::any_of(content.run->acts, [&](const ActDef& act) {
        return std::ranges::count(act.bosses, id) > 0 ||
               std::ranges::count(act.battles, id, &Battle::boss) > 0;
    });
}

std::vector<std::pair<std::string, Ids>> lists_of(const Content& content, const Feats& feats) {
    const ContentNames names(content);
    const auto all = [&names](std::string_view domain) {
        return Ids(names.ids(domain).begin(), names.ids(domain).end());
    };
    return {
        {"creatures",
         ids_where(content.creatures, [](const CreatureDef& one) { return one.role != Role::spirit; })},
        {"spirits",
         ids_where(content.creatures, [](const CreatureDef& one) { return one.role == Role::spirit; })},
        {"foes", ids_where(content.creatures,
                           [&](const CreatureDef& one) {
                               return one.role == Role::foe && !one.fixture && !is_later_phase(content, one);
                           })},
        {"bosses",
         ids_where(content.creatures, [&](const CreatureDef& one) { return is_pooled_boss(content, one); })},
        {"fusions", all("fusion")},
        {"goals", all("goal")},
        {"feats", ids_where(feats, [](const FeatDef&) { return true; })},
        {"laws", all("law")},
        {"runes", all("rune")},
        {"wands", ids_where(content.items, [](const ItemDef& one) { return one.kind == ItemKind::wand; })},
        {"throwables",
         ids_where(content.items, [](const ItemDef& one) { return one.kind == ItemKind::throwable; })},
        {"traps", all("trap")},
        {"statuses", all("status")},
        {"relics", all("relic")},
        {"kits", all("kit")},
        {"arenas", all("arena")},
        {"acts", all("act")},
        {"abilities", all("ability")},
        {"weapons", all("weapon")},
        {"pools", all("pool")},
        {"sides", all("side")},
        {"personalities", all("personality")},
        {"damage_kinds", all("damage_kind")},
        {"signals", all("signal")}};
}

std::vector<std::string> puzzle_ids() {
    std::vector<std::string> ids;
    for (const std::string& file :
         scenario_files((data::installed_assets() / "scenarios/puzzles").string())) {
        ids.push_back(std::filesystem::path(file).stem().string());
    }
    return ids;
}

} // namespace

Exit list_hooks() {
    for (const std::string& table : manual_tables(standard_hooks())) {
        print_line(table);
    }
    return Exit::fine;
}

Exit list_content(const CommonOptions& common) {
    const Sources sources = read_sources(source_folders(common.mods));
    const data::Document document = parse_sources(sources);
    const std::shared_ptr<const Content> content = load_content(document);
    const Feats feats = read_feats(document, *content);
    const std::vector<std::string> puzzles = puzzle_ids();
    std::vector<std::pair<std::string, Ids>> lists = lists_of(*content, feats);
    lists.emplace_back("puzzles", Ids(puzzles.begin(), puzzles.end()));
    const std::vector<std::string> bare = without_card(document.root(), *content, sources);
    lists.emplace_back("without_card", Ids(bare.begin(), bare.end()));
    Json object;
    for (const auto& [kind, ids] : lists) {
        object[kind] = ids;
        if (!common.json) {
            fmt::print("{} ({}): {}\n", kind, ids.size(), fmt::join(ids, " "));
        }
    }
    if (common.json) {
        print_json(object);
    }
    return Exit::fine;
}

} // namespace carom::lab
