#include "game/content/sources.hpp"

#include "engine/data/files.hpp"
#include "game/content/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>
#include <set>
#include <utility>

namespace carom {
namespace {

namespace fs = std::filesystem;

std::string shown_name(const SourceLayer& layer, const SourceFile& file) {
    return (fs::path(layer.folder) / file.path).generic_string();
}

bool is_picture(const SourceFile& file) {
    return has_extension(file.path, ".png");
}

bool is_archive(const fs::path& path) {
    constexpr std::array<std::string_view, 7> extensions{".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz"};
    return find_name(path.extension().string(), extensions).has_value();
}

// A stray file counts too, so that read_sources() says why it is not loaded.
bool may_be_meant_as_mod(const fs::path& path) {
    std::error_code unreadable;
    if (is_clutter(path)) {
        return false;
    }
    if (fs::is_directory(path, unreadable)) {
        const fs::directory_iterator inside(path, unreadable);
        return unreadable || !std::all_of(fs::begin(inside), fs::end(inside), is_clutter);
    }
    return has_extension(path, ".toml") ||
           (is_archive(path) && !fs::is_directory(path.parent_path() / path.stem(), unreadable));
}

// With the names of its files, and none of their bytes.
SourceLayer list_layer(const std::string& folder, bool is_base, data::Problems& problems) {
    SourceLayer layer{is_base ? "base" : mod_name(folder), folder, {}, {}};
    data::Problems own;
    const Listing listing(folder, is_base, own);
    for (const std::string& path : listing.paths()) {
        layer.files.push_back({path, {}});
    }
    if (own.empty() && listing.scenario_folders().empty() && std::ranges::all_of(layer.files, is_picture)) {
        own.add({folder}, "holds no .toml file of content");
    }
    problems.add(own);
    return layer;
}

void read_files(Sources& sources, const std::function<bool(const SourceFile&)>& wanted) {
    data::Problems problems;
    for (SourceLayer& layer : sources.layers) {
        std::size_t bytes = 0;
        for (SourceFile& file : layer.files) {
            try {
                if (wanted(file)) {
                    file.bytes = data::read_file(fs::path(layer.folder) / file.path);
                }
            } catch (const data::BadInput& unreadable) {
                problems.add(unreadable.problems());
            }
            bytes += file.bytes.size();
            if (bytes > most_bytes_a_layer) {
                problems.add({layer.folder},
                             "holds more than " + std::to_string(most_bytes_a_layer) + " bytes of content");
                break;
            }
        }
    }
    problems.throw_if_any();
}

// The addresses of their bytes within `sources`. Any problem is left for load_media() to report.
std::set<const std::string*> used_pictures(const Sources& sources) {
    std::set<const std::string*> used;
    const auto has_pictures = [](const SourceLayer& layer) {
        return std::ranges::any_of(layer.files, is_picture);
    };
    if (std::ranges::any_of(sources.layers, has_pictures)) {
        const data::Document document = parse_sources(sources);
        for (const data::Value& sprite : document.root()["sprite"].entries()) {
            used.insert(find_attachment(sources, sprite["png"]));
        }
    }
    return used;
}

std::string describe_on_disk(const std::string& folder, bool is_base) {
    data::Problems problems;
    const Listing listing(folder, is_base, problems);
    std::string description = problems.text();
    // A mod may be nothing but puzzles, and its coming and going must still be noticed.
    for (const std::string& scenarios : listing.scenario_folders()) {
        description += scenarios + '\n';
    }
    for (const std::string& path : listing.paths()) {
        std::error_code vanished;
        const fs::path file = fs::path(folder) / path;
        description += fmt::format("{} {} {}\n", file.string(), fs::file_size(file, vanished),
                                   fs::last_write_time(file, vanished).time_since_epoch().count());
    }
    return description;
}

} // namespace

SourceFolders source_folders(const std::vector<std::string>& mods, const std::string& data_directory) {
    SourceFolders folders{data::installed_assets().string(), {}};
    std::error_code absent;
    if (!data_directory.empty()) {
        for (const auto& entry : fs::directory_iterator(fs::path(data_directory) / "mods", absent)) {
            if (may_be_meant_as_mod(entry.path())) {
                folders.mods.push_back(entry.path().generic_string());
            }
        }
    }
    std::sort(folders.mods.begin(), folders.mods.end());
    for (const std::string& mod : mods) {
        std::erase_if(folders.mods,
                      [&](const std::string& earlier) { return fs::equivalent(earlier, mod, absent); });
        folders.mods.push_back(mod);
    }
    folders.found =
        static_cast<std::size_t>(std::ranges::find_first_of(folders.mods, mods) - folders.mods.begin());
    return folders;
}

Sources read_sources(const SourceFolders& folders) {
    data::Problems problems;
    Sources sources;
    sources.layers.push_back(list_layer(folders.base, true, problems));
    for (const std::string& mod : folders.mods) {
        std::error_code absent;
        if (!fs::is_regular_file(mod, absent)) {
            sources.layers.push_back(list_layer(mod, false, problems));
        } else if (is_archive(mod)) {
            problems.add({mod}, "is an archive, but a mod is a folder: unpack it");
        } else {
            problems.add({mod}, "is a file, but a mod is a folder: put it in a folder of its own");
        }
    }
    problems.throw_if_any();
    read_files(sources, std::not_fn(is_picture));
    const std::set<const std::string*> used = used_pictures(sources);
    read_files(sources, [&](const SourceFile& file) { return used.contains(&file.bytes); });
    return sources;
}

std::vector<std::string> scenario_folders(const std::string& mod) {
    data::Problems reported_by_read_sources;
    return Listing(mod, false, reported_by_read_sources).scenario_folders();
}

std::uint64_t disk_stamp(const SourceFolders& folders) {
    std::string description = describe_on_disk(folders.base, true);
    for (const std::string& mod : folders.mods) {
        description += describe_on_disk(mod, false);
    }
    return std::hash<std::string>{}(description);
}

std::string mod_name(const std::string& folder) {
    std::error_code ignored;
    const fs::path path = fs::absolute(folder, ignored).lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

std::vector<std::string> mod_names(const Sources& sources) {
    std::vector<std::string> names;
    for (std::size_t index = 1; index < sources.layers.size(); ++index) {
        if (sources.layers[index].only_table.empty()) {
            names.push_back(sources.layers[index].name);
        }
    }
    return names;
}

Sources with_text(Sources sources, std::string file, std::string text, std::string only_table) {
    SourceLayer layer{fs::path(file).stem().string(), {}, {}, std::move(only_table)};
    layer.files.push_back({std::move(file), std::move(text)});
    sources.layers.push_back(std::move(layer));
    return sources;
}

Sources without_unused_pictures(Sources sources) {
    const std::set<const std::string*> used = used_pictures(sources);
    for (SourceLayer& layer : sources.layers) {
        std::vector<SourceFile> kept;
        std::ranges::copy_if(layer.files, std::back_inserter(kept), [&](const SourceFile& file) {
            return !is_picture(file) || used.contains(&file.bytes);
        });
        layer.files = std::move(kept);
    }
    return sources;
}

data::Document parse_sources(const Sources& sources) {
    data::Document document;
    int index = 0;
    for (const SourceLayer& layer : sources.layers) {
        for (const SourceFile& file : layer.files) {
            if (!is_picture(file)) {
                document.add(shown_name(layer, file), file.bytes, index, layer.only_table);
            }
        }
        ++index;
    }
    document.resolve_extensions();
    return document;
}

const std::string* find_attachment(const Sources& sources, const data::Value& path) {
    const std::string typed = path.text();
    if (!path.is_text()) {
        return nullptr;
    }
    const SourceLayer& layer = sources.layers.at(static_cast<std::size_t>(path.layer()));
    const fs::path wanted = (fs::path(path.origin().file).parent_path() / typed).lexically_normal();
    std::vector<std::string_view> pictures;
    for (const SourceFile& file : layer.files) {
        if (is_picture(file)) {
            if (fs::path(shown_name(layer, file)).lexically_normal() == wanted) {
                return &file.bytes;
            }
            pictures.push_back(file.path);
        }
    }
    path.fail(unknown_name("PNG file", typed, pictures) + " (it must be inside the mod's folder)");
    return nullptr;
}

} // namespace carom
