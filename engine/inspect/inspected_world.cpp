#include "engine/inspect/inspected_world.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace carom::inspect {

InspectedWorld::InspectedWorld(ecs::World& world, const schedule::Plan& plan, Options options)
    : options_(std::move(options)), first_plan_(plan), history_(world, plan, options_.kept) {}

void InspectedWorld::tick() {
    if (!paused_) {
        run_to({moment().tick + Ticks{1}});
    }
}

void InspectedWorld::finish() {
    for (const auto& action : std::exchange(put_off_, {})) {
        notice_.clear();
        changes_.reset();
        try {
            action(*this);
        } catch (const reflect::Error& error) {
            notice_ = fmt::format("Refused: {}", error.what());
        } catch (const schedule::Error& error) {
            notice_ = fmt::format("Refused: {}", error.what());
        }
    }
}

void InspectedWorld::set_paused(bool paused) {
    paused_ = paused;
    notice_.clear();
}

void InspectedWorld::seek(Moment target) {
    paused_ = true;
    put_off_.emplace_back([target](InspectedWorld& self) { self.history_.seek(target); });
}

void InspectedWorld::step_forward() {
    paused_ = true;
    put_off_.emplace_back([](InspectedWorld& self) { self.forward_to(self.history_.after(self.moment())); });
}

void InspectedWorld::tick_forward() {
    paused_ = true;
    put_off_.emplace_back([](InspectedWorld& self) { self.forward_to({self.moment().tick + Ticks{1}}); });
}

std::vector<Watch>& InspectedWorld::watches() {
    constexpr Ticks plotted{120};
    for (Watch& watch : watches_) {
        watch.samples.clear();
        history_.each_tick(moment().tick + (plotted * -1),
                           [&](const ecs::World& then) { watch.sample(then); });
    }
    return watches_;
}

const std::vector<StepChanges>& InspectedWorld::changes() {
    if (!changes_) {
        changes_.emplace();
        const Moment from = std::max(history_.first_moment(), Moment{history_.before(moment()).tick});
        history_.replay(from, moment(),
                        [this](Moment then, const schedule::Plan& order, const ecs::World& before) {
                            const schedule::StepId step = order.order()[then.step];
                            ecs::World after = before;
                            order.run(step, after);
                            changes_->push_back(
                                {history_.after(then), order.name(step), ecs::diff(before, after, names())});
                        });
    }
    return *changes_;
}

std::string InspectedWorld::label(ecs::Entity entity) const {
    const std::string handle = reflect::to_text(reflect::value_of(entity));
    if (!world().alive(entity)) {
        return handle + " (gone)";
    }
    if (options_.label) {
        return options_.label(world(), entity) + " " + handle;
    }
    std::vector<std::string_view> parts;
    for (const reflect::ConstValue component : ecs::components(world(), entity)) {
        parts.push_back(component.type->name);
    }
    return fmt::format("{} {}", handle, fmt::join(parts, "+"));
}

void InspectedWorld::observe(schedule::StepId step, Moment from, Moment to,
                             schedule::ObservedWrites& writes) const {
    history_.replay(from, to, [&](Moment then, const schedule::Plan& order, const ecs::World& before) {
        if (order.order()[then.step] != step) {
            return;
        }
        ecs::World unsettled = before;
        order.run_unsettled(step, unsettled);
        schedule::note_writes(writes.in_step, before, unsettled);
        if (order.steps()[step].settles()) {
            ecs::World settled = unsettled;
            order.steps()[step].settle(settled);
            schedule::note_writes(writes.at_settle_point, unsettled, settled);
        }
    });
}

void InspectedWorld::set(Place place, std::string value) {
    edit_later([place = std::move(place), value = std::move(value), ids = names()](ecs::World& edited) {
        const std::optional<reflect::Value> part = place.entity
                                                       ? ecs::find_component(edited, place.entity, place.part)
                                                       : ecs::find_resource(edited, place.part);
        if (!part) {
            throw reflect::Error(fmt::format("there is no '{}' to edit", place.part));
        }
        reflect::set(*part, place.path, value, ids);
    });
}

void InspectedWorld::add_component(ecs::Entity entity, std::string name) {
    edit_later(
        [entity, name = std::move(name)](ecs::World& edited) { ecs::add_component(edited, entity, name); });
}

void InspectedWorld::remove_component(ecs::Entity entity, std::string name) {
    edit_later([entity, name = std::move(name)](ecs::World& edited) {
        ecs::remove_component(edited, entity, name);
    });
}

void InspectedWorld::destroy(ecs::Entity entity) {
    edit_later([entity](ecs::World& edited) { edited.destroy(entity); });
}

void InspectedWorld::watch(Place place) {
    add_watch(watches_,
              {.entity = place.entity, .part = std::move(place.part), .path = std::move(place.path)});
}

void InspectedWorld::reorder(schedule::Plan plan) {
    put_off_.emplace_back([plan = std::move(plan)](InspectedWorld& self) { self.history_.reorder(plan); });
}

void InspectedWorld::restore_order() {
    reorder(first_plan_);
}

void InspectedWorld::run_to(Moment target) {
    changes_.reset();
    std::vector<std::optional<std::int64_t>> before;
    before.reserve(watches_.size());
    for (const Watch& watch : watches_) {
        before.push_back(watch.number_in(world()));
    }
    history_.run([&](schedule::StepId step) {
        for (std::size_t index = 0; index < watches_.size(); ++index) {
            const Watch& watch = watches_[index];
            if (watch.breaks && watch.number_in(world()) != before[index]) {
                notice_ = fmt::format("Stopped: {} changed {}.{}", plan().name(step), watch.part, watch.path);
                paused_ = true;
                return true;
            }
        }
        return moment() == target;
    });
}

void InspectedWorld::forward_to(Moment target) {
    if (moment() < history_.last_moment()) {
        history_.seek(target);
    } else {
        run_to(target);
    }
}

void InspectedWorld::edit_later(std::function<void(ecs::World&)> change) {
    put_off_.emplace_back([change = std::move(change)](InspectedWorld& self) { self.history_.edit(change); });
}

} // namespace carom::inspect
