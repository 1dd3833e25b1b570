// A picture held by the renderer. It is drawn with `Canvas::draw`.
#pragma once

#include "engine/media/image.hpp"
#include "engine/platform/geometry.hpp"
#include "engine/platform/handle.hpp"

#include <cstdint>

namespace carom::platform {

// How a texture looks when stretched.
enum class Filter : std::uint8_t { crisp, smooth };

class Texture {
public:
    // No picture, and empty bounds.
    Texture() = default;
    Texture(SDL_Renderer* renderer, const media::Image& image, Filter filter = Filter::crisp);
    Texture(SDL_Renderer* renderer, SDL_Surface& surface);

    // An opaque texture that can be drawn into. Its contents may not last beyond the frame.
    static Texture layer(SDL_Renderer* renderer, Vec2 size, Filter filter = Filter::crisp);

    // Replaces the pixels with those of an image of the same size.
    void update(const media::Image& image);

    [[nodiscard]] Rect bounds() const { return Rect::at({}, size_); }
    [[nodiscard]] SDL_Texture* handle() const { return texture_.get(); }

private:
    Texture(SDL_Texture* texture, Filter filter);

    detail::Handle<SDL_Texture> texture_;
    Vec2 size_;
};

} // namespace carom::platform
