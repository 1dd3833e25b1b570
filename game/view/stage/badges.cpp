#include "game/view/stage/badges.hpp"

#include "game/view/stage/adjustment_marks.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr std::size_t most_status_icons = 3;

void draw_bars(const Frame& frame, const DrawnCreature& figure, const ForecastOutcome& outcome) {
    const CreatureDef& kind = frame.content[figure.who.creature];
    const auto* health = frame.world.find<Health>(figure.who.entity);
    const auto* shield = frame.world.find<Shield>(figure.who.entity);
    const Fixed full = health != nullptr ? health->max_hull : kind.hull;
    if (frame.camera.scale() == 1 && figure.hull >= full) {
        return;
    }
    const Vec2 size{frame.pixels(12 * magnification(kind)), std::round(frame.pixels(1.2F))};
    const Rect bar =
        Rect::at((frame.camera.to_screen(figure.at + Vec2{0, 7}) - (size * 0.5F)).rounded(), size);
    if (shield != nullptr) {
        const float height = std::round(frame.pixels(1));
        draw_gauge(frame, {bar.x, bar.y - height - std::ceil(frame.pixels(0.3F)), bar.width, height},
                   {figure.shield, shield->max_charge, outcome.shield_lost, frame.colours.shield});
    }
    draw_gauge(frame, bar, {figure.hull, full, outcome.hull_lost, frame.colour_of(figure.who.side)});
}

// Down the creature's right side, each status once.
void draw_statuses(const Frame& frame, const DrawnCreature& figure, const Statuses& statuses) {
    constexpr float share = 1.0F / 3;
    std::vector<StatusId> shown;
    for (const StatusStack& stack : statuses.stacks) {
        if (shown.size() < most_status_icons && std::ranges::find(shown, stack.id) == shown.end()) {
            const Vec2 down{0, frame.icon_side(share) * 0.8F * static_cast<float>(shown.size())};
            const Vec2 centre = frame.camera.to_screen(figure.at + Vec2{6.5F, -6}) + down;
            frame.canvas.disc(centre, frame.icon_side(share) * 0.52F, frame.colours.ink.faded(0.65F));
            frame.draw_icon(frame.content[stack.id].sprite, centre, share);
            shown.push_back(stack.id);
        }
    }
}

} // namespace

void draw_gauge(const Frame& frame, const Rect& area, const Gauge& gauge) {
    const auto part = [&](Fixed amount) {
        const float share = std::clamp(real(amount / gauge.full), 0.0F, 1.0F);
        // Whatever is left, however little, shows.
        return Rect{area.x, area.y, amount > Fixed() ? std::max(1.0F, area.width * share) : 0, area.height};
    };
    frame.canvas.fill(area.inset(-std::ceil(frame.pixels(0.3F))), frame.colours.ink);
    frame.canvas.fill(area, mix(gauge.colour, frame.colours.ink, 0.78F));
    frame.canvas.fill(part(gauge.level), media::white);
    frame.canvas.fill(part(gauge.level - gauge.losing), gauge.colour);
}

void draw_facing(const Frame& frame, Vec2 art, Direction facing, Colour colour) {
    constexpr float half_width = 0.62F;
    const Vec2 centre = frame.camera.to_screen(art);
    const Vec2 direction = unit_of(offset_of(facing));
    const float angle = direction.angle();
    frame.canvas.arc(centre, frame.pixels(10.4F), frame.pixels(1.9F), angle - half_width - 0.04F,
                     angle + half_width + 0.04F, frame.colours.ink.faded(0.7F * colour.alpha / 255));
    frame.canvas.arc(centre, frame.pixels(10), frame.pixels(1.1F), angle - half_width, angle + half_width,
                     colour);
    const Vec2 base = centre + (direction * frame.pixels(9.6F));
    const Vec2 wing = direction.sideways() * frame.pixels(2.6F);
    frame.canvas.polygon(std::array{base + wing, base + (direction * frame.pixels(3.8F)), base - wing},
                         colour);
}

void draw_badges(const Frame& frame, std::span<const DrawnCreature> figures,
                 const ForecastOutcomes& outcomes) {
    // At the smallest scale there is room for nothing but the bars of the wounded.
    const bool roomy = frame.camera.scale() > 1;
    const ForecastOutcome untouched;
    for (const DrawnCreature& figure : figures) {
        if (frame.content[figure.who.creature].role == Role::pane) {
            continue;
        }
        if (frame.content[figure.who.creature].boss) {
            // It is drawn larger than the one tile on which it can be hit.
            const Rect tile = Rect::around(frame.camera.to_screen(figure.at),
                                           {frame.pixels(tile_size), frame.pixels(tile_size)});
            frame.canvas.outline(tile.inset(-1), frame.pixels(1) + 2, frame.colours.ink);
            frame.canvas.outline(tile, frame.pixels(1), frame.colours.plain);
        }
        const auto* body = frame.world.find<Body>(figure.who.entity);
        if (roomy && body != nullptr && frame.content[figure.who.creature].directional) {
            const Colour colour = frame.ours(figure.who.side) ? frame.colours.turned : frame.colours.threat;
            draw_facing(frame, figure.at, body->facing,
                        colour.faded(is_adjusted(frame, figure.who.tile) ? 0.3F : 1));
        }
        const auto outcome = outcomes.find(figure.who.entity);
        draw_bars(frame, figure, outcome != outcomes.end() ? outcome->second : untouched);
        if (const auto* statuses = frame.world.find<Statuses>(figure.who.entity);
            roomy && statuses != nullptr) {
            draw_statuses(frame, figure, *statuses);
        }
    }
}

} // namespace carom::view::detail
