#include "game/view/controller/fight_controller.hpp"

#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/view/controller/targets.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

constexpr int longest_rest = 30;

bool disturbs_rest(const Content& content, const Event& event) {
    const auto* wounded = event.as<event::Wounded>();
    return (wounded != nullptr && wounded->who.side == content.hero_side) ||
           event.as<event::Killed>() != nullptr || event.as<event::Spawned>() != nullptr ||
           event.as<event::WoundUp>() != nullptr;
}

} // namespace

FightController::FightController(Shell& shell, Session session, const FightOptions& options)
    : shell_(&shell), view_(shell, std::move(session), options.narrated),
      clock_(shell, view_, options.ticks_a_second), scene_number_(view_.scene_number()) {}

void FightController::advance(float seconds) {
    quiet_seconds_ = busy() ? 0 : quiet_seconds_ + seconds;
    if (std::exchange(scene_number_, view_.scene_number()) != view_.scene_number()) {
        aim_.drop();
        queued_.reset();
        last_.reset();
        dragging_ = false;
        rest_left_ = 0;
    }
    clock_.advance(seconds, holds_time() || queued_);
    if (queued_ && simulation().hero_ready()) {
        commit(*std::exchange(queued_, std::nullopt));
    }
    if (rest_left_ > 0 && simulation().hero_ready()) {
        rest();
    }
}

bool FightController::holds_time() const {
    return shell_->settings.pause_while_aiming && aim_.slot() && !aim_.holds(SlotKind::tool);
}

bool FightController::handle(const Press& press) {
    if (press.control.device == Device::mouse || press.gesture == Gesture::drag) {
        return handle_mouse(press);
    }
    if (press.direction()) {
        steer(press);
        return true;
    }
    if (press.repeated &&
        (!press.is(UiCommand::wait) || aim_.slot() || clock_.running() || would_hurt(Intent::wait()))) {
        return true;
    }
    return give(aim_.slot() && press.accepts() ? UiCommand::confirm : press.command);
}

bool FightController::handle_mouse(const Press& press) {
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
    } else if (press.gesture == Gesture::other_click && aim_.slot()) {
        give(UiCommand::back);
    } else if (press.gesture == Gesture::other_click && tile) {
        give(UiCommand::none);
        shell_->open(examine_screen(*shell_, world(), *tile, scene(camera.viewport(), {}).forecast));
    } else if (press.gesture == Gesture::click && tile) {
        give(UiCommand::none);
        aim_.point_at(tile);
        dragging_ = aim_.chooses_facing(view_.content());
        if (!dragging_) {
            confirm();
            aim_.point_at(tile);
        }
    } else if (press.gesture == Gesture::release && std::exchange(dragging_, false)) {
        confirm();
    }
    return press.gesture != Gesture::point;
}

void FightController::point(Vec2 pixel) {
    const Camera& camera = shell_->stage.camera();
    if (!dragging_) {
        aim_.point_at(camera.tile_at(pixel));
    } else if (const Rect tile = camera.area_of(*aim_.cursor()); !tile.contains(pixel)) {
        const Vec2 pull = pixel - tile.centre();
        aim_.face(nearest_direction({static_cast<int>(pull.x), static_cast<int>(pull.y)}));
    }
}

void FightController::steer(const Press& press) {
    const Direction direction = *press.direction();
    if (aim_.slot() && !aim_.holds(SlotKind::tool)) {
        refusal_.clear();
        aim_.nudge(simulation(), direction);
        shell_->stage.camera().keep_in_view(*aim_.cursor());
    } else if (press.gesture == Gesture::lean && !clock_.real_time()) {
        // A stick wavers between diagonals, so it only points, and shows what the step would bring.
        aim_.adopt(simulation(), Intent::move(direction));
    } else if (!press.repeated || (simulation().hero_ready() && !would_hurt(Intent::move(direction)))) {
        give(UiCommand::none);
        act(Intent::move(direction));
    }
}

