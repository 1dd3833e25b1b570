#include "game/debug/past/breakpoints.hpp"

#include "game/history/mid_tick.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

// Runs on to the session's present.
std::vector<Trip> trips_ahead(Rerun& rerun, const Session& session,
                              std::span<const BreakCondition> conditions, const reflect::Names& names) {
    const Simulation& simulation = rerun.simulation();
    std::vector<BreakCondition::Readings> readings;
    for (const BreakCondition& condition : conditions) {
        readings.push_back(condition.read(simulation.world(), names));
    }
    std::vector<Trip> trips;
    Tick tick = simulation.now();
    while (const auto piece = rerun.advance(session.recording(), Position::of(session.playhead()))) {
        for (std::size_t index = 0; index < conditions.size(); ++index) {
            const BreakCondition& condition = conditions[index];
            const BreakCondition::Readings before =
                std::exchange(readings[index], condition.read(simulation.world(), names));
            const std::optional<Entity> entity =
                condition.tripped_by(before, readings[index], simulation.events());
            if (!entity) {
                continue;
            }
            const std::optional<inspect::Place> field = condition.field(*entity);
            trips.push_back(
                {.tick = tick,
                 .after = rerun.position().moment,
                 .entity = *entity,
                 .condition = condition.words(),
                 .by = piece->input != nullptr
                           ? fmt::format("by '{}'", when_due(*piece->input, *simulation.plan()).words)
                           : fmt::format("in {}", piece->step),
                 .by_input = piece->input != nullptr,
                 .field = field,
                 .value = field ? text_at(simulation.world(), *field, names) : ""});
        }
        tick = simulation.now();
    }
    return trips;
}

} // namespace

std::optional<Trip> Breakpoints::follow(const Session& session, std::span<const BreakCondition> conditions,
                                        const reflect::Names& names) {
    if (conditions.empty() || !session.records()) {
        forget();
        return std::nullopt;
    }
    if (Rerun* rerun = follower_.behind(session)) {
        if (rerun->position() == Position::of(session.playhead())) {
            return std::nullopt;
        }
        std::vector<Trip> trips = trips_ahead(*rerun, session, conditions, names);
        // Going back to a moment stops short of the action given at it, which would then trip for ever.
        std::erase_if(trips,
                      [&](const Trip& trip) { return trip.by_input && trip.after != session.moment(); });
        if (follower_.matches(session)) {
            return trips.empty() ? std::nullopt : std::optional(trips.front());
        }
    }
    follower_.start(session, Rerun(session.playhead()));
    return std::nullopt;
}

std::vector<Trip> latest_trips(const Session& session, std::span<const BreakCondition> conditions,
                               const reflect::Names& names, Moment last, std::size_t most) {
    const std::size_t first_chapter = first_chapter_of_arena(session);
    const Tick begins = session.recording().chapters()[first_chapter].begins;
    // Most answers are recent, so it looks a little way back before it looks farther.
    for (std::int64_t ticks = one_turn.count * 4;; ticks *= 4) {
        const Tick from{
            static_cast<std::int32_t>(std::max<std::int64_t>(last.tick.count - ticks, begins.count))};
        Rerun rerun(session, from, first_chapter);
        std::vector<Trip> trips = trips_ahead(rerun, session, conditions, names);
        std::erase_if(trips, [&](const Trip& trip) { return trip.after > last; });
        if (trips.size() >= most || from == begins) {
            trips.erase(trips.begin(),
                        trips.end() - static_cast<std::ptrdiff_t>(std::min(most, trips.size())));
            return trips;
        }
    }
}

} // namespace carom::debug
