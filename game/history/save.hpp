// Saves and replays as files. Whatever cannot be loaded throws data::BadInput, as `file: cause`, and touches
// nothing; a failed write throws data::WriteFailed and leaves the old file.
#pragma once

#include "game/history/session.hpp"

namespace carom::data {
struct DiskCalls;
}

namespace carom {

// A copy of all that a save holds. It is quick to take, and another thread may pack and write it.
struct SavePoint {
    Simulation present;
    Recording past;
};
[[nodiscard]] SavePoint save_point(const Session& session);

// A save is a snapshot keyed by names, with the replay so far. It resumes on the content that is given, and
// its own copy of any mod that is missing there. See Session::conversions for what had to change.
std::string pack_save(const SavePoint& point);
std::string pack_save(const Session& session);
Session unpack_save(std::string_view bytes, const std::string& file, Sources sources,
                    std::shared_ptr<const Content> content, const SessionOptions& options = {});

// A replay plays on the content that it carries, or on today's if its format is an earlier one. See
// Session::watching and verify.
std::string pack_replay(const Session& session);
Recording unpack_replay(std::string_view bytes, const std::string& file);
void write_replay(const std::string& path, const Session& session);
Recording read_replay(const std::string& path);

// One save file, with the previous one as its backup.
class SaveSlot {
public:
    explicit SaveSlot(std::string path) : path_(std::move(path)) {}

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool exists() const;
    [[nodiscard]] bool has_backup() const;

    [[nodiscard]] Session load(Sources sources, std::shared_ptr<const Content> content,
                               const SessionOptions& options = {}) const;
    [[nodiscard]] Session load_backup(Sources sources, std::shared_ptr<const Content> content,
                                      const SessionOptions& options = {}) const;

    // A file there that cannot be loaded is neither overwritten nor made the backup: it is renamed, and the
    // result is a sentence that tells the player so.
    std::optional<std::string> write(const Session& session);
    std::optional<std::string> write(const SavePoint& point, const data::DiskCalls& disk);

    // Removes the save and its backup, once the run is over.
    void erase();

private:
    [[nodiscard]] std::optional<std::string> set_aside_if_unloadable(const SavePoint& point) const;

    std::string path_;
    std::size_t written_ = 0; // a hash of what this slot last wrote, which need not be loaded to be trusted
};

} // namespace carom
