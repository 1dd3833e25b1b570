#include "game/view/stage/forecast_marks.hpp"
#include "game/view/stage/label.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr std::size_t most_icons = 2;
constexpr std::size_t most_labels = 120;

Label label_of(const Frame& frame, const ForecastOutcome& outcome) {
    const bool ours = frame.ours(outcome.who.side);
    const Fixed lost = outcome.hull_lost + outcome.shield_lost;
    Label label{.colour = frame.colours.plain};
    if (lost > Fixed() || outcome.dies) {
        label.text = lost > Fixed() ? figure_text(lost) : "";
        label.colour = ours ? frame.colours.threat : frame.colours.turned;
        label.loud = ours;
    } else if (outcome.blocks) {
        label.text = "blocked";
        label.size = 12;
    } else if (outcome.healed > Fixed()) {
        label.text = "+" + figure_text(outcome.healed);
        label.colour = frame.colours.healing;
    }
    if (outcome.dies) {
        label.icons = {"icon_skull"};
        return label;
    }
    if (outcome.shield_lost > Fixed() && outcome.hull_lost == Fixed()) {
        label.icons = {"icon_shield"};
    }
    for (const StatusId status : outcome.statuses) {
        if (label.icons.size() < most_icons) {
            label.icons.push_back(frame.content[status].sprite);
        }
    }
    return label;
}

// A label stays with the creature as it stands now, but goes with the hero to where the player is pointing.
Tile label_tile(const Frame& frame, const ForecastOutcome& outcome) {
    const auto* body = frame.world.find<Body>(outcome.who.entity);
    return body == nullptr || outcome.who.creature == frame.content.hero ? outcome.who.tile : body->tile;
}

// Over the creature's head, or else the nearest place above or below that is free.
Rect find_room(const Frame& frame, const Label& label, Tile tile, std::span<const PlacedLabel> placed) {
    const Vec2 overhead = frame.on_screen(tile) - Vec2{0, frame.pixels(11.5F)};
    const Rect wanted = label.area_at(frame, overhead);
    for (const float rows : {0.0F, -1.0F, 1.0F, -2.0F, 2.0F}) {
        const Rect area = label.area_at(frame, overhead + Vec2{0, rows * (wanted.height + 1)});
        if (std::ranges::none_of(placed,
                                 [&](const PlacedLabel& other) { return other.area.overlaps(area); })) {
            return area;
        }
    }
    return wanted;
}

void number_traps(const Frame& frame, const Forecast& forecast) {
    const auto springs = [](const Event& event) { return event.as<event::Sprung>() != nullptr; };
    if (std::ranges::count_if(forecast.events, springs) < 2) {
        return;
    }
    int number = 0;
    for (const Event& event : forecast.events) {
        if (springs(event) && frame.visible.contains(event.as<event::Sprung>()->at)) {
            const Label label{.text = std::to_string(++number), .colour = frame.colours.plain, .size = 11};
            label.draw(frame, label.area_at(frame, frame.on_screen(event.as<event::Sprung>()->at) +
                                                       Vec2{frame.pixels(6), frame.pixels(6)}));
        }
    }
}

} // namespace

std::vector<PlacedLabel> draw_forecast_labels(const Frame& frame, const Forecast& forecast,
                                              const ForecastOutcomes& outcomes) {
    number_traps(frame, forecast);
    std::vector<PlacedLabel> placed;
    const auto place = [&](const Label& label, Tile tile, const std::vector<std::size_t>& hits) {
        if (frame.visible.contains(tile) && placed.size() < most_labels) {
            placed.push_back({find_room(frame, label, tile, placed), hits});
            label.draw(frame, placed.back().area);
        }
    };
    if (forecast.unknown_from) {
        place({.text = "?", .colour = frame.colours.magic, .loud = true, .size = 22}, *forecast.unknown_from,
              {});
    }
    // Our side goes first, so that its labels get the best places.
    for (const bool ours : {true, false}) {
        for (const auto& [entity, outcome] : outcomes) {
            if (frame.ours(outcome.who.side) == ours) {
                place(label_of(frame, outcome), label_tile(frame, outcome), outcome.hits);
            }
        }
    }
    return placed;
}

} // namespace carom::view::detail
