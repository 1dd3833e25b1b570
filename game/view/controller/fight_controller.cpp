#include "game/view/controller/fight_controller.hpp"

#include "game/model/run.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"
#include "game/view/world_lookups.hpp"

namespace carom::view {

FightController::FightController(Shell& shell, Session session, const FightOptions& options)
    : shell_(&shell), view_(shell, std::move(session), options.narrated),
      clock_(shell, view_, options.ticks_a_second), actions_(shell, view_),
      scene_number_(view_.scene_number()) {}

void FightController::advance(float seconds) {
    quiet_seconds_ = busy() ? 0 : quiet_seconds_ + seconds;
    if (std::exchange(scene_number_, view_.scene_number()) != view_.scene_number()) {
        aim_.drop();
        actions_ = HeroActions(*shell_, view_);
        pointer_.reset();
        touch_.reset();
        parked_on_.reset();
        settings_.clear();
    }
    clock_.advance(seconds, (shell_->settings.pause_while_aiming && (aim_.takes_a_tile() || touch_)) ||
                                actions_.queued());
    actions_.advance();
}

Scene FightController::scene(const Rect& viewport, const std::optional<Slot>& hovered) {
    shell_->stage.camera().set_viewport(viewport);
    aim_.refresh(world(), touch_ ? touch_->tile : pointed_tile());
    propose();
    Aim shown = aim_;
    const std::optional<Intent> queued = actions_.queued() ? actions_.queued()->in(world()) : std::nullopt;
    if (!aim_.slot() && queued && slot_for(world(), *queued)) {
        shown.adopt(simulation(), *queued);
    } else if (!aim_.slot() && hovered && hovered->kind < SlotKind::examine) {
        shown.take(simulation(), *hovered, std::nullopt);
    }
    if (shown.slot() != aim_.slot()) {
        shown.propose(simulation(), view_.revision());
    }
    Scene scene = shell_->scene(world(), viewport);
    scene.tick_fraction = clock_.tick_fraction();
    scene.aiming = shown.aiming(simulation());
    if (!scene.aiming && !shown.holds(SlotKind::tool)) {
        scene.cursor = shown.cursor();
    }
    if (view_.narrated() && !actions_.resting() && (!clock_.running() || shown.slot())) {
        scene.forecast =
            actions_.forecast(shown.intent(simulation()).value_or(Intent::wait()), shown.adjustment());
        scene.safety = shown.slot() ? nullptr : actions_.safety();
    }
    show_machine(scene, shown);
    return scene;
}

bool FightController::handle(const Press& press) {
    if (press.control.device == Device::mouse || press.gesture == Gesture::drag) {
        handle_mouse(press);
        return press.gesture != Gesture::point;
    }
    if (press.direction()) {
        steer(press);
        propose();
        return true;
    }
    if (press.repeated && (!press.is(UiCommand::wait) || aim_.slot() || clock_.running() ||
                           actions_.would_hurt(Intent::wait()))) {
        return true;
    }
    return give(aim_.slot() && press.accepts() ? UiCommand::confirm : press.command);
}

void FightController::steer(const Press& press) {
    const Intent step = Intent::move(*press.direction());
    pointer_.reset();
    if (aim_.takes_a_tile()) {
        actions_.interrupt();
        aim_.nudge(world(), step.direction);
        shell_->stage.camera().keep_in_view(*aim_.cursor());
    } else if (press.gesture == Gesture::lean && !clock_.real_time()) {
        // A stick wavers between diagonals, so it only points, and shows what the step would bring.
        aim_.adopt(simulation(), step);
    } else if (!press.repeated || (simulation().hero_ready() && !actions_.would_hurt(step))) {
        give(UiCommand::none);
        act({step});
    }
}

bool FightController::give(UiCommand command) {
    clock_.hurry();
    actions_.interrupt();
    // Once the fight is over, presses must not put off what comes next.
    if (world().resource<Run>().phase == Phase::fight) {
        quiet_seconds_ = 0;
    }
    if (command != UiCommand::none) {
        touch_.reset();
        parked_on_.reset();
    }
    if (give_action(command)) {
        pointer_.reset();
        return true;
    }
    const bool meant = change_aim(command) || change_view(command);
    if (meant) {
        propose();
    }
    return meant;
}

bool FightController::give_action(UiCommand command) {
    switch (command) {
    case UiCommand::confirm:
        // With nothing to confirm, this is the key of the spark. What the mouse rests on is not confirmed.
        if (!aim_.slot() && aim_.held() && aim_.held() != Intent::wait() &&
            aim_.intent(simulation()) == aim_.held() && !aim_.adjustment()) {
            go_ahead();
            return true;
        }
        if (!aim_.slot() && (!aim_.cursor() || (pointer_ && builds_machines(world())))) {
            return false;
        }
        pointer_.reset();
        confirm();
        return true;
    case UiCommand::rest:
        if (!clock_.real_time()) {
            actions_.begin_rest();
        }
        [[fallthrough]];
    case UiCommand::wait:
        act({Intent::wait()});
        return true;
    case UiCommand::repeat:
        simulation().setting_up() ? lay_out_last_machine() : repeat();
        return true;
    case UiCommand::crate:
        aim_.drop();
        submit(Choice{.kind = ChoiceKind::open_crate});
        return true;
    case UiCommand::call_wave:
        aim_.drop();
        if (submit(Choice{.kind = ChoiceKind::call_wave})) {
            shell_->audio.play("coin");
        }
        return true;
    default:
        return false;
    }
}

bool FightController::change_aim(UiCommand command) {
    switch (command) {
    case UiCommand::none:
        return false;
    case UiCommand::back: {
        const bool in_hand = aim_.slot().has_value();
        const bool held = aim_.held().has_value();
        aim_.drop();
        return in_hand || actions_.cancel_queued() || take_back_plan() || held;
    }
    case UiCommand::next_target:
    case UiCommand::previous_target:
        pointer_.reset();
        aim_.cycle_target(simulation(), command == UiCommand::next_target ? 1 : -1);
        return true;
    case UiCommand::next_slot:
    case UiCommand::previous_slot: {
        const std::optional<Slot> next =
            slot_beside(slots(), aim_.slot(), command == UiCommand::next_slot ? 1 : -1);
        aim_.drop();
        if (next) {
            take(*next);
        }
        return true;
    }
    case UiCommand::turn:
        turn_or_take_pane();
        return true;
    case UiCommand::throw_wand:
        throw_or_zap();
        return true;
    default:
        break;
    }
    const std::vector<Slot> all = slots();
    const auto slot = std::ranges::find(all, command, &Slot::command);
    if (slot == all.end() || slot->kind == SlotKind::tool) {
        return false;
    }
    take(*slot);
    return true;
}

bool FightController::change_view(UiCommand command) {
    Camera& camera = shell_->stage.camera();
    if (command == UiCommand::zoom_in || command == UiCommand::zoom_out) {
        camera.zoom(command == UiCommand::zoom_in ? 1 : -1, camera.viewport().centre());
    } else if (command == UiCommand::pause && clock_.real_time()) {
        clock_.toggle_pause();
    } else if (command == UiCommand::speed && clock_.real_time()) {
        clock_.next_speed();
    } else {
        return false;
    }
    return true;
}

void FightController::take(const Slot& slot) {
    give(UiCommand::none);
    touch_.reset();
    parked_on_.reset();
    tapped_on_.reset();
    if (aim_.slot() != slot) {
        aim_.take(simulation(), slot, pointed_tile());
        propose();
        shell_->audio.play("select");
    } else {
        aim_.drop();
    }
}

void FightController::throw_or_zap() {
    if (aim_.holds(SlotKind::wand)) {
        aim_.throw_or_zap();
    } else if (const std::optional<Slot> wand = fullest_wand(world())) {
        take(*wand);
        aim_.throw_or_zap();
    } else {
        actions_.refuse("you have no wand");
    }
}

void FightController::wait_once_seen() {
    if (!aim_.is_aimed()) {
        give(UiCommand::wait);
        return;
    }
    give(UiCommand::none);
    parked_on_.reset();
    tapped_on_.reset();
    aim_.drop();
}

void FightController::go_ahead() {
    give(UiCommand::none);
    pointer_.reset();
    parked_on_.reset();
    aim_.slot() ? confirm() : act({aim_.held().value_or(Intent::wait())});
}

void FightController::confirm() {
    if (aim_.holds(SlotKind::examine)) {
        shell_->open(examine_screen(*shell_, world(), *aim_.cursor(), actions_.forecast(Intent::wait())));
        // A finger has no pointer to remind it that it is still looking.
        if (std::exchange(tapped_on_, std::nullopt)) {
            aim_.drop();
        }
    } else if (aim_.holds(SlotKind::tool)) {
        give(aim_.slot()->command);
    } else if (aim_.proposal() != nullptr && aim_.proposal()->lifts) {
        aim_.lift(*aim_.cursor());
    } else if (aim_.adjustment()) {
        plan(Proposal(*aim_.proposal()));
    } else if (const std::optional<Intent> intent = aim_.intent(simulation())) {
        act({*intent, aim_.target()});
    }
}

// A summons cannot be repeated on its own tile, so it is only taken in hand.
void FightController::repeat() {
    const std::optional<AimedIntent> last = actions_.queued() ? actions_.queued() : actions_.last();
    if (!last) {
        actions_.refuse("there is nothing to repeat yet");
    } else if (const std::optional<Slot> slot = slot_for(world(), last->intent);
               slot && !slot->item && slot != spark_slot) {
        take(*slot);
    } else {
        act(*last);
    }
}

void FightController::act(const AimedIntent& aimed) {
    if (clock_.real_time() && !simulation().hero_ready()) {
        actions_.queue(aimed);
        aim_.drop();
        return;
    }
    const std::optional<Intent> intent = aimed.in(world());
    const bool stakes = shell_->settings.confirm_fatal && world().resource<Run>().mode != Mode::sandbox;
    const Forecast* forecast = intent && stakes && !clock_.running() && simulation().takes_time(*intent)
                                   ? actions_.forecast(*intent)
                                   : nullptr;
    if (forecast == nullptr || !forecast->loses) {
        commit(aimed);
        return;
    }
    actions_.interrupt();
    pointer_.reset();
    aim_.adopt(simulation(), *intent);
    shell_->audio.play("refuse");
    shell_->open(question_screen(
        *shell_, {.title = "This loses the run",
                  .text = "The forecast shows you or the lantern falling in this turn.",
                  .answers = {{"Think again"}, {"Do it anyway", [this, aimed] { commit(aimed); }}},
                  .tone = Tone::threat}));
}

void FightController::commit(const AimedIntent& aimed) {
    if (actions_.commit(aimed)) {
        tapped_on_.reset();
        aim_.drop();
        settings_.clear();
    }
}

} // namespace carom::view
