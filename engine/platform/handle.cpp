#include "engine/platform/handle.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

namespace carom::platform {
namespace detail {

void fail_to(const std::string& action) {
    throw Error("cannot " + action + ": " + SDL_GetError());
}

void Release::operator()(Mix_Chunk* chunk) const {
    Mix_FreeChunk(chunk);
}

void Release::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void Release::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void Release::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void Release::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

} // namespace detail

Subsystem::Subsystem(std::uint32_t flags) : flags_(flags), started_(SDL_InitSubSystem(flags) == 0) {}

Subsystem::~Subsystem() {
    if (started_) {
        SDL_QuitSubSystem(flags_);
    }
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
}

} // namespace carom::platform
