// Reads the tables that shape a run: [run], [shop], [siege], acts, arenas, kits, relics and difficulties.
#pragma once

#include "game/content/content_reader.hpp"
#include "game/model/run_content.hpp"

#include <memory>

namespace carom {

// The combat tables of `content` have been read. Each entry is added to its origins.
std::shared_ptr<const RunContent> read_run_content(const data::Document& document, Content& content);

} // namespace carom
