// The half of InspectedWorld that moves through time.
#include "engine/inspect/inspected_world.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace carom::inspect {

void InspectedWorld::tick() {
    if (!paused_ && own_history_) {
        follow();
        own_history_->run([](schedule::StepId) { return false; });
    }
    follow();
}

void InspectedWorld::follow() {
    if (standing_ && standing_->base != present()) {
        standing_.reset();
    }
    const std::vector<Query> queries = break_queries();
    if (!has_run_on_from(checked_) || queries.empty()) {
        checked_ = {std::max(now(), rewind_->now()), jumps()};
    } else if (checked_->at < rewind_->now()) {
        const std::vector<Trip> trips =
            trips_between(*rewind_, queries, names(), std::exchange(checked_, present())->at, rewind_->now());
        if (!trips.empty()) {
            stop_at(trips.front());
        }
    }
}

void InspectedWorld::set_paused(bool paused) {
    paused_ = paused;
    tell("");
    if (!paused) {
        later([this] { standing_.reset(); });
    }
}

void InspectedWorld::pause_for(std::function<void()> action) {
    set_paused(true);
    later(std::move(action));
}

void InspectedWorld::go_to(Instant target) {
    pause_for([this, target] { travel(target); });
}

void InspectedWorld::forward(Stride stride) {
    pause_for([this, stride] {
        if (stride == Stride::stop) {
            next_stop();
            return;
        }
        standing_.reset();
        do {
            rewind_->step();
        } while (stride == Stride::turn ? !rewind_->between_turns()
                                        : stride == Stride::tick && moment().step != 0);
    });
}

void InspectedWorld::back(Stride stride) {
    pause_for([this, stride] {
        const Moment last_step = inside() ? moment() : rewind_->before(moment());
        if (stride == Stride::stop) {
            previous_stop();
        } else if (stride == Stride::turn) {
            travel({rewind_->turn_start()});
        } else {
            travel({stride == Stride::step ? last_step : Moment{last_step.tick}});
        }
    });
}

void InspectedWorld::run_back(std::vector<Query> queries) {
    later([this, queries = std::move(queries)] {
        if (queries.empty()) {
            throw std::runtime_error("there is no breakpoint to run back to");
        }
        // One trip may be the one that time is stopped at.
        std::vector<Trip> trips = latest_trips(*rewind_, queries, names(), now(), queries.size() + 1);
        std::erase_if(trips, [this](const Trip& trip) { return standing_ && trip.at == now(); });
        if (trips.empty()) {
            tell(fmt::format("'{}'{} has not happened since tick {}, where the record begins.",
                             queries.front().words(), queries.size() > 1 ? ", like the rest," : "",
                             rewind_->horizon().tick.count));
        } else {
            stop_at(trips.back());
        }
    });
}

std::vector<Query> InspectedWorld::break_queries() const {
    std::vector<Query> queries;
    for (const Breakpoint& breakpoint : breakpoints) {
        if (breakpoint.on) {
            queries.push_back(breakpoint.query);
        }
    }
    for (const Watch& watch : watches_) {
        if (watch.breaks) {
            queries.push_back(Query::on_change({watch.entity, watch.part, watch.path}));
        }
    }
    return queries;
}

void InspectedWorld::travel(Instant target) {
    standing_.reset();
    if (moment() != target.moment) {
        rewind_->seek(target.moment);
    }
    // A stop may lie in a step that has yet to be played.
    while (target.stop > 0 && moment() < target.moment) {
        rewind_->step();
    }
    Standing standing{.at = target};
    if (target.stop > 0) {
        rewind_->replay(target.moment, target, Rewind::Detail::stops, [&](const Beat& beat) {
            if (beat.at == target) {
                standing.world = beat.world;
                standing.words = beat.words;
            }
            return true;
        });
        if (!standing.world) {
            rewind_->step();
        }
    }
    standing.base = present();
    if (moment() == target.moment) {
        standing_ = std::move(standing);
    }
    checked_ = {std::max(now(), rewind_->now()), jumps()};
}

void InspectedWorld::stop_at(const Trip& trip) {
    paused_ = true;
    travel(trip.at);
    selected_ = trip.entity || trip.field ? trip.entity : selected_;
    tell(fmt::format("Stopped at '{}'{}{} {}.", trip.query,
                     trip.entity ? ", for " + label(trip.entity) + "," : "",
                     trip.field ? " which became " + trip.value : "", trip.by),
         trip.field);
}

bool InspectedWorld::is_wanted_stop(const Beat& beat) const {
    return beat.kind == Beat::Kind::stop &&
           (stop_kind.empty() || beat.marks.back().words.front() == stop_kind);
}

void InspectedWorld::next_stop() {
    constexpr Ticks reach{600};
    std::optional<Instant> found;
    ecs::Entity subject;
    rewind_->replay(moment(), {{moment().tick + reach}}, Rewind::Detail::stops, [&](const Beat& beat) {
        if (beat.at > now() && is_wanted_stop(beat)) {
            found = beat.at;
            subject = beat.marks.back().entities.empty() ? selected_ : beat.marks.back().entities.front();
        }
        return !found;
    });
    if (!found) {
        throw std::runtime_error("there is no such stop before the next input");
    }
    travel(*found);
    selected_ = world().alive(selected_) ? selected_ : subject;
}

void InspectedWorld::previous_stop() {
    std::optional<Instant> found;
    look_back(*rewind_, moment().tick, [&](Moment from) {
        rewind_->replay(from, now(), Rewind::Detail::stops, [&](const Beat& beat) {
            found = beat.at < now() && is_wanted_stop(beat) ? beat.at : found;
            return true;
        });
        return found.has_value();
    });
    if (!found) {
        throw std::runtime_error("there is no such stop earlier in the record");
    }
    travel(*found);
}

} // namespace carom::inspect
