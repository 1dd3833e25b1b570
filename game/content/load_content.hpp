// From the text of the base game and its mods to Content that the rules can trust: every id resolved, every
// figure within its limits and every key read.
#pragma once

#include "game/content/sources.hpp"
#include "game/hooks/hook_table.hpp"
#include "game/model/content.hpp"

#include <memory>

namespace carom {

// Throws data::BadInput with every problem found. Sprites and sounds are left to load_media(). Feats are
// checked, and not kept: see read_feats().
std::shared_ptr<const Content> load_content(const Sources& sources,
                                            const HookTable& hooks = standard_hooks());
std::shared_ptr<const Content> load_content(const data::Document& document,
                                            const HookTable& hooks = standard_hooks());

} // namespace carom
