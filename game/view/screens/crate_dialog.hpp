// An open crate: take its piece, or choose a rune and then the piece to socket it into. If that has several
// sockets and all are full, choose the rune to give up. In real time it keeps to the side, since the fight
// goes on behind it.
#pragma once

#include "game/view/controller/fight_controller.hpp"
#include "game/view/ui/ui.hpp"
#include "game/view/ui/widgets.hpp"

namespace carom::view {

class CrateDialog {
public:
    // All three must outlive it.
    CrateDialog(Shell& shell, FightController& fight, std::size_t& focus)
        : shell_(&shell), fight_(&fight), focus_(&focus) {}

    // `panel` is the side panel, which it covers in real time.
    void draw(Ui& ui, const Rect& panel);
    bool handle(const Press& press);

private:
    void draw_runes(Ui& ui, Rect room, bool narrow);
    void draw_spirits(Ui& ui, Rect room, bool narrow);
    void draw_rune(Ui& ui, Rect area, int index);
    void draw_swap(Ui& ui, Rect room, bool narrow);
    void put_in(const Choice& choice);
    void pick(std::optional<int> rune);
    void choose(const Choice& choice);

    Shell* shell_;
    FightController* fight_;
    std::size_t* focus_;
    std::optional<int> rune_; // among those on offer
    PieceName full_;          // the chosen piece, while one of its runes is to be given up
};

} // namespace carom::view
