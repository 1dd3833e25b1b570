#include "game/content/listing.hpp"

#include "game/content/sources.hpp"

#include <algorithm>
#include <array>

namespace carom {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> base_parts{"arenas", "content", "sounds", "sprites"};
constexpr int deepest_folder = 8;

} // namespace

bool has_extension(const fs::path& path, std::string_view extension) {
    return lower_case(path.extension().string()) == extension;
}

bool is_clutter(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name == "__MACOSX";
}

Listing::Listing(const std::string& folder, bool is_base, data::Problems& problems)
    : folder_(folder), is_base_(is_base), problems_(&problems) {
    try {
        if (!fs::is_directory(folder_)) {
            problems.add({folder}, is_base ? "the game's assets are missing" : "there is no such mod folder");
            return;
        }
        real_folder_ = fs::canonical(folder_);
        walk({}, 0, !is_base);
    } catch (const fs::filesystem_error& error) {
        problems.add({error.path1().empty() ? folder : error.path1().string()},
                     "cannot be read: " + error.code().message());
    }
    std::ranges::sort(paths_);
    std::ranges::sort(scenario_folders_);
}

void Listing::walk(const fs::path& within, int depth, bool outermost) {
    if (depth > deepest_folder) {
        problems_->add({(folder_ / within).string()},
                       "is more than " + std::to_string(deepest_folder) + " folders deep");
        return;
    }
    std::vector<fs::path> folders;
    bool has_content = false;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / within)) {
        if (++seen_ > most_files_a_layer) {
            problems_->add({folder_.string()},
                           "holds more than " + std::to_string(most_files_a_layer) + " files");
            return;
        }
        const std::string name = entry.path().filename().string();
        const fs::path relative = within / name;
        if (outermost && lower_case(name) == "scenarios") {
            scenario_folders_.push_back(entry.path().generic_string());
            continue;
        }
        const bool foreign = is_base_ && depth == 0 && !find_name(name, base_parts);
        if (foreign || is_clutter(relative) || !stays_inside(entry)) {
            continue;
        }
        if (entry.is_directory()) {
            folders.push_back(relative);
        } else if (has_extension(relative, ".toml") || has_extension(relative, ".png")) {
            paths_.push_back(relative.generic_string());
            has_content = has_content || has_extension(relative, ".toml");
        }
    }
    for (const fs::path& folder : folders) {
        walk(folder, depth + 1, outermost && !has_content);
    }
}

bool Listing::stays_inside(const fs::directory_entry& entry) const {
    if (is_base_ || !entry.is_symlink()) {
        return true;
    }
    const fs::path target = fs::canonical(entry.path());
    const bool inside =
        std::mismatch(real_folder_.begin(), real_folder_.end(), target.begin(), target.end()).first ==
        real_folder_.end();
    if (!inside) {
        problems_->add({entry.path().string()}, "is a link that leads outside the mod's folder");
    }
    return inside;
}

} // namespace carom
