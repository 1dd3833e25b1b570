#include "engine/inspect/trips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace carom::inspect {
namespace {

std::string agent_of(const Beat& beat) {
    if (beat.kind == Beat::Kind::input) {
        return fmt::format("by '{}'", beat.words);
    }
    return fmt::format("in {}{}{}", beat.step, beat.words.empty() ? "" : ", after this: ", beat.words);
}

} // namespace

std::vector<Trip> trips_between(const Rewind& rewind, std::span<const Query> queries,
                                const reflect::Names* names, Instant from, Instant to) {
    std::vector<Query::Readings> readings(queries.size());
    std::vector<Trip> trips;
    Instant since;
    // It starts a step early, to see the world before whatever was done to it at `from`.
    rewind.replay(std::max(rewind.before(from.moment), rewind.horizon()), to, Rewind::Detail::stops,
                  [&](const Beat& beat) {
                      for (std::size_t index = 0; index < queries.size(); ++index) {
                          const Query& query = queries[index];
                          const Query::Readings before =
                              std::exchange(readings[index], query.read(beat.world, names));
                          const std::optional<ecs::Entity> entity =
                              query.tripped_by(before, readings[index], beat.marks);
                          if (entity && beat.kind != Beat::Kind::start && beat.at > from) {
                              const std::optional<Place> field = query.field(*entity);
                              trips.push_back({since, beat.at, *entity, query.words(), agent_of(beat), field,
                                               field ? text_at(beat.world, *field, names) : ""});
                          }
                      }
                      since = beat.at;
                      return true;
                  });
    return trips;
}

std::vector<Trip> latest_trips(const Rewind& rewind, std::span<const Query> queries,
                               const reflect::Names* names, Instant last, std::size_t most) {
    std::vector<Trip> trips;
    look_back(rewind, last.moment.tick, [&](Moment from) {
        trips = trips_between(rewind, queries, names, {from}, last);
        return trips.size() >= most;
    });
    trips.erase(trips.begin(), trips.end() - static_cast<std::ptrdiff_t>(std::min(most, trips.size())));
    return trips;
}

void look_back(const Rewind& rewind, Tick last, const std::function<bool(Moment)>& enough) {
    const Moment horizon = rewind.horizon();
    for (std::int64_t ticks = 48; last.count - ticks > horizon.tick.count; ticks *= 4) {
        if (enough({Tick{static_cast<std::int32_t>(last.count - ticks)}})) {
            return;
        }
    }
    enough(horizon);
}

} // namespace carom::inspect