bool FightController::give(UiCommand command) {
    clock_.hurry();
    rest_left_ = 0;
    quiet_seconds_ = 0;
    refusal_.clear();
    Camera& camera = shell_->stage.camera();
    switch (command) {
    case UiCommand::confirm:
        if (!aim_.slot() && !aim_.cursor()) {
            return false;
        }
        confirm();
        return true;
    case UiCommand::back: {
        const bool held = aim_.slot().has_value();
        aim_.drop();
        dragging_ = false;
        return held;
    }
    case UiCommand::wait:
        act(Intent::wait());
        return true;
    case UiCommand::rest:
        rest_left_ = clock_.real_time() ? 0 : longest_rest;
        rest_began_ = world().resource<EventLog>().last_serial;
        act(Intent::wait());
        return true;
    case UiCommand::repeat:
        repeat();
        return true;
    case UiCommand::next_target:
    case UiCommand::previous_target:
        aim_.cycle_target(simulation(), command == UiCommand::next_target ? 1 : -1);
        return true;
    case UiCommand::next_slot:
    case UiCommand::previous_slot:
        cycle_slot(command == UiCommand::next_slot ? 1 : -1);
        return true;
    case UiCommand::turn:
        aim_.turn(simulation(), 1);
        return true;
    case UiCommand::recharge:
    case UiCommand::throw_wand:
        use_wand_to(command == UiCommand::recharge ? Action::recharge : Action::throw_);
        return true;
    case UiCommand::crate:
        aim_.drop();
        submit(Choice{.kind = ChoiceKind::open_crate});
        return true;
    case UiCommand::pause:
    case UiCommand::speed:
        if (clock_.real_time()) {
            command == UiCommand::pause ? clock_.toggle_pause() : clock_.next_speed();
        }
        return true;
    case UiCommand::zoom_in:
    case UiCommand::zoom_out:
        camera.zoom(command == UiCommand::zoom_in ? 1 : -1, camera.viewport().centre());
        return true;
    default:
        break;
    }
    const std::vector<Slot> all = slots();
    const auto slot = std::ranges::find(all, command, &Slot::command);
    if (command == UiCommand::none || slot == all.end() || slot->kind == SlotKind::tool) {
        return false;
    }
    take(*slot);
    return true;
}

void FightController::take(const Slot& slot) {
    give(UiCommand::none);
    dragging_ = false;
    if (aim_.slot() != slot) {
        aim_.take(simulation(), slot);
        shell_->audio.play("select");
    } else if (aim_.action() == Action::recharge) {
        confirm();
    } else {
        aim_.drop();
    }
}

void FightController::cycle_slot(int step) {
    std::vector<Slot> all = slots();
    std::erase_if(all, [](const Slot& slot) { return slot.command == UiCommand::menu; });
    const auto present = static_cast<std::size_t>(std::ranges::find(all, aim_.slot()) - all.begin());
    // One place past the end stands for empty hands.
    const std::size_t next = cycled(present, step, all.size() + 1);
    dragging_ = false;
    aim_.drop();
    if (next < all.size()) {
        take(all[next]);
    }
}

void FightController::use_wand_to(Action action) {
    if (aim_.holds(SlotKind::wand)) {
        aim_.use_wand_to(aim_.action() == action ? Action::zap : action);
        return;
    }
    std::vector<Slot> wands = slots();
    std::erase_if(wands, [](const Slot& slot) { return slot.kind != SlotKind::wand; });
    if (wands.empty()) {
        refuse("you have no wand");
        return;
    }
    const auto charges = [this](const Slot& slot) {
        return world().resource<Pack>().find(slot.item)->charges;
    };
    take(action == Action::recharge ? std::ranges::min(wands, {}, charges)
                                    : std::ranges::max(wands, {}, charges));
    aim_.use_wand_to(action);
}

void FightController::confirm() {
    if (aim_.holds(SlotKind::examine)) {
        const Forecast* forecast = forecast_cache_.forecast(simulation(), view_.revision(), Intent::wait());
        shell_->open(examine_screen(*shell_, world(), *aim_.cursor(), forecast));
    } else if (aim_.holds(SlotKind::tool)) {
        give(aim_.slot()->command);
    } else if (const std::optional<Intent> intent = aim_.intent(simulation())) {
        act(*intent);
    }
}

