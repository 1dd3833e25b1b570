#include "engine/platform/window.hpp"

#include "engine/platform/page.hpp"
#include "engine/platform/png.hpp"

#include <SDL.h>
#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include <algorithm>
#include <string_view>
#include <utility>

namespace carom::platform {
namespace {

Subsystem start_video(bool displayless) {
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    if (displayless) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    }
    // SDL's defaults suit a game that fills the screen and never rests. The environment still overrides
    // these.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Windows would otherwise stretch a blurred picture over a dense screen.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    return Subsystem(SDL_INIT_VIDEO);
}

// With no display SDL quietly picks a driver that shows nothing. Asking for one by name is allowed.
bool fell_back_to_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* wanted = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
           (wanted == nullptr || driver != wanted);
}

void fit_to_screen(SDL_Window* window, Vec2 size) {
    SDL_Rect usable{};
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &usable) != 0) {
        return;
    }
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right);
    const Rect place = placed_within(Rect::at(vec2(usable.x + left, usable.y + top),
                                              vec2(usable.w - left - right, usable.h - top - bottom)),
                                     size);
    SDL_SetWindowSize(window, static_cast<int>(place.width), static_cast<int>(place.height));
    SDL_SetWindowPosition(window, static_cast<int>(place.x), static_cast<int>(place.y));
}

} // namespace

Rect placed_within(const Rect& room, Vec2 size) {
    return Rect::around(room.centre(), size * std::min({1.0F, room.width / size.x, room.height / size.y}));
}

Window::Window(const WindowOptions& options) : video_(start_video(options.displayless)) {
    if (!video_.started() || fell_back_to_nothing()) {
        throw NoDisplay();
    }
    window_ = detail::own(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                           SDL_WINDOWPOS_CENTERED, options.width, options.height,
                                           SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                          "open a window");
    // Naming a renderer, as SDL_RENDER_DRIVER does, would otherwise turn batching off.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    const Uint32 flags = options.displayless ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC;
    renderer_ = detail::own(SDL_CreateRenderer(handle(), -1, flags), "start drawing");
    if (options.fits_screen && !options.displayless && !in_a_page) {
        fit_to_screen(handle(), vec2(options.width, options.height));
    }
    // Making an OpenGL renderer hides the window and makes it again, which is not the player minimising it.
    SDL_FlushEvent(SDL_WINDOWEVENT);
    SDL_StopTextInput();
}

Rect Window::bounds() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(handle(), &width, &height);
    return Rect::at({}, vec2(width, height));
}

Vec2 Window::to_pixels(int window_x, int window_y) const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(handle(), &width, &height);
    return vec2(window_x, window_y) * (bounds().width / static_cast<float>(width));
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_MINIMIZED) != 0;
}

#ifdef __EMSCRIPTEN__
// SDL would show the canvas alone, without the page's warnings.
bool Window::full_screen() const {
    return EM_ASM_INT({ return Boolean(document.fullscreenElement); }) != 0;
}

void Window::set_full_screen(bool wanted) {
    EM_ASM({ Module.setFullScreen($0); }, wanted);
}
#else
bool Window::full_screen() const {
    return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_full_screen(bool wanted) {
    SDL_SetWindowFullscreen(window_.get(), wanted ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
}
#endif

void Window::resize(int width, int height) {
    SDL_SetWindowSize(window_.get(), width, height);
}

void Window::set_minimum_size(int width, int height) {
    SDL_SetWindowMinimumSize(window_.get(), width, height);
}

void Window::set_text_input(bool wanted) {
    if (std::exchange(text_input_, wanted) != wanted) {
        wanted ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void Window::keep_screen_awake(bool wanted) {
    if (std::exchange(keeps_screen_awake_, wanted) != wanted) {
        wanted ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    }
}

void Window::set_icon(const media::Image& icon) {
    SDL_SetWindowIcon(window_.get(), detail::to_surface(icon).get());
}

media::Image Window::capture() const {
    const Rect area = bounds();
    media::Image image(static_cast<int>(area.width), static_cast<int>(area.height));
    const SDL_Rect whole{.x = 0, .y = 0, .w = image.width(), .h = image.height()};
    if (SDL_RenderReadPixels(renderer(), &whole, SDL_PIXELFORMAT_RGBA32, image.pixels().data(),
                             detail::pitch_of(image)) != 0) {
        detail::fail_to("read the screen");
    }
    return image;
}

void Window::present() {
    SDL_RenderPresent(renderer_.get());
}

} // namespace carom::platform
