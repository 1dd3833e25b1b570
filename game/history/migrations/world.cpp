#include "game/history/migrations/world.hpp"

#include "game/history/archive.hpp"
#include "game/history/migrations/build.hpp"
#include "game/history/migrations/run_plan.hpp"
#include "game/history/migrations/translation.hpp"
#include "game/levels/run_invariants.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/world_setup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace carom::migrations {
namespace {

// Snapshots have named their format since the third.
bool names_no_format(const nlohmann::json& snapshot) {
    return !snapshot.contains("format");
}

// The other ids are parts of these, or of the rules.
bool is_known_to_players(std::string_view domain) {
    constexpr std::array domains{CreatureDef::domain,   RuneDef::domain, RelicDef::domain, ItemDef::domain,
                                 StatusDef::domain,     TrapDef::domain, PoolDef::domain,  KitDef::domain,
                                 DifficultyDef::domain, GoalDef::domain};
    return std::ranges::count(domains, domain) > 0;
}

void tell_of(const Renamings& renamings, std::vector<std::string>& conversions) {
    std::vector<std::string> replaced;
    std::vector<std::string> gone;
    for (const auto& [old, now] : renamings) {
        if (is_known_to_players(old.first)) {
            (now.empty() ? gone : replaced)
                .push_back(spoken(now.empty() ? old.second : old.second + " by " + now));
        }
    }
    if (!replaced.empty()) {
        conversions.push_back(fmt::format("These have been replaced: {}.", fmt::join(replaced, ", ")));
    }
    if (!gone.empty()) {
        conversions.push_back(fmt::format("These are no longer in the game: {}.", fmt::join(gone, ", ")));
    }
}

// Two ids may have one successor.
template <class Item, class Key = std::identity>
void drop_repeats(std::vector<Item>& items, Key key = {}) {
    std::vector<Item> kept;
    for (const Item& item : items) {
        if (std::ranges::count(kept, std::invoke(key, item), key) == 0) {
            kept.push_back(item);
        }
    }
    items = std::move(kept);
}

// A shot once flew at any angle, and did not know the side that it was fired for.
void mend_shots(ecs::World& world) {
    world.each<Flight, Shot>([](Entity, Flight& flight, Shot& shot) {
        const Offset lane = offset_of(nearest_direction(flight.ray.direction));
        if (flight.style != WeaponStyle::lob && reduced(flight.ray.direction) != lane) {
            flight.ray = Ray::from(flight.ray.tile, lane);
        }
        shot.fired_for = shot.fired_for ? shot.fired_for : shot.source.side;
    });
}

void require_sound(const ecs::World& world) {
    if (const std::optional<std::string> fault = unsound_with_run(world)) {
        throw reflect::Error(*fault);
    }
}

ecs::World convert(Translation translation, const nlohmann::json& stored, Successors& successors,
                   std::vector<std::string>& conversions) {
    ecs::World& world = translation.world;
    tell_of(translation.renamings, conversions);
    Run& run = world.resource<Run>();
    drop_repeats(run.relics);
    std::erase_if(run.wares, [&](const Ware& ware) {
        return !ware.sold && std::ranges::count(run.relics, ware.relic) > 0;
    });

    drop_repeats(world.resource<Pack>().items, &PackItem::id);
    // An open crate that has lost all its runes is closed again.
    if (Levels& levels = world.resource<Levels>();
        levels.offer.empty() && !stored.at("Levels").at("offer").empty()) {
        levels.crates += levels.crates < Levels::highest ? 1 : 0;
        levels.piece = {};
    }
    mend_routes_and_offers(world, conversions);
    require_sound(world);
    rebuild_indexes(world);
    mend_shots(world);
    if (!stored.contains("Pieces")) {
        make_pieces(world, stored, successors);
    }
    // A sandbox has figures of its own, which no terms could give back.
    if (run.mode != Mode::sandbox) {
        rebuild(world, stored, successors, conversions);
        reroll_waves(world, conversions);
    }
    require_sound(world);
    // This leaves behind whatever the conversion logged.
    return restore_snapshot(take_snapshot(world), *world.resource<Rulebook>().content);
}

} // namespace

bool is_of_an_earlier_format(std::string_view snapshot) {
    return names_no_format(parse_archive(snapshot));
}

ecs::World world_of_today(std::string_view snapshot, const Sources& played_with, const Content& today,
                          std::vector<std::string>& conversions) try {
    const nlohmann::json stored = parse_archive(snapshot);
    Successors successors(today, played_with);
    Translation translation = translate(parse_archive(snapshot), today, successors);
    if (names_no_format(stored)) {
        conversions.emplace_back("The rules have changed, and this game goes on under the new ones. Every "
                                 "creature keeps its share of its hull.");
    } else if (translation.renamings.empty()) {
        return restore_snapshot(snapshot, today);
    }
    return convert(std::move(translation), stored.at("resources"), successors, conversions);
} catch (const nlohmann::json::exception& malformed) {
    throw reflect::Error(malformed.what());
}

} // namespace carom::migrations
