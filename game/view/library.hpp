// Everything that the base game and its mods supply, loaded together so that each mod is either all good or
// not used.
#pragma once

#include "game/content/feats.hpp"
#include "game/content/media.hpp"
#include "game/content/sources.hpp"
#include "game/model/content.hpp"

namespace carom::view {

struct LeftOutMod {
    std::string folder;
    std::string cause;
};

// The rules that one game is played by.
struct Edition {
    Sources sources;
    std::shared_ptr<const Content> content; // loaded from them
};

struct Library {
    Sources sources;
    std::shared_ptr<const Content> content;
    Media media;
    Feats feats;
    std::vector<LeftOutMod> left_out;

    // A broken mod that was found in the data directory is left out. Throws data::BadInput if the fault is in
    // the base game, or in a mod that was asked for.
    static Library load(const SourceFolders& folders);

    // The base game with just these of the loaded mods, in this order. Throws data::BadInput if one is not
    // loaded, or they do not work without the rest.
    [[nodiscard]] Edition with_mods(const std::vector<std::string>& names) const;
    // For a game that began from `in_play` while `before` was the library. One that had all of its mods has
    // all of this one's, and any other keeps to its own.
    [[nodiscard]] Edition in_place_of(const Library& before, const Sources& in_play) const;
};

// Decodes the pictures too, so that nothing is left that can fail. Throws data::BadInput.
[[nodiscard]] Media load_checked_media(const Sources& sources);

} // namespace carom::view
