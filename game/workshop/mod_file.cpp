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

std::string text_on_disk(const ModFile& file) {
    return is_there(file.whole_path()) ? data::read_file(file.whole_path()) : "";
}

// `work` is the table `[section.id]`. It has, or else has no use for, each of `keys`.
ModFile entry_file(const Sources& sources, const std::string& mod, const std::string& section,
                   const std::string& id, const std::string& work, const std::vector<std::string>& keys,
                   const ModFile& last) {
    const auto has_entry = [&](const std::string& text) {
        return bool(data::Document("", text).root()[section][id]);
    };
    ModFile file{.mod = mod, .entry = section + '.' + id, .work = work};
    for (const SourceLayer& layer : sources.layers) {
        for (const SourceFile& loaded : layer.files) {
            if (layer.folder == mod && file.path.empty() && has_entry(loaded.bytes)) {
                file.path = loaded.path;
            }
        }
    }
    if (file.path.empty()) {
        require_id("The id", id);
        file.path = section + "s/" + id + ".toml";
    }
    const std::string text = text_on_disk(file);
    const bool goes_on = last.mod == mod && last.entry == file.entry && has_entry(text);
    const std::string unknown = work.substr(0, work.find('\n') + 1) + data::unknown_values(keys);
    file.text = data::with_changes(file.whole_path().string(), text, goes_on ? last.work : unknown, work);
    return file;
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
                   const RoomDraft& draft, const RoomCaption& caption, const ModFile& last) {
    ModFile file = entry_file(sources, mod, "arena", caption.id, arena_text(content, draft, caption),
                              {"name", "boss", "flavour", "traps", "creatures"}, last);
    // Two arenas of one id would be merged key by key, into a room that nobody painted.
    if (last.mod != mod || last.entry != file.entry) {
        const data::Document others = parse_sources(with_mod_file(sources, {mod, file.path}));
        if (const data::Value taken = others.root()["arena"][caption.id]) {
            throw data::BadInput(taken.origin(), "has an arena of this id. Choose another.");
        }
    }
    load_content(with_mod_file(sources, file));
    return file;
}

ModFile puzzle_file(const Sources& sources, const std::shared_ptr<const Content>& content,
                    const std::string& mod, const RoomDraft& draft, const RoomCaption& caption,
                    const std::optional<ParSolution>& solution, const ModFile& last) {
    const std::string work = puzzle_text(*content, draft, caption, solution);
    ModFile file{mod, "scenarios/" + caption.id + ".toml", work, "puzzle." + caption.id, work};
    if (last.mod == mod && last.entry == file.entry) {
        file.path = last.path;
        if (const std::string text = text_on_disk(file); !text.empty() && text != last.work) {
            file.text = data::with_changes(file.whole_path().string(), text, last.work, work);
        }
    } else {
        require_id("The id", caption.id);
    }
    parse_scenario(file.whole_path().string(), file.text, sources, content);
    return file;
}

ModFile sprite_file(const Sources& sources, const Palette& palette, const std::string& mod,
                    const std::string& id, const SpriteFrames& frames, const ModFile& last) {
    ModFile file = entry_file(sources, mod, "sprite", id, sprite_text(id, frames, palette), {"png"}, last);
    load_media(with_mod_file(sources, file));
    return file;
}

bool ModWriter::would_replace(const ModFile& file) const {
    const std::string text = text_on_disk(file);
    return !text.empty() && text != file.text &&
           (file.whole_path() != last.whole_path() || text != last.text);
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
    last = file;
    return kept;
}

} // namespace carom
