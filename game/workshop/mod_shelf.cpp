#include "game/workshop/mod_shelf.hpp"

#include "engine/data/base64.hpp"
#include "engine/data/compression.hpp"
#include "engine/data/files.hpp"
#include "game/content/listing.hpp"
#include "game/history/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace carom {
namespace {

namespace fs = std::filesystem;

struct PackedFile {
    std::string path;
    std::string base64;
};
CAROM_REFLECT(PackedFile, path, base64)

struct PackedMod {
    std::string name;
    std::vector<PackedFile> files;
};
CAROM_REFLECT(PackedMod, name, files)

const char* shelf(bool on) {
    return on ? "mods" : "mods-off";
}

// It names something inside its folder, and not a hidden thing, on every system.
bool is_plain_path(std::string_view path) {
    const auto is_plain_name = [](const auto& name) { return !name.empty() && name.front() != '.'; };
    return !path.empty() && std::ranges::all_of(std::views::split(path, '/'), is_plain_name) &&
           std::ranges::none_of(
               path, [](unsigned char letter) { return letter < ' ' || letter == '\\' || letter == ':'; });
}

bool travels(const std::string& path) {
    return is_plain_path(path) &&
           std::ranges::any_of(std::array{".toml", ".png", ".md", ".txt"},
                               [&](const char* kind) { return has_extension(path, kind); });
}

template <class Work>
void on_disk(const fs::path& path, const Work& work) {
    try {
        work();
    } catch (const fs::filesystem_error& error) {
        throw data::BadInput({path.string()}, error.code().message());
    } catch (const data::WriteFailed& error) {
        throw data::BadInput({}, error.what());
    }
}

} // namespace

std::vector<ShelvedMod> shelved_mods(const fs::path& data_directory) {
    std::vector<ShelvedMod> mods;
    std::error_code absent;
    for (const bool on : {true, false}) {
        for (const auto& entry : fs::directory_iterator(data_directory / shelf(on), absent)) {
            if (entry.is_directory(absent) && is_plain_path(entry.path().filename().string())) {
                mods.push_back({entry.path(), on});
            }
        }
    }
    std::ranges::stable_sort(mods, {}, &ShelvedMod::name);
    return mods;
}

void switch_mod(const ShelvedMod& mod) {
    const fs::path other = mod.folder.parent_path().parent_path() / shelf(!mod.on) / mod.name();
    on_disk(mod.folder, [&] {
        if (fs::exists(other)) {
            throw data::BadInput({other.string()},
                                 "is another mod of the same name. Delete or rename one of them.");
        }
        fs::create_directories(other.parent_path());
        fs::rename(mod.folder, other);
    });
}

void delete_mod(const ShelvedMod& mod) {
    on_disk(mod.folder, [&] { fs::remove_all(mod.folder); });
}

std::string pack_mod(const ShelvedMod& mod) {
    PackedMod packed{mod.name(), {}};
    std::size_t bytes = 0;
    on_disk(mod.folder, [&] {
        for (const auto& entry : fs::recursive_directory_iterator(mod.folder)) {
            const std::string path = entry.path().lexically_relative(mod.folder).generic_string();
            if (!entry.is_regular_file() || !travels(path)) {
                continue;
            }
            bytes += entry.file_size();
            if (bytes > most_bytes_a_layer || packed.files.size() == most_files_a_layer) {
                throw data::BadInput({mod.folder.string()}, "is larger than a mod may be");
            }
            packed.files.push_back({path, data::to_base64(data::read_file(entry.path()))});
        }
    });
    return data::compress(to_archive(reflect::value_of(packed)));
}

SourceLayer unpack_mod(std::string_view bytes, const std::string& file) {
    PackedMod packed;
    try {
        Archive(data::decompress(bytes, 2 * most_bytes_a_layer, file)).read(reflect::value_of(packed));
    } catch (const reflect::Error& error) {
        throw data::BadInput({file}, fmt::format("is not a mod: {}", error.what()));
    }
    if (!is_plain_path(packed.name) || packed.name.find('/') != std::string::npos || packed.files.empty() ||
        packed.files.size() > most_files_a_layer) {
        throw data::BadInput({file},
                             fmt::format("a mod needs a plain name, and 1 to {} files", most_files_a_layer));
    }
    SourceLayer mod{.name = packed.name};
    for (const auto& [path, base64] : packed.files) {
        std::optional<std::string> contents = data::from_base64(base64);
        if (!contents || !travels(path)) {
            throw data::BadInput({file}, "holds a file that is damaged, or has no place in a mod");
        }
        mod.files.push_back({path, std::move(*contents)});
    }
    return mod;
}

std::string shelve_mod(const fs::path& data_directory, const SourceLayer& mod) {
    const std::vector<ShelvedMod> others = shelved_mods(data_directory);
    std::string name = mod.name;
    for (int number = 2; std::ranges::count(others, name, &ShelvedMod::name) > 0; ++number) {
        name = fmt::format("{}-{}", mod.name, number);
    }
    // It is put together out of sight, so that half of it is never loaded.
    const fs::path unfinished = data_directory / shelf(true) / ("." + name);
    on_disk(unfinished, [&] {
        fs::remove_all(unfinished);
        for (const SourceFile& file : mod.files) {
            data::write_durably(unfinished / file.path, file.bytes);
        }
        fs::rename(unfinished, unfinished.parent_path() / name);
    });
    return name;
}

} // namespace carom
