// The data directory: settings, profile, saves, replays and summaries. A file that cannot be read is kept
// aside and one that cannot be written is left as it was; either way the player is told, and the game goes
// on. Several instances of the game may share it, and none undoes what another has written.
#pragma once

#include "engine/data/file_lock.hpp"
#include "game/view/storage/profile.hpp"
#include "game/view/storage/settings.hpp"

#include <functional>
#include <map>
#include <optional>

namespace carom::view {

class Notices;

// The right to write one file, which no other instance has for as long as a copy of this lives.
struct Claim {
    std::string name;
    std::shared_ptr<const data::FileLock> lock;
};

class UserFiles {
public:
    // With an empty `folder`, nothing is read or kept.
    UserFiles(std::string folder, bool read_only, Notices& notices);

    [[nodiscard]] std::string path(std::string_view name) const;
    [[nodiscard]] bool writable() const { return !folder_.empty() && !read_only_; }
    [[nodiscard]] bool exists(std::string_view name) const;

    [[nodiscard]] Settings load_settings();
    [[nodiscard]] Profile load_profile() const;
    // Writes what has changed since the last load or save, and leaves the rest as the file now has it.
    void save(const Settings& settings);
    // Merges in what the file now holds, applies `change` and writes the result. Returns whether it did.
    bool save(Profile& profile, const std::function<void()>& change = [] {}) const;

    // Nothing, if another instance has it.
    [[nodiscard]] std::optional<Claim> claim(const std::string& name) const;

    // Calls `reader` with the file's path and text, and returns whether it succeeded.
    bool read(std::string_view name,
              const std::function<void(const std::string&, std::string_view)>& reader) const;
    // Calls `writer` with the file's path, and returns whether it succeeded.
    bool write(std::string_view name, const std::function<void(const std::string&)>& writer) const;
    // Renames a file to a name that nothing else has, and returns a sentence that says so.
    [[nodiscard]] std::string set_aside(std::string_view name, std::string_view suffix) const;

private:
    // Waits until no other instance is between reading this file and writing it.
    [[nodiscard]] std::optional<data::FileLock> take_turn(std::string_view name) const;
    [[nodiscard]] std::string lock_path(std::string_view name) const;

    std::string folder_;
    bool read_only_;
    Notices* notices_;
    Settings settings_as_saved_;
    mutable std::map<std::string, std::weak_ptr<const data::FileLock>> claims_;
};

} // namespace carom::view
