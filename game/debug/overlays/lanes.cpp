// Where a shot down each lane would go, through its turners to what it would strike, as `trace_lane` has it.
#include "game/rules/lanes.hpp"

#include "game/debug/overlays/overlays.hpp"

#include <algorithm>

namespace carom::debug {
namespace {

void draw_lane(const Content& content, const Sketch& sketch, std::span<const LaneStep> steps) {
    for (const LaneStep& step : steps) {
        const ImU32 ours = step.turners > 0 ? ink::gold : ink::cyan;
        sketch.arrow(centre_of(step.tile + -offset_of(step.heading)), centre_of(step.tile),
                     ink::faded(step.side == content.hero_side ? ours : ink::orange, 200));
        if (step.turned) {
            sketch.outline(step.tile, ink::violet);
        }
        if (step.struck) {
            sketch.outline(step.tile, ink::bad);
            sketch.label(step.tile, Sketch::Edge::top, "turners: " + std::to_string(step.turners), ink::gold);
        }
    }
}

// All eight lanes of the selected creature, and of the rest only those that are turned or hit something.
void draw_lanes(const DebugState& state, const Sketch& sketch) {
    const Arena arena(state.world());
    std::vector<LaneStep> steps;
    state.world().each<WeaponHand, Body>([&](Entity entity, const WeaponHand& hand, const Body& body) {
        const WeaponId spark =
            entity == arena.party().hero ? state.world().resource<HeroGear>().spark : WeaponId{};
        const WeaponDef& weapon = state.content()[spark ? spark : hand.weapon];
        if (!sketch.shows(body.tile) || weapon.style == WeaponStyle::blow ||
            weapon.style == WeaponStyle::lob) {
            return;
        }
        for (const Direction lane : all_directions) {
            trace_lane(arena, lane_shot(state.content(), weapon, arena.actor(entity), lane), steps);
            if (entity == state.selected ||
                std::ranges::any_of(steps, [](const LaneStep& step) { return step.turned || step.struck; })) {
                draw_lane(state.content(), sketch, steps);
            }
        }
    });
}

} // namespace

Overlay lanes_overlay() {
    return {"Lanes",
            {{ink::cyan, "ours"},
             {ink::gold, "banked"},
             {ink::orange, "theirs"},
             {ink::violet, "turner"},
             {ink::bad, "struck"}},
            draw_lanes};
}

} // namespace carom::debug
