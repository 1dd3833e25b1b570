// The mods of a data directory. Those in `mods` are loaded, and those in `mods-off` are kept but not loaded.
//
// Everything here throws data::BadInput, and then has changed nothing.
#pragma once

#include "game/content/sources.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace carom {

inline constexpr std::string_view packed_mod_extension = ".carom-mod";

struct ShelvedMod {
    std::filesystem::path folder;
    bool on = true;

    [[nodiscard]] std::string name() const { return folder.filename().string(); }
};

// By name.
[[nodiscard]] std::vector<ShelvedMod> shelved_mods(const std::filesystem::path& data_directory);
void switch_mod(const ShelvedMod& mod);
void delete_mod(const ShelvedMod& mod);

// One file that holds a mod's name and its TOML, PNG and text files. See docs/formats.md.
[[nodiscard]] std::string pack_mod(const ShelvedMod& mod);
[[nodiscard]] SourceLayer unpack_mod(std::string_view bytes, const std::string& file);
// Under its own name or, if a mod has that already, a numbered one. Returns that name.
std::string shelve_mod(const std::filesystem::path& data_directory, const SourceLayer& mod);

} // namespace carom
