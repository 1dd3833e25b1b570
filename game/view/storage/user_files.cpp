#include "game/view/storage/user_files.hpp"

#include "engine/data/files.hpp"
#include "engine/data/problems.hpp"
#include "game/view/notices.hpp"

#include <fmt/core.h>

namespace carom::view {
namespace {

constexpr std::string_view settings_file = "settings.toml";
constexpr std::string_view profile_file = "profile.toml";

} // namespace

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

Settings UserFiles::load_settings() const {
    Settings settings;
    read(settings_file,
         [&](const std::string& file, std::string_view text) { settings = parse_settings(file, text); });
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

void UserFiles::save(const Settings& settings) const {
    write(settings_file, [&](const std::string& file) { data::write_durably(file, to_toml(settings)); });
}

void UserFiles::save(const Profile& profile) const {
    write(profile_file, [&](const std::string& file) {
        data::write_durably(file, to_toml(profile), data::Backup::keep_previous);
    });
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
    std::string aside = fmt::format("{}.{}", name, suffix);
    for (int number = 2; exists(aside); ++number) {
        aside = fmt::format("{}.{}{}", name, suffix, number);
    }
    std::error_code error;
    std::filesystem::rename(path(name), path(aside), error);
    return error ? fmt::format("It could not be kept aside: {}.", error.message())
                 : fmt::format("It has been kept as {}.", aside);
}

} // namespace carom::view
