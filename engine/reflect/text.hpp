// Values as a person reads and types them.
//
// Scalars are `true`, `-3`, `77.5`, an enumerator, an id's name, or an entity as `12v1` (index and
// generation); an absent id or entity is `none`. A record is shown as `{x=1, y=2}` and a list as `[a, b]`.
#pragma once

#include "engine/reflect/names.hpp"
#include "engine/reflect/value.hpp"

namespace carom::reflect {

// Without `names`, an id is written as its index.
std::string to_text(ConstValue value, const Names* names = nullptr);

// Sets a scalar or a string from what `to_text` gives. Throws Error, and then changes nothing.
void from_text(Value value, std::string_view text, const Names* names = nullptr);

// The same for the part at a path, such as "stacks[0].tier". The path "stacks.size" is a list's length.
std::string get(ConstValue root, std::string_view path, const Names* names = nullptr);
void set(Value root, std::string_view path, std::string_view text, const Names* names = nullptr);

} // namespace carom::reflect
