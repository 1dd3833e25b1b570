// Reads a real number as std::from_chars does, which Emscripten's standard library cannot.
#pragma once

#include <string_view>

namespace carom {

// Each returns whether all of `text` is a number that fits.
[[nodiscard]] bool read_real(std::string_view text, float& number);
[[nodiscard]] bool read_real(std::string_view text, double& number);

} // namespace carom
