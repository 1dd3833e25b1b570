// How a creature answers shots of each multiplier. Its card says so in words; a bot finds out by striking it
// in a copy of the world, which works for any ability.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/components.hpp"

#include <algorithm>
#include <array>

namespace carom {

struct Response {
    double share = 1;      // of the damage that its abilities let through
    bool advances = false; // the room's goal
};

class Responses {
public:
    static constexpr int highest = 5;

    Responses(const ecs::World& world, Entity creature);

    [[nodiscard]] const Response& to(int multiplier, bool captured) const {
        return table_[captured ? 1 : 0][static_cast<std::size_t>(std::clamp(multiplier, 1, highest) - 1)];
    }

private:
    std::array<std::array<Response, highest>, 2> table_{};
};

} // namespace carom
