#include "game/view/records/finest_shot.hpp"

#include "game/history/retrace.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/rules/pieces.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/stage/shot_tally.hpp"
#include "game/view/world_lookups.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace carom::view {
namespace {

// A shot's way so far, which may have begun several ticks ago.
struct WaySoFar {
    std::vector<FinestShot::Vertex> vertices;
    std::vector<std::string> machine;
    std::set<Entity> hands; // that fired or turned it
};

std::string turner_name(const ecs::World& world, const event::Reflected& reflected) {
    const auto* creature = world.find<Creature>(reflected.by);
    if (creature == nullptr) {
        // A pane or a spirit may have been smashed since it turned the shot.
        return reflected.surface == Surface::spirit ? "piece"
                                                    : std::string(reflect::name_of(reflected.surface));
    }
    const Content& content = content_of(world);
    std::vector<std::string> runes;
    const Pieces& pieces = world.resource<Pieces>();
    const std::optional<std::size_t> place = piece_with_body(pieces, reflected.by);
    for (const TieredRune& held :
         place ? socketed(world, name_of_piece(pieces, *place)) : std::vector<TieredRune>{}) {
        runes.push_back(tiered(content[held.rune].name, held.tier));
    }
    const std::string name = name_of(content, creature->kind);
    return runes.empty() ? name : fmt::format("{} ({})", name, fmt::join(runes, ", "));
}

class ShotSearch {
public:
    void see(const ecs::World& world, std::span<const Event> events) {
        if (std::exchange(arena_, world.resource<Run>().arena) != world.resource<Run>().arena) {
            courses_.clear();
        }
        for (const Event& event : events) {
            follow(world, event);
        }
        for (const auto& [shot, tally] : detail::tally_shots(events, detail::Copies::joined)) {
            const Fixed to_beat = best_ ? best_->damage * best_->multiplier : Fixed();
            if (tally.multiplier > 1 && !tally.sides_hurt.contains(content_of(world).hero_side) &&
                tally.damage * tally.multiplier > to_beat) {
                best_ = portrait(world, events, shot, tally);
            }
        }
    }

    [[nodiscard]] const std::optional<FinestShot>& best() const { return best_; }

private:
    void follow(const ecs::World& world, const Event& event) {
        const Content& content = content_of(world);
        if (const auto* fired = event.as<event::Fired>()) {
            courses_[fired->shot] = {
                {{fired->at, fired->multiplier, fired->source.side == content.hero_side}},
                {titled(name_of(content, fired->source))},
                {fired->source.owner}};
        } else if (const auto* reflected = event.as<event::Reflected>()) {
            WaySoFar& course = courses_[reflected->shot];
            if (!course.vertices.empty() && reflected->multiplier > course.vertices.back().multiplier) {
                course.machine.push_back(
                    fmt::format("{} \u00d7{}", turner_name(world, *reflected), reflected->multiplier));
            }
            course.vertices.push_back(
                {reflected->at, reflected->multiplier, reflected->side == content.hero_side});
            course.hands.insert(reflected->by);
        } else if (const auto* expired = event.as<event::Expired>()) {
            if (std::vector<FinestShot::Vertex>& vertices = courses_[expired->shot].vertices;
                !vertices.empty()) {
                vertices.push_back({expired->at, vertices.back().multiplier, vertices.back().ours});
            }
        }
    }

    FinestShot portrait(const ecs::World& world, std::span<const Event> events, Entity shot,
                        const detail::ShotTally& tally) {
        const Run& run = world.resource<Run>();
        FinestShot found{.arena = run.arena,
                         .arena_name = run.route.arena ? run_content(world).arenas[run.route.arena].name : "",
                         .turn = turn_of(events.front().tick),
                         .multiplier = tally.multiplier,
                         .kills = tally.kills,
                         .damage = tally.damage,
                         .map = world.resource<Map>(),
                         .paths = {courses_[shot].vertices}};
        std::set<Entity> hands = courses_[shot].hands;
        found.machine = courses_[shot].machine;
        std::map<Entity, FinestShot::Piece> pieces = standing(world);
        for (const Event& event : events) {
            if (!std::ranges::binary_search(tally.events, event.serial)) {
                continue;
            }
            if (const auto* fired = event.as<event::Fired>(); fired != nullptr && fired->shot != shot) {
                const WaySoFar& copy = courses_[fired->shot];
                found.paths.push_back(copy.vertices);
                hands.insert(copy.hands.begin(), copy.hands.end());
            } else if (const auto* wounded = event.as<event::Wounded>()) {
                FinestShot::Piece& piece = pieces[wounded->who.entity];
                piece.tile = wounded->who.tile;
                piece.sprite = content_of(world)[wounded->who.creature].sprite;
                piece.wound += detail::force_of(*wounded);
            } else if (const auto* killed = event.as<event::Killed>();
                       killed != nullptr && pieces.contains(killed->who.entity)) {
                pieces[killed->who.entity].slain = true;
            }
        }
        for (auto& [entity, piece] : pieces) {
            piece.involved = hands.contains(entity) || tally.victims.contains(entity);
            found.pieces.push_back(std::move(piece));
        }
        return found;
    }

    static std::map<Entity, FinestShot::Piece> standing(const ecs::World& world) {
        std::map<Entity, FinestShot::Piece> pieces;
        world.each<const Creature, const Body>(
            [&](Entity entity, const Creature& creature, const Body& body) {
                const CreatureDef& kind = content_of(world)[creature.kind];
                FinestShot::Piece& piece = pieces[entity] = {body.tile, kind.sprite};
                if (kind.role == Role::pane) {
                    piece.glass = body.facing;
                } else if (kind.directional) {
                    piece.facing = body.facing;
                }
            });
        return pieces;
    }

    std::map<Entity, WaySoFar> courses_;
    std::optional<FinestShot> best_;
    int arena_ = 0;
};

} // namespace

std::optional<FinestShot> find_finest_shot(const Recording& recording) {
    ShotSearch search;
    retrace(recording, {.see = [&](const Simulation& past) { search.see(past.world(), past.events()); }});
    return search.best();
}

} // namespace carom::view
