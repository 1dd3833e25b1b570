// The debugger's means to change a session: give it inputs, and move it through time. The events that this
// causes are gathered, for the game to show.
#pragma once

#include "game/history/session.hpp"

#include <utility>

namespace carom::debug {

enum class Stride : std::uint8_t { step, tick, turn };

class Controls {
public:
    explicit Controls(Session& session) : session_(&session) {}

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] std::vector<Event> take_events() { return std::exchange(events_, {}); }

    std::optional<Refusal> submit(const Input& input);
    std::optional<Refusal> play(const Input& input);
    // Past the end of the recording, an idle hero waits, except in a siege, where time needs no action.
    std::optional<Refusal> forward(Stride stride);
    void back(Stride stride);

private:
    [[nodiscard]] bool in_siege() const;
    void keep_events();

    Session* session_;
    std::vector<Event> events_;
};

} // namespace carom::debug
