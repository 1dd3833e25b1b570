#include "game/rules/volley.hpp"

#include "game/rules/glide.hpp"

#include <bit>
#include <utility>

namespace carom {
namespace {

template <class Visit>
void each_place(std::uint64_t group, Visit visit) {
    for (; group != 0; group &= group - 1) {
        visit(static_cast<std::size_t>(std::countr_zero(group)));
    }
}

std::uint64_t bit_if(bool set, std::size_t place) {
    return static_cast<std::uint64_t>(set) << place;
}

// It keeps to the ground, has range to spare, and has not been reversed, so `surely_stays_for` is exact.
bool flies_plainly(const Flight& flight) {
    return flight.style != WeaponStyle::lob && flight.allowance >= 0 &&
           flight.allowance < flight.range_left && (flight.ray.crossed.x | flight.ray.crossed.y) >= 0;
}

std::int32_t distance_past_entry(const Flight& flight) {
    Ray before = flight.ray;
    before.crossed =
        before.crossed + Offset{-flight.entry.x * flight.entry.x, -flight.entry.y * flight.entry.y};
    return flight.ray.travelled - before.edge_at(flight.entry);
}

} // namespace

void Volley::glide_all(std::vector<Entity>& contacts) {
    Groups groups = set_off();
    const Group never_left = groups.stopped;
    while (groups.behind != 0) {
        groups = cross_an_edge(groups);
    }
    each_place(never_left | groups.unusual,
               [&](std::size_t place) { fly(*flights_[place], -credits_[place]); });
    each_place(groups.stopped & ~never_left, [&](std::size_t place) {
        fly(*flights_[place], -std::min(credits_[place], distance_past_entry(*flights_[place])));
    });
    each_place(groups.unusual, [&](std::size_t place) {
        groups.stopped |= bit_if(glide(*flights_[place], arena_) != Contact::none, place);
    });
    each_place(groups.stopped, [&](std::size_t place) { contacts.push_back(shots_[place]); });
    size_ = 0;
}

Volley::Groups Volley::set_off() {
    Groups groups;
    Group with_bodies = 0;
    for (std::size_t place = 0; place < size_; ++place) {
        Flight& flight = *flights_[place];
        if (!flies_plainly(flight)) [[unlikely]] {
            credits_[place] = 0;
            groups.unusual |= bit_if(true, place);
            continue;
        }
        with_bodies |= bit_if(arena_.has_body(arena_.map().index(flight.ray.tile)), place);
        groups.behind |= bit_if(!flight.ray.surely_stays_for(flight.allowance), place);
        credits_[place] = flight.allowance;
        fly(flight, flight.allowance);
    }
    each_place(with_bodies, [&](std::size_t place) {
        groups.stopped |= bit_if(meets_a_body(*flights_[place], arena_), place);
    });
    groups.behind &= ~groups.stopped;
    return groups;
}

Volley::Groups Volley::cross_an_edge(Groups groups) {
    each_place(std::exchange(groups.behind, 0), [&](std::size_t place) {
        Flight& flight = *flights_[place];
        const Offset step = flight.ray.next_step();
        if (!arena_.plainly_open(flight.ray.tile, step)) [[unlikely]] {
            groups.unusual |= bit_if(true, place);
            return;
        }
        groups.stopped |= bit_if(arena_.has_body(arena_.map().index(flight.ray.tile + step)), place);
        enter_next_tile(flight, step);
        groups.behind |= bit_if(!flight.ray.surely_stays_for(0), place);
    });
    groups.behind &= ~groups.stopped;
    return groups;
}

} // namespace carom
