#include "game/content/run_reader.hpp"

#include "game/content/arena_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

using Values = std::vector<data::Value>;

constexpr int most_threat = 10'000;
constexpr int most_price = 100'000;

Values items_of(const data::Value& list) {
    return ContentReader::bounded(list, list.items(), limits::count);
}

std::vector<int> read_numbers(const data::Value& list, int most) {
    std::vector<int> numbers;
    for (const data::Value& item : items_of(list)) {
        numbers.push_back(item.integer(1, most, 1));
    }
    return numbers;
}

// Records a problem if `list` is there but gave nothing.
void expect_some(const data::Value& list) {
    if (list.required() && list.items().empty()) {
        list.fail(fmt::format("{} must not be empty", in_quotes(list.key())));
    }
}

CreatureId read_creature(const ContentReader& reader, const data::Value& value, Role role) {
    const CreatureId kind = reader.id(value, reader.content().creatures);
    if (kind && reader.content()[kind].role != role) {
        value.fail(
            fmt::format("{} is not a {}", in_quotes(reader.content()[kind].id), reflect::name_of(role)));
    }
    return kind;
}

std::vector<CreatureId> read_pieces(const ContentReader& reader, const data::Value& list) {
    std::vector<CreatureId> kinds;
    for (const data::Value& item : items_of(list)) {
        const CreatureId kind = reader.id(item, reader.content().creatures);
        const bool is_pane = kind && reader.content()[kind].role == Role::pane;
        kinds.push_back(is_pane || !kind ? kind : read_creature(reader, item, Role::spirit));
    }
    return kinds;
}

Boon read_boon(const ContentReader& reader, const data::Value& value) {
    const Content& content = reader.content();
    Boon boon{.role = read_enum(value["role"], Role::spirit),
              .kind = reader.id(value["kind"], content.creatures)};
    if (boon.kind && value["role"]) {
        value["role"].fail("give a boon a 'role' or a 'kind', not both");
    } else if (boon.kind) {
        boon.role = content[boon.kind].role;
    }
    boon.rune = reader.id(value["rune"], content.runes);
    boon.ability = reader.id(value["ability"], content.abilities);
    boon.tier = static_cast<std::uint8_t>(value["tier"].integer(1, limits::tier, 1));
    boon.weapon_tiers = static_cast<std::uint8_t>(value["weapon_tiers"].integer(0, limits::tier));
    boon.hull_increased = value["hull_increased"].fixed(Fixed::ratio(-9, 10), Fixed(limits::factor));
    boon.weapon = reader.id(value["weapon"], content.weapons);
    boon.personality = reader.id(value["personality"], content.personalities);
    boon.loses = reader.id(value["loses"], content.abilities);
    if (boon.personality && boon.role != Role::foe) {
        value["personality"].fail("only a foe can be given a 'personality'");
    }
    return boon;
}

Terms read_terms(const ContentReader& reader, const data::Value& value) {
    const auto small = [&](std::string_view key) {
        return value[key].integer(-limits::count, limits::count);
    };
    const auto large = [&](std::string_view key) { return value[key].integer(-most_price, most_price); };
    const auto share = [&](std::string_view key) { return value[key].fixed(-1, limits::factor); };
    Terms terms;
    for (const data::Value& boon : items_of(value["boons"])) {
        terms.boons.push_back(read_boon(reader, boon));
    }
    for (const data::Value& spirit : items_of(value["spirits"])) {
        terms.spirits.push_back(read_creature(reader, spirit, Role::spirit));
    }
    terms.items = reader.ids(value["items"], reader.content().items, limits::count);
    terms.laws = reader.ids(value["laws"], reader.content().laws, limits::slots);
    terms.pane = read_creature(reader, value["pane"], Role::pane);
    terms.spark = reader.id(value["spark"], reader.content().weapons);
    terms.panes = small("panes");
    terms.adjustments = small("adjustments");
    terms.reach = value["reach"].fixed(-limits::count, limits::count);
    terms.orbs = small("orbs");
    terms.coin = large("coin");
    terms.crates = value["crates"].integer(0, limits::count);
    terms.soul = large("soul");
    terms.wand_charges = small("wand_charges");
    terms.throwables = small("throwables");
    terms.crate_choices = small("crate_choices");
    terms.income = large("income");
    terms.wave_turns = small("wave_turns");
    terms.mend = share("mend");
    terms.prices = share("prices");
    terms.wave_size = share("wave_size");
    return terms;
}

