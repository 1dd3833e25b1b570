// One thing that happened in a game: an event, or an input that was given to it.
#pragma once

#include "game/history/playhead.hpp"

namespace carom::debug {

struct GivenInput {
    Input input;
    std::string words;
};

struct Occurrence {
    Tick tick;
    Moment after; // the step or the input that it belongs to
    std::variant<Event, GivenInput> what;
    std::vector<Entity> entities; // all that it involves
    // The event or input that led straight to it within that step, as an index into the chronicle.
    std::optional<std::size_t> cause;

    [[nodiscard]] const Event* event() const { return std::get_if<Event>(&what); }
    [[nodiscard]] const GivenInput* given() const { return std::get_if<GivenInput>(&what); }
    // A kind of event.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return event() != nullptr ? event()->as<Kind>() : nullptr;
    }
    // An event's type, or "action", "choice", "edit" or "console".
    [[nodiscard]] std::string_view type() const;
    [[nodiscard]] bool involves(Entity entity) const;
};

// Each in the order of the event's fields, so that its subject comes first.
std::vector<Entity> entities_of(const Event& event);
std::vector<Tile> tiles_of(const Event& event);

std::vector<Entity> entities_of(const Input& input, Entity hero);

} // namespace carom::debug
