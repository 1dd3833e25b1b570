// A few components and resources for the tests of the ECS and the schedule.
#pragma once

#include "engine/ecs/access.hpp"
#include "engine/ecs/registry.hpp"

#include <vector>

namespace carom::sample {

struct Place {
    std::int32_t value = 0;
};
CAROM_COMPONENT(Place, value)

struct Weight {
    std::int64_t value = 0;
};
CAROM_REFLECT(Weight, value)

struct Flag {};
CAROM_COMPONENT(Flag)

struct Mark {
    static constexpr bool sparse = true;
    std::int16_t value = 0;
};
CAROM_REFLECT(Mark, value)

struct Score {
    std::int32_t value = 0;
};
CAROM_REFLECT(Score, value)

struct Log {
    class Appender {
    public:
        explicit Appender(Log& log) : log_(&log) {}
        void add(int line) const { log_->lines.push_back(line); }

    private:
        Log* log_;
    };

    std::vector<int> lines;
};

inline const ecs::Registry& registry() {
    static const ecs::Registry types = ecs::Registry()
                                           .component<Place>()
                                           .component<Weight>()
                                           .component<Flag>()
                                           .component<Mark>()
                                           .resource<Score>()
                                           .transient<Log>("Log");
    return types;
}

} // namespace carom::sample
