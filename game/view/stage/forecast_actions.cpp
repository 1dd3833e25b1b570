#include "game/model/resources.hpp"
#include "game/view/stage/forecast_marks.hpp"
#include "game/view/stage/pen.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

void draw_move(const Frame& frame, const event::Moved& moved) {
    if (moved.motion != Motion::walk) {
        const bool leap = moved.motion == Motion::teleport;
        Pen{leap ? frame.colours.magic : frame.colours.plain, 0.9F, leap}.link(frame, moved.from,
                                                                               moved.who.tile, 7, 6);
    } else if (frame.ours(moved.who.side)) {
        Pen{frame.colours.ours, 0.9F}.link(frame, moved.from, moved.who.tile, 7, 3);
    }
}

// A foe's walk is one thin line, with an arrowhead where it ends.
void draw_walks(const Frame& frame, const Forecast& forecast) {
    const Pen pen{frame.colours.plain.faded(0.55F), 0.5F, false, false};
    std::map<Entity, std::vector<const event::Moved*>> walks;
    for (const Event& event : forecast.events) {
        const auto* moved = event.as<event::Moved>();
        if (moved != nullptr && moved->motion == Motion::walk && !frame.ours(moved->who.side) &&
            frame.visible.contains(moved->from)) {
            walks[moved->who.entity].push_back(moved);
        }
    }
    for (const auto& [walker, steps] : walks) {
        for (const event::Moved* step : steps) {
            const Vec2 start = unit_of(step->who.tile - step->from) * (step == steps.front() ? 8.0F : 0.0F);
            const Vec2 from = frame.camera.to_screen(art_of(step->from) + start);
            if (step == steps.back()) {
                pen.arrow(frame, from, frame.on_screen(step->who.tile));
            } else {
                pen.stroke(frame, from, frame.on_screen(step->who.tile));
            }
        }
    }
}

// Whoever is about to hurt the hero's side.
void ring_attackers(const Frame& frame, const Forecast& forecast) {
    for (const Event& event : forecast.events) {
        const auto* wounded = event.as<event::Wounded>();
        if (wounded == nullptr || !frame.ours(wounded->who.side) || frame.ours(wounded->source.side) ||
            lingers(*wounded)) {
            continue;
        }
        if (const auto* attacker = frame.world.find<Body>(wounded->source.owner)) {
            frame.canvas.ring(frame.on_screen(attacker->tile), frame.pixels(9.4F), frame.pixels(1.2F),
                              frame.colours.threat);
        }
    }
}

// A crack across a pane that will be trodden on.
void draw_crack(const Frame& frame, Tile tile) {
    constexpr std::array<Vec2, 5> crack{{{-4, -5}, {0, -2}, {-1.5F, 0.5F}, {2.5F, 2}, {3.5F, 5.5F}}};
    for (std::size_t index = 1; index < crack.size(); ++index) {
        Pen{frame.colours.threat, 0.9F}.stroke(frame, frame.camera.to_screen(art_of(tile) + crack[index - 1]),
                                               frame.camera.to_screen(art_of(tile) + crack[index]));
    }
}

// The trap whose burst led to this event, if any.
const event::Sprung* trap_behind(const Forecast& forecast, const Event& event) {
    for (auto cause = cause_of(forecast.events, event); cause;
         cause = cause_of(forecast.events, forecast.events[*cause])) {
        if (const auto* sprung = forecast.events[*cause].as<event::Sprung>()) {
            return sprung;
        }
    }
    return nullptr;
}

void draw_action(const Frame& frame, const Forecast& forecast, const Event& event) {
    if (const auto* moved = event.as<event::Moved>()) {
        draw_move(frame, *moved);
    } else if (const auto* swung = event.as<event::Swung>()) {
        const bool lands = std::ranges::any_of(forecast.events, [&](const Event& other) {
            return other.cause == event.serial && other.as<event::Wounded>() != nullptr;
        });
        Pen{frame.colour_of(swung->who.side), lands ? 2.6F : 0.8F}.link(frame, swung->who.tile, swung->at, 6,
                                                                        4);
    } else if (const auto* thrown = event.as<event::Thrown>()) {
        Pen{frame.colours.ours}.lob(frame, frame.on_screen(thrown->from), frame.on_screen(thrown->at));
    } else if (const auto* zapped = event.as<event::Zapped>();
               zapped != nullptr && !casts_a_shot(frame.content[zapped->item])) {
        Pen{frame.colours.ours.faded(0.8F), 0.6F}.link(frame, zapped->from, zapped->at, 7, 8);
    } else if (const auto* smashed = event.as<event::Smashed>();
               smashed != nullptr && smashed->by != frame.world.resource<Party>().hero) {
        draw_crack(frame, smashed->who.tile);
    } else if (const auto* sprung = event.as<event::Sprung>()) {
        frame.canvas.ring(frame.on_screen(sprung->at), frame.pixels(8), frame.pixels(0.7F),
                          frame.colours.turned);
        if (const event::Sprung* earlier = trap_behind(forecast, event)) {
            Pen{frame.colours.turned, 0.9F}.link(frame, earlier->at, sprung->at, 5, 5);
        }
    }
}

} // namespace

void draw_forecast_actions(const Frame& frame, const Forecast& forecast) {
    draw_walks(frame, forecast);
    ring_attackers(frame, forecast);
    for (const Event& event : forecast.events) {
        draw_action(frame, forecast, event);
    }
}

} // namespace carom::view::detail
