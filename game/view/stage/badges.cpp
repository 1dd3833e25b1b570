#include "game/view/stage/badges.hpp"

#include "game/model/machine.hpp"
#include "game/rules/pieces.hpp"
#include "game/view/stage/adjustment_marks.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr std::size_t most_status_icons = 3;

// A hull is drawn as pips of one spark each, so that the corners which it needs can be counted. This is zero
// for a hull of too many.
Fixed pip_of(const Frame& frame, Fixed full) {
    constexpr int most_pips = 10;
    const WeaponId spark = frame.world.resource<HeroGear>().spark;
    if (!spark || frame.camera.scale() == 1) {
        return {};
    }
    Fixed pip;
    for (const KindAmount& part : frame.content[spark].damage) {
        pip += part.amount;
    }
    return full <= pip * most_pips ? pip : Fixed();
}

void draw_bars(const Frame& frame, const DrawnCreature& figure, const ForecastOutcome& outcome) {
    const CreatureDef& kind = frame.content[figure.who.creature];
    const auto* health = frame.world.find<Health>(figure.who.entity);
    const auto* shield = frame.world.find<Shield>(figure.who.entity);
    const Fixed full = health != nullptr ? health->max_hull : kind.hull;
    if (frame.camera.scale() == 1 && figure.hull >= full) {
        return;
    }
    const Fixed pip = pip_of(frame, full);
    const float width = pip > Fixed() ? std::min(15.0F, 3.4F * real(full / pip)) : 12 * magnification(kind);
    const Vec2 size{frame.pixels(width), std::round(frame.pixels(pip > Fixed() ? 2.4F : 1.2F))};
    const Rect bar =
        Rect::at((frame.camera.to_screen(figure.at + Vec2{0, 7}) - (size * 0.5F)).rounded(), size);
    if (shield != nullptr) {
        const float height = std::round(frame.pixels(1));
        draw_gauge(frame, {bar.x, bar.y - height - std::ceil(frame.pixels(0.3F)), bar.width, height},
                   {figure.shield, shield->max_charge, outcome.shield_lost, frame.colours.shield});
    }
    draw_gauge(frame, bar, {figure.hull, full, outcome.hull_lost, frame.colour_of(figure.who.side)});
    for (Fixed mark = pip; pip > Fixed() && mark < full; mark += pip) {
        const float gap = std::max(1.0F, std::round(frame.pixels(0.6F)));
        frame.canvas.fill(
            {std::round(bar.x + (bar.width * real(mark / full)) - (gap / 2)), bar.y, gap, bar.height},
            frame.colours.ink);
    }
}

// A piece wears the rune in its socket.
void draw_socket(const Frame& frame, const DrawnCreature& figure) {
    constexpr float share = 1.0F / 3;
    const Pieces& pieces = frame.world.resource<Pieces>();
    if (const std::optional<std::size_t> place = piece_with_body(pieces, figure.who.entity);
        place && !pieces.owned[*place].runes.empty()) {
        const Vec2 centre = frame.camera.to_screen(figure.at + Vec2{-5.5F, -5.5F});
        frame.canvas.disc(centre, frame.icon_side(share) * 0.56F, frame.colours.ink.faded(0.8F));
        frame.draw_icon(frame.content[pieces.owned[*place].runes[0].rune].sprite, centre, share);
    }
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
    constexpr float half_width = 0.8F;
    const Vec2 centre = frame.camera.to_screen(art);
    const Vec2 direction = unit_of(offset_of(facing));
    const float angle = direction.angle();
    frame.canvas.arc(centre, frame.pixels(6.6F), frame.pixels(1.9F), angle - half_width - 0.04F,
                     angle + half_width + 0.04F, frame.colours.ink.faded(0.7F * colour.alpha / 255));
    frame.canvas.arc(centre, frame.pixels(6.2F), frame.pixels(1.1F), angle - half_width, angle + half_width,
                     colour);
    const Vec2 base = centre + (direction * frame.pixels(5.4F));
    const Vec2 wing = direction.sideways() * frame.pixels(2.2F);
    frame.canvas.polygon(std::array{base + wing, base + (direction * frame.pixels(2.8F)), base - wing},
                         colour);
}

void draw_badges(const Frame& frame, std::span<const DrawnCreature> figures,
                 const ForecastOutcomes& outcomes) {
    // At the smallest scale there is room for nothing but the bars of the wounded.
    const bool roomy = frame.camera.scale() > 1;
    const ForecastOutcome untouched;
    for (const DrawnCreature& figure : figures) {
        if (roomy) {
            draw_socket(frame, figure);
        }
        if (frame.content[figure.who.creature].role == Role::pane) {
            continue;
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
