// Inputs as words, for scenarios, replays and the console. Letter case and spacing never matter, and parsing
// what `to_words` gives returns the same input. docs/scenarios.md lists the words.
#pragma once

#include "game/model/content.hpp"
#include "game/model/input.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

// A creature that words can name by its legend key. Any entity can be named by its handle, such as `12v1`.
struct ActorName {
    std::string name;
    Entity entity;
};
using ActorNames = std::vector<ActorName>;

struct TypedInput {
    Input input;
    int times = 1; // the N of `wait N`
};

// Throws data::BadInput, whose message is the bare cause.
TypedInput parse_input(std::string_view words, const Content& content, const ActorNames& cast = {});

// Every id in `input` is of `content`, or none where that is allowed.
std::string to_words(const Input& input, const Content& content, const ActorNames& cast = {});

// The form of each input, such as "zap WAND X,Y", for help.
std::vector<std::string> input_forms();

// The member that `name` means: the one spelt so, else the only one that differs just in case. Throws
// data::BadInput.
const ActorName& find_member(const ActorNames& cast, std::string_view name);

} // namespace carom
