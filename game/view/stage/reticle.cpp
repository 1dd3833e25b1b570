#include "game/view/stage/reticle.hpp"

#include "game/view/stage/badges.hpp"

namespace carom::view::detail {
namespace {

void tint_disc(const Frame& frame, Tile centre, Fixed radius, Colour fill, Colour border) {
    const auto open = [&](Tile tile) { return frame.map.at(tile) != Terrain::wall; };
    frame.visible.each([&](Tile tile) {
        if (open(tile) && within(centre, tile, radius)) {
            frame.fill_part(tile, {0, 0, tile_size, tile_size}, fill);
            frame.draw_border(tile, border,
                              [&](Tile other) { return open(other) && !within(centre, other, radius); });
        }
    });
}

void draw_brackets(const Frame& frame, Tile tile, float thickness, Colour colour) {
    const Rect area = frame.camera.area_of(tile);
    const float arm = frame.pixels(4);
    const float width = std::max(1.0F, std::round(frame.pixels(thickness)));
    for (const bool casing : {true, false}) {
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
            for (const Vec2 size : {Vec2{arm, width}, Vec2{width, arm}}) {
                const Vec2 room = area.size() - size;
                const Rect bar = Rect::at(area.corner() + Vec2{room.x * corner.x, room.y * corner.y}, size);
                frame.canvas.fill(bar.inset(casing ? -1 : 0), casing ? frame.colours.ink : colour);
            }
        }
    }
}

} // namespace

void draw_reach(const Frame& frame) {
    if (const std::optional<Tile> hero = hero_tile(frame.world); hero && frame.scene.reach > Fixed()) {
        tint_disc(frame, *hero, frame.scene.reach, frame.colours.ours.faded(0.05F),
                  frame.colours.ours.faded(0.4F));
    }
}

void draw_aiming_ground(const Frame& frame, const Aiming& aiming) {
    const StageColours& colours = frame.colours;
    if (aiming.range > Fixed() && aiming.range != frame.scene.reach) {
        tint_disc(frame, aiming.from, aiming.range, colours.ours.faded(aiming.ghost ? 0.06F : 0),
                  colours.ours.faded(0.3F));
    }
    if (aiming.allowed && aiming.radius >= Fixed(1)) {
        tint_disc(frame, aiming.at, aiming.radius, colours.turned.faded(0.1F), colours.turned.faded(0.6F));
    }
    // A pane's ghost is drawn with the other adjustments.
    if (aiming.ghost && frame.content[aiming.ghost].role != Role::pane) {
        const SpriteForms& ghost =
            frame.sprites[frame.content[aiming.ghost].sprite].pose(0, offset_of(aiming.facing).x < 0);
        frame.stamp(ghost.plain, art_of(aiming.at) - Vec2{0, standing_lift},
                    aiming.allowed ? media::white.faded(0.8F) : colours.threat.faded(0.5F));
    }
}

void draw_reticle(const Frame& frame) {
    const Scene& scene = frame.scene;
    if (scene.hint) {
        const float bob = frame.idle_frame(0) % 2 == 0 ? 0 : 1.5F;
        frame.canvas.outline_rounded(frame.camera.area_of(*scene.hint), frame.pixels(2), frame.pixels(0.7F),
                                     media::white);
        frame.draw_arrowhead(frame.camera.to_screen(art_of(*scene.hint) + Vec2{0, 10 + bob}), {0, -1}, 5,
                             media::white);
    }
    if (scene.aiming) {
        draw_brackets(frame, scene.aiming->at, 1,
                      scene.aiming->allowed ? frame.colours.ours : frame.colours.threat);
        if (!scene.aiming->allowed) {
            const Rect bar = frame.camera.area_of(scene.aiming->at).inset(frame.pixels(3));
            frame.canvas.line({bar.x, bar.bottom()}, {bar.right(), bar.y}, frame.pixels(1),
                              frame.colours.threat);
        } else if (scene.aiming->ghost && frame.content[scene.aiming->ghost].directional &&
                   frame.content[scene.aiming->ghost].role != Role::pane) {
            draw_facing(frame, art_of(scene.aiming->at), scene.aiming->facing, frame.colours.turned);
        }
    } else if (scene.cursor) {
        draw_brackets(frame, *scene.cursor, 0.6F, frame.colours.plain);
    }
}

} // namespace carom::view::detail
