#include "engine/inspect/history.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::inspect {

History::History(ecs::World& world, schedule::Plan plan, Ticks kept)
    : world_(&world), plan_(std::move(plan)), kept_(std::max(kept, Ticks{0})) {
    if (plan_.order().empty()) {
        throw schedule::Error("a plan with no steps has no time to move through");
    }
    keep_present();
}

void History::run(const std::function<bool(schedule::StepId)>& stops) {
    keep_present();
    bool stopped = false;
    while (!stopped) {
        const schedule::StepId step = plan_.order()[now_.step];
        const auto began = schedule::Profile::Clock::now();
        plan_.run(step, *world_);
        profile_.add(step, began, schedule::Profile::Clock::now());
        now_ = after(now_);
        if (now_.step == 0) {
            profile_.end_tick();
        }
        stopped = stops(step) || now_.step == 0;
    }
}

void History::edit(const std::function<void(ecs::World&)>& change) {
    change(*world_);
    ++jumps_;
    keep_present();
}

void History::step() {
    if (now_ < last_moment()) {
        seek(after(now_));
    } else {
        run([](schedule::StepId) { return true; });
    }
}

void History::apply(const Edit& wanted, const reflect::Names* names) {
    edit([&](ecs::World& edited) {
        const Place& place = wanted.place;
        if (wanted.kind == Edit::Kind::add) {
            ecs::add_component(edited, place.entity, place.part);
        } else if (wanted.kind == Edit::Kind::remove) {
            ecs::remove_component(edited, place.entity, place.part);
        } else if (wanted.kind == Edit::Kind::destroy) {
            edited.destroy(place.entity);
        } else if (const auto part = place.entity ? ecs::find_component(edited, place.entity, place.part)
                                                  : ecs::find_resource(edited, place.part)) {
            reflect::set(*part, place.path, wanted.value, names);
        } else {
            throw reflect::Error(fmt::format("there is no '{}' to edit", place.part));
        }
    });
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

void History::replay(Moment from, Instant to, Detail /*detail*/, const Visit& visit) const {
    from = std::max(from, first_moment());
    const Frame* frame = &frame_for(from);
    ecs::World copy = frame->world;
    Moment moment = frame->moment;
    const auto next_step = [&] { return frame->plan.name(frame->plan.order()[moment.step]); };
    for (; moment < from; moment = after(moment)) {
        frame->plan.run(frame->plan.order()[moment.step], copy);
    }
    bool going = visit({Beat::Kind::start, {moment}, copy, {}, next_step()});
    while (going && Instant{after(moment)} <= to) {
        const std::string_view step = next_step();
        frame->plan.run(frame->plan.order()[moment.step], copy);
        moment = after(moment);
        going = visit({Beat::Kind::step, {moment}, copy, step, next_step()});
        if (frame = &frame_for(moment); going && frame->moment == moment && Instant{moment, 0, 1} <= to) {
            copy = frame->world;
            going = visit({Beat::Kind::input,
                           {moment, 0, 1},
                           copy,
                           step,
                           next_step(),
                           "a change from outside the steps"});
        }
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