// The keys of a table that must have them all.
class RequiredKeys {
public:
    explicit RequiredKeys(data::Value table) : table_(std::move(table)) {}

    [[nodiscard]] int whole(std::string_view key, int least, int most) const {
        return table_[key].required().integer(least, most, least);
    }
    [[nodiscard]] int count(std::string_view key) const { return whole(key, 1, limits::count); }
    [[nodiscard]] int price(std::string_view key) const { return whole(key, 0, most_price); }
    [[nodiscard]] Fixed share(std::string_view key) const {
        return table_[key].required().fixed(0, limits::factor);
    }

private:
    data::Value table_;
};

RunFigures read_run_figures(const ContentReader& reader, const data::Value& value) {
    const RequiredKeys keys(value);
    expect_some(value["runes"]);
    const int warning_turns = keys.count("warning_turns");
    return {.terms = read_terms(reader, value),
            .runes = reader.ids(value["runes"], reader.content().runes),
            .pieces = read_pieces(reader, value["pieces"]),
            .most_pieces = keys.count("most_pieces"),
            .sockets = keys.whole("sockets", 1, limits::slots),
            .most_orbs = keys.count("most_orbs"),
            .first_level = keys.whole("first_level", 1, limits::amount),
            .level_step = keys.whole("level_step", 0, limits::amount),
            .warning = one_turn * warning_turns,
            .overtime = one_turn * keys.whole("overtime_turns", 1, limits::turns),
            .overtime_status = reader.id(value["overtime_status"].required(), reader.content().statuses),
            .wave_charges = keys.whole("wave_charges", 0, limits::count),
            .routes = keys.whole("routes", 1, 5),
            .route_coin = keys.price("route_coin"),
            .skip_coin = keys.price("skip_coin"),
            .spoils = keys.whole("spoils", 0, 5),
            .rest_mend = keys.share("rest_mend"),
            .elite_wave_size = keys.share("elite_wave_size"),
            .trap_chance = keys.share("trap_chance"),
            .arena_score = keys.price("arena_score"),
            .rung_score = keys.share("rung_score"),
            .wave_shooters = value["wave_shooters"].integer(0, limits::count),
            .wave_lobbers = value["wave_lobbers"].integer(0, limits::count),
            .lull = one_turn * value["lull_turns"].integer(0, limits::count, warning_turns),
            .stragglers = value["stragglers"].integer(0, limits::count),
            .call_coin = value["call_coin"].integer(0, most_price)};
}

ShopFigures read_shop(const RequiredKeys& keys) {
    return {.relics = keys.whole("relics", 0, 4),
            .items = keys.whole("items", 0, 4),
            .most_items = keys.count("most_items"),
            .most_spirits = keys.count("most_spirits"),
            .wand_price = keys.price("wand_price"),
            .throwable_price = keys.price("throwable_price"),
            .spirit_price = keys.price("spirit_price"),
            .upgrade_price = keys.price("upgrade_price"),
            .crate_price = keys.price("crate_price"),
            .mend_price = keys.price("mend_price"),
            .mend = keys.share("mend"),
            .upgrade_tiers = keys.whole("upgrade_tiers", 0, limits::tier),
            .upgrade_hull = keys.share("upgrade_hull")};
}

SiegeFigures read_siege(const ContentReader& reader, const data::Value& value) {
    const RequiredKeys keys(value);
    return {.terms = read_terms(reader, value["start"]),
            .first_wave = keys.whole("first_wave", 1, most_threat),
            .wave_step = keys.whole("wave_step", 0, most_threat),
            .most_foes = keys.count("most_foes"),
            .kinds = keys.count("kinds"),
            .gates = keys.count("gates"),
            .wave_turns = keys.whole("wave_turns", 1, limits::turns),
            .waves_an_act = keys.count("waves_an_act"),
            .mend = keys.share("mend"),
            .hull_step = keys.share("hull_step"),
            .wave_score = keys.price("wave_score"),
            .gifts = reader.ids(value["gifts"], reader.content().items, limits::count)};
}

