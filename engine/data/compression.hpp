// One zstd frame with its checksum, which the `zstd` command reads too.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace carom::data {

// Whatever `bytes` shares with `reference` takes almost no room. The same reference is needed to decompress
// it.
std::string compress(std::string_view bytes, std::string_view reference = {});

// Whether it starts as a frame does, which no text can.
bool is_compressed(std::string_view bytes);

// Throws BadInput (`file: cause`) for anything but one whole, checksummed frame of at most `most_bytes`.
std::string decompress(std::string_view frame, std::size_t most_bytes, const std::string& file,
                       std::string_view reference = {});

} // namespace carom::data
