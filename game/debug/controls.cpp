#include "game/debug/controls.hpp"

#include "game/model/run.hpp"
#include "schedule/plan.hpp"

namespace carom::debug {

std::optional<Refusal> Controls::submit(const Input& input) {
    std::optional<Refusal> refusal = session_->submit(input);
    if (!refusal) {
        keep_events();
    }
    return refusal;
}

std::optional<Refusal> Controls::play(const Input& input) {
    std::optional<Refusal> refusal = session_->play(input);
    if (!refusal) {
        keep_events();
    }
    return refusal;
}

std::optional<Refusal> Controls::forward(Stride stride) {
    const Simulation& simulation = session_->simulation();
    if (session_->at_end() && simulation.hero_ready() && !in_siege()) {
        std::optional<Refusal> refusal = submit(Intent::wait());
        if (refusal && session_->world().resource<Run>().mode != Mode::sandbox) {
            return refusal;
        }
    }
    const Tick start = simulation.now();
    const bool idle = in_siege() || (session_->at_end() && simulation.hero_ready());
    do {
        if (stride == Stride::step) {
            session_->step();
        } else {
            session_->tick();
        }
        keep_events();
    } while (stride == Stride::turn &&
             (idle ? simulation.now() - start < one_turn : !simulation.hero_ready()));
    return std::nullopt;
}

void Controls::back(Stride stride) {
    const Moment now = session_->moment();
    const Tick last_tick = now.tick + Ticks{-1};
    switch (stride) {
    case Stride::step:
        session_->seek(now.step > 0 ? Moment{now.tick, now.step - 1}
                                    : Moment{last_tick, session_->simulation().plan()->order().size() - 1});
        break;
    case Stride::tick:
        session_->seek({now.step > 0 ? now.tick : last_tick});
        break;
    case Stride::turn:
        session_->seek(in_siege() ? Moment{now.tick + (one_turn * -1)} : session_->previous_turn());
        break;
    }
}

bool Controls::in_siege() const {
    return session_->world().resource<Run>().mode == Mode::siege;
}

void Controls::keep_events() {
    events_.insert(events_.end(), session_->events().begin(), session_->events().end());
}

} // namespace carom::debug
