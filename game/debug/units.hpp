// The units of the fields that have one, for the Inspector.
#pragma once

#include "engine/inspect/subject.hpp"

namespace carom::debug {

std::string_view unit_of(const inspect::Place& field);

} // namespace carom::debug
