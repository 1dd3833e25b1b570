// Many shots gliding at once, to exactly the effect of `glide` on each.
//
// Each shot is first credited with its whole flight for the tick. Its tile then catches up, an edge at a
// time, which needs no division, and one that finds a body is taken back to the edge. Anything unusual, such
// as a wall, is left to `glide`. Whether a shot has another edge to cross, or a body beyond it, is a toss-up
// that a processor would often guess wrong, so the answer is not a branch: it sets the shot's bit for the
// next loop.
#pragma once

#include "game/rules/arena.hpp"

#include <array>

namespace carom {

class Volley {
public:
    explicit Volley(const Arena& arena) : arena_(arena) {}

    [[nodiscard]] bool full() const { return size_ == most_shots; }
    // The Flight must stay where it is until `glide_all`.
    void add(Entity shot, Flight& flight) {
        shots_[size_] = shot;
        flights_[size_++] = &flight;
    }

    // Appends the shots that met something, in the order that they were added, and leaves the volley empty.
    void glide_all(std::vector<Entity>& contacts);

private:
    static constexpr std::size_t most_shots = 64;

    // Some of the shots: a bit for each place.
    using Group = std::uint64_t;
    struct Groups {
        Group behind = 0;  // their tiles have yet to catch up
        Group stopped = 0; // at a body
        Group unusual = 0;
    };

    Groups set_off();
    Groups cross_an_edge(Groups groups);

    const Arena& arena_;
    std::size_t size_ = 0;
    std::array<Entity, most_shots> shots_;
    std::array<Flight*, most_shots> flights_{};
    std::array<std::int32_t, most_shots> credits_{};
};

} // namespace carom
