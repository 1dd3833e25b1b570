#include "engine/platform/paths.hpp"

#include "engine/platform/handle.hpp"

#include <SDL.h>

namespace carom::platform {

std::string preference_folder(const std::string& program) {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", program.c_str()), &SDL_free);
    if (!path) {
        detail::fail_to("make a folder for saves and settings");
    }
    return path.get();
}

} // namespace carom::platform
