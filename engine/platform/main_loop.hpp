// Gives a program its frames, in whichever way the platform allows.
#pragma once

#include "engine/platform/frame_pacer.hpp"

#include <memory>

namespace carom::platform {

class Program {
public:
    virtual ~Program() = default;

    // Takes SDL's pending events and lets `seconds` pass. Returns false once the program has ended.
    virtual bool update(float seconds) = 0;
    // Draws a frame and presents it. It is not called while the activity is `hidden`.
    virtual void show() = 0;
    [[nodiscard]] virtual Activity activity() const = 0;
};

// On a desktop this returns when the program has ended. A browser cannot be kept waiting, so there it returns
// at once and the program outlives `main`: it must own everything that it uses.
void run_main_loop(std::unique_ptr<Program> program);

} // namespace carom::platform
