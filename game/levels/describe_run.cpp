#include "game/levels/describe_run.hpp"

#include "game/english/wording.hpp"
#include "game/levels/shop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace carom {
namespace {

std::string unsigned_percent(Fixed share) {
    return to_string(std::max(share, -share) * 100) + "%";
}

std::string whom(const Content& content, const Boon& boon) {
    if (boon.role == Role::hero || boon.role == Role::lantern) {
        return "The " + content[boon.role == Role::hero ? content.hero : content.lantern].name;
    }
    return "Each " + (boon.kind ? content[boon.kind].name : std::string(reflect::name_of(boon.role)));
}

void describe_boon(Description& lines, const Content& content, const Boon& boon) {
    const std::string who = whom(content, boon);
    const auto gains = [&](const std::string& name, const Description& what) {
        lines.push_back(
            fmt::format("{} has {}{}.", who, name, boon.tier > 1 ? fmt::format(" {}", boon.tier) : ""));
        lines.insert(lines.end(), what.begin(), what.end());
    };
    if (boon.rune) {
        gains("the rune " + content[boon.rune].name, describe(content, boon.rune, boon.tier));
    }
    if (boon.ability) {
        gains("the ability " + english::capitalised(content[boon.ability].name),
              describe(content, boon.ability, boon.tier));
    }
    if (boon.weapon) {
        lines.push_back(fmt::format("{} has a new weapon.", who));
        std::ranges::copy(describe(content, boon.weapon), std::back_inserter(lines));
    }
    if (boon.weapon_tiers > 0 && (!boon.kind || content[boon.kind].weapon)) {
        lines.push_back(fmt::format("{} deals at least {} more damage with each attack.", who,
                                    (content.rules.tier_flat * boon.weapon_tiers).whole()));
    }
    if (boon.hull_increased != Fixed()) {
        const char* way = boon.hull_increased > Fixed() ? "more" : "less";
        lines.push_back(fmt::format("{} has {} {} hull.", who, unsigned_percent(boon.hull_increased), way));
    }
}

// "Items: bolt, dagger x3."
template <class Definition>
void add_list(Description& lines, const char* label, const Table<Definition>& table,
              const std::vector<Id<Definition>>& ids) {
    std::string names;
    for (auto id = ids.begin(); id != ids.end(); ++id) {
        if (std::find(ids.begin(), id, *id) == id) {
            const auto count = std::ranges::count(ids, *id);
            names +=
                (names.empty() ? "" : ", ") + table[*id].name + (count > 1 ? fmt::format(" x{}", count) : "");
        }
    }
    if (!names.empty()) {
        lines.push_back(fmt::format("{}: {}.", label, names));
    }
}

void add_figures(Description& lines, const Terms& terms) {
    const auto count = [&](int amount, const char* one, const char* many, const char* when) {
        if (amount != 0) {
            lines.push_back(fmt::format("{:+} {}{}.", amount, std::abs(amount) == 1 ? one : many, when));
        }
    };
    const auto share = [&](Fixed amount, const char* subject, const char* up, const char* down) {
        if (amount != Fixed()) {
            lines.push_back(
                fmt::format("{} {} {}.", subject, unsigned_percent(amount), amount > Fixed() ? up : down));
        }
    };
    count(terms.panes, "pane", "panes", "");
    count(terms.adjustments, "adjustment", "adjustments", " each turn");
    count(rounded(terms.reach).whole(), "tile", "tiles", " of reach");
    count(terms.orbs, "orb", "orbs", "");
    count(terms.coin, "coin", "coin", "");
    count(terms.crates, "crate", "crates", "");
    count(terms.soul, "soul", "soul", " at the start of each arena");
    count(terms.wand_charges, "charge", "charges", " in each wand");
    count(terms.throwables, "of each throwable", "of each throwable", "");
    count(terms.crate_choices, "rune", "runes", " to choose from in each crate");
    count(terms.income, "coin", "coin", " for each arena won");
    count(terms.wave_turns, "turn", "turns", " between waves");
    share(terms.mend, "After each arena the lantern mends", "more of its hull", "less of its hull");
    share(terms.prices, "Shops charge", "more", "less");
    share(terms.wave_size, "Waves are", "larger", "smaller");
}

Description describe_terms(const Content& content, const Terms& terms) {
    Description lines;
    add_list(lines, "Spirits", content.creatures, terms.spirits);
    add_list(lines, "Items", content.items, terms.items);
    add_figures(lines, terms);
    for (const LawId law : terms.laws) {
        std::ranges::copy(describe(content, law), std::back_inserter(lines));
    }
    if (terms.spark) {
        lines.emplace_back("You have a new spark.");
        std::ranges::copy(describe_spark(content, terms.spark), std::back_inserter(lines));
    }
    for (const Boon& boon : terms.boons) {
        describe_boon(lines, content, boon);
    }
    return lines;
}

Card card_for(const Entry& entry, Description lines) {
    return {entry.name, entry.sprite, entry.flavour, std::move(lines)};
}

std::string mends(Fixed share) {
    return fmt::format("The lantern mends {} of its hull.", unsigned_percent(share));
}

} // namespace

