// Shows that each edge of a plan matters.
//
// An edge is proven when its witness passes with the two steps adjacent, and fails an expectation with only
// those two swapped. Removing the edge would prove nothing, because the tie-break restores the order. Where
// other edges keep the two apart, the witness must pass in the legal order and also with one of the two
// moved beside the other, so that the swap alone is to blame for the failure.
#pragma once

#include "schedule/plan.hpp"

#include <functional>
#include <map>

namespace carom::schedule {

// Only a failed expectation counts as proof. A crash, a refused input or a missing file is another failure.
enum class Outcome : std::uint8_t { passed, failed_expectation, other_failure };

// An edge that was declared with no witness is `owed` one.
enum class Verdict : std::uint8_t { proven, convention, unproven, owed };

std::string_view name_of(Verdict verdict);

struct Proof {
    Edge edge;
    Verdict verdict = Verdict::unproven;
    std::string cause; // why it is unproven
};

using RunWitness = std::function<Outcome(const std::string& witness, const Plan& plan)>;

// Looks for a case that a convention's swap changes. It returns what differs, or nothing if it finds none.
using Challenge = std::function<std::optional<std::string>(const Edge& convention)>;

// One proof for each edge, in their order. A convention that `challenge` disproves is unproven.
std::vector<Proof> prove(const Plan& plan, const RunWitness& run, const Challenge& challenge);
// The same, taking conventions on trust.
std::vector<Proof> prove(const Plan& plan, const RunWitness& run);

// By name. Each plays its case in the plan that it is given, and returns whether all was as expected.
using Witnesses = std::map<std::string, std::function<bool(const Plan&)>>;
// The same. Throws Error if an edge names a witness that is not among them.
std::vector<Proof> prove(const Plan& plan, const Witnesses& witnesses);

} // namespace carom::schedule
