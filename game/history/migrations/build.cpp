#include "game/history/migrations/build.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/shop.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/terms.hpp"
#include "game/model/goals.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace carom::migrations {
namespace {

using nlohmann::json;
using Names = std::vector<std::string>;

// A siege takes only the gear and the boons of the acts that it passes, and its foes grow with each round.
void accept_siege_acts(ecs::World& world) {
    const RunContent& tables = run_content(world);
    constexpr std::size_t most_acts_passed = 3000;
    const auto waves = static_cast<std::size_t>(std::max(world.resource<Waves>().arrived - 1, 0));
    const std::size_t passed =
        std::min(waves / static_cast<std::size_t>(tables.siege.waves_an_act), most_acts_passed);
    std::vector<Boon>& boons = world.resource<Build>().boons;
    for (std::size_t act = 1; act <= passed; ++act) {
        if (act < tables.acts.size()) {
            const Terms& terms = tables.acts.entries[act].terms;
            add_gear(world, terms);
            boons.insert(boons.end(), terms.boons.begin(), terms.boons.end());
        } else if (act % tables.acts.size() == 0) {
            boons.push_back({.role = Role::foe, .hull_increased = tables.siege.hull_step});
        }
    }
}

// Returns the terms that were accepted.
Terms accept_todays_rules(ecs::World& world) {
    const RunContent& tables = run_content(world);
    Run run = world.resource<Run>();
    if (run.mode == Mode::siege) {
        run.route.act = ActId{0};
    }
    world.resource<Build>() = {};
    world.resource<Laws>() = {};
    world.resource<HeroGear>() = {};
    const Pieces owned = std::exchange(world.resource<Pieces>(), {});
    Terms terms = terms_of(tables, run);
    accept_rules(world, terms);
    if (run.mode == Mode::siege) {
        accept_rules(world, tables.siege.terms);
        accept_siege_acts(world);
    }
    // The hero keeps its pieces, and gains as many panes as it then lacks.
    const CreatureId pane = world.resource<HeroGear>().pane;
    const int panes = count_owned(std::exchange(world.resource<Pieces>(), owned), pane);
    for (Piece& piece : world.resource<Pieces>().owned) {
        piece.kind =
            pane && (*world.resource<Rulebook>().content)[piece.kind].role == Role::pane ? pane : piece.kind;
    }
    add_gear(world, {.spark = world.resource<HeroGear>().spark,
                     .panes = std::max(panes - count_owned(world.resource<Pieces>(), pane), 0)});
    return terms;
}

// Returns the names of what the pack lacked.
Names fill_pack(ecs::World& world, const Terms& terms) {
    const Content& content = *world.resource<Rulebook>().content;
    Pack& pack = world.resource<Pack>();
    Names gained;
    for (const CreatureId spirit : terms.spirits) {
        if (count_owned(world.resource<Pieces>(), spirit) == 0 && has_room_for(world, spirit)) {
            gain_piece(world, spirit);
            gained.push_back(content[spirit].name);
        }
    }
    for (const ItemId item : terms.items) {
        if (pack.find(item) == nullptr && std::ssize(pack.items) < content.run->shop.most_items) {
            acquire(world, item);
            gained.push_back(content[item].name);
        }
    }
    pack.orbs = std::min(std::max(pack.orbs, terms.orbs), content.run->figures.most_orbs);
    return gained;
}

std::string id_in(const json& record, const char* field) {
    const auto found = record.find(field);
    return found != record.end() && found->is_string() ? found->get<std::string>() : "";
}

struct ChosenRune {
    std::string holder;
    std::string rune;
    int tier = 0;
};

// A stored build does not say where a boon came from. Only a socket names both a kind and a rune, unless a
// mod's terms do, and those have been given already.
std::vector<ChosenRune> chosen_runes(const json& boons, std::vector<Boon> given, const Content& content) {
    constexpr int highest_tier = 255;
    std::vector<ChosenRune> chosen;
    for (const json& boon : boons) {
        const ChosenRune one{id_in(boon, "kind"), id_in(boon, "rune")};
        if (one.holder.empty() || one.rune.empty()) {
            continue;
        }
        const auto of_terms = std::ranges::find_if(given, [&](const Boon& other) {
            return other.kind && other.rune && content[other.kind].id == one.holder &&
                   content[other.rune].id == one.rune;
        });
        if (of_terms != given.end()) {
            given.erase(of_terms);
            continue;
        }
        auto same = std::ranges::find_if(chosen, [&](const ChosenRune& other) {
            return other.holder == one.holder && other.rune == one.rune;
        });
        same = same == chosen.end() ? chosen.insert(same, one) : same;
        same->tier = std::min(same->tier + std::clamp(boon.value("tier", 1), 1, highest_tier), highest_tier);
    }
    return chosen;
}

// Returns the names of those that found no socket.
Names socket_again(ecs::World& world, const std::vector<ChosenRune>& chosen, Successors& successors,
                   Names& conversions) {
    const Content& content = *world.resource<Rulebook>().content;
    Names homeless;
    for (const ChosenRune& one : chosen) {
        CreatureId holder = content.creatures.find(successors.of(CreatureDef::domain, one.holder));
        const RuneId rune = content.runes.find(successors.of(RuneDef::domain, one.rune));
        // The spark's runes once went to whatever a pane captured, so a pane is their next home.
        if (holder == content.hero && rune && check_socket(world, rune, holder)) {
            holder = world.resource<HeroGear>().pane;
        }
        if (!holder || !rune || check_socket(world, rune, holder)) {
            homeless.push_back(fmt::format("the {}'s {} rune", spoken(one.holder), spoken(one.rune)));
            continue;
        }
        if (const FusionId fusion = fusion_for(world, rune, holder)) {
            conversions.push_back(fmt::format("Two of the {}'s runes have fused into {}.",
                                              content[holder].name,
                                              content[content.run->fusions[fusion].makes].name));
        }
        socket(world, {rune, static_cast<std::uint8_t>(std::min(one.tier, content[rune].max_tier))}, holder,
               {});
    }
    return homeless;
}

// An upgrade from a shop is the only boon that gives one kind both tiers and hull.
void upgrade_again(ecs::World& world, const json& boons, Successors& successors) {
    const Content& content = *world.resource<Rulebook>().content;
    for (const json& boon : boons) {
        if (!id_in(boon, "kind").empty() && boon.value("weapon_tiers", 0) > 0 &&
            boon.value("hull_increased", "0") != "0") {
            const CreatureId spirit =
                content.creatures.find(successors.of(CreatureDef::domain, id_in(boon, "kind")));
            if (spirit && content[spirit].role == Role::spirit) {
                deliver(world, {.kind = WareKind::upgrade, .spirit = spirit});
            }
        }
    }
}

Names lost_belongings(const json& stored, Successors& successors) {
    Names lost;
    const auto look_for = [&](std::string_view domain, const std::string& id) {
        if (successors.of(domain, id).empty()) {
            lost.push_back("the " + spoken(id));
        }
    };
    for (const json& relic : stored.at("Run").at("relics")) {
        look_for(RelicDef::domain, relic.get<std::string>());
    }
    for (const json& spirit : stored.at("Pack").value("spirits", json::array())) {
        look_for(CreatureDef::domain, spirit.get<std::string>());
    }
    for (const json& piece : stored.contains("Pieces") ? stored.at("Pieces").at("owned") : json::array()) {
        look_for(CreatureDef::domain, id_in(piece, "kind"));
        for (const json& held : piece.at("runes")) {
            if (successors.of(RuneDef::domain, id_in(held, "rune")).empty() ||
                successors.of(CreatureDef::domain, id_in(piece, "kind")).empty()) {
                lost.push_back(fmt::format("the {}'s {} rune", spoken(id_in(piece, "kind")),
                                           spoken(id_in(held, "rune"))));
            }
        }
    }
    for (const json& item : stored.at("Pack").at("items")) {
        look_for(ItemDef::domain, id_in(item, "id"));
    }
    return lost;
}

// A goal's boons are not in the build, but a creature that is refreshed must keep them.
void refresh_creatures(ecs::World& world, const std::vector<std::pair<Entity, Health>>& healths) {
    const Build build = world.resource<Build>();
    const Goals& goals = world.resource<Goals>();
    for (const GoalId id : {goals.main.goal, goals.side.goal}) {
        if (id) {
            const GoalDef& goal = run_content(world).goals[id];
            accept_rules(world, {.laws = goal.laws});
            std::ranges::copy(goal.boons, std::back_inserter(world.resource<Build>().boons));
        }
    }
    const Combat combat(world);
    for (const auto& [creature, health] : healths) {
        if (combat.arena().living(creature)) {
            world.get<Health>(creature) = health;
            refresh(combat, creature);
        }
    }
    world.resource<Build>() = build;
}

} // namespace

