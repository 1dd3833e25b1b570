#include "engine/platform/texture.hpp"

#include "engine/platform/png.hpp"

#include <SDL.h>

#include <vector>

namespace carom::platform {

Texture::Texture(SDL_Texture* texture, Filter filter) : texture_(detail::own(texture, "make a texture")) {
    int width = 0;
    int height = 0;
    SDL_QueryTexture(texture, nullptr, nullptr, &width, &height);
    size_ = vec2(width, height);
    SDL_SetTextureScaleMode(texture, filter == Filter::smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
}

// Streaming, because the software renderer run-length encodes a static texture anew whenever its tint
// changes.
Texture::Texture(SDL_Renderer* renderer, const media::Image& image, Filter filter)
    : Texture(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                image.width(), image.height()),
              filter) {
    update(image);
}

Texture::Texture(SDL_Renderer* renderer, SDL_Surface& surface)
    : Texture(SDL_CreateTextureFromSurface(renderer, &surface), Filter::crisp) {}

Texture Texture::layer(SDL_Renderer* renderer, Vec2 size, Filter filter) {
    return {SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                              static_cast<int>(size.x), static_cast<int>(size.y)),
            filter};
}

void Texture::update(const media::Image& image) {
    // Every renderer takes this order of channels as it is, and the software renderer has fast paths for it.
    std::vector<Uint32> pixels(image.pixels().size());
    const int pitch = detail::pitch_of(image);
    SDL_ConvertPixels(image.width(), image.height(), SDL_PIXELFORMAT_RGBA32, image.pixels().data(), pitch,
                      SDL_PIXELFORMAT_ARGB8888, pixels.data(), pitch);
    const SDL_Rect area{.x = 0, .y = 0, .w = image.width(), .h = image.height()};
    SDL_UpdateTexture(texture_.get(), &area, pixels.data(), pitch);
}

} // namespace carom::platform
