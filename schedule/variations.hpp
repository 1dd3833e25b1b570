// Worlds near the ones that a program has shown, and simpler forms of a world, both made by reflection.
#pragma once

#include "engine/core/random.hpp"
#include "engine/ecs/world.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace carom::schedule {

// What each field has held. A variation keeps a whole number within the range that it was seen in, widened
// down to 1, so that an index stays an index and a divisor is never made zero.
class Variations {
public:
    explicit Variations(std::span<const ecs::World> seen);

    // Changes one field of a component or a resource, if the world has any.
    void vary(ecs::World& world, Random& dice) const;

private:
    // By component and path, without subscripts. Each list is sorted, and has no repeats.
    std::map<std::string, std::vector<std::int64_t>> numbers_;
    std::map<std::string, std::vector<std::string>> texts_;
};

// The world with some entities or one component dropped, or one real number rounded. The greatest savings
// come first.
std::vector<ecs::World> simpler_worlds(const ecs::World& world);

} // namespace carom::schedule