Battle read_battle(const ContentReader& reader, const data::Value& value, const RunContent& run,
                   const ActDef& act) {
    const RequiredKeys keys(value);
    expect_some(value["waves"]);
    Battle battle{.waves = read_numbers(value["waves"], most_threat),
                  .kinds = keys.count("kinds"),
                  .gates = keys.count("gates"),
                  .wave_turns = keys.whole("wave_turns", 1, limits::turns),
                  .boss = read_creature(reader, value["boss"], Role::foe)};
    battle.boss_wave = value["boss_wave"].integer(1, std::max(static_cast<int>(battle.waves.size()), 1), 1);
    battle.goal = reader.id(value["goal"], run.goals);
    battle.pooled_boss = value["pooled_boss"].flag();
    if (battle.pooled_boss && (battle.boss || act.bosses.empty())) {
        value["pooled_boss"].fail("'pooled_boss' needs the act to have 'bosses', and the battle no 'boss'");
    } else if (battle.pooled_boss) {
        battle.boss = act.bosses.front();
    }
    return battle;
}

void read_act(const ContentReader& reader, const data::Value& value, const RunContent& run, ActDef& act) {
    act.look = value["look"].text(act.id);
    act.terms = read_terms(reader, value["gains"]);
    for (const data::Value& entry : value["foes"].required().entries()) {
        const Recruit recruit{.creature = reader.key_id(entry, reader.content().creatures),
                              .threat = RequiredKeys(entry).whole("threat", 1, most_threat),
                              .from = entry["from"].integer(1, limits::count, 1),
                              .most = entry["most"].integer(1, limits::count, limits::count),
                              .heavy = entry["heavy"].flag()};
        if (recruit.creature && reader.content()[recruit.creature].role != Role::foe) {
            entry.fail(fmt::format("{} is not a foe", in_quotes(entry.key())));
        }
        act.foes.push_back(recruit);
    }
    if (value["foes"] && std::ranges::count(act.foes, 1, &Recruit::from) == 0) {
        value["foes"].fail("an act needs a foe that can come in its first arena");
    }
    act.traps = reader.ids(value["traps"], reader.content().traps);
    for (const data::Value& item : items_of(value["bosses"])) {
        if (const CreatureId boss = read_creature(reader, item, Role::foe)) {
            act.bosses.push_back(boss);
        }
    }
    act.goals = reader.ids(value["goals"], run.goals);
    expect_some(value["battles"]);
    for (const data::Value& battle : items_of(value["battles"])) {
        act.battles.push_back(read_battle(reader, battle, run, act));
    }
    expect_some(value["rune_tiers"]);
    act.rune_tiers = read_numbers(value["rune_tiers"], limits::tier);
}

// Declares a section's entries in the order of a number that each must have, rather than that of the files.
template <class Definition>
Values declare_sorted(const data::Value& section, std::string_view key, int Definition::* number,
                      Table<Definition>& table, Table<OriginDef>& origins) {
    Values values = declare_entries(section, table, origins);
    for (std::size_t index = 0; index < values.size(); ++index) {
        table.entries[index].*number = RequiredKeys(values[index]).whole(key, 0, limits::amount);
    }
    std::ranges::stable_sort(table.entries, {}, number);
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = section[table.entries[index].id];
    }
    return values;
}

void read_places(const ContentReader& reader, const data::Value& root, Table<OriginDef>& origins,
                 RunContent& run, bool whole) {
    const Values acts = declare_sorted(root["act"], "number", &ActDef::number, run.acts, origins);
    const Values arenas = declare_entries(root["arena"], run.arenas, origins);
    for (std::size_t index = 0; index < arenas.size(); ++index) {
        ArenaDef& arena = run.arenas.entries[index];
        arena.act = reader.id(arenas[index]["act"].required(), run.acts);
        arena.boss = read_creature(reader, arenas[index]["boss"], Role::foe);
        read_layout(reader, arenas[index], arena);
    }
    for (std::size_t index = 0; index < acts.size(); ++index) {
        read_act(reader, acts[index], run, run.acts.entries[index]);
        const auto serves = [&](const ArenaDef& arena) { return arena.act.index == index && !arena.boss; };
        if (whole && std::ranges::none_of(run.arenas, serves)) {
            acts[index].fail("this act has no arena, other than a boss's");
        }
    }
}

