// The part of FightController that answers the mouse.
#include "game/view/controller/fight_controller.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <algorithm>

namespace carom::view {

std::optional<Tile> FightController::pointed_tile() const {
    return pointer_ ? shell_->stage.camera().tile_at(*pointer_) : std::nullopt;
}

void FightController::handle_mouse(const Press& press) {
    Camera& camera = shell_->stage.camera();
    const std::optional<Tile> tile = camera.tile_at(press.pixel);
    if (press.gesture == Gesture::drag) {
        camera.pan(press.pixel);
    } else if (press.gesture == Gesture::point) {
        point(press.pixel);
    } else if (press.gesture == Gesture::scroll) {
        scroll(press);
    } else if (press.gesture == Gesture::other_click && (aim_.slot() || actions_.queued() || has_plan())) {
        give(UiCommand::back);
    } else if (press.gesture == Gesture::other_click && tile) {
        give(UiCommand::none);
        shell_->open(examine_screen(*shell_, world(), *tile, scene(camera.viewport(), {}).forecast));
    } else if (press.gesture == Gesture::click && tile) {
        click(press.pixel);
    } else if (press.gesture == Gesture::release) {
        release();
    }
}

// The wheel turns whatever there is to turn, and otherwise zooms.
void FightController::scroll(const Press& press) {
    Camera& camera = shell_->stage.camera();
    if (wheel_turns_plan() && turn_plan(-press.steps)) {
        return;
    }
    if (aim_.chooses_facing(view_.content()) || aim_.proposals().size() > 1) {
        aim_.turn(simulation(), -press.steps);
    } else if (camera.viewport().contains(press.pixel)) {
        camera.zoom(press.steps, press.pixel);
    }
}

void FightController::release() {
    const std::optional<Tile> pane = std::exchange(pressed_pane_, std::nullopt);
    const bool dragged = pane && aim_.lifted() == pane;
    if (dragged && (pointed_tile() == pane || !pointed_tile())) {
        aim_.drop();
    } else if (dragging() || dragged || (pane && aim_.cursor() == pane)) {
        confirm();
    }
    button_down_ = false;
}

void FightController::point(Vec2 pixel) {
    pointer_ = pixel;
    const std::optional<Tile> before = aim_.cursor();
    if (!dragging()) {
        aim_.point_at(world(), pointed_tile());
        if (aim_.cursor() != before) {
            actions_.forget_refusal();
        }
        if (pressed_pane_ && !aim_.lifted() && pointed_tile() != pressed_pane_) {
            aim_.lift(*pressed_pane_);
        }
        // Real time may have moved on since the last frame, and what that showed is what a click must do.
        if (aim_.cursor() != before || aim_.proposals().empty() || !clock_.real_time()) {
            propose();
        }
    } else if (const Rect tile = shell_->stage.camera().area_of(*aim_.cursor()); !tile.contains(pixel)) {
        const Vec2 pull = pixel - tile.centre();
        aim_.face(nearest_direction({static_cast<int>(pull.x), static_cast<int>(pull.y)}));
    }
}

void FightController::click(Vec2 pixel) {
    give(UiCommand::none);
    button_down_ = false;
    pressed_pane_.reset();
    const std::optional<Tile> shown = aim_.cursor();
    const std::vector<Proposal> proposed = aim_.proposals();
    point(pixel);
    // If keys had taken the aim elsewhere, the player has not seen what this tile would bring. So this click
    // only brings the aim back. So too if it has cut a turn short, and the tile now offers something new.
    if (aim_.cursor() != shown || aim_.proposals() != proposed) {
        return;
    }
    if (aim_.chooses_facing(view_.content())) {
        button_down_ = true;
    } else if (std::ranges::any_of(proposed, &Proposal::lifts)) {
        pressed_pane_ = shown;
    } else {
        confirm();
    }
}

} // namespace carom::view
