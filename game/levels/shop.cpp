#include "game/levels/shop.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/terms.hpp"
#include "game/model/components.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

// Up to `count` entries of `table` that are `wanted`, at random.
template <class Definition, class Wanted>
std::vector<Id<Definition>> draw(const Table<Definition>& table, int count, Random& random, Wanted wanted) {
    std::vector<Id<Definition>> ids;
    for (const Definition& entry : table) {
        if (wanted(table.id_of(entry))) {
            ids.push_back(table.id_of(entry));
        }
    }
    random.shuffle(ids);
    ids.resize(std::min(ids.size(), static_cast<std::size_t>(count)));
    return ids;
}

std::vector<RelicId> draw_relics(const ecs::World& world, int count, bool of_a_boss, Random& random) {
    const RunContent& content = run_content(world);
    const bool orbs_full = world.resource<Pack>().orbs >= content.figures.most_orbs;
    return draw(content.relics, count, random, [&](RelicId relic) {
        const bool wasted = orbs_full && content.relics[relic].terms.orbs > 0;
        return content.relics[relic].sold && content.relics[relic].boss == of_a_boss && !wasted &&
               std::ranges::count(world.resource<Run>().relics, relic) == 0;
    });
}

void stock_items(const ecs::World& world, Random& random, std::vector<Ware>& wares) {
    const Content& content = *world.resource<Rulebook>().content;
    const ShopFigures& shop = content.run->shop;
    const Pack& pack = world.resource<Pack>();
    const bool room = std::ssize(pack.items) + shop.items <= shop.most_items;
    const auto fits = [&](ItemId item) { return content[item].sold && (room || pack.find(item) != nullptr); };
    for (const ItemId item : draw(content.items, shop.items, random, fits)) {
        const int price = content[item].kind == ItemKind::wand ? shop.wand_price : shop.throwable_price;
        wares.push_back({.kind = WareKind::item, .item = item, .price = price});
    }
}

void stock_spirits(const ecs::World& world, Random& random, std::vector<Ware>& wares) {
    const Content& content = *world.resource<Rulebook>().content;
    const ShopFigures& shop = content.run->shop;
    const std::vector<CreatureId> spirits = spirit_kinds(Arena(world));
    const auto known = [&](CreatureId kind) { return std::ranges::count(spirits, kind) > 0; };
    const auto unknown = [&](CreatureId kind) {
        return content[kind].role == Role::spirit && content[kind].sold && !known(kind) &&
               has_room_for(world, kind);
    };
    const int room = std::ssize(spirits) < shop.most_spirits ? 1 : 0;
    for (const CreatureId spirit : draw(content.creatures, room, random, unknown)) {
        wares.push_back({.kind = WareKind::spirit, .spirit = spirit, .price = shop.spirit_price});
    }
    for (const CreatureId spirit : draw(content.creatures, 2 - room, random, known)) {
        wares.push_back({.kind = WareKind::upgrade, .spirit = spirit, .price = shop.upgrade_price});
    }
}

} // namespace

std::vector<Ware> stock_shop(const ecs::World& world) {
    const RunContent& content = run_content(world);
    const Run& run = world.resource<Run>();
    Random random = Random::stream(run.seed, "shop", run.arena);

    std::vector<Ware> wares;
    for (const RelicId relic : draw_relics(world, content.shop.relics, false, random)) {
        wares.push_back({.kind = WareKind::relic, .relic = relic, .price = content.relics[relic].price});
    }
    stock_items(world, random, wares);
    stock_spirits(world, random, wares);
    wares.push_back({.kind = WareKind::crate, .price = content.shop.crate_price});
    wares.push_back({.kind = WareKind::mend, .price = content.shop.mend_price});

    const Fixed prices = terms_of(content, run).prices;
    for (Ware& ware : wares) {
        ware.price = increased(ware.price, prices);
    }
    return wares;
}

std::vector<Ware> roll_spoils(const ecs::World& world) {
    const Run& run = world.resource<Run>();
    Random random = Random::stream(run.seed, "spoils", run.arena);
    std::vector<Ware> wares;
    for (const RelicId relic :
         draw_relics(world, run_content(world).figures.spoils, bool(run.route.boss), random)) {
        wares.push_back({.kind = WareKind::relic, .relic = relic});
    }
    return wares;
}

void deliver(ecs::World& world, const Ware& ware) {
    const RunContent& content = run_content(world);
    switch (ware.kind) {
    case WareKind::relic:
        world.resource<Run>().relics.push_back(ware.relic);
        accept_terms(world, content.relics[ware.relic].terms);
        break;
    case WareKind::item:
        acquire(world, ware.item);
        break;
    case WareKind::spirit:
        gain_piece(world, ware.spirit);
        break;
    case WareKind::upgrade:
        grant_boon(world, upgrade_of(content, ware.spirit));
        break;
    case WareKind::crate:
        ++world.resource<Levels>().crates;
        break;
    case WareKind::mend:
        mend_lantern(world, content.shop.mend);
        break;
    }
}

Boon upgrade_of(const RunContent& content, CreatureId spirit) {
    return {.kind = spirit,
            .weapon_tiers = static_cast<std::uint8_t>(content.shop.upgrade_tiers),
            .hull_increased = content.shop.upgrade_hull};
}

} // namespace carom