Description describe(const Content& content, KitId kit) {
    return describe_terms(content, content.run->kits[kit].terms);
}

Description describe(const Content& content, RelicId relic) {
    return describe_terms(content, content.run->relics[relic].terms);
}

Description describe(const Content& content, ActId act) {
    // A sentence for each of an act's foes would bury what the hero gains, and each foe's card has its hull.
    Terms terms = content.run->acts[act].terms;
    const auto toughened = std::erase_if(terms.boons, [&](const Boon& boon) {
        return boon.kind && content[boon.kind].role == Role::foe && boon.hull_increased > Fixed() &&
               !boon.rune && !boon.ability && !boon.weapon;
    });
    Description lines = describe_terms(content, terms);
    if (toughened > 0) {
        lines.emplace_back("Its foes have more hull.");
    }
    return lines;
}

Description describe(const Content& content, DifficultyId difficulty) {
    const Description lines = describe_terms(content, content.run->difficulties[difficulty].terms);
    return lines.empty() ? Description{"The rules as they stand."} : lines;
}

Card card_of(const Content& content, const Route& route) {
    const RunFigures& figures = content.run->figures;
    Card card = card_for(content.run->arenas[route.arena], {});
    card.sprite = "icon_" + std::string(route.perk == Perk::none ? "battle" : reflect::name_of(route.perk));
    switch (route.perk) {
    case Perk::none:
        break;
    case Perk::coin:
        card.lines.push_back(fmt::format("Find {} coin on the way.", figures.route_coin));
        break;
    case Perk::crate:
        card.lines.emplace_back("Find a crate on the way.");
        break;
    case Perk::shop:
        card.lines.emplace_back("Visit a shop on the way.");
        break;
    case Perk::rest:
        card.lines.push_back("Rest on the way. " + mends(figures.rest_mend));
        break;
    case Perk::elite:
        card.lines.push_back(fmt::format("Waves are {} larger. Win to choose a relic.",
                                         unsigned_percent(figures.elite_wave_size)));
        break;
    }
    if (route.boss) {
        card.lines.push_back(fmt::format("The {} is waiting.", content[route.boss].name));
    }
    return card;
}

Card card_of(const Content& content, const Ware& ware) {
    switch (ware.kind) {
    case WareKind::relic:
        return card_for(content.run->relics[ware.relic], describe(content, ware.relic));
    case WareKind::item:
        return card_for(content[ware.item], describe(content, ware.item));
    case WareKind::spirit:
        return card_for(content[ware.spirit], describe(content, ware.spirit));
    case WareKind::upgrade: {
        Card card{.title = "stronger " + content[ware.spirit].name, .sprite = content[ware.spirit].sprite};
        describe_boon(card.lines, content, upgrade_of(*content.run, ware.spirit));
        return card;
    }
    case WareKind::crate:
        return {.title = "crate", .sprite = "icon_crate", .lines = {"Choose a rune or a piece."}};
    case WareKind::mend:
        break;
    }
    return {.title = "lamp oil", .sprite = "icon_rest", .lines = {mends(content.run->shop.mend)}};
}

} // namespace carom
