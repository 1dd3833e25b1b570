// The window and its renderer. Everything is drawn in real pixels; SDL reports the mouse in window
// points, which differ on a dense display, so pass its positions through `to_pixels`.
//
// A window must outlive every canvas, texture, atlas and typesetter made from it.
#pragma once

#include "engine/media/image.hpp"
#include "engine/platform/geometry.hpp"
#include "engine/platform/handle.hpp"

#include <string>

namespace carom::platform {

// There is nowhere to show a window. The caller knows what to suggest instead.
class NoDisplay : public Error {
public:
    NoDisplay() : Error("there is no display to open a window on") {}
};

struct WindowOptions {
    std::string title{};
    int width = 1280; // in points
    int height = 720;
    bool fits_screen = false; // it is made smaller, if the usable screen has no room for it and its frame
    // Draw in memory with the software renderer, for screenshots and tests. SDL's event queue works.
    bool displayless = false;
};

// Where a window of this size goes, inside its frame, when `room` is what the frame leaves of the screen.
[[nodiscard]] Rect placed_within(const Rect& room, Vec2 size);

class Window {
public:
    // Throws NoDisplay, or Error.
    explicit Window(const WindowOptions& options);

    // The whole drawing surface, in pixels.
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] Vec2 to_pixels(int window_x, int window_y) const;
    [[nodiscard]] bool minimised() const;
    [[nodiscard]] bool full_screen() const;

    void set_full_screen(bool wanted);
    void resize(int width, int height);
    void set_minimum_size(int width, int height);
    void set_icon(const media::Image& icon);
    // Off at first, because while it is on an input method may swallow keys. Text events come only while it
    // is.
    void set_text_input(bool wanted);
    // Off at first. The desktop sees keys and the mouse for itself, but not a gamepad.
    void keep_screen_awake(bool wanted);

    // What has been drawn since the last `present`.
    [[nodiscard]] media::Image capture() const;
    void present();

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

private:
    Subsystem video_;
    detail::Handle<SDL_Window> window_;
    detail::Handle<SDL_Renderer> renderer_;
    bool text_input_ = false;
    bool keeps_screen_awake_ = false;
};

} // namespace carom::platform
