#include "game/view/stage/forecast_marks.hpp"
#include "game/view/stage/pen.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

// With more lines than this, those that touch nobody recede so that the rest can be read.
constexpr std::size_t most_equal_lines = 6;

// What a line passes under.
struct Cover {
    Vec2 centre;
    float radius = 0;
};

struct Stretch {
    Vec2 from;
    Vec2 to;
};

// What is left of a leg once the bodies that it crosses have been cut out. All are in art space.
std::vector<Stretch> clear_of(std::span<const Cover> bodies, Stretch leg) {
    const Vec2 direction = (leg.to - leg.from).unit();
    const float length = (leg.to - leg.from).length();
    std::vector<std::pair<float, float>> gaps{{length, length}};
    for (const auto& [body, radius] : bodies) {
        const Vec2 away = body - leg.from;
        const float along = (away.x * direction.x) + (away.y * direction.y);
        const float aside = (away - (direction * along)).length();
        if (aside < radius && along > -radius && along < length + radius) {
            const float half = std::sqrt((radius * radius) - (aside * aside));
            gaps.emplace_back(std::min(along - half, length), along + half);
        }
    }
    std::ranges::sort(gaps);
    std::vector<Stretch> stretches;
    float done = 0;
    for (const auto& [begins, ends] : gaps) {
        if (begins > done + 1) {
            stretches.push_back({leg.from + (direction * done), leg.from + (direction * begins)});
        }
        done = std::max(done, ends);
    }
    return stretches;
}

bool doubles_back(const ShotPath& path) {
    for (std::size_t index = 2; index < path.vertices.size(); ++index) {
        const Vec2 corner = art_of(path.vertices[index - 1].at);
        const Vec2 in = (corner - art_of(path.vertices[index - 2].at)).unit();
        if ((in + (art_of(path.vertices[index].at) - corner).unit()).length() < 0.3F) {
            return true;
        }
    }
    return false;
}

// What will hurt the hero's side is the boldest thing on the stage, and the hero's own shots are thin.
Pen pen_for(const Frame& frame, const ForecastLine& line, std::size_t vertex, bool bold) {
    const bool ours = frame.ours(line.path->vertices[vertex].side);
    const Colour colour = colour_from(frame, *line.path, vertex);
    if (line.hurts_us && !ours) {
        return {colour, 2.6F};
    }
    if (!bold) {
        return {colour.faded(ours ? 0.55F : 0.75F), 0.7F, !ours, false};
    }
    return {colour, ours ? 0.8F : 1.0F, !ours};
}

void draw_path(const Frame& frame, const ForecastLine& line, bool bold, std::span<const Cover> bodies) {
    const ShotPath& path = *line.path;
    // A shot that comes straight back would hide its own outward line, so both keep to their right.
    const float aside = doubles_back(path) ? 1.6F : 0;
    for (std::size_t index = 0; index + 1 < path.vertices.size(); ++index) {
        const Pen pen = pen_for(frame, line, index, bold);
        const Vec2 from = art_of(path.vertices[index].at);
        const Vec2 to = art_of(path.vertices[index + 1].at);
        if (path.style == WeaponStyle::lob) {
            pen.lob(frame, frame.camera.to_screen(from), frame.camera.to_screen(to));
            continue;
        }
        const Vec2 lane = (to - from).unit().sideways() * aside;
        const std::vector<Stretch> stretches = clear_of(bodies, {from + lane, to + lane});
        for (const Stretch& stretch : stretches) {
            const Vec2 start = frame.camera.to_screen(stretch.from);
            const Vec2 end = frame.camera.to_screen(stretch.to);
            if (index + 2 == path.vertices.size() && &stretch == &stretches.back()) {
                pen.arrow(frame, start, end);
            } else {
                pen.stroke(frame, start, end);
            }
        }
        // A bead rounds off the corner, unless it lies under a body.
        if (bold && path.vertices[index].surface && !stretches.empty() &&
            stretches.front().from == from + lane) {
            frame.canvas.disc(frame.camera.to_screen(from), frame.pixels(0.5F + (pen.width / 2)),
                              mix(pen.colour, media::white, 0.7F));
        }
    }
}

} // namespace

Colour colour_from(const Frame& frame, const ShotPath& path, std::size_t vertex) {
    const bool turned =
        std::ranges::any_of(std::span(path.vertices).first(vertex + 1), [](const ShotPath::Vertex& earlier) {
            return earlier.surface == Surface::spirit || earlier.multiplier > 1;
        });
    const SideId side = path.vertices[vertex].side;
    return turned && frame.ours(side) ? frame.colours.turned : frame.colour_of(side);
}

void draw_forecast_paths(const Frame& frame, std::span<const ForecastLine> lines,
                         std::span<const DrawnCreature> figures) {
    constexpr float pane_radius = 4.5F;
    std::vector<Cover> bodies;
    for (const DrawnCreature& figure : figures) {
        const CreatureDef& kind = frame.content[figure.who.creature];
        bodies.push_back({figure.at, kind.role == Role::pane ? pane_radius : 6.5F * magnification(kind)});
    }
    for (const Adjustment& adjustment : frame.scene.adjustments) {
        bodies.push_back({art_of(adjustment.tile), pane_radius});
    }
    const auto in_view = [&](const ShotPath::Vertex& vertex) {
        return frame.visible.grown(8).contains(tile_under(art_of(vertex.at)));
    };
    // The faint go underneath, and harm to our side on top.
    const auto layer_of = [&](const ForecastLine& line) {
        const bool idle = line.tally.victims.empty() && line.tally.multiplier == 1 &&
                          line.path->style != WeaponStyle::instant;
        if (line.dimmed || (idle && lines.size() > most_equal_lines)) {
            return 0;
        }
        return line.hurts_us ? 2 : 1;
    };
    for (const int layer : {0, 1, 2}) {
        for (const ForecastLine& line : lines) {
            if (layer_of(line) == layer && std::ranges::any_of(line.path->vertices, in_view)) {
                draw_path(frame, line, layer > 0, bodies);
            }
        }
    }
}

} // namespace carom::view::detail
