// Spreads the ticks of a turn over real time, so that the eye can follow them.
//
//     pacer.advance(seconds, stage.tempo());
//     while (pacer.next_tick(!simulation.hero_ready(), stage.tempo())) {
//         ... tick, and show the stage its events
//     }
#pragma once

#include <cstdint>

namespace carom::view {

enum class Tempo : std::uint8_t {
    held,   // something must be seen before time goes on
    flight, // shots are in the air: a turn takes 200 ms
    brisk,  // nothing is in the air
};

class TurnPacer {
public:
    // Once a frame. `speed` multiplies the pace.
    void advance(float seconds, Tempo tempo, float speed = 1);
    // Whether to run a tick now. Ask even when there is none to run, so that waiting saves up no time.
    [[nodiscard]] bool next_tick(bool turn_unfinished, Tempo tempo);
    // Every remaining tick of this turn is due at once.
    void hurry();

    // How much of the last tick has been shown, from 0 to 1.
    [[nodiscard]] float tick_fraction() const;

private:
    float progress_ = 1;
    bool resting_ = true;
    bool hurried_ = false;
};

} // namespace carom::view
