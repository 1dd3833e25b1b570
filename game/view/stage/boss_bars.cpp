#include "game/view/stage/boss_bars.hpp"

#include "game/model/machine.hpp"
#include "game/model/run.hpp"
#include "game/view/stage/badges.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr std::size_t most_bars = 3;

void draw_boss_bar(const Frame& frame, const Rect& area, const DrawnCreature& boss,
                   const ForecastOutcome& outcome) {
    const CreatureDef& kind = frame.content[boss.who.creature];
    const auto* health = frame.world.find<Health>(boss.who.entity);
    const auto* creature = frame.world.find<Creature>(boss.who.entity);
    // Between phases, the last wound is still to be shown, on top of the next phase's whole hull.
    const bool outgoing = health != nullptr && creature != nullptr && creature->kind != boss.who.creature;
    const Fixed left_in_phase = outgoing ? std::max(boss.hull - health->max_hull, Fixed()) : boss.hull;
    const Fixed full = health != nullptr && !outgoing ? health->max_hull : std::max(kind.hull, left_in_phase);
    const Fixed hull = std::min(left_in_phase, full);
    frame.canvas.fill_rounded(area, area.height * 0.15F, frame.colours.ink.faded(0.88F));
    frame.canvas.outline_rounded(area, area.height * 0.15F, 1, frame.colours.threat.faded(0.6F));

    const Rect inner = area.inset(area.height * 0.16F);
    platform::TextStyle style = frame.lettering(15, frame.colours.plain);
    const float top = area.y + (area.height * 0.04F);
    frame.type.draw(frame.type.shorten(kind.name, inner.width * 0.6F, style), {inner.x, top}, style);
    style.align = platform::Align::right;
    const std::string left = to_string(rounded(hull));
    frame.type.draw(left + " / " + to_string(full), {inner.right(), top}, style);

    const float height = std::round(area.height * 0.2F);
    const Rect bar{inner.x, inner.bottom() - height, inner.width, height};
    draw_gauge(frame, bar, {hull, full, outcome.hull_lost, frame.colour_of(boss.who.side)});
    for (int notch = 1; notch <= kind.notches; ++notch) {
        const float share = static_cast<float>(notch) / static_cast<float>(kind.notches + 1);
        frame.canvas.fill({std::round(bar.x + (bar.width * share)) - 2, bar.y, 4, bar.height},
                          frame.colours.ink);
    }
    if (const auto* shield = frame.world.find<Shield>(boss.who.entity);
        shield != nullptr && boss.shield > Fixed()) {
        draw_gauge(frame, {bar.x, bar.bottom() - std::round(height / 3), bar.width, std::round(height / 3)},
                   {boss.shield, shield->max_charge, outcome.shield_lost, frame.colours.shield});
    }
}

} // namespace

void draw_boss_bars(const Frame& frame, std::span<const DrawnCreature> figures,
                    const ForecastOutcomes& outcomes, PlateLayout& layout) {
    // The banners of the set-up and of the victory have this place.
    if (frame.world.resource<Adjustments>().setting_up || frame.world.resource<Run>().phase != Phase::fight) {
        return;
    }
    std::map<Entity, const DrawnCreature*> bosses;
    for (const DrawnCreature& figure : figures) {
        if (frame.content[figure.who.creature].boss && bosses.size() < most_bars) {
            bosses[figure.who.entity] = &figure;
        }
    }
    const Rect& view = frame.camera.viewport();
    const float unit = frame.lettering(15, {}).size / 15;
    const auto count = static_cast<float>(bosses.size());
    const Vec2 size{std::min(380 * unit, (view.width / std::max(count, 1.0F)) - 8), 36 * unit};
    Vec2 corner{view.centre().x - ((((size.x + 8) * count) - 8) / 2), view.y + (4 * unit)};
    for (const auto& [entity, boss] : bosses) {
        const Rect area = Rect::at(corner.rounded(), size.rounded());
        const auto outcome = outcomes.find(entity);
        draw_boss_bar(frame, area, *boss, outcome != outcomes.end() ? outcome->second : ForecastOutcome{});
        layout.keep_clear(area);
        corner.x += size.x + 8;
    }
}

} // namespace carom::view::detail
