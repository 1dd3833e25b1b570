// Claims about a plan's order, for tests. A claim converts to bool, and prints why it holds or not, which a
// test framework shows when the check fails.
//
//     CHECK(precedes(plan, "throw", "collision"));
#pragma once

#include "schedule/plan.hpp"

#include <iosfwd>

namespace carom::schedule {

struct Claim {
    bool holds = false;
    std::string
        account; // the order of the plan, and the chain of edges between the two steps if there is one

    explicit operator bool() const { return holds; }
    friend std::ostream& operator<<(std::ostream& out, const Claim& claim);
};

// As the members of Plan that have these names.
Claim precedes(const Plan& plan, std::string_view a, std::string_view b);
Claim unordered(const Plan& plan, std::string_view a, std::string_view b);
Claim runs_before(const Plan& plan, std::string_view a, std::string_view b);

} // namespace carom::schedule
