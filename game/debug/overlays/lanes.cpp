// Where a shot down each lane would go, through its turners to what it would strike, as a dry run has it.
#include "game/debug/overlays/overlays.hpp"
#include "game/rules/dry_run.hpp"
#include "game/rules/lane_score.hpp"

#include <algorithm>

namespace carom::debug {
namespace {

void draw_lane(const Content& content, const Sketch& sketch, const DryRun& dry_run, SideId side) {
    const LaneScore score = score_of(content, side, dry_run.events());
    for (const LaneStep& step : dry_run.steps()) {
        const ImU32 ours = step.multiplier > 1 ? ink::gold : ink::cyan;
        sketch.arrow(centre_of(step.tile + -offset_of(step.heading)), centre_of(step.tile),
                     ink::faded(step.side == content.hero_side ? ours : ink::orange, 200));
        if (step.turned) {
            sketch.outline(step.tile, ink::violet);
        }
        if (step.struck) {
            sketch.outline(step.tile, ink::bad);
            sketch.label(step.tile, Sketch::Edge::top,
                         "x" + std::to_string(step.multiplier) + ", lane " + to_string(score.dealt),
                         ink::gold);
        }
    }
}

// All eight lanes of the selected creature.
void draw_lanes(const DebugState& state, const Sketch& sketch) {
    const Arena arena(state.world());
    DryRun dry_run(arena);
    state.world().each<WeaponHand, Body>([&](Entity entity, const WeaponHand& hand, const Body& body) {
        const WeaponId spark =
            entity == arena.party().hero ? state.world().resource<HeroGear>().spark : WeaponId{};
        const WeaponDef& weapon = state.content()[spark ? spark : hand.weapon];
        if (entity != state.selected() || !sketch.shows(body.tile) || !arena.living(entity) ||
            !weapon.flies_level()) {
            return;
        }
        for (const Direction lane : all_directions) {
            if (spark) {
                dry_run.spark(spark, lane);
            } else {
                dry_run.attack(arena.actor(entity), hand.weapon, offset_of(lane));
            }
            draw_lane(state.content(), sketch, dry_run, arena.side_of(entity));
        }
    });
}

} // namespace

Overlay lanes_overlay() {
    return {"Lanes of the selected",
            {{ink::cyan, "ours"},
             {ink::gold, "banked"},
             {ink::orange, "theirs"},
             {ink::violet, "turner"},
             {ink::bad, "struck"}},
            draw_lanes};
}

} // namespace carom::debug
