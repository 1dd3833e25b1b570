// An answer to "why?": a tree of sentences, each with the moment and the place that it speaks of.
#pragma once

#include "game/history/playhead.hpp"

namespace carom::debug {

struct Spot {
    Moment moment;
    Entity entity; // its subject, if any
    std::vector<Tile> tiles;
    std::vector<Point> path;
};

struct Cause {
    enum class Tone : std::uint8_t { plain, aside, heading, chosen, harm, input };

    std::string text;
    Spot spot;
    Tone tone = Tone::plain;
    std::optional<Tick> tick; // shown for something that happened, and not for a detail of it
    std::vector<Cause> parts;
    bool open = true;

    // A detail, which has this one's moment and place.
    Cause& add(std::string words, Tone its_tone = Tone::plain) {
        return parts.emplace_back(Cause{std::move(words), spot, its_tone});
    }
};

} // namespace carom::debug
