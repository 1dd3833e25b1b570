#include "game/bots/siting.hpp"

#include <algorithm>

namespace carom {
namespace {

bool on_ray(const Arena& arena, Tile from, Direction facing, Tile tile) {
    const Offset way = offset_of(facing);
    const Offset gap = tile - from;
    return gap.x * way.y == gap.y * way.x && dot(gap, way) > 0 && arena.in_sight(from, tile);
}

// The share of the threats that an attack from `tile` would hurt, given that it `reaches(Tile)` them, now and
// where they are going. A shot at a guarded front comes straight back, and counts against.
template <class Reaches>
double share_hit(const Survey& survey, Tile tile, WeaponStyle style, Reaches reaches) {
    double share = 0;
    for (const Threat& threat : survey.threats()) {
        const bool returned = style != WeaponStyle::lob && dot(tile - threat.tile, threat.guard) > 0;
        share += threat.share * (returned ? -0.3 : 1) *
                 ((reaches(threat.tile) ? 0.4 : 0) + (reaches(threat.post) ? 0.6 : 0));
    }
    return share;
}

double share_ahead(const Survey& survey, Tile tile, Direction facing) {
    return share_hit(survey, tile, WeaponStyle::shot,
                     [&](Tile foe) { return on_ray(survey.arena(), tile, facing, foe); });
}

double use_of_weapon(const Survey& survey, const CreatureDef& kind, Tile tile, Direction facing) {
    const Arena& arena = survey.arena();
    const WeaponDef& weapon = arena.content()[kind.weapon];
    const auto reaches = [&](Tile foe) {
        return within(tile, foe, weapon.range) &&
               (!weapon.targeter->needs_line() || arena.in_sight(tile, foe));
    };
    const double covered = kind.directional ? 1.5 * share_ahead(survey, tile, facing)
                                            : share_hit(survey, tile, weapon.style, reaches);
    double exposed = 0;
    for (const Threat& threat : survey.threats()) {
        const bool near = within(tile, threat.tile, Fixed(2)) || within(tile, threat.post, Fixed(1));
        exposed += threat.melee && near ? threat.share : 0;
    }
    const double sheltered = kind.directional || survey.dragging() ? 0.1 : 0.45;
    return (0.9 * std::min(covered * 1.5, 1.0)) + (sheltered / (1 + (0.4 * survey.to_home().from(tile)))) -
           (0.3 * exposed);
}

// Foes shoot at whatever is nearest, so a spirit out in front draws their fire.
bool draws_fire(const Survey& survey, const Threat& threat, Tile tile) {
    const Tile from = threat.post;
    return within(from, tile, threat.reach) &&
           length_squared(tile - from) < length_squared(survey.home() - from) &&
           survey.arena().in_sight(from, tile);
}

bool stands_in_the_way(const Survey& survey, const Threat& threat, Tile tile) {
    const int detour = length_in_units(tile - threat.tile) + length_in_units(survey.home() - tile) -
                       length_in_units(survey.home() - threat.tile);
    return detour < units_per_tile && survey.to_home().from(tile) <= 3;
}

// How many of the hero's gunners have this tile on their line to a threat.
int lines_through(const Survey& survey, Tile tile) {
    const Arena& arena = survey.arena();
    int lines = 0;
    survey.world().each<Bound, Body, WeaponHand>(
        [&](Entity, const Bound&, const Body& body, const WeaponHand& hand) {
            const WeaponDef& weapon = arena.content()[hand.weapon];
            const auto crosses = [&](const Threat& threat) {
                return within(body.tile, threat.post, weapon.range) &&
                       arena.walk_line(body.tile, threat.post, [&](Tile passed) { return passed == tile; }) ==
                           tile;
            };
            const bool near = weapon.style == WeaponStyle::shot && within(body.tile, tile, Fixed(3));
            lines += near && std::ranges::any_of(survey.threats(), crosses) ? 1 : 0;
        });
    return lines;
}

double use_of_turner(const Survey& survey, const CreatureDef& kind, Tile tile, Direction facing) {
    const Content& content = survey.arena().content();
    const bool sends_back = turns_shots(content, kind, Turns::back);
    double fire = 0;
    double blocked = 0;
    for (const Threat& threat : survey.threats()) {
        const bool faced = !sends_back || eighths_between(nearest_direction(threat.post - tile), facing) <= 1;
        fire += faced && draws_fire(survey, threat, tile) ? threat.share : 0;
        blocked += threat.melee && stands_in_the_way(survey, threat, tile) ? threat.share : 0;
    }
    fire = std::min(fire * 2, 1.0);
    const double wall = std::min(blocked * 1.5, 1.0) * std::min(kind.hull.to_double() / 100, 0.6);
    const double near_home = 0.1 / (1 + survey.to_home().from(tile));
    if (sends_back) {
        return fire + wall + near_home;
    }
    const double outlet = kind.directional ? std::min(share_ahead(survey, tile, facing) * 3, 1.0) : 0.35;
    return (fire * ((survey.dragging() ? 0 : 0.2) + (0.7 * outlet))) +
           (0.5 * outlet * lines_through(survey, tile)) + wall + near_home;
}

// Facings worth trying: toward each of the first few threats.
std::vector<Direction> facings_from(const Survey& survey, const CreatureDef& kind, Tile tile) {
    std::vector<Direction> facings;
    for (const Threat& threat : survey.threats()) {
        const Direction facing = nearest_direction(threat.post - tile);
        if (std::ranges::count(facings, facing) == 0 && facings.size() < (kind.directional ? 2U : 1U)) {
            facings.push_back(facing);
        }
    }
    return facings.empty() ? std::vector{nearest_direction(tile - survey.home())} : facings;
}

} // namespace

double use_of(const Survey& survey, CreatureId spirit, Tile tile, Direction facing) {
    const CreatureDef& kind = survey.arena().content()[spirit];
    return kind.weapon ? use_of_weapon(survey, kind, tile, facing)
                       : use_of_turner(survey, kind, tile, facing);
}

std::vector<Site> best_sites(const Survey& survey, CreatureId spirit, std::size_t count) {
    const Arena& arena = survey.arena();
    std::vector<Site> sites;
    arena.each_floor_within(survey.hero(), arena.content().rules.summon_range, [&](Tile tile) {
        if (!arena.is_free(tile) || arena.trap_at(tile) || arena.pool_at(tile)) {
            return;
        }
        for (const Direction facing : facings_from(survey, arena.content()[spirit], tile)) {
            sites.push_back({spirit, tile, facing, use_of(survey, spirit, tile, facing)});
        }
    });
    std::ranges::stable_sort(sites, std::greater{}, &Site::use);
    sites.resize(std::min(sites.size(), count));
    return sites;
}

} // namespace carom
