// Laying one tree of values over another. Internal to engine/data: see Document for the rules.
#pragma once

#include "engine/data/node.hpp"

namespace carom::data::detail {

// Moves the children out of `from`.
void merge(Node& into, Node& from, Problems& problems);

void resolve_extensions(Node& root, Problems& problems);

} // namespace carom::data::detail
