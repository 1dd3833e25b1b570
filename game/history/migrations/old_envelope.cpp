#include "game/history/migrations/migrations.hpp"

namespace carom {

CAROM_REFLECT(SourceFile, path, bytes)
CAROM_REFLECT(SourceLayer, name, folder, files, only_table)
CAROM_REFLECT(Sources, layers)

namespace migrations {
namespace {

struct OldPart {
    std::string name;
    std::uint64_t shape = 0;
};
CAROM_REFLECT(OldPart, name, shape)

struct OldCheckpoints {
    std::vector<OldPart> parts;
    Ticks stride{1};
    std::string rows;
};
CAROM_REFLECT(OldCheckpoints, parts, stride, rows)

struct OldChapter {
    Tick begins;
    Tick ends;
    std::uint32_t content = 0;
    std::vector<std::string> order;
    std::string snapshot;
    std::vector<RecordedInput> inputs;
    OldCheckpoints checkpoints;
};
CAROM_REFLECT(OldChapter, begins, ends, content, order, snapshot, inputs, checkpoints)

struct OldReplay {
    Marks marks;
    std::vector<Sources> contents; // format 1 held every version whole
    bool keeps_content = false;    // format 2 had this and `carried`
    CarriedContent carried;
    std::vector<OldChapter> chapters;
};
CAROM_REFLECT(OldReplay, marks, contents, keeps_content, carried, chapters)

struct OldEnvelope {
    std::string kind;
    std::int32_t format = 1;
    std::string version;
    std::vector<std::string> mods;
    std::string snapshot;
    OldReplay replay;
};
CAROM_REFLECT(OldEnvelope, kind, format, version, mods, snapshot, replay)

Chapter chapter_from(OldChapter old) {
    Checkpoints checkpoints{.stride = old.checkpoints.stride, .rows = std::move(old.checkpoints.rows)};
    for (OldPart& part : old.checkpoints.parts) {
        checkpoints.parts.push_back(std::move(part.name));
    }
    return {.begins = old.begins,
            .ends = old.ends,
            .content = old.content,
            .order = std::move(old.order),
            .snapshot = std::move(old.snapshot),
            .inputs = std::move(old.inputs),
            .checkpoints = std::move(checkpoints)};
}

} // namespace

Envelope read_old_envelope(const Archive& archive) {
    OldEnvelope old;
    archive.read(reflect::value_of(old));
    Replay replay{.marks = old.replay.marks, .carried = std::move(old.replay.carried)};
    std::vector<std::uint32_t> versions;
    versions.reserve(old.replay.contents.size());
    for (Sources& sources : old.replay.contents) {
        versions.push_back(replay.carried.add(without_unused_pictures(std::move(sources))));
    }
    for (OldChapter& chapter : old.replay.chapters) {
        if (old.format == 1) {
            if (chapter.content >= versions.size()) {
                throw reflect::Error("a chapter names content that the replay does not carry");
            }
            chapter.content = versions[chapter.content];
        }
        replay.chapters.push_back(chapter_from(std::move(chapter)));
    }
    return {.kind = std::move(old.kind),
            .format = old.format,
            .version = std::move(old.version),
            .mods = std::move(old.mods),
            .snapshot = std::move(old.snapshot),
            .replay = std::move(replay)};
}

} // namespace migrations
} // namespace carom