bool FightController::would_hurt(const Intent& intent) {
    const Forecast* forecast = forecast_cache_.forecast(simulation(), view_.revision(), intent);
    return forecast == nullptr || forecast->refusal ||
           forecast->hero_damage + forecast->lantern_damage > Fixed();
}

void FightController::act(const Intent& intent) {
    if (clock_.real_time() && !simulation().hero_ready()) {
        queued_ = intent;
        aim_.drop();
        return;
    }
    const bool stakes = shell_->settings.confirm_fatal && world().resource<Run>().mode != Mode::sandbox;
    const Forecast* forecast = stakes && !clock_.running()
                                   ? forecast_cache_.forecast(simulation(), view_.revision(), intent)
                                   : nullptr;
    if (forecast == nullptr || !forecast->loses) {
        commit(intent);
        return;
    }
    rest_left_ = 0;
    aim_.adopt(simulation(), intent);
    shell_->audio.play("refuse");
    shell_->open(question_screen(
        *shell_, {.title = "This loses the run",
                  .text = "The forecast shows you or the lantern falling in this turn.",
                  .answers = {{"Think again"}, {"Do it anyway", [this, intent] { commit(intent); }}},
                  .tone = Tone::threat}));
}

void FightController::commit(const Intent& intent) {
    const Entity target = body_at(world(), intent.tile);
    if (!submit(intent)) {
        return;
    }
    last_ = intent;
    last_target_ = intent.item && intent.action != Action::recharge ? target : Entity();
    aim_.drop();
    if (const std::optional<Tile> hero = hero_tile(world())) {
        shell_->stage.camera().keep_in_view(*hero);
    }
}

bool FightController::submit(const Input& input) {
    const std::optional<Refusal> refusal = view_.submit(input);
    if (refusal) {
        refuse(refusal->reason);
    }
    return !refusal;
}

void FightController::refuse(std::string reason) {
    refusal_ = titled(std::move(reason));
    rest_left_ = 0;
    shell_->audio.play("refuse");
}

// A zap or a throw follows its target. A summons cannot be repeated on its own tile, so it is only taken in
// hand.
void FightController::repeat() {
    if (!last_) {
        refuse("there is nothing to repeat yet");
        return;
    }
    if (const std::optional<Slot> slot = slot_for(world(), *last_); slot && !slot->item) {
        take(*slot);
        return;
    }
    Intent again = *last_;
    again.tile = tile_of(world(), last_target_).value_or(again.tile);
    act(again);
}

void FightController::rest() {
    const bool disturbed = std::ranges::any_of(view_.history(), [this](const Event& event) {
        return event.serial > rest_began_ && disturbs_rest(view_.content(), event);
    });
    if (disturbed || world().resource<Run>().phase != Phase::fight || would_hurt(Intent::wait())) {
        rest_left_ = 0;
    } else if (--rest_left_ > 0) {
        commit(Intent::wait());
    }
}

Scene FightController::scene(const Rect& viewport, const std::optional<Slot>& hovered) {
    Aim shown = aim_;
    if (hovered && hovered != aim_.slot() && hovered->kind < SlotKind::examine) {
        shown.drop();
        shown.take(simulation(), *hovered);
    }
    Scene scene = shell_->scene(world(), viewport);
    scene.tick_fraction = clock_.tick_fraction();
    scene.aiming = shown.aiming(simulation());
    if (!scene.aiming && !shown.holds(SlotKind::tool) && shown.action() != Action::recharge) {
        scene.cursor = shown.cursor();
    }
    if (view_.narrated() && rest_left_ == 0 && (!clock_.running() || shown.slot())) {
        const Intent intent = shown.intent(simulation()).value_or(Intent::wait());
        scene.forecast = forecast_cache_.forecast(simulation(), view_.revision(), intent);
        scene.safety = shown.slot() ? nullptr : forecast_cache_.safety(simulation(), view_.revision());
    }
    return scene;
}

} // namespace carom::view
