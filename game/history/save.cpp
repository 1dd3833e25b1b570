#include "game/history/save.hpp"

#include "engine/data/compression.hpp"
#include "engine/data/files.hpp"
#include "engine/data/problems.hpp"
#include "game/history/archive.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace carom {
namespace {

namespace fs = std::filesystem;

constexpr std::int32_t newest_format = 1;
constexpr std::size_t most_bytes = 64 * data::mebibyte;

// Both kinds of file. A replay has no snapshot or mods of its own.
struct Envelope {
    std::string kind;
    std::int32_t format = newest_format;
    std::string version = CAROM_VERSION;
    std::vector<std::string> mods;
    std::string snapshot;
    Replay replay;
};
CAROM_REFLECT(Envelope, kind, format, version, mods, snapshot, replay)

std::string seal(const Envelope& envelope) {
    try {
        const std::string text = to_archive(reflect::value_of(envelope));
        if (text.size() > most_bytes) {
            throw reflect::Error(fmt::format("it is more than {} bytes", most_bytes));
        }
        return data::compress(text);
    } catch (const reflect::Error& error) {
        throw data::WriteFailed(fmt::format("the {} is too large to write: {}", envelope.kind, error.what()));
    }
}

// The kind and format are read first, because a newer file may hold anything else.
Envelope unseal(std::string_view bytes, const std::string& file, std::string_view kind) {
    const Archive archive(data::decompress(bytes, most_bytes, file));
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
    archive.read(reflect::value_of(envelope));
    return envelope;
}

void require_mods(const std::vector<std::string>& needed, const Sources& sources, const std::string& file) {
    const std::vector<std::string> loaded = mod_names(sources);
    data::Problems problems;
    for (const std::string& mod : needed) {
        if (std::ranges::find(loaded, mod) == loaded.end()) {
            problems.add({file}, fmt::format("needs the mod '{}', which is not loaded", mod));
        }
    }
    problems.throw_if_any();
}

void require_recording(const Session& session) {
    if (!session.records()) {
        throw data::WriteFailed("this game is not being recorded, so it cannot be written");
    }
}

data::BadInput impossible(const std::string& file, const reflect::Error& error) {
    return {{file}, fmt::format("holds something that this game cannot have: {}", error.what())};
}

bool file_exists(const fs::path& path) {
    std::error_code unknown;
    return fs::exists(path, unknown);
}

fs::path unused_name_beside(const std::string& path) {
    fs::path name = path + ".refused";
    for (int number = 2; file_exists(name); ++number) {
        name = fmt::format("{}.refused{}", path, number);
    }
    return name;
}

Session load_file(const std::string& path, Sources sources, std::shared_ptr<const Content> content,
                  const SessionOptions& options) {
    return unpack_save(data::read_file(path, most_bytes), path, std::move(sources), std::move(content),
                       options);
}

} // namespace

std::string pack_save(const Session& session) {
    require_recording(session);
    // Half a tick cannot be saved, so a game stopped within one is saved as it was when that tick began.
    Playhead present = session.playhead();
    if (present.simulation.next_step() != 0) {
        present = session.playhead_at({present.simulation.now()});
    }
    Recording past = session.recording();
    past.cut(present.cursor, present.simulation.now());
    return seal({.kind = "save",
                 .mods = mod_names(session.sources()),
                 .snapshot = take_snapshot(present.simulation.world()),
                 .replay = past.replay()});
}

Session unpack_save(std::string_view bytes, const std::string& file, Sources sources,
                    std::shared_ptr<const Content> content, const SessionOptions& options) {
    try {
        Envelope envelope = unseal(bytes, file, "save");
        require_mods(envelope.mods, sources, file);
        Recording recording(std::move(envelope.replay));
        ecs::World world = restore_snapshot(envelope.snapshot, *content);
        Simulation simulation(std::move(content), std::move(world));
        if (simulation.now() != recording.chapters().back().ends) {
            throw reflect::Error("its replay does not end where its snapshot was taken");
        }
        return Session::continuing(std::move(recording), std::move(sources), std::move(simulation), options);
    } catch (const reflect::Error& error) {
        throw impossible(file, error);
    }
}

std::string pack_replay(const Session& session) {
    require_recording(session);
    return seal({.kind = "replay", .replay = session.recording().replay()});
}

Recording unpack_replay(std::string_view bytes, const std::string& file) {
    try {
        Recording recording(unseal(bytes, file, "replay").replay);
        for (std::size_t chapter = 0; chapter < recording.chapters().size(); ++chapter) {
            try {
                std::ignore = recording.opening(chapter);
            } catch (const data::BadInput& problems) {
                throw data::BadInput({file},
                                     fmt::format("carries content that does not load:\n{}", problems.what()));
            }
        }
        return recording;
    } catch (const reflect::Error& error) {
        throw impossible(file, error);
    }
}

void write_replay(const std::string& path, const Session& session) {
    data::write_durably(path, pack_replay(session));
}

Recording read_replay(const std::string& path) {
    return unpack_replay(data::read_file(path, most_bytes), path);
}

bool SaveSlot::exists() const {
    return file_exists(path_);
}

bool SaveSlot::has_backup() const {
    return file_exists(data::backup_path(path_));
}

Session SaveSlot::load(Sources sources, std::shared_ptr<const Content> content,
                       const SessionOptions& options) const {
    return load_file(path_, std::move(sources), std::move(content), options);
}

Session SaveSlot::load_backup(Sources sources, std::shared_ptr<const Content> content,
                              const SessionOptions& options) const {
    return load_file(data::backup_path(path_).string(), std::move(sources), std::move(content), options);
}

std::optional<std::string> SaveSlot::write(const Session& session) {
    return write(session, {});
}

std::optional<std::string> SaveSlot::write(const Session& session, const data::DiskCalls& disk) {
    const std::string bytes = pack_save(session);
    std::optional<std::string> notice = set_aside_if_unloadable(session);
    data::write_durably(path_, bytes, data::Backup::keep_previous, disk);
    written_ = std::hash<std::string>{}(bytes);
    return notice;
}

void SaveSlot::erase() {
    std::error_code absent;
    fs::remove(path_, absent);
    fs::remove(data::backup_path(path_), absent);
}

std::optional<std::string> SaveSlot::set_aside_if_unloadable(const Session& session) const {
    std::error_code error;
    if (!fs::is_regular_file(path_, error)) {
        return std::nullopt;
    }
    try {
        const std::string bytes = data::read_file(path_, most_bytes);
        if (std::hash<std::string>{}(bytes) != written_) {
            unpack_save(bytes, path_, session.sources(), session.simulation().shared_content(),
                        {.records = false});
        }
        return std::nullopt;
    } catch (const data::BadInput& refusal) {
        const fs::path aside = unused_name_beside(path_);
        fs::rename(path_, aside, error);
        if (error) {
            throw data::WriteFailed(
                fmt::format("{}, and cannot be set aside: {}", refusal.what(), error.message()));
        }
        return fmt::format("{}. It has been kept as {}.", refusal.what(), aside.filename().string());
    }
}

} // namespace carom
