#include "game/view/storage/user_files.hpp"

#include "engine/data/files.hpp"
#include "engine/data/problems.hpp"
#include "game/view/notices.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

constexpr std::string_view settings_file = "settings.toml";
constexpr std::string_view profile_file = "profile.toml";

} // namespace

UserFiles::UserFiles(std::string folder, bool read_only, Notices& notices)
    : folder_(std::move(folder)), read_only_(read_only), notices_(&notices) {
    if (writable()) {
        data::remove_stale_temporaries(folder_);
        data::remove_stale_temporaries(path("runs"));
    }
}

std::string UserFiles::path(std::string_view name) const {
    return (std::filesystem::path(folder_) / name).string();
}

bool UserFiles::exists(std::string_view name) const {
    std::error_code unreadable;
    return !folder_.empty() && std::filesystem::exists(path(name), unreadable);
}

bool UserFiles::read(std::string_view name,
                     const std::function<void(const std::string&, std::string_view)>& reader) const {
    if (!exists(name)) {
        return false;
    }
    try {
        reader(path(name), data::read_file(path(name)));
        return true;
    } catch (const data::BadInput& error) {
        notices_->warn(
            fmt::format("{}\n{}", error.what(), writable() ? set_aside(name, "broken") : "It was not used."));
        return false;
    }
}

Settings UserFiles::load_settings() {
    Settings settings;
    read(settings_file,
         [&](const std::string& file, std::string_view text) { settings = parse_settings(file, text); });
    settings_as_saved_ = settings;
    return settings;
}

Profile UserFiles::load_profile() const {
    Profile profile;
    const auto reader = [&](const std::string& file, std::string_view text) {
        profile = parse_profile(file, text);
    };
    if (exists(profile_file) && !read(profile_file, reader) &&
        read(data::backup_path(profile_file).string(), reader)) {
        notices_->tell("The profile was restored from its backup.");
        save(profile);
    }
    return profile;
}

void UserFiles::save(const Settings& settings) {
    write(settings_file, [&](const std::string& file) {
        const auto turn = take_turn(settings_file);
        Settings merged = settings;
        read(settings_file, [&](const std::string& name, std::string_view text) {
            merged = with_changes(parse_settings(name, text), settings_as_saved_, settings);
        });
        data::write_durably(file, to_toml(merged));
        settings_as_saved_ = settings;
    });
}

bool UserFiles::save(Profile& profile, const std::function<void()>& change) const {
    const auto turn = take_turn(profile_file);
    if (writable()) {
        read(profile_file, [&](const std::string& file, std::string_view text) {
            profile.merge(parse_profile(file, text));
        });
    }
    change();
    return write(profile_file, [&](const std::string& file) {
        data::write_durably(file, to_toml(profile), data::Backup::keep_previous);
    });
}

std::string UserFiles::lock_path(std::string_view name) const {
    return path(fmt::format(".locks/{}", name));
}

std::optional<data::FileLock> UserFiles::take_turn(std::string_view name) const {
    if (!writable()) {
        return std::nullopt;
    }
    return data::FileLock(lock_path(name), data::FileLock::Wait::yes);
}

std::optional<Claim> UserFiles::claim(const std::string& name) const {
    std::shared_ptr<const data::FileLock> lock = claims_[name].lock();
    if (lock == nullptr && writable()) {
        lock = std::make_shared<const data::FileLock>(lock_path(name), data::FileLock::Wait::no);
        if (lock->refused()) {
            return std::nullopt;
        }
        claims_[name] = lock;
    }
    return Claim{name, lock};
}

bool UserFiles::write(std::string_view name, const std::function<void(const std::string&)>& writer) const {
    if (!writable()) {
        return false;
    }
    try {
        writer(path(name));
        return true;
    } catch (const data::WriteFailed& error) {
        notices_->warn(fmt::format("{}\nIt was not saved. Any earlier copy is intact.", error.what()));
        return false;
    }
}

std::string UserFiles::set_aside(std::string_view name, std::string_view suffix) const {
    try {
        return fmt::format("It has been kept as {}.",
                           data::set_aside(path(name), suffix).filename().string());
    } catch (const data::WriteFailed& error) {
        return fmt::format("{}.", error.what());
    }
}

} // namespace carom::view
