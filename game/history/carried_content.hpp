// The content that a replay carries. However often the content changed during play, each distinct file is
// kept once, and each version of the content is a list of which files it had.
#pragma once

#include "engine/reflect/describe.hpp"
#include "game/content/sources.hpp"

namespace carom {

struct CarriedFile {
    std::string path;
    std::uint32_t bytes = 0; // a place among CarriedContent::files

    bool operator==(const CarriedFile&) const = default;
};
CAROM_REFLECT(CarriedFile, path, bytes)

// Replays are passed around, so a layer does not say where its player keeps it.
struct CarriedLayer {
    std::string name;
    std::vector<CarriedFile> files;
    std::string only_table;

    bool operator==(const CarriedLayer&) const = default;
};
CAROM_REFLECT(CarriedLayer, name, files, only_table)

struct CarriedVersion {
    std::vector<CarriedLayer> layers;

    bool operator==(const CarriedVersion&) const = default;
};
CAROM_REFLECT(CarriedVersion, layers)

struct CarriedContent {
    std::vector<std::string> files;
    std::vector<CarriedVersion> versions;

    // Returns its place among the versions, where it may have been already. Empty files are left out.
    std::uint32_t add(const Sources& sources);
    // Whether every version names only files that are here, and is of a size that could have been loaded.
    [[nodiscard]] bool sound() const;
    [[nodiscard]] Sources sources(std::size_t version) const;
};
CAROM_REFLECT(CarriedContent, files, versions)

} // namespace carom
