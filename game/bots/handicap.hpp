// What a bot denies itself. It plays as well as it can with the rest.
#pragma once

namespace carom {

struct Handicap {
    bool wands = true;
    bool spirits = true;
    bool turners = true; // panes, mirrors and the spirits that turn shots
    bool stirs = true;   // once the set-up is over, it does more than spark or wait
    bool walks = true;   // once the set-up is over

    [[nodiscard]] constexpr bool adjusts_in_a_fight() const { return turners && stirs; }
};

} // namespace carom
