#include "game/view/input/press_guard.hpp"

#include <utility>

namespace carom::view {

PressGuard::Seconds PressGuard::advance(Seconds elapsed) {
    // The frame that made the change may have been slow, and the new screen was not on show during it.
    if (std::exchange(just_changed_, false)) {
        for (Seconds* from : {&clicks_from_, &keys_from_, &request_from_}) {
            *from += *from > now_ ? elapsed : 0;
        }
    }
    return std::exchange(now_, now_ + elapsed);
}

void PressGuard::note_change(const std::optional<Press>& request) {
    just_changed_ = true;
    held_through_change_ = true;
    request_ = request;
    clicks_from_ = now_ + to_see_;
    (request ? request_from_ : keys_from_) = now_ + to_see_;
}

bool PressGuard::admits(const Press& press, Seconds time) {
    if (press.gesture == Gesture::click || press.gesture == Gesture::other_click) {
        return is_late_enough(clicks_from_, time);
    }
    if (!press.is_key()) {
        return true;
    }
    if (press.repeated) {
        return !held_through_change_;
    }
    if (!press.cancels() && !is_late_enough(keys_from_, time)) {
        return false;
    }
    if (!press.cancels() && repeats_request(press) && !is_late_enough(request_from_, time)) {
        return false;
    }
    request_.reset();
    held_through_change_ = false;
    return true;
}

bool PressGuard::repeats_request(const Press& press) const {
    return request_ && ((press.gesture == request_->gesture && press.control == request_->control) ||
                        (press.accepts() && request_->accepts()));
}

// A player who is still hammering has not yet looked up, so each press that is turned away prolongs the wait.
bool PressGuard::is_late_enough(Seconds& from, Seconds time) const {
    if (time >= from) {
        return true;
    }
    from = std::max(from, time + (to_see_ / 2));
    return false;
}

} // namespace carom::view
