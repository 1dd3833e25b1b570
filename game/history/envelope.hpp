// What a save or a replay is on disk. See docs/formats.md.
#pragma once

#include "engine/data/files.hpp"
#include "game/history/archive.hpp"
#include "game/history/recording.hpp"

namespace carom {

// Packed or unpacked.
inline constexpr std::size_t most_envelope_bytes = 64 * data::mebibyte;

// A replay has no snapshot or mods of its own.
struct Envelope {
    std::string kind;
    std::int32_t format = newest_format;
    std::string version = CAROM_VERSION;
    std::vector<std::string> mods;
    std::string snapshot;
    Replay replay;
};
CAROM_REFLECT(Envelope, kind, format, version, mods, snapshot, replay)

// Throws data::WriteFailed if it is too large to be read again.
[[nodiscard]] std::string seal(const Envelope& envelope);
// An earlier format keeps its number, and its snapshots and content as they were: see migrations.hpp.
// Throws data::BadInput and reflect::Error.
[[nodiscard]] Envelope unseal(std::string_view bytes, const std::string& file, std::string_view kind);

} // namespace carom
