// Keeps from a screen the presses that were aimed at the one before it, such as the second click of a double
// click. For a moment after the screen changes it turns away:
//
//  - every click and tap;
//  - the key or button that made the change, if it is pressed again;
//  - every other key and button too, unless the player asked for the change.
//
// Pointing, typing and cancelling always pass, since they lose nothing. A key that is held through a change
// stops repeating.
#pragma once

#include "game/view/input/press.hpp"

#include <algorithm>

namespace carom::view {

class PressGuard {
public:
    // Time on the guard's own clock.
    using Seconds = double;

    // `to_see` is how long a player needs to take in a new screen.
    explicit PressGuard(Seconds to_see) : to_see_(to_see) {}

    // Once a frame, before events are read. Returns the earliest time at which they can have happened.
    Seconds advance(Seconds elapsed);
    // A new screen has just been drawn. `request` is the press that asked for it, if one did.
    void note_change(const std::optional<Press>& request);
    // Give it every press, in order, with the time that `advance` returned when the press was read.
    [[nodiscard]] bool admits(const Press& press, Seconds time);

    // While it is, it needs frames at the full rate to tell the time of a press.
    [[nodiscard]] bool on_guard() const { return now_ < std::max({clicks_from_, keys_from_, request_from_}); }

private:
    [[nodiscard]] bool repeats_request(const Press& press) const;
    [[nodiscard]] bool is_late_enough(Seconds& from, Seconds time) const;

    Seconds to_see_;
    Seconds now_ = 0;
    Seconds clicks_from_ = 0;
    Seconds keys_from_ = 0;
    Seconds request_from_ = 0;
    std::optional<Press> request_; // until another key is pressed
    bool just_changed_ = false;
    bool held_through_change_ = false;
};

} // namespace carom::view
