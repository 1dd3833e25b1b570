#include "game/view/library.hpp"

#include "engine/platform/png.hpp"
#include "game/content/load_content.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

Library load_all(const SourceFolders& folders) {
    Library library{.sources = read_sources(folders)};
    const data::Document document = parse_sources(library.sources);
    library.content = load_content(document);
    library.feats = read_feats(document, *library.content);
    library.media = load_checked_media(library.sources);
    return library;
}

SourceFolders without(SourceFolders folders, std::size_t found_mod) {
    folders.mods.erase(folders.mods.begin() + static_cast<std::ptrdiff_t>(found_mod));
    --folders.found;
    return folders;
}

data::Problems problems_within(const std::string& folder, const data::Problems& problems) {
    const std::string start = std::filesystem::path(folder).generic_string() + '/';
    data::Problems within;
    for (const data::Problem& problem : problems.list()) {
        if ((std::filesystem::path(problem.origin.file).generic_string() + '/').starts_with(start)) {
            within.add(problem.origin, problem.cause);
        }
    }
    return within;
}

bool fails_alike(const SourceFolders& folders, const data::BadInput& error) {
    try {
        load_all(folders);
        return false;
    } catch (const data::BadInput& other) {
        return other.problems().list() == error.problems().list();
    }
}

struct Culprit {
    std::size_t mod = 0;
    std::string cause;
};

// A mod's override may show as a fault in another's file, and then only leaving it out tells.
Culprit culprit_among_found(const SourceFolders& folders, const data::BadInput& error) {
    for (std::size_t mod = 0; mod < folders.found; ++mod) {
        if (const data::Problems own = problems_within(folders.mods[mod], error.problems()); !own.empty()) {
            return {mod, own.text()};
        }
    }
    std::size_t mod = folders.found - 1;
    while (mod > 0 && fails_alike(without(folders, mod), error)) {
        --mod;
    }
    return {mod, error.what()};
}

} // namespace

Media load_checked_media(const Sources& sources) {
    Media media = load_media(sources);
    for (const auto& [name, sprite] : media.sprites) {
        try {
            if (!sprite.png.empty()) {
                std::ignore = platform::decode_png(sprite.png);
            }
        } catch (const platform::Error& error) {
            throw data::BadInput(sprite.origin, error.what());
        }
    }
    return media;
}

Edition Library::with_mods(const std::vector<std::string>& names) const {
    if (names == mod_names(sources)) {
        return {sources, content};
    }
    Sources chosen{{sources.layers.front()}};
    for (const std::string& name : names) {
        const auto mod =
            std::ranges::find(sources.layers.begin() + 1, sources.layers.end(), name, &SourceLayer::name);
        if (mod == sources.layers.end() || std::ranges::count(names, name) > 1) {
            throw data::BadInput(
                {}, fmt::format("This game needs the mod {}, once. Import it or switch it on in Mods.",
                                in_quotes(name)));
        }
        chosen.layers.push_back(*mod);
    }
    return {chosen, load_content(chosen)};
}

Edition Library::in_place_of(const Library& before, const Sources& in_play) const {
    std::vector<std::string> names = mod_names(sources);
    if (const std::vector<std::string> own = mod_names(in_play); own != mod_names(before.sources)) {
        std::erase_if(names, [&](const std::string& name) { return std::ranges::count(own, name) == 0; });
    }
    return with_mods(names);
}

Library Library::load(const SourceFolders& folders) {
    SourceFolders remaining = folders;
    std::vector<LeftOutMod> left_out;
    data::Problems met;
    while (true) {
        try {
            Library library = load_all(remaining);
            library.left_out = std::move(left_out);
            return library;
        } catch (const data::BadInput& error) {
            met.add(error.problems());
            if (remaining.found == 0) {
                // A mod that was asked for may have failed for want of one that was left out, so all is told.
                throw data::BadInput(met);
            }
            Culprit culprit = culprit_among_found(remaining, error);
            left_out.push_back({remaining.mods[culprit.mod], std::move(culprit.cause)});
            remaining = without(remaining, culprit.mod);
        }
    }
}

} // namespace carom::view
