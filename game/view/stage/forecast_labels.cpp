#include "game/view/stage/forecast_marks.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

using Look = Label::Look;

constexpr std::size_t most_icons = 2;

// "12 (x3)", "5 poison", or both.
std::string wounds_text(const Frame& frame, const ForecastOutcome& outcome) {
    std::string text;
    if (outcome.force > outcome.lingering) {
        text = to_string(outcome.force - outcome.lingering);
        text += outcome.multiplier > 1 ? " (" + multiplier_text(outcome.multiplier) + ")" : "";
    }
    if (outcome.lingering > Fixed()) {
        text += (text.empty() ? "" : " + ") + to_string(outcome.lingering);
        text += outcome.lingering_from ? " " + frame.content[outcome.lingering_from].name : "";
    }
    return text;
}

Label label_of(const Frame& frame, const ForecastOutcome& outcome) {
    Label label{.colour = frame.colours.plain, .dimmed = outcome.dimmed, .hits = outcome.hits};
    if (outcome.force > Fixed() || outcome.dies) {
        label.text = wounds_text(frame, outcome);
        label.colour = frame.colours.turned;
        if (frame.ours(outcome.who.side)) {
            label.colour = frame.colours.threat;
            label.look = Look::loud;
            label.size = 21;
        } else if (outcome.multiplier > 1) {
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

// A turned shot that hits nobody has no creature's plate at its end, so it gets one of its own.
void add_misses(const Frame& frame, std::span<const ForecastLine> lines, Labels& labels) {
    for (const ForecastLine& line : lines) {
        const ShotPath::Vertex& end = line.path->vertices.back();
        if (end.multiplier > 1 && line.tally.victims.empty() && frame.ours(end.side) && !line.dimmed) {
            labels.add({.text = multiplier_text(end.multiplier), .colour = frame.colours.turned, .size = 14},
                       Rect::around(frame.camera.to_screen(end.at), {frame.pixels(6), frame.pixels(6)}));
        }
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
    add_misses(frame, summary.lines, labels);
    if (forecast.wins) {
        labels.add(
            {.text = "Wins the room", .colour = frame.colours.healing, .look = Look::bright, .size = 19},
            frame.camera.area_of({frame.map.width / 2, frame.visible.first.y}).inset(frame.pixels(7)));
    }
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
