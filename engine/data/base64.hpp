// Bytes as text that is safe in an address: RFC 4648's URL alphabet, with no padding.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace carom::data {

[[nodiscard]] std::string to_base64(std::string_view bytes);
// Nothing if a character is outside the alphabet.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

} // namespace carom::data
