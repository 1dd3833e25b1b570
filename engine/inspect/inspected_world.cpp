// The half of InspectedWorld that looks at the world and edits it.
#include "engine/inspect/inspected_world.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/inspect/profiler.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>
#include <utility>

namespace carom::inspect {

InspectedWorld::InspectedWorld(ecs::World& world, const schedule::Plan& plan, Options options)
    : options_(std::move(options)), first_plan_(plan),
      own_history_(std::make_unique<History>(world, plan, options_.kept)), rewind_(own_history_.get()) {}

InspectedWorld::InspectedWorld(Rewind& rewind, schedule::Plan plan, Options options)
    : options_(std::move(options)), first_plan_(std::move(plan)), rewind_(&rewind) {}

void InspectedWorld::finish() {
    for (const auto& action : std::exchange(put_off_, {})) {
        try {
            action();
        } catch (const std::runtime_error& error) {
            tell(fmt::format("Refused: {}", error.what()));
        }
    }
}

void InspectedWorld::tell(std::string notice, std::optional<Place> field) {
    notice_ = std::move(notice);
    noticed_field_ = std::move(field);
}

Vocabulary InspectedWorld::vocabulary() const {
    Vocabulary words{world().registry(), names(), {{"it", selected_}}};
    if (options_.add_words) {
        options_.add_words(words);
    }
    return words;
}

bool InspectedWorld::has_run_on_from(const std::optional<Seen>& seen) const {
    return seen && seen->jumps == rewind_->jumps() && seen->at.moment <= moment() &&
           seen->at.moment >= rewind_->first_moment();
}

std::vector<Watch>& InspectedWorld::watches() {
    constexpr Ticks plotted{120};
    if (watches_.empty() || sampled_ == present()) {
        return watches_;
    }
    const Moment earliest = std::max(rewind_->horizon(), Moment{moment().tick + (plotted * -1)});
    const bool goes_on = has_run_on_from(sampled_) && sampled_->at.moment >= earliest;
    for (Watch& watch : watches_) {
        watch.samples.resize(goes_on ? watch.samples.size() : 0);
    }
    rewind_->replay(goes_on ? sampled_->at.moment : earliest, rewind_->now(), Rewind::Detail::steps,
                    [&](const Beat& beat) {
                        const bool is_new =
                            beat.kind == Beat::Kind::step || (beat.kind == Beat::Kind::start && !goes_on);
                        for (Watch& watch : watches_) {
                            if (is_new && beat.at.moment.step == 0) {
                                watch.sample(beat.world);
                            }
                            if (std::ssize(watch.samples) > plotted.count + 1) {
                                watch.samples.erase(watch.samples.begin());
                            }
                        }
                        return true;
                    });
    sampled_ = present();
    return watches_;
}

const std::vector<StepChanges>& InspectedWorld::changes() {
    if (std::exchange(compared_, present()) == present()) {
        return changes_;
    }
    changes_.clear();
    ecs::World before(world().registry());
    rewind_->replay(std::max(rewind_->horizon(), rewind_->turn_start()), rewind_->now(),
                    Rewind::Detail::steps, [&](const Beat& beat) {
                        std::vector<ecs::Change> found = beat.kind == Beat::Kind::start
                                                             ? std::vector<ecs::Change>()
                                                             : ecs::diff(before, beat.world, names());
                        if (!found.empty()) {
                            changes_.push_back({beat.at.moment,
                                                beat.kind == Beat::Kind::step ? beat.step : "input",
                                                std::move(found)});
                        }
                        before = beat.world;
                        return true;
                    });
    return changes_;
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

std::string InspectedWorld::time_of(schedule::StepId step) const {
    const schedule::Profile::Figures figures = rewind_->profile().figures(step);
    return figures.worst.count() > 0 ? duration_text(figures.mean) + " a tick" : "";
}

void InspectedWorld::observe(schedule::StepId step, Moment from, Moment to,
                             schedule::ObservedWrites& writes) const {
    ecs::World before(world().registry());
    rewind_->replay(from, {to}, Rewind::Detail::steps, [&](const Beat& beat) {
        if (beat.kind == Beat::Kind::step && beat.step == plan().name(step)) {
            ecs::World unsettled = before;
            plan().run_unsettled(step, unsettled);
            schedule::note_writes(writes.in_step, before, unsettled);
            if (plan().steps()[step].settles()) {
                ecs::World settled = unsettled;
                plan().steps()[step].settle(settled);
                schedule::note_writes(writes.at_settle_point, unsettled, settled);
            }
        }
        if (beat.next == plan().name(step)) {
            before = beat.world;
        }
        return true;
    });
}

void InspectedWorld::watch(Place place) {
    add_watch(watches_,
              {.entity = place.entity, .part = std::move(place.part), .path = std::move(place.path)});
    sampled_.reset();
}

void InspectedWorld::reorder(schedule::Plan plan) {
    later([this, plan = std::move(plan)] {
        tell("");
        rewind_->reorder(plan);
    });
}

void InspectedWorld::edit(Edit wanted) {
    later([this, wanted = std::move(wanted)] {
        if (inside()) {
            throw std::runtime_error("time is stopped inside a step; finish the step first");
        }
        tell("");
        rewind_->apply(wanted, names());
        standing_.reset();
    });
}

} // namespace carom::inspect
