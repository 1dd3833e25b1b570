// The part of FightController that answers the mouse.
#include "game/view/controller/fight_controller.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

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
    } else if (press.gesture == Gesture::scroll && aim_.chooses_facing(view_.content())) {
        aim_.turn(simulation(), -press.steps);
    } else if (press.gesture == Gesture::scroll && camera.viewport().contains(press.pixel)) {
        camera.zoom(press.steps, press.pixel);
    } else if (press.gesture == Gesture::other_click && (aim_.slot() || actions_.queued())) {
        give(UiCommand::back);
    } else if (press.gesture == Gesture::other_click && tile) {
        give(UiCommand::none);
        shell_->open(examine_screen(*shell_, world(), *tile, scene(camera.viewport(), {}).forecast));
    } else if (press.gesture == Gesture::click && tile) {
        click(press.pixel);
    } else if (press.gesture == Gesture::release) {
        if (dragging()) {
            confirm();
        }
        button_down_ = false;
    }
}

void FightController::point(Vec2 pixel) {
    pointer_ = pixel;
    if (!dragging()) {
        aim_.point_at(world(), pointed_tile());
    } else if (const Rect tile = shell_->stage.camera().area_of(*aim_.cursor()); !tile.contains(pixel)) {
        const Vec2 pull = pixel - tile.centre();
        aim_.face(nearest_direction({static_cast<int>(pull.x), static_cast<int>(pull.y)}));
    }
}

void FightController::click(Vec2 pixel) {
    give(UiCommand::none);
    button_down_ = false;
    const std::optional<Tile> shown = aim_.cursor();
    point(pixel);
    // If keys had taken the aim elsewhere, the player has not seen what this tile would bring. So this click
    // only brings the aim back.
    if (aim_.cursor() != shown) {
        return;
    }
    if (aim_.chooses_facing(view_.content())) {
        button_down_ = true;
    } else {
        confirm();
    }
}

} // namespace carom::view
