// Things that the player must be told whatever screen is up, such as a save that could not be written.
#pragma once

#include "game/view/ui/card.hpp"

#include <deque>

namespace carom::view {

class Ui;

class Notices {
public:
    // Goes away by itself.
    void tell(std::string text);
    // The same for good news, which stays longer and is not displaced by `tell`.
    void celebrate(std::string text, float after_seconds = 0);
    // Stays until it is dismissed, and is written to standard error too.
    void warn(std::string text);
    // Takes back a warning that no longer holds.
    void withdraw(const std::string& text);
    // Returns whether there was a warning to dismiss.
    bool dismiss();

    void advance(float seconds);
    // `key` dismisses a warning.
    void draw(Ui& ui, const std::string& key);

    [[nodiscard]] const std::deque<std::string>& warnings() const { return warnings_; }

private:
    static constexpr float seconds_of_good_news = 6;

    std::deque<std::string> warnings_;
    std::string news_;
    float news_seconds_ = 0;
    std::string good_news_;
    float good_news_seconds_ = 0;
};

} // namespace carom::view