void make_pieces(ecs::World& world, const json& stored, Successors& successors) {
    constexpr int most = 64;
    const Arena arena(world);
    const HeroGear gear = world.resource<HeroGear>();
    const int panes = stored.contains("HeroGear") ? stored.at("HeroGear").value("panes", 0) : 0;
    add_gear(world, {.spark = gear.spark, .panes = std::clamp(panes, 0, most)});
    // A scenario could fill every orb with one kind.
    const int each =
        world.resource<Run>().mode == Mode::sandbox ? std::clamp(world.resource<Pack>().orbs, 1, most) : 1;
    for (const json& id : stored.at("Pack").at("spirits")) {
        const CreatureId kind =
            arena.content().creatures.find(successors.of(CreatureDef::domain, id.get<std::string>()));
        while (kind && arena.content()[kind].role == Role::spirit &&
               count_owned(arena.pieces(), kind) < each) {
            gain_piece(world, kind);
        }
    }
    std::vector<Entity> standing;
    world.each<const Creature>([&](Entity body, const Creature&) {
        if (arena.living(body) &&
            (arena.is_pane(body) || (world.has<Bound>(body) && arena.kind_of(body).role == Role::spirit))) {
            standing.push_back(body);
        }
    });
    for (const Entity body : standing) {
        const CreatureId kind = world.get<Creature>(body).kind;
        if (!arena.is_pane(body) && count_in_hand(arena, kind) == 0) {
            gain_piece(world, kind);
        }
        embody_piece(world, kind, body);
    }
}

