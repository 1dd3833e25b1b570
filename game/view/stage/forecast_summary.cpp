#include "game/view/stage/forecast_summary.hpp"

#include "game/view/stage/frame.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

ForecastOutcomes outcomes_in(const Forecast& forecast) {
    ForecastOutcomes outcomes;
    std::vector<Tile> counted_at;
    const auto outcome_of = [&](const Actor& who) -> ForecastOutcome& {
        return outcomes.try_emplace(who.entity, ForecastOutcome{who}).first->second;
    };
    for (std::size_t index = 0; index < forecast.events.size(); ++index) {
        const Event& event = forecast.events[index];
        if (const auto* wounded = event.as<event::Wounded>()) {
            ForecastOutcome& outcome = outcome_of(wounded->who);
            outcome.hull_lost += wounded->wound.hull;
            outcome.shield_lost += wounded->wound.shield;
            outcome.force += force_of(*wounded);
            if (lingers(*wounded)) {
                outcome.lingering += force_of(*wounded);
                outcome.lingering_from =
                    outcome.lingering_from ? outcome.lingering_from : wounded->source.origin;
            }
            outcome.hits.push_back(index);
        } else if (const auto* blocked = event.as<event::Blocked>()) {
            outcome_of(blocked->who).blocks = true;
            outcome_of(blocked->who).hits.push_back(index);
        } else if (const auto* progressed = event.as<event::Progressed>();
                   progressed != nullptr && !progressed->side) {
            counted_at.push_back(progressed->at);
        } else if (const auto* healed = event.as<event::Healed>();
                   healed != nullptr && healed->hull > Fixed()) {
            outcome_of(healed->who).healed += healed->hull;
        } else if (const auto* killed = event.as<event::Killed>()) {
            outcome_of(killed->who).dies = true;
        } else if (const auto* afflicted = event.as<event::Afflicted>()) {
            std::vector<StatusId>& statuses = outcome_of(afflicted->who).statuses;
            if (std::ranges::find(statuses, afflicted->status) == statuses.end()) {
                statuses.push_back(afflicted->status);
            }
        }
    }
    for (auto& [entity, outcome] : outcomes) {
        outcome.counts = outcome.blocks && std::ranges::count(counted_at, outcome.who.tile) > 0;
    }
    return outcomes;
}

// Equal for shots that fly the same way for the same sides.
using Way = std::vector<std::tuple<std::int32_t, std::int32_t, SideId, int>>;

Way way_of(const ShotPath& path) {
    Way way;
    for (const ShotPath::Vertex& vertex : path.vertices) {
        way.emplace_back(vertex.at.x, vertex.at.y, vertex.side, vertex.multiplier);
    }
    return way;
}

std::vector<ForecastLine> lines_in(const Content& content, const Forecast& forecast) {
    std::map<Entity, ShotTally> tallies = tally_shots(forecast.events, Copies::apart);
    std::map<Way, std::size_t> places;
    std::vector<ForecastLine> lines;
    for (const ShotPath& path : forecast.paths) {
        const auto [place, is_new] = places.try_emplace(way_of(path), lines.size());
        ForecastLine& line = is_new ? lines.emplace_back(ForecastLine{&path}) : lines[place->second];
        ShotTally& tally = tallies[path.shot];
        line.hurts_us = line.hurts_us || std::ranges::any_of(tally.sides_hurt, [&](SideId side) {
                            return is_ours(content, side);
                        });
        line.tally.damage += tally.damage;
        line.tally.multiplier = path.vertices.back().multiplier;
        line.tally.victims.merge(tally.victims);
    }
    return lines;
}

bool same_fate(const ForecastOutcome& a, const ForecastOutcome& b) {
    return a.force == b.force && a.healed == b.healed && a.dies == b.dies && a.counts == b.counts &&
           a.statuses == b.statuses;
}

void compare(const Content& content, ForecastSummary& summary, const Forecast& baseline) {
    for (const auto& [entity, anyway] : outcomes_in(baseline)) {
        const bool harms_us = is_ours(content, anyway.who.side) && anyway.force > Fixed();
        const auto found = summary.outcomes.find(entity);
        if (found != summary.outcomes.end()) {
            found->second.dimmed = !harms_us && same_fate(found->second, anyway);
        } else if (harms_us) {
            summary.spared.push_back(anyway);
        }
    }
    std::map<Way, Fixed> anyway;
    for (const ForecastLine& line : lines_in(content, baseline)) {
        anyway.emplace(way_of(*line.path), line.tally.damage);
    }
    for (ForecastLine& line : summary.lines) {
        const auto found = anyway.find(way_of(*line.path));
        line.dimmed = !line.hurts_us && found != anyway.end() && found->second == line.tally.damage;
    }
}

} // namespace

ForecastSummary summarise(const Content& content, const Forecast& forecast, const Forecast* baseline) {
    ForecastSummary summary{outcomes_in(forecast), lines_in(content, forecast)};
    // A shot may go on to more corners after a hit, so each hit takes the multiplier that it had then.
    std::map<Entity, int> so_far;
    for (const Event& event : forecast.events) {
        if (const auto* fired = event.as<event::Fired>()) {
            so_far[fired->shot] = fired->multiplier;
        } else if (const auto* turned = event.as<event::Reflected>()) {
            so_far[turned->shot] = turned->multiplier;
        } else if (const auto* hit = event.as<event::Wounded>(); hit != nullptr && hit->shot) {
            int& multiplier = summary.outcomes[hit->who.entity].multiplier;
            multiplier = std::max(multiplier, so_far[hit->shot]);
        }
    }
    if (baseline != nullptr && !forecast.refusal) {
        compare(content, summary, *baseline);
    }
    // What lies beyond a roll is unknown, so nobody can be called spared.
    if (forecast.unknown_from || forecast.cut_short) {
        summary.spared.clear();
    }
    return summary;
}

} // namespace carom::view::detail
