// One screen of the game. Screens stack: all are drawn, from the last opaque one up, and the top one takes
// presses.
#pragma once

#include "game/view/input/press.hpp"

#include <memory>
#include <vector>

namespace carom {
class Session;
}

namespace carom::view {

class Ui;
struct Library;

class Screen {
public:
    virtual ~Screen() = default;

    virtual void draw(Ui& ui) = 0;
    // Sees a press before the hotspots do, and returns whether it took it.
    virtual bool handle(const Press& press) = 0;
    // Only the top screen's time passes.
    virtual void advance(float /*seconds*/) {}
    // Every frame, for every screen of the stack: the time to put on disk what must not be lost.
    virtual void persist(float /*seconds*/) {}
    // Whether it needs frames at the full rate.
    [[nodiscard]] virtual bool moving() const { return false; }
    [[nodiscard]] virtual bool opaque() const { return false; }
    // An editor has a desktop's layout in any window, and keeps its shortcuts from a browser.
    [[nodiscard]] virtual bool is_an_editor() const { return false; }
    // Whether it wants even the keys that work everywhere.
    [[nodiscard]] virtual bool takes_every_key() const { return false; }
    // Whether it has a field to type in.
    [[nodiscard]] virtual bool takes_text() const { return false; }
    // Whether closing it would lose something that the player has made.
    [[nodiscard]] virtual bool unsaved() const { return false; }

    // The player can no longer give orders: the window has lost focus, or a gamepad is gone.
    virtual void lose_control() {}
    // After everything else in a frame, if it is on top.
    virtual void draw_over() {}
    // The window is closing, or losing the player's attention.
    virtual void suspend() {}
    // The content has changed on disk. Throws data::BadInput to keep the old.
    virtual void reload(const Library& /*library*/) {}
    // The game that it shows, if any.
    [[nodiscard]] virtual const Session* session() const { return nullptr; }

    // Its place among its focusable hotspots.
    std::size_t focus = 0;
};

using ScreenPointer = std::shared_ptr<Screen>;

} // namespace carom::view
