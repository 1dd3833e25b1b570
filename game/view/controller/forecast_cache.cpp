#include "game/view/controller/forecast_cache.hpp"

#include <tuple>
#include <utility>

namespace carom::view {

const Forecast* ForecastCache::forecast(const Simulation& present, std::uint64_t revision,
                                        const Intent& intent, const std::optional<Adjustment>& tried) {
    if (present.check(Intent::wait())) {
        return nullptr;
    }
    if (std::exchange(forecast_revision_, revision) != revision || forecast_.intent != intent ||
        tried_ != tried) {
        forecast_ = forecaster_.forecast(present, intent, tried);
        tried_ = tried;
        ++effort_;
    }
    return &forecast_;
}

const Forecast* ForecastCache::baseline(const Simulation& present, std::uint64_t revision) {
    if (present.check(Intent::wait())) {
        return nullptr;
    }
    if (std::exchange(baseline_revision_, revision) != revision) {
        Simulation unplanned = present;
        // It is refused only if there is nothing to take back.
        std::ignore = unplanned.submit(Adjustment::undo());
        baseline_ = forecaster_.forecast(unplanned, Intent::wait());
    }
    return &baseline_;
}

const std::vector<TileSafety>* ForecastCache::safety(const Simulation& present, std::uint64_t revision) {
    if (present.check(Intent::wait())) {
        return nullptr;
    }
    if (std::exchange(safety_revision_, revision) != revision) {
        safety_ = neighbour_safety(forecaster_, present);
    }
    return &safety_;
}

} // namespace carom::view
