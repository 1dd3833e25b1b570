#include "engine/platform/png.hpp"

#include "engine/data/os.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace carom::platform {
namespace detail {

int pitch_of(const media::Image& image) {
    return image.width() * static_cast<int>(sizeof(media::Colour));
}

Handle<SDL_Surface> to_surface(const media::Image& image) {
    auto surface =
        own(SDL_CreateRGBSurfaceWithFormat(0, image.width(), image.height(), 32, SDL_PIXELFORMAT_RGBA32),
            "hold an image");
    SDL_ConvertPixels(image.width(), image.height(), SDL_PIXELFORMAT_RGBA32, image.pixels().data(),
                      pitch_of(image), SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch);
    return surface;
}

} // namespace detail

media::Image decode_png(std::string_view bytes) {
    SDL_RWops* stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    const auto loaded = detail::own(IMG_LoadTyped_RW(stream, 1, "PNG"), "read the PNG");
    const auto surface =
        detail::own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0), "read the PNG");
    media::Image image(surface->w, surface->h);
    SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch,
                      SDL_PIXELFORMAT_RGBA32, image.pixels().data(), detail::pitch_of(image));
    return image;
}

void save_png(const media::Image& image, const std::string& path) {
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw Error("cannot write " + path + ": " + std::generic_category().message(errno));
        }
    };
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(data::os::open(path, "wb"), std::fclose);
    require(file != nullptr);
    // SDL_image ignores a short write and a failed close, so the stream is asked afterwards.
    if (IMG_SavePNG_RW(detail::to_surface(image).get(), SDL_RWFromFP(file.get(), SDL_FALSE), 1) != 0) {
        detail::fail_to("write " + path);
    }
    require(std::ferror(file.get()) == 0);
    require(std::fclose(file.release()) == 0);
}

} // namespace carom::platform
