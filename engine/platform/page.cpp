#include "engine/platform/page.hpp"

#include <SDL.h>

#include <memory>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace carom::platform {

#ifdef __EMSCRIPTEN__

// clang-format off
bool copy_link(const std::string& /*site*/, const std::string& fragment) {
    EM_ASM({ Module.showLink(UTF8ToString($0)); }, fragment.c_str());
    return true;
}

std::string clipboard_text() {
    return "";
}

void show_files() {
    EM_ASM({ Module.showFiles(); });
}

void claim_shortcuts(bool claimed) {
    EM_ASM({ Module.claimsShortcuts = Boolean($0); }, claimed);
}

bool has_only_touch() {
    return EM_ASM_INT({ return matchMedia("(hover: none) and (pointer: coarse)").matches; }) != 0;
}

// SDL's browser driver takes every keyboard to be American.
std::int32_t key_at(int place) {
    return EM_ASM_INT({ return Module.keyInPlaceOf($0); }, SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(place)));
}
// clang-format on

#else

bool copy_link(const std::string& site, const std::string& fragment) {
    return SDL_SetClipboardText((site + "#" + fragment).c_str()) == 0;
}

std::string clipboard_text() {
    return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), &SDL_free).get();
}

void show_files() {}

void claim_shortcuts(bool /*claimed*/) {}

bool has_only_touch() {
    return false;
}

std::int32_t key_at(int place) {
    return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(place));
}

#endif

} // namespace carom::platform
