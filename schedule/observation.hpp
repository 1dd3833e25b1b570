// What came of playing a case, as named facts, and how two such outcomes differ.
#pragma once

#include <string>
#include <vector>

namespace carom::schedule {

struct Fact {
    std::string name;
    std::string value;
    bool minor = false; // it tells two orders apart, but few would care about it
};

// The most telling facts come first.
using Observation = std::vector<Fact>;

struct Difference {
    std::string name;
    std::string kept;    // in the declared order
    std::string swapped; // with the two steps swapped
    bool minor = false;

    friend bool operator==(const Difference&, const Difference&) = default;
};

// The facts that both have, with other values. Those that are not minor come first.
std::vector<Difference> differences(const Observation& kept, const Observation& swapped);

} // namespace carom::schedule
