// Reads reactions, and makes their effects and conditions through the hook table.
#pragma once

#include "game/content/content_reader.hpp"

namespace carom {

// The hook point keys of one entry. `domain` says which hook points reach it.
Behaviour read_behaviour(const ContentReader& reader, const data::Value& entry, std::string_view domain);

// A name, or `{ do = NAME, ... }`. The nearest foe with a clear line, if absent.
std::shared_ptr<const Targeter> read_targeter(const ContentReader& reader, const data::Value& value);

} // namespace carom
