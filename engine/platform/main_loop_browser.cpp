// The page (tools/ports/web/page/game.js) owns the loop, and calls the `carom_` functions below.
#ifdef __EMSCRIPTEN__
#include "engine/platform/main_loop.hpp"

#include <SDL.h>
#include <emscripten.h>

#include <cstdio>
#include <exception>
#include <utility>

// SDL 2 calls these from JavaScript without declaring them.
EM_JS_DEPS(sdl_helpers, "$autoResumeAudioContext,$dynCall,$stringToUTF8,$UTF8ToString");

namespace carom::platform {
namespace {

struct Loop {
    std::unique_ptr<Program> program;
    std::chrono::steady_clock::time_point last_frame = std::chrono::steady_clock::now();

    // Returns false once the program has ended.
    bool frame() {
        const auto now = std::chrono::steady_clock::now();
        const FramePacer::Duration patience = FramePacer::rest_after({}, program->activity()).patience;
        if (SDL_PollEvent(nullptr) == 0 && now - last_frame < patience) {
            return true;
        }
        if (!program->update(FramePacer::Duration(now - std::exchange(last_frame, now)).count())) {
            return false;
        }
        if (program->activity() != Activity::hidden) {
            program->show();
        }
        return true;
    }
};

enum Status : int { running, ended, failed };

void push_drop(Uint32 type, const char* text) {
    SDL_Event event{.drop = {.type = type, .file = SDL_strdup(text)}};
    SDL_PushEvent(&event);
}

} // namespace

void run_main_loop(std::unique_ptr<Program> program) {
    // SDL's marker for the end of a poll would look like an event that is waiting.
    SDL_SetHint(SDL_HINT_POLL_SENTINEL, "0");
    EM_ASM({ Module['loop'] = $0; }, new Loop{.program = std::move(program)});
}

// After any answer but `running`, the loop must not be used again.
extern "C" EMSCRIPTEN_KEEPALIVE int carom_frame(void* handle) {
    auto* loop = static_cast<Loop*>(handle);
    try {
        if (loop->frame()) {
            return running;
        }
        delete loop;
        return ended;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return failed;
    }
}

extern "C" EMSCRIPTEN_KEEPALIVE void carom_drop_file(const char* path) {
    push_drop(SDL_DROPFILE, path);
}

extern "C" EMSCRIPTEN_KEEPALIVE void carom_drop_text(const char* text) {
    push_drop(SDL_DROPTEXT, text);
}

// The page has put something over the window, which to the program is the same as being hidden.
extern "C" EMSCRIPTEN_KEEPALIVE void carom_cover(bool covered) {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT,
                               .event = Uint8(covered ? SDL_WINDOWEVENT_HIDDEN : SDL_WINDOWEVENT_SHOWN)}};
    SDL_PushEvent(&event);
}

} // namespace carom::platform
#endif
