#include "game/view/stage/adjustment_marks.hpp"

#include "game/view/stage/badges.hpp"
#include "game/view/stage/pen.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

bool turns_a_spirit(const Frame& frame, const Adjustment& adjustment) {
    const auto* creature = frame.world.find<Creature>(body_at(frame.world, adjustment.tile));
    return adjustment.kind == AdjustKind::turn && creature != nullptr &&
           frame.content[creature->kind].role != Role::pane;
}

bool is_refused(const Frame& frame, const Adjustment& adjustment) {
    const std::optional<Aiming>& aiming = frame.scene.aiming;
    return aiming && !aiming->allowed && aiming->at == adjustment.tile &&
           &adjustment == &frame.scene.adjustments.back();
}

} // namespace

bool is_adjusted(const Frame& frame, Tile tile) {
    return std::ranges::any_of(frame.scene.adjustments, [&](const Adjustment& adjustment) {
        return !is_refused(frame, adjustment) &&
               ((adjustment.kind == AdjustKind::move && adjustment.from == tile) ||
                (adjustment.kind == AdjustKind::turn && adjustment.tile == tile));
    });
}

void draw_adjusted_glass(const Frame& frame) {
    for (const Adjustment& adjustment : frame.scene.adjustments) {
        if (adjustment.kind == AdjustKind::undo || turns_a_spirit(frame, adjustment)) {
            continue;
        }
        const Terrain terrain = frame.map.at(adjustment.tile);
        const bool flips = adjustment.kind == AdjustKind::turn && is_mirror(terrain);
        const SpriteForms& forms =
            flips ? frame.mirror_art(flipped(terrain)) : frame.pane_art(adjustment.facing);
        if (is_refused(frame, adjustment)) {
            frame.stamp(forms.silhouette, art_of(adjustment.tile), frame.colours.threat.faded(0.35F));
        } else {
            frame.stamp(forms.plain, art_of(adjustment.tile), media::white.faded(0.9F));
            frame.stamp(forms.contour, art_of(adjustment.tile), media::white.faded(0.55F));
        }
    }
}

void draw_adjustment_marks(const Frame& frame) {
    for (const Adjustment& adjustment : frame.scene.adjustments) {
        if (is_refused(frame, adjustment)) {
            continue;
        }
        if (adjustment.kind == AdjustKind::move) {
            Pen{media::white.faded(0.6F), 0.5F, true, false}.link(frame, adjustment.from, adjustment.tile, 6,
                                                                  9);
        } else if (turns_a_spirit(frame, adjustment)) {
            draw_facing(frame, art_of(adjustment.tile), adjustment.facing, media::white);
        }
    }
}

} // namespace carom::view::detail
