#include "game/view/storage/user_files.hpp"

#include "engine/data/files.hpp"
#include "engine/data/toml_text.hpp"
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
    data::Problems problems;
    read(settings_file, [&](const std::string& file, std::string_view text) {
        settings = parse_settings(file, text, &problems);
    });
    if (!problems.empty()) {
        notices_->warn(problems.text() + "\nEvery other setting is in use.");
    }
    settings_as_saved_ = settings;
    return settings;
}

Profile UserFiles::load_profile() const {
    Profile profile;
    std::string written;
    const auto reader = [&](const std::string& file, std::string_view text) {
        profile = parse_profile(file, text);
        written = text;
    };
    if (exists(profile_file) && !read(profile_file, reader) &&
        read(data::backup_path(profile_file).string(), reader)) {
        notices_->tell("The profile was restored from its backup.");
        write(profile_file, [&](const std::string& file) { data::write_durably(file, written); });
    }
    return profile;
}

void UserFiles::save(const Settings& settings) {
    write(settings_file, [&](const std::string& file) {
        const auto turn = take_turn(settings_file);
        std::string changed = to_toml(settings);
        read(settings_file, [&](const std::string& name, std::string_view text) {
            changed = changed_settings(name, std::string(text), settings_as_saved_, settings);
        });
        data::write_durably(file, changed);
        settings_as_saved_ = settings;
    });
}

bool UserFiles::save(Profile& profile, const std::function<void()>& change) const {
    const auto turn = take_turn(profile_file);
    std::string written;
    std::string before;
    if (writable()) {
        read(profile_file, [&](const std::string& file, std::string_view text) {
            const Profile stored = parse_profile(file, text);
            profile.merge(stored);
            written = text;
            before = to_toml(stored);
        });
    }
    change();
    return write(profile_file, [&](const std::string& file) {
        const std::string after = to_toml(profile);
        data::write_durably(file, written.empty() ? after : data::with_changes(file, written, before, after),
                            data::Backup::keep_previous);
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
    std::string cause;
    try {
        writer(path(name));
        return true;
    } catch (const data::WriteFailed& error) {
        cause = error.what();
    } catch (const data::BadInput& error) {
        cause = error.what();
    }
    notices_->warn(cause + "\nIt was not saved. Any earlier copy is intact.");
    return false;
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
