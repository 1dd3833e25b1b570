#include "game/content/sources.hpp"

#include "engine/data/files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>
#include <utility>

namespace carom {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> base_parts{"arenas", "content", "sounds", "sprites"};
constexpr int deepest_folder = 8;

bool has_extension(const fs::path& path, std::string_view extension) {
    return data::lower_case(path.extension().string()) == extension;
}

bool is_hidden(const fs::path& path) {
    return path.filename().string().starts_with('.');
}

std::string shown_name(const SourceLayer& layer, const SourceFile& file) {
    return (fs::path(layer.folder) / file.path).generic_string();
}

// The files of one layer, relative to its folder and sorted.
class Listing {
public:
    Listing(const std::string& folder, bool is_base, data::Problems& problems)
        : folder_(folder), is_base_(is_base), problems_(&problems) {
        try {
            if (!fs::is_directory(folder_)) {
                problems.add({folder},
                             is_base ? "the game's assets are missing" : "there is no such mod folder");
                return;
            }
            real_folder_ = fs::canonical(folder_);
            walk({}, 0);
        } catch (const fs::filesystem_error& error) {
            problems.add({error.path1().empty() ? folder : error.path1().string()},
                         "cannot be read: " + error.code().message());
        }
        std::sort(paths_.begin(), paths_.end());
    }

    [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }

private:
    void walk(const fs::path& within, int depth) {
        if (depth > deepest_folder) {
            problems_->add({(folder_ / within).string()},
                           "is more than " + std::to_string(deepest_folder) + " folders deep");
            return;
        }
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / within)) {
            if (++seen_ > most_files_a_layer) {
                problems_->add({folder_.string()},
                               "holds more than " + std::to_string(most_files_a_layer) + " files");
                return;
            }
            const fs::path relative = within / entry.path().filename();
            if (is_hidden(relative) || (depth == 0 && !belongs(relative.string())) || !stays_inside(entry)) {
                continue;
            }
            if (entry.is_directory()) {
                walk(relative, depth + 1);
            } else if (has_extension(relative, ".toml") || has_extension(relative, ".png")) {
                paths_.push_back(relative.generic_string());
            }
        }
    }

    [[nodiscard]] bool belongs(const std::string& name) const {
        return is_base_ ? data::find_name(name, base_parts).has_value()
                        : data::lower_case(name) != "scenarios";
    }

    [[nodiscard]] bool stays_inside(const fs::directory_entry& entry) const {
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

    fs::path folder_;
    fs::path real_folder_;
    bool is_base_;
    data::Problems* problems_;
    std::vector<std::string> paths_;
    std::size_t seen_ = 0;
};

std::string folder_name(const std::string& folder) {
    std::error_code ignored;
    const fs::path path = fs::absolute(folder, ignored).lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

SourceLayer read_layer(const std::string& folder, bool is_base, data::Problems& problems) {
    SourceLayer layer{is_base ? "base" : folder_name(folder), folder, {}, {}};
    data::Problems own;
    const Listing listing(folder, is_base, own);
    if (own.empty() && std::none_of(listing.paths().begin(), listing.paths().end(),
                                    [](const std::string& path) { return has_extension(path, ".toml"); })) {
        own.add({folder}, "holds no .toml file of content");
    }
    problems.add(own);
    std::size_t bytes = 0;
    for (const std::string& path : listing.paths()) {
        try {
            layer.files.push_back({path, data::read_file(fs::path(folder) / path)});
            bytes += layer.files.back().bytes.size();
        } catch (const data::BadInput& unreadable) {
            problems.add(unreadable.problems());
        }
        if (bytes > most_bytes_a_layer) {
            problems.add({folder},
                         "holds more than " + std::to_string(most_bytes_a_layer) + " bytes of content");
            break;
        }
    }
    return layer;
}

std::string describe_on_disk(const std::string& folder, bool is_base) {
    data::Problems problems;
    const Listing listing(folder, is_base, problems);
    std::string description = problems.text();
    for (const std::string& path : listing.paths()) {
        std::error_code vanished;
        const fs::path file = fs::path(folder) / path;
        description += file.string() + ' ' + std::to_string(fs::file_size(file, vanished)) + ' ' +
                       std::to_string(fs::last_write_time(file, vanished).time_since_epoch().count()) + '\n';
    }
    return description;
}

} // namespace

SourceFolders source_folders(const std::vector<std::string>& mods, const std::string& data_directory) {
    SourceFolders folders{data::installed_assets().string(), {}};
    std::error_code absent;
    if (!data_directory.empty()) {
        for (const auto& entry : fs::directory_iterator(fs::path(data_directory) / "mods", absent)) {
            // A stray file is listed too, so that read_sources() says why it is not loaded.
            if (!is_hidden(entry.path()) &&
                (entry.is_directory(absent) || has_extension(entry.path(), ".toml"))) {
                folders.mods.push_back(entry.path().string());
            }
        }
    }
    std::sort(folders.mods.begin(), folders.mods.end());
    for (const std::string& mod : mods) {
        std::erase_if(folders.mods,
                      [&](const std::string& earlier) { return fs::equivalent(earlier, mod, absent); });
        folders.mods.push_back(mod);
    }
    return folders;
}

Sources read_sources(const SourceFolders& folders) {
    data::Problems problems;
    Sources sources;
    sources.layers.push_back(read_layer(folders.base, true, problems));
    for (const std::string& mod : folders.mods) {
        std::error_code absent;
        if (fs::is_regular_file(mod, absent)) {
            problems.add({mod}, "is a file, but a mod is a folder: put it in a folder of its own");
        } else {
            sources.layers.push_back(read_layer(mod, false, problems));
        }
    }
    problems.throw_if_any();
    return sources;
}

std::uint64_t disk_stamp(const SourceFolders& folders) {
    std::string description = describe_on_disk(folders.base, true);
    for (const std::string& mod : folders.mods) {
        description += describe_on_disk(mod, false);
    }
    return std::hash<std::string>{}(description);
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

data::Document parse_sources(const Sources& sources) {
    data::Document document;
    int index = 0;
    for (const SourceLayer& layer : sources.layers) {
        for (const SourceFile& file : layer.files) {
            if (!has_extension(file.path, ".png")) {
                document.add(shown_name(layer, file), file.bytes, index, layer.only_table);
            }
        }
        ++index;
    }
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
        if (has_extension(file.path, ".png")) {
            if (fs::path(shown_name(layer, file)).lexically_normal() == wanted) {
                return &file.bytes;
            }
            pictures.push_back(file.path);
        }
    }
    path.fail(data::unknown_name("PNG file", typed, pictures) + " (it must be inside the mod's folder)");
    return nullptr;
}

} // namespace carom
