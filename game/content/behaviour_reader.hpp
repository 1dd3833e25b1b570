// Reads reactions, and resolves their effects and conditions to functions through the hook table.
#pragma once

#include "game/content/content_reader.hpp"

namespace carom {

// The hook point keys of one entry. `domain` says which hook points reach it.
Behaviour read_behaviour(const ContentReader& reader, const data::Value& entry, std::string_view domain);

// The nearest foe with a clear line, if absent.
Targeter read_targeter(const data::Value& value);

} // namespace carom
