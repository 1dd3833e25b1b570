#include "game/history/envelope.hpp"

#include "engine/data/compression.hpp"
#include "game/history/migrations/migrations.hpp"

#include <fmt/format.h>

namespace carom {

std::string seal(const Envelope& envelope) {
    try {
        const std::string text = to_archive(reflect::value_of(envelope));
        if (text.size() > most_envelope_bytes) {
            throw reflect::Error(fmt::format("it is more than {} bytes", most_envelope_bytes));
        }
        return data::compress(text);
    } catch (const reflect::Error& error) {
        throw data::WriteFailed(fmt::format("the {} is too large to write: {}", envelope.kind, error.what()));
    }
}

// The kind and format are read first, because a newer file may hold anything else.
Envelope unseal(std::string_view bytes, const std::string& file, std::string_view kind) {
    const Archive archive(data::decompress(bytes, most_envelope_bytes, file));
    Envelope envelope;
    archive.read("kind", reflect::value_of(envelope.kind));
    archive.read("format", reflect::value_of(envelope.format));
    archive.read("version", reflect::value_of(envelope.version));
    if (envelope.kind != kind) {
        throw data::BadInput({file}, fmt::format("is a {}, not a {}", envelope.kind, kind));
    }
    if (envelope.format > newest_format) {
        throw data::BadInput({file},
                             fmt::format("was written by a newer Carom ({}, format {}); this is {}, "
                                         "which reads up to format {}",
                                         envelope.version, envelope.format, CAROM_VERSION, newest_format));
    }
    if (envelope.format < 1) {
        throw reflect::Error(fmt::format("there never was a format {}", envelope.format));
    }
    if (envelope.format < newest_format) {
        return migrations::read_old_envelope(archive);
    }
    archive.read(reflect::value_of(envelope));
    return envelope;
}

} // namespace carom
