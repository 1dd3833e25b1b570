// Mods that a stored file carries, laid on the content that is installed.
#pragma once

#include "game/content/sources.hpp"
#include "game/model/content.hpp"

namespace carom::migrations {

struct LoadedSources {
    Sources sources;
    std::shared_ptr<const Content> content;
};

// `installed`, with each mod of `played_with` that it lacks. Whatever in such a mod no longer loads is left
// out, a key or an entry at a time. Sentences that say so are added to `conversions`.
[[nodiscard]] LoadedSources with_carried_mods(LoadedSources installed, const Sources& played_with,
                                              std::vector<std::string>& conversions);

} // namespace carom::migrations
