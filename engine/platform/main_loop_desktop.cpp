#ifndef __EMSCRIPTEN__
#include "engine/platform/main_loop.hpp"

namespace carom::platform {

void run_main_loop(std::unique_ptr<Program> program) {
    FramePacer pacer;
    for (bool running = true; running; running = program->update(pacer.wait(program->activity()))) {
        if (program->activity() != Activity::hidden) {
            program->show();
        }
    }
}

} // namespace carom::platform
#endif
