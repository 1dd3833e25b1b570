#include "engine/platform/png.hpp"

#include "engine/data/os.hpp"

#include <SDL.h>
#include <SDL_image.h>

// SDL_image leaves the transparent colour of a greyscale or a 16-bit PNG unconverted, so this reads them.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb/stb_image.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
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
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &width, &height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (pixels == nullptr) {
        throw Error("cannot read the PNG: it is damaged or cut short");
    }
    media::Image image(width, height);
    std::memcpy(image.pixels().data(), pixels.get(), image.pixels().size_bytes());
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
