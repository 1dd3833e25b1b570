// Finds where queries trip, by playing the past again on a copy.
#pragma once

#include "engine/inspect/query.hpp"

namespace carom::inspect {

struct Trip {
    Instant since; // the beat before
    Instant at;
    ecs::Entity entity; // null for a resource, or a mark that involves none
    std::string query;
    std::string by; // "in collision", or "by 'set 3v1 Health.hull 5'"
    // The query's first field and what became of it. Nothing for a query of marks.
    std::optional<Place> field;
    std::string value;
};

// Every trip later than `from` and no later than `to`, oldest first.
std::vector<Trip> trips_between(const Rewind& rewind, std::span<const Query> queries,
                                const reflect::Names* names, Instant from, Instant to);

// Up to `most` of the latest trips that are no later than `last`, oldest first.
std::vector<Trip> latest_trips(const Rewind& rewind, std::span<const Query> queries,
                               const reflect::Names* names, Instant last, std::size_t most);

// Calls `enough(from)` with ever earlier moments, as far as the horizon. Most answers are recent.
void look_back(const Rewind& rewind, Tick last, const std::function<bool(Moment from)>& enough);

} // namespace carom::inspect
