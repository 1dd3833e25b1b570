// Which files of a folder on disk are content. Listing opens no file and never throws.
#pragma once

#include "engine/data/problems.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

// In any letter case. `extension` has its dot.
[[nodiscard]] bool has_extension(const std::filesystem::path& path, std::string_view extension);
// A hidden file, or the folder that macOS adds to a zip.
[[nodiscard]] bool is_clutter(const std::filesystem::path& path);

class Listing {
public:
    Listing(const std::string& folder, bool is_base, data::Problems& problems);

    // The TOML and PNG files, relative to the folder and sorted.
    [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }
    // The folders of a mod that were passed over because they hold scenarios, sorted.
    [[nodiscard]] const std::vector<std::string>& scenario_folders() const { return scenario_folders_; }

private:
    // `outermost` is whether no folder above this one holds content, so that this may be the mod itself.
    void walk(const std::filesystem::path& within, int depth, bool outermost);
    [[nodiscard]] bool stays_inside(const std::filesystem::directory_entry& entry) const;

    std::filesystem::path folder_;
    std::filesystem::path real_folder_;
    bool is_base_;
    data::Problems* problems_;
    std::vector<std::string> paths_;
    std::vector<std::string> scenario_folders_;
    std::size_t seen_ = 0;
};

} // namespace carom
