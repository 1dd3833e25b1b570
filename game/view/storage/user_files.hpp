// The data directory: settings, profile, saves, replays and summaries. A file that cannot be read is kept
// aside and one that cannot be written is left as it was; either way the player is told, and the game goes
// on.
#pragma once

#include "game/view/storage/profile.hpp"
#include "game/view/storage/settings.hpp"

#include <functional>

namespace carom::view {

class Notices;

class UserFiles {
public:
    // With an empty `folder`, nothing is read or kept.
    UserFiles(std::string folder, bool read_only, Notices& notices)
        : folder_(std::move(folder)), read_only_(read_only), notices_(&notices) {}

    [[nodiscard]] std::string path(std::string_view name) const;
    [[nodiscard]] bool writable() const { return !folder_.empty() && !read_only_; }
    [[nodiscard]] bool exists(std::string_view name) const;

    [[nodiscard]] Settings load_settings() const;
    [[nodiscard]] Profile load_profile() const;
    void save(const Settings& settings) const;
    void save(const Profile& profile) const;

    // Calls `writer` with the file's path, and returns whether it succeeded.
    bool write(std::string_view name, const std::function<void(const std::string&)>& writer) const;
    // Renames a file to a name that nothing else has, and returns a sentence that says so.
    [[nodiscard]] std::string set_aside(std::string_view name, std::string_view suffix) const;

private:
    // Calls `reader` with the file's path and text, and returns whether it succeeded.
    bool read(std::string_view name,
              const std::function<void(const std::string&, std::string_view)>& reader) const;

    std::string folder_;
    bool read_only_;
    Notices* notices_;
};

} // namespace carom::view
