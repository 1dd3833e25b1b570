#include "game/view/session_view.hpp"

#include "game/levels/progress.hpp"
#include "game/view/debug_layer.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

constexpr std::ptrdiff_t kept_events = 4000;

} // namespace

SessionView::SessionView(Shell& shell, Session session, bool narrated)
    : shell_(&shell), session_(std::move(session)), narrated_(narrated) {
    session_.set_explaining(narrated);
    restage();
}

std::optional<Refusal> SessionView::submit(const Input& input) {
    std::optional<Refusal> refusal = session_.submit(input);
    if (!refusal) {
        absorb(session_.events());
    }
    return refusal;
}

void SessionView::step() {
    session_.step();
    absorb(session_.events());
}

void SessionView::tick() {
    session_.tick();
    absorb(session_.events());
}

void SessionView::seek(Moment target) {
    session_.seek(target);
    restage();
}

void SessionView::reload(const Sources& sources, std::shared_ptr<const Content> content) {
    if (const std::optional<Refusal> refusal = session_.reload(sources, std::move(content))) {
        throw data::BadInput({"reload"}, refusal->reason);
    }
    restage();
}

bool SessionView::held_by_debugger() const {
    return shell_->debug != nullptr && shell_->debug->holds_time();
}

bool SessionView::debugging() const {
    return shell_->debug != nullptr && shell_->debug->is_open();
}

std::optional<platform::Rect> SessionView::debug_area() const {
    return shell_->debug != nullptr ? shell_->debug->arena_area() : std::nullopt;
}

void SessionView::draw(const Scene& scene) {
    if (reloads_ != shell_->reloads) {
        restage();
    }
    const ecs::World* inside = debugging() ? shell_->debug->world_inside_step() : nullptr;
    if (const std::pair stop(revision_, inside != nullptr ? shell_->debug->stop_number() : 0);
        stop != stop_shown_ && (inside != nullptr || stop_shown_.second != 0)) {
        stop_shown_ = stop;
        shell_->stage.reset(inside != nullptr ? *inside : world());
    }
    shell_->stage.draw(inside != nullptr ? shell_->scene(*inside, scene.viewport) : scene);
}

void SessionView::draw_debugger() {
    if (shell_->debug == nullptr) {
        return;
    }
    shell_->debug->keep_clear(shell_->stage.plates());
    const Moment before = session_.moment();
    const bool was_ready = simulation().hero_ready();
    const std::vector<Event> events = shell_->debug->draw(session_, shell_->stage.camera());
    if (!events.empty() || session_.jumps() != jumps_ || session_.moment() != before ||
        simulation().hero_ready() != was_ready) {
        absorb(events);
    }
}

void SessionView::absorb(std::span<const Event> events) {
    ++revision_;
    // Each arena has a new hero.
    if (session_.jumps() != jumps_ || world().resource<Party>().hero != hero_) {
        restage();
    }
    shell_->stage.observe(world(), events);
    for (const Event& event : events) {
        const auto* overflow = event.as<event::Overflowed>();
        if (overflow != nullptr && limits_told_.insert(overflow->limit).second) {
            shell_->notices.tell(overflow_text(*overflow));
        }
    }
    if (listener_) {
        listener_(events);
    }
    if (!narrated_) {
        return;
    }
    log_.add(content(), events);
    history_.insert(history_.end(), events.begin(), events.end());
    if (std::ssize(history_) > 2 * kept_events) {
        history_.erase(history_.begin(), history_.end() - kept_events);
    }
}

void SessionView::restage() {
    ++revision_;
    ++scene_number_;
    if (std::exchange(jumps_, session_.jumps()) != session_.jumps()) {
        log_.rewind_to(simulation().now());
        history_.clear();
    }
    if (const int arena = world().resource<Run>().arena; std::exchange(arena_, arena) != arena) {
        log_ = {};
        limits_told_.clear();
    }
    reloads_ = shell_->reloads;
    hero_ = world().resource<Party>().hero;
    shell_->stage.reset(world());
    shell_->audio.play_music(act_look(world()));
}

} // namespace carom::view
