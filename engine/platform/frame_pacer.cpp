#include "engine/platform/frame_pacer.hpp"

#include <SDL.h>

#include <algorithm>
#include <thread>

namespace carom::platform {

FramePacer::Rest FramePacer::rest_after(Duration work, Activity activity) {
    // A little under a sixtieth of a second, so that a 60 Hz display never waits for us.
    constexpr Duration shortest_frame{0.016F};
    const Duration sleep = std::max(shortest_frame - work, Duration::zero());
    if (activity == Activity::moving) {
        return {.sleep = sleep};
    }
    return {.sleep = sleep, .patience = Duration(activity == Activity::still ? 0.25F : 1.0F)};
}

float FramePacer::wait(Activity activity) {
    const Rest rest = rest_after(std::chrono::steady_clock::now() - frame_start_, activity);
    std::this_thread::sleep_for(rest.sleep);
    if (rest.patience > Duration::zero()) {
        const auto patience = std::chrono::duration_cast<std::chrono::milliseconds>(rest.patience);
        SDL_WaitEventTimeout(nullptr, static_cast<int>(patience.count()));
    }
    const auto now = std::chrono::steady_clock::now();
    const Duration elapsed = now - frame_start_;
    frame_start_ = now;
    return elapsed.count();
}

} // namespace carom::platform
