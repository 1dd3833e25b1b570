#include "game/levels/terms.hpp"

#include "game/levels/progress.hpp"
#include "game/model/components.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

void operator+=(Terms& sum, const Terms& more) {
    append(sum.boons, more.boons);
    append(sum.spirits, more.spirits);
    append(sum.items, more.items);
    append(sum.laws, more.laws);
    sum.pane = more.pane ? more.pane : sum.pane;
    sum.spark = more.spark ? more.spark : sum.spark;
    sum.panes += more.panes;
    sum.adjustments += more.adjustments;
    sum.reach += more.reach;
    sum.orbs += more.orbs;
    sum.coin += more.coin;
    sum.crates += more.crates;
    sum.soul += more.soul;
    sum.wand_charges += more.wand_charges;
    sum.throwables += more.throwables;
    sum.crate_choices += more.crate_choices;
    sum.income += more.income;
    sum.wave_turns += more.wave_turns;
    sum.mend += more.mend;
    sum.prices += more.prices;
    sum.wave_size += more.wave_size;
}

void enlarge(PackItem& held, const Content& content, const Terms& terms) {
    const int extra = content[held.id].kind == ItemKind::wand ? terms.wand_charges : terms.throwables;
    held.capacity = std::max(held.capacity + extra, 1);
    held.charges = std::clamp(held.charges + extra, 0, held.capacity);
}

} // namespace

Terms terms_of(const RunContent& content, const Run& run) {
    Terms sum = content.figures.terms;
    if (run.kit) {
        sum += content.kits[run.kit].terms;
    }
    for (const DifficultyDef& rung : content.difficulties) {
        if (run.difficulty && content.difficulties.id_of(rung) <= run.difficulty) {
            sum += rung.terms;
        }
    }
    // In a shop, the route is that of the next arena, whose act may not have been reached.
    const bool unreached = run.phase == Phase::shop && run.route.opens_act;
    for (std::size_t index = 0; run.route.act && index + (unreached ? 1 : 0) <= run.route.act.index;
         ++index) {
        sum += content.acts.entries[index].terms;
    }
    for (const RelicId relic : run.relics) {
        sum += content.relics[relic].terms;
    }
    return sum;
}

void add_gear(ecs::Scope<const Rulebook, const Party, HeroGear, Pieces> scope, const Terms& terms) {
    constexpr int most = 64;
    HeroGear& gear = scope.resource<HeroGear>();
    Pieces& pieces = scope.resource<Pieces>();
    const CreatureId hero = scope.resource<Rulebook>().content->hero;
    if (terms.spark && count_owned(pieces, hero) == 0) {
        pieces.owned.push_back({.kind = hero, .body = scope.resource<Party>().hero});
    }
    for (Piece& piece : pieces.owned) {
        piece.kind = terms.pane && piece.kind == gear.pane ? terms.pane : piece.kind;
    }
    gear.pane = terms.pane ? terms.pane : gear.pane;
    gear.spark = terms.spark ? terms.spark : gear.spark;
    const int panes = gear.pane ? std::clamp(count_owned(pieces, gear.pane) + terms.panes, 0, most) : 0;
    while (count_owned(pieces, gear.pane) < panes) {
        pieces.owned.push_back({.kind = gear.pane});
    }
    if (const std::optional<std::size_t> first_lost = find_piece(pieces, {gear.pane, panes + 1})) {
        const auto lost = std::ranges::remove(pieces.owned.begin() + static_cast<std::ptrdiff_t>(*first_lost),
                                              pieces.owned.end(), gear.pane, &Piece::kind);
        pieces.owned.erase(lost.begin(), lost.end());
    }
    gear.adjustments = std::clamp(gear.adjustments + terms.adjustments, 0, most);
    gear.reach += terms.reach;
}

bool has_room_for(const ecs::World& world, CreatureId piece) {
    const Arena arena(world);
    const RunContent& tables = *arena.content().run;
    const std::vector<CreatureId> kinds = spirit_kinds(arena);
    const bool has_a_key = arena.content()[piece].role == Role::pane ||
                           std::ranges::count(kinds, piece) > 0 ||
                           std::ssize(kinds) < tables.shop.most_spirits;
    return has_a_key && std::ssize(arena.pieces().owned) - count_owned(arena.pieces(), arena.content().hero) <
                            tables.figures.most_pieces;
}

void gain_piece(ecs::World& world, CreatureId kind) {
    constexpr int most_of_a_kind = 64;
    if ((*world.resource<Rulebook>().content)[kind].role == Role::pane) {
        add_gear(world, {.panes = 1});
    } else if (Pieces& pieces = world.resource<Pieces>(); count_owned(pieces, kind) < most_of_a_kind) {
        pieces.owned.push_back({.kind = kind});
    }
}

void accept_rules(ecs::World& world, const Terms& terms) {
    auto& in_force = world.resource<Laws>().in_force;
    for (const LawId law : terms.laws) {
        if (!in_force.contains(law) && !in_force.push_back(law)) {
            event::Overflowed overflow{event::Limit::laws};
            overflow.chain.push_back(world.resource<Rulebook>().content->laws[law].origin);
            world.resource<EventLog>().add(overflow);
        }
    }
    add_gear(world, terms);
    for (const Boon& boon : terms.boons) {
        grant_boon(world, boon);
    }
}

void accept_terms(ecs::World& world, const Terms& terms) {
    const Content& content = *world.resource<Rulebook>().content;
    Pack& pack = world.resource<Pack>();
    for (PackItem& held : pack.items) {
        enlarge(held, content, terms);
    }
    for (const ItemId item : terms.items) {
        acquire(world, item);
    }
    accept_rules(world, terms);
    for (const CreatureId spirit : terms.spirits) {
        gain_piece(world, spirit);
    }
    pack.orbs = std::clamp(pack.orbs + terms.orbs, 1, content.run->figures.most_orbs);
    pay_coin(world, terms.coin, Earning::terms);
    world.resource<Levels>().crates += terms.crates;
}

void pay_coin(PayScope scope, int coin, Earning why) {
    if (const int paid = scope.resource<Purse>().add(Resource::coin, coin); paid != 0) {
        const Body* lantern = scope.find<Body>(scope.resource<Party>().lantern);
        scope.appender<EventLog>().add(
            event::Granted{lantern != nullptr ? lantern->tile : Tile{}, Resource::coin, paid, why});
    }
}

void restock(Pack& pack) {
    for (PackItem& held : pack.items) {
        held.charges = held.capacity;
        held.shattered = false;
    }
}

void acquire(ecs::World& world, ItemId item) {
    const Content& content = *world.resource<Rulebook>().content;
    Pack& pack = world.resource<Pack>();
    const bool first = pack.find(item) == nullptr;
    pack.add(item, content[item]);
    if (first) {
        enlarge(*pack.find(item), content, terms_of(*content.run, world.resource<Run>()));
    }
}

void mend_lantern(ecs::World& world, Fixed share) {
    if (Health* health = world.find<Health>(world.resource<Party>().lantern)) {
        health->hull =
            std::min(health->hull + rounded(health->max_hull * std::max(share, Fixed())), health->max_hull);
    }
}

int increased(int amount, Fixed share) {
    return std::max(((Fixed(1) + share) * amount + Fixed::ratio(1, 2)).whole(), 1);
}

} // namespace carom
