#include "engine/inspect/history.hpp"

#include <algorithm>

namespace carom::inspect {

History::History(ecs::World& world, schedule::Plan plan, Ticks kept)
    : world_(&world), plan_(std::move(plan)), kept_(std::max(kept, Ticks{0})) {
    if (plan_.order().empty()) {
        throw schedule::Error("a plan with no steps has no time to move through");
    }
    keep_present();
}

Moment History::after(Moment moment) const {
    return moment.step + 1 < plan_.order().size() ? Moment{moment.tick, moment.step + 1}
                                                  : Moment{moment.tick + Ticks{1}};
}

Moment History::before(Moment moment) const {
    return moment.step > 0 ? Moment{moment.tick, moment.step - 1}
                           : Moment{moment.tick + Ticks{-1}, plan_.order().size() - 1};
}

void History::run(const std::function<bool(schedule::StepId)>& stops) {
    keep_present();
    bool stopped = false;
    while (!stopped) {
        const schedule::StepId step = plan_.order()[now_.step];
        plan_.run(step, *world_);
        now_ = after(now_);
        stopped = stops(step) || now_.step == 0;
    }
}

void History::edit(const std::function<void(ecs::World&)>& change) {
    change(*world_);
    ++jumps_;
    keep_present();
}

void History::reorder(schedule::Plan plan) {
    if (now_.step != 0) {
        throw schedule::Error("time is stopped in the middle of a tick; finish the tick first");
    }
    plan_ = std::move(plan);
    ++jumps_;
    keep_present();
}

void History::seek(Moment target) {
    if (now_ == last_moment()) {
        keep_present();
    }
    target.step = std::min(target.step, plan_.order().size() - 1);
    target = std::clamp(target, first_moment(), last_moment());
    const Frame& frame = frame_for(target);
    *world_ = frame.world;
    plan_ = frame.plan;
    for (now_ = frame.moment; now_ < target; now_ = after(now_)) {
        plan_.run(plan_.order()[now_.step], *world_);
    }
    ++jumps_;
}

void History::replay(Moment from, Moment to, const Visit& visit) const {
    ecs::World world(world_->registry());
    for (Moment moment = frame_for(from).moment; moment < to; moment = after(moment)) {
        const Frame& frame = frame_for(moment);
        if (frame.moment == moment) {
            world = frame.world;
        }
        if (moment >= from) {
            visit(moment, frame.plan, world);
        }
        frame.plan.run(frame.plan.order()[moment.step], world);
    }
}

void History::each_tick(Tick from, const std::function<void(const ecs::World&)>& visit) const {
    for (const Frame& frame : frames_) {
        if (frame.moment.step == 0 && frame.moment.tick >= from && frame.moment < now_) {
            visit(frame.world);
        }
    }
    if (now_.step == 0) {
        visit(*world_);
    }
}

void History::keep_present() {
    // The copy comes first, so that no frame is lost if it throws.
    Frame present{now_, plan_, *world_};
    while (!frames_.empty() && frames_.back().moment >= now_) {
        frames_.pop_back();
    }
    frames_.push_back(std::move(present));
    while (now_.tick - frames_.front().moment.tick > kept_) {
        frames_.pop_front();
    }
}

const History::Frame& History::frame_for(Moment moment) const {
    return *std::prev(std::ranges::upper_bound(frames_, moment, {}, &Frame::moment));
}

} // namespace carom::inspect
