// Everything that the base game and its mods supply, loaded together so that it is either all good or not
// used.
#pragma once

#include "game/content/media.hpp"
#include "game/content/sources.hpp"
#include "game/model/content.hpp"

namespace carom::view {

struct Library {
    Sources sources;
    std::shared_ptr<const Content> content;
    Media media;

    // Throws data::BadInput.
    static Library load(const SourceFolders& folders);
};

} // namespace carom::view
