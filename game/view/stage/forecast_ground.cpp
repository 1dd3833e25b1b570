#include "game/view/stage/forecast_marks.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

void draw_ghost(const Frame& frame, const Actor& who, bool west, float opacity) {
    const CreatureDef& kind = frame.content[who.creature];
    const SpriteForms& forms = frame.sprites[kind.sprite].pose(0, west);
    const Vec2 at = art_of(who.tile) - Vec2{0, standing_lift};
    frame.stamp_body(kind, forms.plain, at, media::white.faded(opacity));
    frame.stamp_body(kind, forms.contour, at, frame.colour_of(who.side).faded(opacity));
}

void draw_floor_ghost(const Frame& frame, const Entry& thing, Tile tile) {
    frame.stamp(frame.sprites[thing.sprite].pose().plain, art_of(tile), media::white.faded(0.22F));
}

// A foe that merely walks gets an arrow and no ghost, unless a shot will meet it there. One that is pushed
// has its ghost where it ends the turn, since it may walk on.
void draw_destination(const Frame& frame, const Forecast& forecast, const event::Moved& moved,
                      const ForecastOutcomes& outcomes) {
    const event::Moved* last = nullptr;
    bool pushed = false;
    for (const Event& event : forecast.events) {
        if (const auto* move = event.as<event::Moved>();
            move != nullptr && move->who.entity == moved.who.entity) {
            last = move;
            pushed = pushed || move->motion != Motion::walk;
        }
    }
    const bool west = moved.who.tile.x < moved.from.x;
    const auto outcome = outcomes.find(moved.who.entity);
    if ((pushed && last == &moved) || moved.who.creature == frame.content.hero) {
        draw_ghost(frame, moved.who, west, 0.5F);
    } else if (outcome != outcomes.end() && outcome->second.who.tile == moved.who.tile) {
        draw_ghost(frame, moved.who, west, outcome->second.dimmed ? 0.2F : 0.34F);
    }
}

void draw_bursts(const Frame& frame, std::span<const event::Animated> bursts, Colour colour) {
    const auto covered = [&](Tile tile) {
        return frame.map.at(tile) != Terrain::wall && std::ranges::any_of(bursts, [&](const auto& burst) {
                   return within(burst.at, tile, burst.radius);
               });
    };
    frame.visible.each([&](Tile tile) {
        if (covered(tile)) {
            frame.fill_part(tile, {0, 0, tile_size, tile_size}, colour.faded(0.12F));
            frame.draw_border(tile, colour.faded(0.5F), std::not_fn(covered));
        }
    });
}

} // namespace

void draw_forecast_ground(const Frame& frame, const Forecast& forecast, const ForecastOutcomes& outcomes) {
    std::vector<event::Animated> our_bursts;
    std::vector<event::Animated> other_bursts;
    for (const Event& event : forecast.events) {
        if (const auto* moved = event.as<event::Moved>()) {
            draw_destination(frame, forecast, *moved, outcomes);
        } else if (const auto* spawned = event.as<event::Spawned>()) {
            // A pane, or a summons that is being aimed, has its ghost already.
            const bool aimed = frame.scene.aiming && frame.scene.aiming->at == spawned->who.tile;
            if (!aimed && frame.content[spawned->who.creature].role != Role::pane) {
                draw_ghost(frame, spawned->who, false, 0.5F);
            }
        } else if (const auto* spilled = event.as<event::Spilled>()) {
            draw_floor_ghost(frame, frame.content[spilled->pool], spilled->at);
        } else if (const auto* walled = event.as<event::Walled>(); walled != nullptr && walled->raised) {
            frame.fill_part(walled->at, {0, 0, tile_size, tile_size}, frame.colours.ink.faded(0.5F));
            frame.draw_border(walled->at, frame.colours.plain.faded(0.7F), [](Tile) { return true; });
        } else if (const auto* laid = event.as<event::Laid>()) {
            draw_floor_ghost(frame, frame.content[laid->trap], laid->at);
        } else if (const auto* burst = event.as<event::Animated>();
                   burst != nullptr && burst->radius > Fixed(1) && frame.visible.contains(burst->at)) {
            (frame.ours(burst->source.side) ? our_bursts : other_bursts).push_back(*burst);
        }
    }
    draw_bursts(frame, our_bursts, frame.colours.turned);
    draw_bursts(frame, other_bursts, frame.colours.threat);
}

} // namespace carom::view::detail
