#include "game/view/stage/warnings.hpp"

#include "game/levels/progress.hpp"
#include "game/rules/lanes.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/stage/pen.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

// Beyond this many creatures, single wind-ups cannot be told apart.
constexpr std::size_t most_figures_with_warnings = 120;

struct WindUp {
    const DrawnCreature& figure;
    const WeaponHand& hand;
    const WeaponDef& weapon;
};

template <class Visit>
void each_wind_up(const Frame& frame, std::span<const DrawnCreature> figures, Visit visit) {
    for (const DrawnCreature& figure :
         figures.first(figures.size() > most_figures_with_warnings ? 0 : figures.size())) {
        if (const auto* hand = frame.world.find<WeaponHand>(figure.who.entity);
            hand != nullptr && hand->winding_up) {
            visit(WindUp{figure, *hand, frame.content[hand->weapon]});
        }
    }
}

std::vector<Tile> landing_tiles(const Frame& frame, std::span<const DrawnCreature> figures,
                                std::span<const FlyingShot> shots) {
    std::vector<Tile> tiles;
    each_wind_up(frame, figures, [&](const WindUp& wind_up) {
        if (wind_up.weapon.style == WeaponStyle::lob && !frame.ours(wind_up.figure.who.side)) {
            for (const int angle : wind_up.weapon.angles) {
                const Vec2 flight = unit_of(fanned(wind_up.hand.aim, angle)) *
                                    platform::vec2(wind_up.hand.aim.x, wind_up.hand.aim.y).length();
                tiles.push_back(tile_under(art_of(wind_up.figure.who.tile) + (flight * tile_size)));
            }
        }
    });
    for (const FlyingShot& shot : shots) {
        if (shot.lands_on && !frame.ours(shot.side) && figures.size() <= most_figures_with_warnings) {
            tiles.push_back(*shot.lands_on);
        }
    }
    return tiles;
}

void hatch(const Frame& frame, Tile tile, float opacity) {
    frame.stamp(frame.sprites.shapes().hatch, art_of(tile), frame.colours.threat.faded(opacity));
}

bool fires_in_forecast(const Frame& frame, Entity creature) {
    return frame.scene.forecast != nullptr &&
           std::ranges::any_of(frame.scene.forecast->events, [&](const Event& event) {
               const auto* fired = event.as<event::Fired>();
               const auto* swung = event.as<event::Swung>();
               return (fired != nullptr && fired->source.owner == creature) ||
                      (swung != nullptr && swung->who.entity == creature);
           });
}

void draw_wind_up(const Frame& frame, const WindUp& wind_up) {
    const DrawnCreature& figure = wind_up.figure;
    if (fires_in_forecast(frame, figure.who.entity)) {
        return;
    }
    for (const int angle : wind_up.weapon.angles) {
        const Vec2 direction = unit_of(fanned(wind_up.hand.aim, angle));
        frame.draw_arrowhead(frame.camera.to_screen(figure.at + (direction * 14)), direction, 4,
                             frame.ours(figure.who.side) ? frame.colours.ours : frame.colours.threat);
    }
}

void draw_landing(const Frame& frame, Tile tile) {
    const Vec2 centre = frame.on_screen(tile);
    frame.canvas.ring(centre, frame.pixels(8), frame.pixels(3), frame.colours.ink.faded(0.6F));
    frame.canvas.ring(centre, frame.pixels(8), frame.pixels(1.6F), frame.colours.threat);
    for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        frame.canvas.line(centre + (side * frame.pixels(5)), centre + (side * frame.pixels(11)),
                          frame.pixels(1.6F), frame.colours.threat);
    }
}

} // namespace

void draw_danger_tiles(const Frame& frame, std::span<const DrawnCreature> figures,
                       std::span<const FlyingShot> shots) {
    for (const Tile tile : landing_tiles(frame, figures, shots)) {
        hatch(frame, tile, 0.45F);
    }
    if (frame.scene.safety == nullptr) {
        return;
    }
    for (const TileSafety& step : *frame.scene.safety) {
        if (step.safety == Safety::safe) {
            frame.fill_part(step.tile, {6, 6, 4, 4}, frame.colours.ink.faded(0.35F));
            frame.fill_part(step.tile, {7, 7, 2, 2}, frame.colours.ours);
        } else {
            hatch(frame, step.tile, 0.7F);
        }
        if (step.safety == Safety::fatal) {
            frame.stamp(frame.sprites["icon_skull"].pose().plain, art_of(step.tile),
                        media::white.faded(0.7F));
        }
    }
}

void draw_warnings(const Frame& frame, std::span<const DrawnCreature> figures,
                   std::span<const FlyingShot> shots) {
    each_wind_up(frame, figures, [&](const WindUp& wind_up) { draw_wind_up(frame, wind_up); });
    for (const Tile tile : landing_tiles(frame, figures, shots)) {
        draw_landing(frame, tile);
    }
    for (const FlyingShot& shot : shots) {
        const auto thrower = std::ranges::find_if(
            figures, [&](const DrawnCreature& figure) { return figure.who.entity == shot.owner; });
        if (shot.lands_on && !frame.ours(shot.side) && thrower != figures.end()) {
            Pen{frame.colours.threat}.lob(frame, frame.camera.to_screen(thrower->at),
                                          frame.on_screen(*shot.lands_on));
        }
    }
}

void add_gate_clocks(const Frame& frame, Labels& labels) {
    const std::optional<ComingWave> wave = coming_wave(frame.world);
    if (!wave) {
        return;
    }
    for (const Tile gate : frame.world.resource<Waves>().gates) {
        const auto first = std::ranges::find(wave->marked, gate, &Newcomer::gate);
        if (first != wave->marked.end() && frame.visible.contains(gate)) {
            const Label label{.text = "in " + std::to_string(wave->turns),
                              .colour = frame.colours.threat,
                              .icons = {frame.content[first->creature].sprite},
                              .size = 12};
            labels.add(label, frame.camera.area_of(gate).inset(frame.pixels(3)));
        }
    }
}

} // namespace carom::view::detail
