#include "game/view/stage/forecast_marks.hpp"

#include <algorithm>
#include <set>

namespace carom::view::detail {
namespace {

// With more paths than this, those that touch nobody recede so that the rest can be read.
constexpr std::size_t most_equal_paths = 6;

struct Pen {
    Colour colour;
    float width = 1; // in art space
    bool dashed = false;
    bool cased = true;
};

void stroke(const Frame& frame, Vec2 from, Vec2 to, const Pen& pen) {
    if (pen.cased) {
        frame.canvas.line(from, to, frame.pixels(pen.width + 0.9F), frame.colours.ink.faded(0.5F));
    }
    if (pen.dashed) {
        frame.canvas.dashed_line(from, to, frame.pixels(pen.width), frame.pixels(2.4F), pen.colour);
    } else {
        frame.canvas.line(from, to, frame.pixels(pen.width), pen.colour);
    }
}

void draw_arrow(const Frame& frame, Vec2 from, Vec2 to, const Pen& pen) {
    const Vec2 direction = (to - from).unit();
    const float head = 2 + (1.8F * pen.width);
    stroke(frame, from, to - (direction * frame.pixels(head * 0.6F)), pen);
    frame.draw_arrowhead(to, direction, head, pen.colour);
}

// A star with `points` tips, or with no dents between them a diamond.
void draw_star(const Frame& frame, Vec2 centre, int points, float radius, float dent, Colour colour) {
    for (const bool casing : {true, false}) {
        std::vector<Vec2> corners;
        for (int corner = 0; corner < 2 * points; ++corner) {
            const float reach = (corner % 2 == 0 ? radius : radius * dent) + (casing ? 0.8F : 0);
            corners.push_back(
                centre + (Vec2::towards(half_turn * static_cast<float>(corner) / static_cast<float>(points)) *
                          frame.pixels(reach)));
        }
        frame.canvas.polygon(corners, casing ? frame.colours.ink.faded(0.8F) : colour);
    }
}

void draw_lob(const Frame& frame, Vec2 from, Vec2 to, Colour colour) {
    const int dots = std::max(2, static_cast<int>((to - from).length() / frame.pixels(4)));
    const float peak = std::min((to - from).length() / 4, frame.pixels(tile_size));
    for (int dot = 1; dot <= dots; ++dot) {
        const float share = static_cast<float>(dot) / static_cast<float>(dots);
        frame.canvas.disc(between(from, to, share) - Vec2{0, peak * std::sin(share * half_turn)},
                          frame.pixels(0.8F), colour);
    }
}

void draw_corner(const Frame& frame, Vec2 at, Surface surface, Colour colour) {
    if (surface == Surface::spirit) {
        draw_star(frame, at, 4, 4.5F, 0.3F, mix(colour, media::white, 0.4F));
    } else if (surface != Surface::steer) {
        draw_star(frame, at, 2, 1.9F, 1, mix(colour, media::white, 0.6F));
    }
}

void draw_path(const Frame& frame, const ShotPath& path, bool matters, float boldest) {
    // A shot that comes straight back would hide its own outward line, so both keep to their right.
    const bool returns = std::ranges::any_of(
        path.vertices, [](const auto& vertex) { return vertex.surface == Surface::spirit; });
    bool turned = false;
    for (std::size_t index = 0; index + 1 < path.vertices.size(); ++index) {
        const ShotPath::Vertex& vertex = path.vertices[index];

        const bool ours = frame.ours(vertex.side);
        turned = turned || vertex.surface == Surface::spirit;
        const Colour colour = ours && turned ? frame.colours.turned : frame.colour_of(vertex.side);
        const Pen pen{colour.faded(matters ? 1 : (ours ? 0.4F : 0.8F)), matters ? boldest : 0.6F, !ours,
                      matters};
        const Vec2 corner = frame.camera.to_screen(vertex.at);
        const Vec2 leg = frame.camera.to_screen(path.vertices[index + 1].at) - corner;
        const Vec2 direction = leg.unit();
        // It starts clear of whoever looses it.
        const float gap = index == 0 ? std::min(frame.pixels(7), leg.length() * 0.4F) : 0;
        const Vec2 lane = direction.sideways() * (returns ? frame.pixels(1.6F) : 0);
        const Vec2 from = corner + lane + (direction * gap);
        const Vec2 to = corner + lane + leg;
        const bool last = index + 2 == path.vertices.size();
        if (path.style == WeaponStyle::lob) {
            draw_lob(frame, corner, corner + leg, pen.colour);
        } else if (last && path.end != Expiry::consumed && leg.length() > 1) {
            draw_arrow(frame, from, to, pen);
        } else {
            stroke(frame, from, to, pen);
        }
        if (vertex.surface && matters) {
            draw_corner(frame, corner, *vertex.surface, colour);
        }
        if (last && path.end == Expiry::consumed) {
            draw_star(frame, to, 6, matters ? 3.2F : 1.8F, 0.5F, pen.colour);
        }
    }
}

void draw_paths(const Frame& frame, const Forecast& forecast) {
    std::set<Entity> touching;
    for (const Event& event : forecast.events) {
        if (const auto* wounded = event.as<event::Wounded>()) {
            touching.insert(wounded->shot);
        } else if (const auto* reflected = event.as<event::Reflected>();
                   reflected != nullptr && reflected->by) {
            touching.insert(reflected->shot);
        }
    }
    const auto in_view = [&](const ShotPath::Vertex& vertex) {
        return frame.visible.grown(8).contains(tile_under(art_of(vertex.at)));
    };
    for (const bool matters : {false, true}) {
        for (const ShotPath& path : forecast.paths) {
            const bool stands_out = forecast.paths.size() <= most_equal_paths ||
                                    touching.contains(path.shot) || path.style == WeaponStyle::instant;
            if (stands_out == matters && std::ranges::any_of(path.vertices, in_view)) {
                draw_path(frame, path, matters, touching.size() > most_equal_paths ? 0.8F : 1.2F);
            }
        }
    }
}

// From the edge of one tile's body to just inside another's.
void link_tiles(const Frame& frame, Tile from, Tile to, float start, float stop, const Pen& pen) {
    if (from != to && (frame.visible.contains(from) || frame.visible.contains(to))) {
        const Vec2 direction = unit_of(to - from);
        draw_arrow(frame, frame.on_screen(from) + (direction * frame.pixels(start)),
                   frame.on_screen(to) - (direction * frame.pixels(stop)), pen);
    }
}

void draw_move(const Frame& frame, const event::Moved& moved) {
    if (moved.motion != Motion::walk) {
        const bool leap = moved.motion == Motion::teleport;
        link_tiles(frame, moved.from, moved.who.tile, 7, 6,
                   {leap ? frame.colours.magic : frame.colours.plain, 0.9F, leap});
    } else if (frame.ours(moved.who.side)) {
        link_tiles(frame, moved.from, moved.who.tile, 7, 3, {frame.colours.ours, 0.9F});
    } else {
        link_tiles(frame, moved.from, moved.who.tile, 8, 1,
                   {frame.colours.plain.faded(0.6F), 0.5F, false, false});
    }
}

// The trap whose burst led to this event, if any.
const event::Sprung* trap_behind(const Forecast& forecast, const Event& event) {
    for (EventSerial cause = event.cause; cause != 0;) {
        const auto earlier = std::ranges::lower_bound(forecast.events, cause, {}, &Event::serial);
        if (earlier == forecast.events.end() || earlier->serial != cause) {
            break;
        }
        if (const auto* sprung = earlier->as<event::Sprung>()) {
            return sprung;
        }
        cause = earlier->cause;
    }
    return nullptr;
}

void draw_action(const Frame& frame, const Forecast& forecast, const Event& event) {
    if (const auto* moved = event.as<event::Moved>()) {
        draw_move(frame, *moved);
    } else if (const auto* swung = event.as<event::Swung>()) {
        link_tiles(frame, swung->who.tile, swung->at, 6, 4, {frame.colour_of(swung->who.side), 1.4F});
    } else if (const auto* thrown = event.as<event::Thrown>()) {
        draw_lob(frame, frame.on_screen(thrown->from), frame.on_screen(thrown->at), frame.colours.ours);
    } else if (const auto* zapped = event.as<event::Zapped>();
               zapped != nullptr && !casts_a_shot(frame.content[zapped->item])) {
        link_tiles(frame, zapped->from, zapped->at, 7, 8, {frame.colours.ours.faded(0.8F), 0.6F});
    } else if (const auto* sprung = event.as<event::Sprung>()) {
        frame.canvas.ring(frame.on_screen(sprung->at), frame.pixels(8), frame.pixels(0.7F),
                          frame.colours.turned);
        if (const event::Sprung* earlier = trap_behind(forecast, event)) {
            link_tiles(frame, earlier->at, sprung->at, 5, 5, {frame.colours.turned, 0.9F});
        }
    }
}

} // namespace

void draw_forecast_lines(const Frame& frame, const Forecast& forecast) {
    for (const Event& event : forecast.events) {
        draw_action(frame, forecast, event);
    }
    draw_paths(frame, forecast);
}

} // namespace carom::view::detail
