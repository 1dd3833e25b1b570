// Where a panel saves a scenario, so that it never replaces a file.
#pragma once

#include <filesystem>
#include <string>

namespace carom::debug {

// `stem`.toml in the folder, with a number if that is taken.
inline std::filesystem::path unused_scenario_path(const std::filesystem::path& folder,
                                                  const std::string& stem) {
    std::filesystem::path path = folder / (stem + ".toml");
    for (int number = 2; std::filesystem::exists(path); ++number) {
        path = folder / (stem + "_" + std::to_string(number) + ".toml");
    }
    return path;
}

} // namespace carom::debug
