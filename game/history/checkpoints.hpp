// A short fingerprint of each component and resource after each tick: enough to say where a replay first
// differs from its recording.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/ids.hpp"

#include <string>
#include <vector>

namespace carom {

// `elapsed` is the time since the start of the chapter.
struct Checkpoints {
    // Past this many, every other row is dropped and the stride doubles, so an endless game stays bounded.
    static constexpr std::size_t most_rows = 4096;
    static constexpr Ticks longest_stride{16'384};

    std::vector<std::string> parts; // the names of components and resources
    Ticks stride{1};
    std::string rows; // three letters a part

    static Checkpoints of(const ecs::Registry& registry);

    void add(const ecs::World& world, Ticks elapsed);
    void keep_until(Ticks elapsed);
    // Forgets every part but these.
    void keep_parts(const std::vector<std::string>& wanted);
    // Whether there is exactly one row for each stride.
    [[nodiscard]] bool covers(Ticks elapsed) const;
    // The names of the parts that are not as recorded; none if this tick has no row.
    [[nodiscard]] std::vector<std::string> differences(const ecs::World& world, Ticks elapsed) const;
};
CAROM_REFLECT(Checkpoints, parts, stride, rows)

} // namespace carom
