// What a step declares that it reads and writes, beside what it has been seen to write.
//
// It looks back over the last ticks when it is first drawn, and from then on adds each tick as it passes.
#pragma once

#include "engine/inspect/subject.hpp"

#include <optional>

namespace carom::inspect {

class StepDetails {
public:
    static constexpr Ticks reach{120};

    explicit StepDetails(schedule::StepId step) : step_(step) {}

    [[nodiscard]] schedule::StepId step() const { return step_; }
    void draw(const Subject& subject);

private:
    struct Survey {
        Moment from;
        Moment to;
        std::uint64_t jumps = 0;
        schedule::ObservedWrites writes;
    };

    const Survey& catch_up(const Subject& subject);

    schedule::StepId step_;
    std::optional<Survey> survey_;
};

} // namespace carom::inspect
