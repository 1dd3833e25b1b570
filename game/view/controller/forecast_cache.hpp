// The forecast on show and the safety of the hero's neighbouring tiles. Each is worked out again only when
// the world, or the intent, has changed.
#pragma once

#include "game/sim/forecast.hpp"

namespace carom::view {

class ForecastCache {
public:
    // `revision` changes whenever `present` does. All are null unless the hero is alive and ready.
    [[nodiscard]] const Forecast* forecast(const Simulation& present, std::uint64_t revision,
                                           const Intent& intent, const std::optional<Adjustment>& tried = {});
    // Of waiting, with the planned adjustments taken back.
    [[nodiscard]] const Forecast* baseline(const Simulation& present, std::uint64_t revision);
    [[nodiscard]] const std::vector<TileSafety>* safety(const Simulation& present, std::uint64_t revision);

    // How many forecasts have been worked out.
    [[nodiscard]] int effort() const { return effort_; }

private:
    Forecaster forecaster_;
    Forecast forecast_;
    std::optional<std::uint64_t> forecast_revision_;
    std::optional<Adjustment> tried_;
    Forecast baseline_;
    std::optional<std::uint64_t> baseline_revision_;
    std::vector<TileSafety> safety_;
    std::optional<std::uint64_t> safety_revision_;
    int effort_ = 0;
};

} // namespace carom::view
