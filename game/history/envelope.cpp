#include "game/history/envelope.hpp"

#include "engine/data/compression.hpp"
#include "game/history/archive.hpp"

#include <fmt/format.h>

namespace carom {

// Format 1 held every version of the content whole, with its unused pictures.
CAROM_REFLECT(SourceFile, path, bytes)
CAROM_REFLECT(SourceLayer, name, folder, files, only_table)
CAROM_REFLECT(Sources, layers)

namespace {

struct Replay1 {
    Marks marks;
    std::vector<Sources> contents;
    std::vector<Chapter> chapters;
};
CAROM_REFLECT(Replay1, marks, contents, chapters)

struct Envelope1 {
    std::string kind;
    std::int32_t format = 1;
    std::string version;
    std::vector<std::string> mods;
    std::string snapshot;
    Replay1 replay;
};
CAROM_REFLECT(Envelope1, kind, format, version, mods, snapshot, replay)

Envelope from_format_1(const Archive& archive) {
    Envelope1 old;
    archive.read(reflect::value_of(old));
    // Later content makes another game of a run, so one that was begun in 1.0.0 ends as it began.
    Replay replay{
        .marks = old.replay.marks, .keeps_content = true, .chapters = std::move(old.replay.chapters)};
    std::vector<std::uint32_t> versions;
    versions.reserve(old.replay.contents.size());
    for (Sources& sources : old.replay.contents) {
        versions.push_back(replay.carried.add(without_unused_pictures(std::move(sources))));
    }
    for (Chapter& chapter : replay.chapters) {
        if (chapter.content >= versions.size()) {
            throw reflect::Error("a chapter names content that the replay does not carry");
        }
        chapter.content = versions[chapter.content];
    }
    return {.kind = std::move(old.kind),
            .version = std::move(old.version),
            .mods = std::move(old.mods),
            .snapshot = std::move(old.snapshot),
            .replay = std::move(replay)};
}

} // namespace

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
    if (envelope.format == 1) {
        return from_format_1(archive);
    }
    archive.read(reflect::value_of(envelope));
    return envelope;
}

} // namespace carom
