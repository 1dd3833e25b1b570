#include "game/content/entry_readers.hpp"

#include "game/content/behaviour_reader.hpp"

#include <fmt/format.h>

#include <array>
#include <tuple>
#include <utility>

namespace carom {
namespace {

constexpr Fixed smallest = Fixed::from_raw(1);
constexpr Fixed slowest_shot = Fixed::ratio(1, 10);

Ticks read_ticks(const data::Value& value, int least, Ticks fallback) {
    return {value.integer(least, limits::ticks, fallback.count)};
}

void read_defences(const ContentReader& reader, const data::Value& value, CreatureDef& creature) {
    creature.hull = value["hull"].required().fixed(smallest, Fixed(limits::amount));
    creature.shield = value["shield"].fixed(0, limits::amount);
    creature.shield_regen = value["shield_regen"].fixed(0, limits::amount);
    creature.armor_flat = value["armor_flat"].fixed(0, limits::amount);
    creature.armor_resist = value["armor_resist"].fixed(0, 1);
    creature.resist = reader.kind_amounts(value["resist"], -limits::amount, limits::amount);
    creature.immune = reader.ids(value["immune"], reader.content().statuses);
}

void read_remains(const data::Value& value, CreatureDef& creature) {
    creature.experience = value["reward"]["experience"].integer(0, limits::amount);
    creature.coin = value["reward"]["coin"].integer(0, limits::amount);
    // A reward may name any resource, but soul comes from captures alone.
    std::ignore = value["reward"]["soul"].integer(0, limits::amount);
    creature.remains = read_enum(value["remains"], creature.remains);
    creature.wreck_coin = value["wreck_coin"].integer(0, limits::amount);
}

// The rules find the hero and the lantern by role, and the loader by id, so the two must agree.
Role role_of(const data::Value& value, const CreatureDef& creature) {
    Role role = Role::foe;
    if (creature.id == "hero" || creature.id == "lantern") {
        role = creature.id == "hero" ? Role::hero : Role::lantern;
    }
    const Role given = read_enum(value, role);
    if (role == Role::foe && given == Role::pane) {
        return given;
    }
    if (given != role) {
        value.fail(fmt::format("the role of {} can only be '{}'; spirits go in [spirit.ID]",
                               in_quotes(creature.id), reflect::name_of(role)));
    }
    return role;
}

} // namespace

void read_entry(const ContentReader& reader, const data::Value& value, AbilityDef& ability) {
    ability.innate = value["innate"].flag();
    ability.behaviour = read_behaviour(reader, value, AbilityDef::domain);
}

void read_entry(const ContentReader& reader, const data::Value& value, CreatureDef& creature) {
    const Content& content = reader.content();
    if (creature.role == Role::spirit) {
        creature.side = value["side"] ? reader.id(value["side"], content.sides) : content.hero_side;
        creature.sold = value["sold"].flag(true);
        creature.soul_cost = value["soul_cost"].integer(0, limits::amount);
    } else {
        creature.role = role_of(value["role"], creature);
        creature.side = reader.id(value["side"].required(), content.sides);
    }
    read_defences(reader, value, creature);
    creature.pace = read_ticks(value["pace"], 1, creature.pace);
    creature.turning = read_ticks(value["turning"], 0, creature.turning);
    creature.weapon = reader.id(value["weapon"], content.weapons);
    creature.personality = reader.id(value["personality"], content.personalities);
    creature.hunts = read_enum(value["hunts"], creature.hunts);
    creature.abilities = reader.abilities(value["abilities"]);
    creature.runes = reader.runes(value["runes"]);
    creature.notches = value["notches"].integer(0, limits::count, 0);
    // A later phase that extends an earlier one has to end the line.
    const bool is_last = value["next_phase"].text() == "none";
    creature.next_phase = is_last ? CreatureId{} : reader.id(value["next_phase"], content.creatures);
    if (creature.next_phase && creature.role != Role::foe) {
        value["next_phase"].fail("only a foe can have a 'next_phase'");
    }
    creature.fixture = value["fixture"].flag();
    creature.immovable = value["immovable"].flag();
    creature.flies = value["flies"].flag();
    creature.boss = value["boss"].flag();
    creature.polymorph = value["polymorph"].flag();
    creature.directional = value["directional"].flag();
    read_remains(value, creature);
}

void read_entry(const ContentReader& reader, const data::Value& value, ItemDef& item) {
    item.behaviour = read_behaviour(reader, value, ItemDef::domain);
    item.sold = value["sold"].flag(true);
    if (item.kind == ItemKind::wand) {
        item.range = value["range"].required().fixed(1, limits::distance);
        item.charges = value["charges"].integer(1, limits::tier, item.charges);
        item.recharge = value["recharge"].integer(0, limits::amount);
    } else if (item.behaviour.points.has(HookPoint::on_shatter)) {
        value["on_shatter"].fail("on_shatter reaches only wands; a throwable runs on_use where it lands");
    }
}

void read_entry(const ContentReader& reader, const data::Value& value, LawDef& law) {
    law.behaviour = read_behaviour(reader, value, LawDef::domain);
    if (value["role"]) {
        law.role = read_enum(value["role"], Role::foe);
    }
}

void read_entry(const ContentReader& /*reader*/, const data::Value& value, PersonalityDef& personality) {
    personality.notices = value["notices"].required().fixed(0, limits::distance);
    personality.flees_under = value["flees_under"].fixed(0, 1);
    personality.aggression = value["aggression"].required().fixed(0, limits::factor);
    personality.keeps_distance = value["keeps_distance"].fixed(0, limits::distance);
}

void read_entry(const ContentReader& reader, const data::Value& value, PoolDef& pool) {
    pool.turns = read_formula(value["turns"].required(), 0, limits::turns).value_or(Formula{});
    pool.behaviour = read_behaviour(reader, value, PoolDef::domain);
}

void read_entry(const ContentReader& reader, const data::Value& value, RuneDef& rune) {
    rune.priority = value["priority"].integer(-limits::amount, limits::amount);
    rune.max_tier = value["max_tier"].integer(1, limits::tier, rune.max_tier);
    rune.behaviour = read_behaviour(reader, value, RuneDef::domain);
}

void read_entry(const ContentReader& reader, const data::Value& value, StatusDef& status) {
    status.this_turn = value["this_turn"].flag();
    if (status.this_turn && value["turns"]) {
        value["turns"].fail("a status that lasts for 'this_turn' has no 'turns'");
    }
    status.turns =
        read_formula(status.this_turn ? value["turns"] : value["turns"].required(), 0, limits::turns)
            .value_or(Formula{Fixed(1)});
    status.stacking = read_enum(value["stacking"], status.stacking);
    status.max_stacks = value["max_stacks"].integer(1, 16, status.max_stacks);
    for (const data::Value& trait : value["traits"].items()) {
        status.traits.push_back(read_enum(trait, Trait::stunned));
    }
    status.action_cost = value["action_cost"].fixed(Fixed::ratio(1, 10), Fixed(10), status.action_cost);
    status.weapon = reader.id(value["weapon"], reader.content().weapons);
    status.pace = read_ticks(value["pace"], 1, {});
    status.armor_flat = value["armor_flat"].fixed(-limits::amount, limits::amount);
    status.armor_resist = value["armor_resist"].fixed(-1, 1);
    status.innate = value["innate"].flag();
    status.harmful = value["harmful"].flag(status.harmful);
    status.behaviour = read_behaviour(reader, value, StatusDef::domain);
}

void read_entry(const ContentReader& reader, const data::Value& value, TrapDef& trap) {
    trap.behaviour = read_behaviour(reader, value, TrapDef::domain);
}

void read_entry(const ContentReader& reader, const data::Value& value, WeaponDef& weapon) {
    weapon.style = read_enum(value["style"], weapon.style);
    weapon.targeter = read_targeter(reader, value["targeter"]);
    weapon.damage = reader.kind_amounts(value["damage"], 0, limits::amount);
    weapon.range = value["range"].required().fixed(0, limits::distance);
    weapon.flight = value["flight"].fixed(0, limits::flight, weapon.range);
    weapon.speed = std::max(reader.content().rules.shot_speed,
                            value["speed"].fixed(slowest_shot, Fixed(limits::flight)));
    weapon.hang = read_ticks(value["hang"], 0, {});
    if (value["hang"] && weapon.style != WeaponStyle::lob) {
        value["hang"].fail("only a lob can 'hang'");
    }
    weapon.warm_up = read_ticks(value["warm_up"], 0, weapon.warm_up);
    weapon.cooldown = read_ticks(value["cooldown"], 1, weapon.cooldown);
    weapon.burst = value["burst"].integer(1, limits::count, weapon.burst);
    if (value["angles"]) {
        weapon.angles = read_angles(value["angles"]);
    }
    weapon.runes = reader.runes(value["runes"]);
    weapon.behaviour = read_behaviour(reader, value, WeaponDef::domain);
}

void read_relations(const ContentReader& reader, const std::vector<data::Value>& values,
                    Table<SideDef>& sides) {
    constexpr std::array<std::pair<std::string_view, Relation>, 3> lists{
        {{"allies", Relation::ally}, {"rivals", Relation::rival}, {"enemies", Relation::enemy}}};
    for (SideDef& side : sides.entries) {
        side.relations.assign(sides.size(), Relation::neutral);
        side.relations[sides.id_of(side).index] = Relation::ally;
    }
    for (std::size_t own = 0; own < values.size(); ++own) {
        SideDef& side = sides.entries[own];
        for (const auto& [key, relation] : lists) {
            for (const SideId other : reader.ids(values[own][key], sides)) {
                const Relation earlier = side.relations[other.index];
                if (earlier != Relation::neutral && earlier != relation) {
                    values[own][key].fail(fmt::format("{} is already the {} of {}", in_quotes(side.id),
                                                      reflect::name_of(earlier), in_quotes(sides[other].id)));
                }
                side.relations[other.index] = relation;
                sides[other].relations[own] = relation;
            }
        }
    }
}

RuleFigures read_rule_figures(const ContentReader& reader, const data::Value& value) {
    const auto figure = [&value](std::string_view key, int most) {
        return value[key].required().fixed(0, most);
    };
    RuleFigures rules;
    rules.summon_range = figure("summon_range", limits::distance);
    rules.throw_range = figure("throw_range", limits::distance);
    rules.shatter_radius = figure("shatter_radius", limits::radius);
    rules.recall_refund = figure("recall_refund", 1);
    rules.turned_range = figure("turned_range", limits::distance);
    rules.least_foe_warm_up = read_ticks(value["least_foe_warm_up"].required(), 0, {});
    rules.shield_delay_turns = figure("shield_delay_turns", limits::turns);
    rules.tier_flat = figure("tier_flat", limits::factor);
    rules.tier_increased = figure("tier_increased", limits::factor);
    rules.chase_turns = figure("chase_turns", limits::factor);
    rules.mend_share = figure("mend_share", 1);
    rules.rally_margin = figure("rally_margin", 1);
    rules.cornered_turns = figure("cornered_turns", limits::turns);
    rules.wreck_turns = figure("wreck_turns", limits::turns);
    rules.pane_turns = figure("pane_turns", limits::turns);
    rules.explosion_seconds = figure("explosion_seconds", 60);
    rules.corpse_seconds = figure("corpse_seconds", 60);
    rules.event_waves = value["event_waves"].required().integer(1, 15);
    rules.scenario_orbs = value["scenario_orbs"].required().integer(0, limits::count);
    rules.scenario_soul = value["scenario_soul"].required().integer(0, limits::amount);
    rules.plain_damage = reader.id(value["plain_damage"].required(), reader.content().damage_kinds);
    rules.console_weapon = reader.id(value["console_weapon"].required(), reader.content().weapons);
    rules.shot_speed = value["shot_speed"].required().fixed(slowest_shot, Fixed(limits::flight));
    rules.most_walls = value["most_walls"].required().integer(1, 10'000, 1);
    rules.capture_soul = value["capture_soul"].required().integer(0, limits::amount);
    rules.warning = reader.id(value["warning"].required(), reader.content().signals);
    rules.warning_radius = figure("warning_radius", limits::radius);
    rules.boss_resolve_turns = figure("boss_resolve_turns", limits::turns);
    rules.spirit_aim = read_targeter(reader, value["spirit_aim"].required());
    rules.carom = reader.content().origins.find("rule:carom");
    return rules;
}

} // namespace carom
