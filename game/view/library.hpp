// Everything that the base game and its mods supply, loaded together so that it is either all good or not
// used.
#pragma once

#include "game/model/content.hpp"
#include "game/sim/content/media.hpp"
#include "game/sim/content/sources.hpp"

namespace carom::view {

struct Library {
    Sources sources;
    std::shared_ptr<const Content> content;
    Media media;

    // Throws data::BadInput.
    static Library load(const SourceFolders& folders);
};

} // namespace carom::view
