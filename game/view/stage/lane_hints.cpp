#include "game/view/stage/lane_hints.hpp"

#include "game/rules/creatures.hpp"
#include "game/rules/shots.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

Vec2 start_of(const Frame& frame, const LaneStep& step) {
    return frame.in_layer(art_of(step.tile + -offset_of(step.heading)));
}

// A band with a chevron in each tile. It is gold wherever the shot would be ours.
void draw_aimed_lane(const Frame& frame, std::span<const LaneStep> lane) {
    constexpr float strength = 0.36F;
    for (const LaneStep& step : lane) {
        const Colour colour = frame.ours(step.side) ? frame.colours.turned : frame.colours.threat;
        const Vec2 from = start_of(frame, step);
        const Vec2 to = frame.in_layer(art_of(step.tile));
        const Vec2 ahead = (to - from).unit();
        const Vec2 tip = between(from, to, 0.5F) + ahead;
        frame.canvas.line(from, to, 6, colour.faded(strength));
        for (const float side : {-2.5F, 2.5F}) {
            frame.canvas.line(tip, tip - (ahead * 2.5F) + (ahead.sideways() * side), 1, colour.faded(0.8F));
        }
    }
}

void draw_served_lane(const Frame& frame, const Lane& lane) {
    for (const LaneStep& step : lane) {
        frame.canvas.line(start_of(frame, step), frame.in_layer(art_of(step.tile)), 4,
                          frame.colours.ours.faded(0.17F));
    }
}

void draw_wound_up_lanes(const Frame& frame) {
    const Arena arena(frame.world);
    DryRun dry_run(arena);
    frame.world.each<WeaponHand>([&](Entity shooter, const WeaponHand& hand) {
        if (hand.winding_up && arena.living(shooter) && frame.content[hand.weapon].flies_level()) {
            dry_run.attack(arena.actor(shooter), hand.weapon, hand.aim);
            draw_aimed_lane(frame, dry_run.steps());
        }
    });
}

} // namespace

std::vector<Lane> lanes_served(const ecs::World& world, CreatureId kind, Tile tile, Direction facing) {
    const Content& content = content_of(world);
    const CreatureDef spirit = as_built(world, kind).kind;
    const bool shoots = spirit.weapon && content[spirit.weapon].flies_level();
    const bool turns = std::ranges::any_of(spirit.abilities, [&](const AbilitySlot& slot) {
        return content[slot.id].behaviour.points.has(HookPoint::on_shot);
    });
    std::vector<Lane> lanes;
    DryRun dry_run{Arena(world)};
    for (const Direction lane : all_directions) {
        const bool served = !spirit.directional || lane == facing;
        if (served && (shoots || turns)) {
            NewShot shot = make_shot(content, shoots ? spirit.weapon : content.rules.console_weapon,
                                     {.side = content.hero_side}, tile, offset_of(lane));
            shot.flight.range_left = shoots ? shot.flight.range_left : to_units(content.rules.turned_range);
            shot.fresh = shoots;
            for (const RuneSlot& rune : spirit.runes) {
                add_rune(content, shot.shot.runes, rune.id, rune.tier);
            }
            dry_run.fly(shot);
            lanes.emplace_back(dry_run.steps().begin(), dry_run.steps().end());
        }
    }
    return lanes;
}

void draw_lane_hints(const Frame& frame) {
    if (const std::optional<Aiming>& aiming = frame.scene.aiming;
        aiming && aiming->ghost && aiming->allowed) {
        for (const Lane& lane : lanes_served(frame.world, aiming->ghost, aiming->at, aiming->facing)) {
            draw_served_lane(frame, lane);
        }
    }
    if (frame.scene.forecast == nullptr) {
        draw_wound_up_lanes(frame);
    }
}

} // namespace carom::view::detail