void rebuild(ecs::World& world, const json& stored, Successors& successors, Names& conversions) {
    const Content& content = *world.resource<Rulebook>().content;
    // A boon changes the hull of those who are there, so their shares are noted first.
    std::vector<std::pair<Entity, Health>> healths;
    world.each<const Health>(
        [&](Entity creature, const Health& health) { healths.emplace_back(creature, health); });

    const bool had_spark = static_cast<bool>(world.resource<HeroGear>().spark);
    const Terms terms = accept_todays_rules(world);
    if (!had_spark && world.resource<HeroGear>().spark) {
        // A run of today would have put runes in it on the way.
        const int crates = world.resource<Run>().route.act.index + 1;
        world.resource<Levels>().crates += crates;
        conversions.push_back(fmt::format(
            "You now have {} panes to turn shots with, a spark to fire, and {} to fill their sockets.",
            count_owned(world.resource<Pieces>(), world.resource<HeroGear>().pane),
            crates == 1 ? "a crate" : fmt::format("{} crates", crates)));
    }
    if (const Names gained = fill_pack(world, terms); !gained.empty()) {
        conversions.push_back(fmt::format("Your pack has gained: {}.", fmt::join(gained, ", ")));
    }
    const json& boons = stored.at("Build").at("boons");
    upgrade_again(world, boons, successors);
    Names crated =
        socket_again(world,
                     stored.contains("Pieces") ? std::vector<ChosenRune>{}
                                               : chosen_runes(boons, world.resource<Build>().boons, content),
                     successors, conversions);
    std::ranges::move(lost_belongings(stored, successors), std::back_inserter(crated));
    if (!crated.empty()) {
        world.resource<Levels>().crates += static_cast<int>(crated.size());
        conversions.push_back(fmt::format("You have a crate in place of {}{}.",
                                          crated.size() > 1 ? "each of these: " : "",
                                          fmt::join(crated, ", ")));
    }
    refresh_creatures(world, healths);
}

std::string spoken(std::string id) {
    std::ranges::replace(id, '_', ' ');
    return id;
}

} // namespace carom::migrations
