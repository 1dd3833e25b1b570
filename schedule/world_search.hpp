// The witness search for any plan, with no code of the program's own.
//
//     CHECK(every_edge_matters(plan, {world}));
//     CHECK(no_edge_breaks(plan, {world}, [](const ecs::World& after) { return ...; }));
//
// It plays on from the worlds that it is given, and varies their fields. It plays each case in both orders of
// an edge, compares the worlds by reflection, and shrinks what it finds. A case in which a step throws is
// passed over. The same seed tries the same cases, and finding nothing is not proof.
#pragma once

#include "engine/ecs/world.hpp"
#include "schedule/claims.hpp"
#include "schedule/search.hpp"

#include <functional>

namespace carom::schedule {

struct SearchOptions {
    int ticks = 300;  // played on from the given worlds, shared among them
    int tries = 3000; // further cases for each edge
    std::uint64_t seed = 0;
    // Makes those further cases, in place of varying fields.
    std::function<ecs::World(Random&)> generate{};
    // Says which worlds could arise in play. Others are neither tried nor shrunk to.
    std::function<bool(const ecs::World&)> possible{};
};

struct WorldCase {
    ecs::World world;
    int ticks = 1;
};

// What should be true of every tick, given the world before it and the world after it.
using TickRule = std::function<bool(const ecs::World& before, const ecs::World& after)>;

// The smallest case found in which swapping the edge changes a field. `worlds` may be a few, or a recording
// with one for each tick. Throws Error if there is neither a world nor a generator.
std::optional<Finding<WorldCase>> find_witness(const Plan& plan, const Edge& edge,
                                               const std::vector<ecs::World>& worlds,
                                               const SearchOptions& options = {});

// The case as statements to paste into a test, with the fields that differ.
std::string case_text(const Plan& plan, const Edge& edge, const Finding<WorldCase>& finding);

// Holds if each edge is shown to matter, and no convention is. Either way, its account has each edge with its
// case, or says that it was not shown to matter.
Claim every_edge_matters(const Plan& plan, const std::vector<ecs::World>& worlds,
                         const SearchOptions& options = {});

// Fails if the rule breaks in this plan and holds with one edge swapped. The account names that edge, and has
// the smallest case. It also fails if plain play from `worlds` breaks the rule in every order.
Claim no_edge_breaks(const Plan& plan, const std::vector<ecs::World>& worlds, const TickRule& rule,
                     const SearchOptions& options = {});
// The same for a rule about one world. Only cases that begin by keeping it are tried.
Claim no_edge_breaks(const Plan& plan, const std::vector<ecs::World>& worlds,
                     const std::function<bool(const ecs::World&)>& rule, const SearchOptions& options = {});

} // namespace carom::schedule
