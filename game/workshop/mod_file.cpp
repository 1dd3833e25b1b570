#include "game/workshop/mod_file.hpp"

#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/model/run_content.hpp"
#include "game/scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

namespace fs = std::filesystem;

// An id is also a safe name for a file or a folder.
void require_id(std::string_view what, const std::string& id) {
    if (id.empty() || id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
        throw data::BadInput({}, fmt::format("{} must be made of a-z, 0-9, _ and -.", what));
    }
}

bool is_there(const fs::path& path) {
    std::error_code unknown;
    return fs::exists(path, unknown);
}

Sources with_mod_file(Sources sources, const ModFile& file) {
    auto layer = std::ranges::find(sources.layers, file.mod, &SourceLayer::folder);
    if (layer == sources.layers.end()) {
        layer = sources.layers.insert(layer, {.folder = file.mod});
    }
    std::erase_if(layer->files, [&](const SourceFile& old) { return old.path == file.path; });
    layer->files.push_back({file.path, file.text});
    return sources;
}

std::optional<ModFile> sprite_in_place(const Sources& sources, const std::string& mod, const std::string& id,
                                       const std::string& table) {
    const auto layer = std::ranges::find(sources.layers, mod, &SourceLayer::folder);
    if (layer == sources.layers.end()) {
        return std::nullopt;
    }
    for (const SourceFile& loaded : layer->files) {
        if (!with_sprite_replaced(loaded.bytes, id, table)) {
            continue;
        }
        // The file may have been edited since it was loaded.
        if (auto text = with_sprite_replaced(data::read_file(fs::path(mod) / loaded.path), id, table)) {
            return ModFile{mod, loaded.path, std::move(*text)};
        }
    }
    return std::nullopt;
}

} // namespace

std::string folder_of_mod(const Sources& sources, const std::string& name, const std::string& mods_folder) {
    const auto loaded =
        std::ranges::find(sources.layers.begin() + 1, sources.layers.end(), name, &SourceLayer::name);
    if (loaded != sources.layers.end()) {
        return loaded->folder;
    }
    require_id("The name of a new mod", name);
    return (fs::path(mods_folder) / name).string();
}

ModFile arena_file(const Sources& sources, const Content& content, const std::string& mod,
                   const RoomDraft& draft, const RoomCaption& caption) {
    require_id("The id", caption.id);
    ModFile file{mod, "arenas/" + caption.id + ".toml"};
    // Two arenas of one id would be merged key by key, into a room that nobody painted.
    if (content.run->arenas.find(caption.id)) {
        const data::Document others = parse_sources(with_mod_file(sources, file));
        if (const data::Value taken = others.root()["arena"][caption.id]) {
            throw data::BadInput(taken.origin(), "has an arena of this id. Choose another.");
        }
    }
    file.text = arena_text(content, draft, caption);
    load_content(with_mod_file(sources, file));
    return file;
}

ModFile puzzle_file(const Sources& sources, const std::shared_ptr<const Content>& content,
                    const std::string& mod, const RoomDraft& draft, const RoomCaption& caption,
                    const std::optional<ParSolution>& solution) {
    require_id("The id", caption.id);
    ModFile file{mod, "scenarios/" + caption.id + ".toml", puzzle_text(*content, draft, caption, solution)};
    parse_scenario(file.whole_path().string(), file.text, sources, content);
    return file;
}

ModFile sprite_file(const Sources& sources, const Palette& palette, const std::string& mod,
                    const std::string& id, const SpriteFrames& frames) {
    require_id("The id", id);
    const std::string table = sprite_text(id, frames, palette);
    ModFile file =
        sprite_in_place(sources, mod, id, table).value_or(ModFile{mod, "sprites/" + id + ".toml", table});
    load_media(with_mod_file(sources, file));
    return file;
}

bool ModWriter::would_replace(const ModFile& file) const {
    if (!is_there(file.whole_path())) {
        return false;
    }
    const ModFile present{file.mod, file.path, data::read_file(file.whole_path())};
    return present != file && present != last_;
}

std::optional<fs::path> ModWriter::write(const ModFile& file) {
    std::optional<fs::path> kept;
    if (would_replace(file)) {
        kept = file.whole_path().string() + ".old";
        for (int number = 2; is_there(*kept); ++number) {
            kept = fmt::format("{}.old{}", file.whole_path().string(), number);
        }
        data::write_durably(*kept, data::read_file(file.whole_path()));
    }
    data::write_durably(file.whole_path(), file.text);
    last_ = file;
    return kept;
}

} // namespace carom
