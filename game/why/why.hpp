// Answers to "why?" and "why not?", as trees of sentences. Each is a view of one trace.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/why/casebook.hpp"

#include <string>

namespace carom::why {

struct Cause {
    enum class Tone : std::uint8_t { plain, aside, heading, chosen, harm, input, stopped };

    std::string text;
    Tone tone = Tone::plain;
    NoteId note = 0; // that it speaks of, if any
    Instant at;
    bool dated = false; // it is something that happened, and no detail of that
    bool open = true;
    std::vector<Cause> parts;

    // A detail, which has this one's note and time.
    Cause& add(std::string words, Tone its_tone = Tone::plain) {
        return parts.emplace_back(Cause{std::move(words), its_tone, note, at});
    }
};

// A trace, and a world of its arena, which tells who gave each hook and who bears it.
struct Case {
    const Casebook& book;
    const ecs::World& world;
};

// One note, with its details and all its parts.
Cause account_of(const Case& facts, NoteId id);
// The note, and under it all that led to it, first cause first. A death has the earlier wounds too.
Cause story_of(const Case& facts, NoteId id);

// The relics, runes, abilities and laws, as "relic:whetstone". Those that are in play come first.
std::vector<std::string> suspects_in(const ecs::World& world);
// What each hook of a suspect did in a hit, or what kept it out. `facts.world` is as the hit found it.
Cause why_not(const Case& facts, NoteId hit, std::string_view suspect);

// One line for each cause, indented by its depth.
std::string outline(const Cause& cause, const std::string& indent = "");

} // namespace carom::why
