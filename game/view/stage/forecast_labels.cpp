#include "game/view/stage/forecast_marks.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

using Look = Label::Look;

constexpr std::size_t most_icons = 2;

Label label_of(const Frame& frame, const ForecastOutcome& outcome) {
    Label label{.colour = frame.colours.plain, .dimmed = outcome.dimmed, .hits = outcome.hits};
    if (outcome.force > Fixed() || outcome.dies) {
        label.text = outcome.force > Fixed() ? to_string(outcome.force) : "";
        label.colour = frame.colours.turned;
        if (frame.ours(outcome.who.side)) {
            label.colour = frame.colours.threat;
            label.look = Look::loud;
            label.size = 17;
        } else if (outcome.routed) {
            label.look = Look::bright;
            label.size = outcome.dimmed ? 15 : 17;
        }
    } else if (outcome.counts) {
        label.text = "counts";
        label.colour = frame.colours.healing;
        label.look = Look::bright;
    } else if (outcome.blocks) {
        label.text = "blocked";
        label.size = 12;
    } else if (outcome.healed > Fixed()) {
        label.text = "+" + to_string(outcome.healed);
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

// A plate belongs where the creature is touched, which is where the line that touches it ends.
void add_outcomes(const Frame& frame, const ForecastOutcomes& outcomes, bool ours, Labels& labels) {
    for (const bool dimmed : {false, true}) {
        for (const auto& [entity, outcome] : outcomes) {
            if (frame.ours(outcome.who.side) == ours && outcome.dimmed == dimmed) {
                labels.add(label_of(frame, outcome), frame.body_area(outcome.who));
            }
        }
    }
}

// A turner that serves several shots shows the highest count, of those that are not dimmed if there are any.
void add_multipliers(const Frame& frame, std::span<const ForecastLine> lines, Labels& labels) {
    struct Count {
        std::pair<bool, int> rank;
        Colour colour;
    };
    std::map<std::pair<int, int>, Count> counts;
    for (const ForecastLine& line : lines) {
        const std::vector<ShotPath::Vertex>& vertices = line.path->vertices;
        for (std::size_t index = 1; index < vertices.size(); ++index) {
            if (vertices[index].multiplier > vertices[index - 1].multiplier) {
                const Tile tile = tile_under(art_of(vertices[index].at));
                const Count count{{!line.dimmed, vertices[index].multiplier},
                                  colour_from(frame, *line.path, index)};
                Count& highest = counts[{tile.y, tile.x}];
                highest = count.rank > highest.rank ? count : highest;
            }
        }
    }
    for (const auto& [place, count] : counts) {
        const auto [bold, multiplier] = count.rank;
        labels.add({.text = multiplier_text(multiplier),
                    .colour = count.colour,
                    .look = Look::bare,
                    .size = bold ? 19.0F : 15.0F,
                    .dimmed = !bold},
                   frame.camera.area_of({place.second, place.first}).inset(frame.pixels(2)));
    }
}

// The total of a shot that hits one creature is that creature's own plate. Of several totals only the
// greatest is shown, since they overlap and do not add up.
void add_totals(const Frame& frame, std::span<const ForecastLine> lines, Labels& labels) {
    const ForecastLine* best = nullptr;
    for (const ForecastLine& line : lines) {
        if (line.tally.multiplier > 1 && line.tally.victims.size() > 1 && !line.dimmed && !line.hurts_us &&
            (best == nullptr || line.tally.damage > best->tally.damage)) {
            best = &line;
        }
    }
    if (best != nullptr) {
        labels.add({.text = to_string(best->tally.damage) + " by this shot",
                    .colour = frame.colours.turned,
                    .size = 14},
                   Rect::around(frame.camera.to_screen(best->path->vertices.back().at),
                                {frame.pixels(6), frame.pixels(6)}));
    }
}

void number_traps(const Frame& frame, const Forecast& forecast, Labels& labels) {
    const auto springs = [](const Event& event) { return event.as<event::Sprung>() != nullptr; };
    if (std::ranges::count_if(forecast.events, springs) < 2) {
        return;
    }
    int number = 0;
    for (const Event& event : forecast.events) {
        if (const auto* sprung = event.as<event::Sprung>()) {
            labels.add({.text = std::to_string(++number), .colour = frame.colours.plain, .size = 11},
                       frame.camera.area_of(sprung->at).inset(frame.pixels(4)));
        }
    }
}

void reserve_room(const Frame& frame, const Forecast& forecast, const ForecastSummary& summary,
                  PlateLayout& layout) {
    for (const auto& [entity, outcome] : summary.outcomes) {
        layout.keep_clear(frame.body_area(outcome.who));
    }
    for (const Event& event : forecast.events) {
        if (const auto* moved = event.as<event::Moved>();
            moved != nullptr && frame.visible.contains(moved->from)) {
            layout.avoid_line(frame.on_screen(moved->from), frame.on_screen(moved->who.tile));
        } else if (const auto* spawned = event.as<event::Spawned>()) {
            layout.keep_clear(frame.body_area(spawned->who));
        }
    }
    for (const ForecastLine& line : summary.lines) {
        const std::vector<ShotPath::Vertex>& vertices = line.path->vertices;
        for (std::size_t index = 1; index < vertices.size() && !line.dimmed; ++index) {
            layout.avoid_line(frame.camera.to_screen(vertices[index - 1].at),
                              frame.camera.to_screen(vertices[index].at));
        }
    }
}

} // namespace

void add_forecast_labels(const Frame& frame, const Forecast& forecast, const ForecastSummary& summary,
                         Labels& labels) {
    reserve_room(frame, forecast, summary, labels.layout());
    if (forecast.unknown_from) {
        labels.add({.text = "?", .colour = frame.colours.magic, .look = Look::loud, .size = 22},
                   frame.camera.area_of(*forecast.unknown_from));
    }
    add_outcomes(frame, summary.outcomes, true, labels);
    add_outcomes(frame, summary.outcomes, false, labels);
    add_multipliers(frame, summary.lines, labels);
    add_totals(frame, summary.lines, labels);
    for (const ForecastOutcome& spared : summary.spared) {
        labels.add({.text = to_string(spared.force),
                    .colour = frame.colours.plain,
                    .look = Look::struck,
                    .size = 16},
                   frame.body_area(spared.who));
    }
    number_traps(frame, forecast, labels);
}

} // namespace carom::view::detail
