// The files that content is made from, as a plain value: the base game's, then each mod's. Loaders read
// this and never the disk, so a replay can carry it and a mod can reach nothing outside its folder.
//
// Order: the base game; the folders in the data directory's `mods`, by name; each `--mod`, as given.
// Within a layer, files go by path. A later layer adds entries or overrides single keys.
#pragma once

#include "engine/data/document.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace carom {

struct SourceFile {
    // Within its layer's folder, with `/` between names.
    std::string path;
    std::string bytes;

    bool operator==(const SourceFile&) const = default;
};

struct SourceLayer {
    // "base", or the name of a mod's folder.
    std::string name;
    // Only for naming files in problems.
    std::string folder;
    // TOML and PNG files. A PNG that no sprite uses is listed, for suggestions, but has no bytes.
    std::vector<SourceFile> files;
    // When set, only this top-level table of each file is content: a scenario's `[content]`.
    std::string only_table;

    bool operator==(const SourceLayer&) const = default;
};

struct Sources {
    std::vector<SourceLayer> layers;

    bool operator==(const Sources&) const = default;
};

struct SourceFolders {
    std::string base;
    std::vector<std::string> mods;
    // How many of `mods`, from the first, were found in the data directory rather than asked for.
    std::size_t found = 0;
};

constexpr std::size_t most_files_a_layer = 4096;
constexpr std::size_t most_bytes_a_layer = std::size_t{32} << 20U;

// The installed assets, the mods in `data_directory` (unless that is empty), then `mods`. An empty
// folder in the data directory is passed over, and so is an archive that has been unpacked beside itself.
SourceFolders source_folders(const std::vector<std::string>& mods = {},
                             const std::string& data_directory = {});

// From the base game: `content`, `arenas`, `sprites` and `sounds`. From a mod: everything but `scenarios`
// and hidden files. Throws data::BadInput.
Sources read_sources(const SourceFolders& folders);

// A mod's folders of scenarios: `scenarios` in any letter case, even if the mod is wrapped in further
// folders.
std::vector<std::string> scenario_folders(const std::string& mod);

// Changes when a file that read_sources() would read is added, removed or saved. Opens no file and never
// throws, so live reload can ask a few times a second.
std::uint64_t disk_stamp(const SourceFolders& folders);

// What the mod in this folder is called.
std::string mod_name(const std::string& folder);
// The names of the layers after the base game.
std::vector<std::string> mod_names(const Sources& sources);

// `sources` with one more layer, of a single TOML file.
Sources with_text(Sources sources, std::string file, std::string text, std::string only_table = {});

// `sources` without the PNG files that no sprite uses.
Sources without_unused_pictures(Sources sources);

// Every TOML file as one tree. Syntax errors are among the document's problems.
data::Document parse_sources(const Sources& sources);

// The bytes of the PNG that `path` names, relative to the file that `path` was typed in and within the same
// layer. Null, with a problem recorded, if there is none.
const std::string* find_attachment(const Sources& sources, const data::Value& path);

} // namespace carom
