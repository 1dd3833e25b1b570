// The part of FightController that answers the mouse, and a finger, which SDL reports as one.
#include "game/view/controller/fight_controller.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <utility>

namespace carom::view {
namespace {

// In tiles. A finger wobbles by less.
constexpr float least_drag = 0.45F;

// Whether the hero could step to this tile, and `shown` is neither that step nor a spark toward it.
bool is_another_step(const Simulation& simulation, Tile tile, const std::optional<Intent>& shown) {
    const std::optional<Tile> hero = hero_tile(simulation.world());
    if (!hero || !adjacent(*hero, tile) || !Arena(simulation.as_adjusted().world()).is_free(tile)) {
        return false;
    }
    const Direction way = nearest_direction(tile - *hero);
    return shown != Intent::move(way) && shown != Intent::spark(way);
}

} // namespace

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
    } else if (press.gesture == Gesture::other_click &&
               (aim_.slot() || aim_.held() || touch_ || actions_.queued() || has_plan())) {
        give(UiCommand::back);
    } else if (press.gesture == Gesture::other_click && tile) {
        give(UiCommand::none);
        shell_->open(examine_screen(*shell_, world(), *tile, scene(camera.viewport(), {}).forecast));
    } else if (press.gesture == Gesture::click && tile) {
        press_on(press, *tile);
    } else if (press.gesture == Gesture::release && touch_) {
        release(press.pixel);
    }
}

// The wheel turns whatever there is to turn, and otherwise zooms.
void FightController::scroll(const Press& press) {
    Camera& camera = shell_->stage.camera();
    if (can_turn()) {
        turn(-press.steps);
    } else if (camera.viewport().contains(press.pixel)) {
        camera.zoom(press.steps, press.pixel);
    }
}

void FightController::point(Vec2 pixel) {
    const Camera& camera = shell_->stage.camera();
    if (parked_on_ && camera.tile_at(pixel) == parked_on_) {
        return;
    }
    parked_on_.reset();
    pointer_ = pixel;
    const std::optional<Tile> before = aim_.cursor();
    const std::optional<Tile> tile = touch_ ? touch_->tile : pointed_tile();
    const Rect area = camera.area_of(tile.value_or(Tile{}));
    if (touch_) {
        touch_->dragged = touch_->dragged || (pixel - touch_->began_at).length() > least_drag * area.width;
    }
    // Until a press is a drag it means what it meant as it landed, however it wobbles.
    const Vec2 lean = (touch_ && !touch_->dragged ? touch_->began_at : pixel) - area.centre();
    aim_.point_at(world(), tile, {static_cast<int>(lean.x), static_cast<int>(lean.y)},
                  touch_ && touch_->dragged);
    if (aim_.cursor() != before) {
        actions_.forget_refusal();
    }
    // Real time may have moved on since the last frame, and what that showed is what a click must do.
    if (aim_.cursor() != before || aim_.proposals().empty() || touch_ || !clock_.real_time()) {
        propose();
    }
}

void FightController::press_on(const Press& press, Tile tile) {
    give(UiCommand::none);
    touch_.reset();
    // A finger's first tap only ever aims, even at what was aimed at for it. Looking costs nothing.
    const bool first_tap = press.tapped && std::exchange(tapped_on_, tile) != tile;
    const std::optional<Intent> shown = aim_.intent(simulation());
    // A drag may happen to end on a tile that is marked as a step. A press there aims the step.
    const bool means_a_step =
        parked_on_ == tile && !aim_.slot() && is_another_step(simulation(), tile, shown);
    if (means_a_step) {
        parked_on_.reset();
    }
    const std::optional<Tile> shown_tile =
        first_tap || means_a_step ? std::nullopt : (parked_on_ ? parked_on_ : aim_.cursor());

    const bool parked_here = std::exchange(parked_on_, std::nullopt) == tile;
    point(press.pixel);
    const bool draggable = aim_.slot() ? aim_.slot()->kind <= SlotKind::summon : builds_machines(world());
    if (draggable) {
        touch_ = {tile, press.pixel, shown_tile == tile ? shown : std::nullopt, press.tapped, parked_here};
    } else if (shown_tile == tile || (press.tapped && aim_.holds(SlotKind::examine))) {
        // If keys had taken the aim elsewhere, or a finger has only just landed, the player has not seen what
        // this tile would bring. Then the press only brings the aim here.
        confirm();
    } else if (const std::optional<Intent> step = aim_.intent(simulation());
               step && press.tapped && !aim_.slot()) {
        aim_.hold(*step);
    }
}

// What is free happens at once. What takes a turn happens only once its forecast has been seen: a drag only
// aims, a mouse has shown a click's by pointing, and a finger must press again, or press Fire.
void FightController::release(Vec2 pixel) {
    point(pixel);
    const Touch touch = *std::exchange(touch_, std::nullopt);
    if (touch.on_the_held_action && !touch.dragged && aim_.held()) {
        aim_.point_at(world(), std::nullopt);
    }
    const std::optional<Intent> intent = aim_.intent(simulation());
    const bool proposed = aim_.proposal() != nullptr && (aim_.adjustment() || aim_.proposal()->lifts);
    const bool is_free = proposed || (intent && !simulation().takes_time(*intent));
    const bool seen = intent && (touch.dragged ? aim_.slot() && !touch.by_finger : intent == touch.shown);
    if (aim_.cursor() && !aim_.slot() && aim_.proposal() == nullptr) {
        actions_.refuse(world().resource<HeroGear>().spark
                            ? "that is in none of your lanes: bend a shot to it"
                            : "there is nothing to do there");
        pointer_ = touch.by_finger ? std::nullopt : pointer_;
        aim_.point_at(world(), pointed_tile());
        return;
    }
    // A stray press must not end the set-up. One with the spark or an item in hand is not stray.
    if (is_free || (seen && (!simulation().setting_up() || aim_.slot()))) {
        confirm();
    } else if (intent && !aim_.slot()) {
        aim_.hold(*intent);
    }
    // What has been aimed, or why it was refused, stays on show until the pointer goes to another tile.
    if (aim_.held() || aim_.slot() || !refusal().empty()) {
        parked_on_ = touch.by_finger ? touch.tile : shell_->stage.camera().tile_at(pixel);
    }
    if (parked_on_ || touch.by_finger) {
        pointer_.reset();
        aim_.point_at(world(), std::nullopt);
    } else {
        point(pixel);
    }
}

} // namespace carom::view
