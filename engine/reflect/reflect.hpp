// What a header needs to describe its types, with the descriptions of the core types.
//
// The functions that use descriptions are in value.hpp (walk and edit), text.hpp and compare.hpp.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/random.hpp"
#include "engine/core/ray.hpp"
#include "engine/reflect/describe.hpp"
#include "engine/reflect/names.hpp"
#include "engine/reflect/type_of.hpp"

namespace carom {

CAROM_REFLECT(Offset, x, y)
CAROM_REFLECT(Tile, x, y)
CAROM_REFLECT(Point, x, y)
CAROM_REFLECT_ENUM(Direction, n, ne, e, se, s, sw, w, nw)
CAROM_REFLECT(Ray, tile, direction, length, crossed, travelled)
CAROM_REFLECT(Random, seed, draws)

} // namespace carom
