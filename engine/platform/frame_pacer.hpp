// Keeps the main loop from spinning, without relying on vsync.
#pragma once

#include <chrono>
#include <cstdint>

namespace carom::platform {

enum class Activity : std::uint8_t {
    moving, // something is animating: run at the full frame rate
    still,  // sleep until there is input, waking a few times a second
    hidden, // sleep until there is input, waking about once a second
};

class FramePacer {
public:
    using Duration = std::chrono::duration<float>;

    // How long to rest after a frame. Input cuts short the `patience`, never the `sleep`.
    struct Rest {
        Duration sleep{};
        Duration patience{};
    };

    [[nodiscard]] static Rest rest_after(Duration work, Activity activity);

    // Call once a frame. Rests, and returns the seconds since the last call. Events stay in SDL's queue.
    float wait(Activity activity);

private:
    std::chrono::steady_clock::time_point frame_start_ = std::chrono::steady_clock::now();
};

} // namespace carom::platform
