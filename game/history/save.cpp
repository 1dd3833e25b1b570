#include "game/history/save.hpp"

#include "engine/data/files.hpp"
#include "engine/data/problems.hpp"
#include "game/history/archive.hpp"
#include "game/history/envelope.hpp"
#include "game/history/migrations/migrations.hpp"

#include <fmt/format.h>

namespace carom {
namespace {

namespace fs = std::filesystem;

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

void require_playable(const Recording& recording, const std::string& file) {
    try {
        for (std::size_t chapter = 0; chapter < recording.chapters().size(); ++chapter) {
            std::ignore = recording.opening(chapter);
        }
    } catch (const data::BadInput& problems) {
        throw data::BadInput({file}, fmt::format("carries content that does not load:\n{}", problems.what()));
    }
}

Session load_file(const std::string& path, Sources sources, std::shared_ptr<const Content> content,
                  const SessionOptions& options) {
    return unpack_save(data::read_file(path, most_envelope_bytes), path, std::move(sources),
                       std::move(content), options);
}

} // namespace

SavePoint save_point(const Session& session) {
    require_recording(session);
    // Half a tick cannot be saved, so a game stopped within one is saved as it was when that tick began.
    Playhead present = session.simulation().next_step() == 0
                           ? session.playhead()
                           : session.playhead_at({session.simulation().now()});
    Recording past = session.recording();
    past.cut(present.cursor, present.simulation.now());
    return {std::move(present.simulation), std::move(past)};
}

std::string pack_save(const SavePoint& point) {
    return seal({.kind = "save",
                 .mods = mod_names(point.past.sources(point.past.end().chapter)),
                 .snapshot = take_snapshot(point.present.world()),
                 .replay = point.past.replay()});
}

std::string pack_save(const Session& session) {
    return pack_save(save_point(session));
}

Session unpack_save(std::string_view bytes, const std::string& file, Sources sources,
                    std::shared_ptr<const Content> content, const SessionOptions& options) {
    try {
        Envelope envelope = unseal(bytes, file, "save");
        Recording recording(std::move(envelope.replay));
        migrations::Resumed game =
            migrations::resume(envelope.snapshot, recording.sources(recording.end().chapter),
                               std::move(sources), std::move(content));
        if (game.simulation.now() != recording.chapters().back().ends) {
            throw reflect::Error("its replay does not end where its snapshot was taken");
        }
        return Session::continuing(migrations::playable(std::move(recording), envelope.format),
                                   std::move(game.sources), std::move(game.simulation),
                                   std::move(game.conversions), options);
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
        Envelope envelope = unseal(bytes, file, "replay");
        Recording recording = migrations::playable(Recording(std::move(envelope.replay)), envelope.format);
        require_playable(recording, file);
        return recording;
    } catch (const reflect::Error& error) {
        throw impossible(file, error);
    }
}

void write_replay(const std::string& path, const Session& session) {
    data::write_durably(path, pack_replay(session));
}

Recording read_replay(const std::string& path) {
    return unpack_replay(data::read_file(path, most_envelope_bytes), path);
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
    return write(save_point(session), {});
}

std::optional<std::string> SaveSlot::write(const SavePoint& point, const data::DiskCalls& disk) {
    const std::string bytes = pack_save(point);
    std::optional<std::string> notice = set_aside_if_unloadable(point);
    data::write_durably(path_, bytes, data::Backup::keep_previous, disk);
    written_ = std::hash<std::string>{}(bytes);
    return notice;
}

void SaveSlot::erase() {
    data::remove_file(data::backup_path(path_));
    data::remove_file(path_);
}

std::optional<std::string> SaveSlot::set_aside_if_unloadable(const SavePoint& point) const {
    std::error_code error;
    if (!fs::is_regular_file(path_, error)) {
        return std::nullopt;
    }
    try {
        const std::string bytes = data::read_file(path_, most_envelope_bytes);
        if (std::hash<std::string>{}(bytes) != written_) {
            unpack_save(bytes, path_, point.past.sources(point.past.end().chapter),
                        point.present.shared_content(), {.records = false});
        }
        return std::nullopt;
    } catch (const data::BadInput& refusal) {
        const fs::path aside = data::set_aside(path_, "refused");
        return fmt::format("{}. It has been kept as {}.", refusal.what(), aside.filename().string());
    }
}

} // namespace carom
