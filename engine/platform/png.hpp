// Images to and from PNG. Failures throw Error.
#pragma once

#include "engine/media/image.hpp"
#include "engine/platform/handle.hpp"

#include <string>
#include <string_view>

namespace carom::platform {

[[nodiscard]] media::Image decode_png(std::string_view bytes);
void save_png(const media::Image& image, const std::string& path);

namespace detail {

// Bytes from one row to the next.
[[nodiscard]] int pitch_of(const media::Image& image);
[[nodiscard]] Handle<SDL_Surface> to_surface(const media::Image& image);

} // namespace detail
} // namespace carom::platform
