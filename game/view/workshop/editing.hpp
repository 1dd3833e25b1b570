// What the room editor and the sprite editor have in common: the bar of buttons, strokes of the mouse, and
// choosing something to open.
#pragma once

#include "game/view/screens/screens.hpp"
#include "game/workshop/revisions.hpp"

namespace carom::view {

struct EditorLayout {
    Rect bar;
    Rect panel;
    Rect canvas;
    Rect status;

    // Draws the backgrounds too.
    static EditorLayout draw(Ui& ui);
};

// Only the mouse reaches these, so that keys are free for the editor's own use.
void draw_editor_bar(Ui& ui, Rect bar, std::vector<Button> left, std::vector<Button> right);
void draw_editor_status(Ui& ui, Rect area, const Line& state, std::string_view help);

template <class Value>
std::vector<Button> undo_buttons(Revisions<Value>& revisions) {
    return {{"Undo", revisions.can_undo() ? std::function([&revisions] { revisions.undo(); }) : nullptr},
            {"Redo", revisions.can_redo() ? std::function([&revisions] { revisions.redo(); }) : nullptr}};
}

[[nodiscard]] inline bool is_shortcut(const Press& press, std::string_view letter) {
    return press.gesture == Gesture::shortcut && press.text == letter;
}

// Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. Returns whether it was one of them.
template <class Value>
bool handle_undo(const Press& press, Revisions<Value>& revisions) {
    if (is_shortcut(press, "z")) {
        revisions.undo();
    } else if (is_shortcut(press, "y") || is_shortcut(press, "Z")) {
        revisions.redo();
    } else {
        return false;
    }
    return true;
}

// The cells that the pointer crosses while the left button is held, with none skipped by a quick hand.
class Stroke {
public:
    // `under` is the cell at the press's pixel, if any. Gives the cells to paint.
    std::vector<Tile> follow(const Press& press, std::optional<Tile> under);
    [[nodiscard]] bool held() const { return held_; }

private:
    bool held_ = false;
    std::optional<Tile> last_;
};

// Asks what is to become of unsaved work, if there is any, and tells `go_on` whether it is to be discarded.
// `kept` is whether its draft is on disk.
void before_putting_away(Shell& shell, bool unsaved, bool kept, const std::function<void(bool)>& go_on);

// Pages of buttons. Choosing one closes the screen and then runs its action.
ScreenPointer picker_screen(Shell& shell, std::string title, std::vector<Button> choices);

} // namespace carom::view