void read_entry(const ContentReader& reader, const data::Value& value, GoalDef& goal) {
    goal.task = value["task"].required().text();
    goal.needs = value["needs"].integer(0, limits::amount);
    goal.slays_boss = value["slays_boss"].flag();
    goal.coin = value["coin"].integer(0, most_price);
    for (const data::Value& piece : items_of(value["pieces"])) {
        goal.pieces.push_back({read_creature(reader, piece["creature"].required(), Role::foe),
                               piece["count"].integer(1, limits::slots, 1),
                               RequiredKeys(piece).count("distance")});
    }
    goal.laws = reader.ids(value["laws"], reader.content().laws, limits::slots);
    for (const data::Value& boon : items_of(value["boons"])) {
        goal.boons.push_back(read_boon(reader, boon));
    }
}

void read_entry(const ContentReader& reader, const data::Value& value, FusionDef& fusion) {
    const std::vector<RuneId> parts = reader.ids(value["of"].required(), reader.content().runes);
    fusion.makes = reader.id(value["makes"].required(), reader.content().runes);
    if (parts.size() == 2 && parts[0] != parts[1] && std::ranges::count(parts, fusion.makes) == 0) {
        fusion.of = {parts[0], parts[1]};
    } else if (value["of"]) {
        value["of"].fail("a fusion is 'of' two different runes, and makes a third");
    }
}

template <class Definition>
void read_section(const ContentReader& reader, const data::Value& section, Table<Definition>& table,
                  Table<OriginDef>& origins) {
    const Values values = declare_entries(section, table, origins);
    for (std::size_t index = 0; index < values.size(); ++index) {
        read_entry(reader, values[index], table.entries[index]);
    }
}

template <class Definition>
void read_all_terms(const ContentReader& reader, const Values& values, Table<Definition>& table) {
    for (std::size_t index = 0; index < values.size(); ++index) {
        table.entries[index].terms = read_terms(reader, values[index]);
    }
}

} // namespace

std::shared_ptr<const RunContent> read_run_content(const data::Document& document, Content& content) {
    const data::Value root = document.root();
    const ContentReader reader(document, content);
    Table<OriginDef>& origins = content.origins;
    auto run = std::make_shared<RunContent>();

    read_section(reader, root["goal"], run->goals, origins);
    read_section(reader, root["fusion"], run->fusions, origins);
    read_places(reader, root, origins, *run, !document.unparsed_file_mentions("[arena."));
    read_all_terms(reader, declare_entries(root["kit"], run->kits, origins), run->kits);
    read_all_terms(
        reader, declare_sorted(root["difficulty"], "rung", &DifficultyDef::rung, run->difficulties, origins),
        run->difficulties);
    const Values relics = declare_entries(root["relic"], run->relics, origins);
    read_all_terms(reader, relics, run->relics);
    for (std::size_t index = 0; index < relics.size(); ++index) {
        run->relics.entries[index].price = RequiredKeys(relics[index]).price("price");
        run->relics.entries[index].boss = relics[index]["boss"].flag();
        run->relics.entries[index].sold = relics[index]["sold"].flag(true);
    }

    // A table that is missing because its file could not be parsed is not worth a second problem.
    for (const std::string section : {"act", "kit", "difficulty"}) {
        if (root[section].entries().empty() && !document.unparsed_file_mentions("[" + section + ".")) {
            root.fail(fmt::format("the content needs at least one [{}.ID]", section));
        }
    }
    if (document.unparsed_file_mentions("[run]")) {
        for (const std::string_view section : {"run", "shop", "siege"}) {
            root[section].skip();
        }
        return run;
    }
    run->figures = read_run_figures(reader, root["run"].required());
    run->figures.side_goals = reader.ids(root["run"]["side_goals"], run->goals);
    run->shop = read_shop(RequiredKeys(root["shop"].required()));
    run->siege = read_siege(reader, root["siege"].required());
    return run;
}

} // namespace carom
