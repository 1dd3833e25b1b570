#include "game/view/controller/forecast_cache.hpp"

#include <utility>

namespace carom::view {

const Forecast* ForecastCache::forecast(const Simulation& present, std::uint64_t revision,
                                        const Intent& intent) {
    if (present.check(Intent::wait())) {
        return nullptr;
    }
    if (std::exchange(forecast_revision_, revision) != revision || forecast_.intent != intent) {
        forecast_ = forecaster_.forecast(present, intent);
        ++effort_;
    }
    return &forecast_;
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
