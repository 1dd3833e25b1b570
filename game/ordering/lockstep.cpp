#include "game/ordering/lockstep.hpp"

#include "engine/reflect/text.hpp"
#include "game/content/content_names.hpp"
#include "game/history/mid_tick.hpp"
#include "game/model/components.hpp"
#include "game/ordering/outcome.hpp"
#include "schedule/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::ordering {
namespace {

using Changes = std::vector<ecs::Change>;

// What each step changes in the coming tick, by StepId.
std::vector<Changes> changes_by_step(Simulation simulation) {
    std::vector<Changes> changes(simulation.plan()->order().size());
    for (const schedule::StepId step : simulation.plan()->order()) {
        const Simulation before = simulation;
        simulation.step();
        changes[step] = changes_between(before, simulation);
    }
    return changes;
}

// The values that one step gave to a field, or to the whole of its component.
std::vector<std::string> written_to(const ecs::Change& field, const Changes& by_step) {
    std::vector<std::string> values;
    for (const ecs::Change& change : by_step) {
        if (change.entity == field.entity && change.part == field.part &&
            (change.path == field.path || change.path.empty() || field.path.empty())) {
            values.push_back(change.after);
        }
    }
    return values;
}

// Of the fields that differ after the coming tick, the one that a step first wrote differently.
Parting find_parting(const Lockstep& before, const Changes& fields, const ActorNames& cast) {
    const std::vector<Changes> kept = changes_by_step(before.kept());
    const std::vector<Changes> swapped = changes_by_step(before.swapped());
    const std::span<const schedule::StepId> order = before.kept().plan()->order();
    const auto writer_of = [&](const ecs::Change& field) {
        return std::ranges::find_if(order, [&](schedule::StepId step) {
            return written_to(field, kept[step]) != written_to(field, swapped[step]);
        });
    };
    // An entity's field says more than the bookkeeping in a resource does.
    const ecs::Change& field = *std::ranges::min_element(
        fields, {}, [&](const ecs::Change& change) { return std::pair(!change.entity, writer_of(change)); });
    auto writer = writer_of(field);
    if (writer == order.end()) {
        // Each step wrote the same both ways, so the field went to whichever wrote last.
        writer = std::ranges::find_if(
            order, [&](schedule::StepId step) { return !written_to(field, kept[step]).empty(); });
    }
    const auto or_none = [](const std::string& value) { return value.empty() ? "none" : value; };
    return {before.kept().now(),
            std::string(before.kept().plan()->name(writer != order.end() ? *writer : order.front())),
            name_of(field.entity, cast),
            field_of(field),
            or_none(field.before),
            or_none(field.after)};
}

std::string parting_in_words(const Parting& parting) {
    // A whole component is too long to spell out.
    if (parting.field.find('.') == std::string::npos) {
        return parting.kept == "none"
                   ? fmt::format("{} has no {}; swapped, it has", parting.entity, parting.field)
                   : fmt::format("{} has {}; swapped, it has none", parting.entity, parting.field);
    }
    return fmt::format("{} of {} is {}; swapped, it is {}", parting.field, parting.entity, parting.kept,
                       parting.swapped);
}

ActorNames everyone_in(const Simulation& simulation, const ActorNames& named) {
    ActorNames cast;
    simulation.world().each<const Creature>(
        [&](Entity entity, const Creature&) { cast.push_back({name_of(entity, named), entity}); });
    return cast;
}

// Plays on from the last tick that both orders share, until something shows that a player would notice.
std::optional<Sighting> find_sighting(Lockstep lockstep, const ActorNames& named) {
    const Simulation shared = lockstep.kept();
    const ActorNames cast = everyone_in(shared, named);
    const Outset outset{&shared, &cast};
    const auto outcome_of = [&](const Simulation& now) { return outset.outcome(now, now.events()); };
    std::optional<Sighting> sighting;
    while (!lockstep.over()) {
        lockstep.tick();
        const Tick now = lockstep.kept().now();
        if (!lockstep.upset().empty()) {
            return Sighting{now, "swapped, " + lockstep.upset()};
        }
        if (!lockstep.at_rest()) {
            continue;
        }
        const auto found = schedule::differences(outcome_of(lockstep.kept()), outcome_of(lockstep.swapped()));
        if (!found.empty() && (!sighting || !found.front().minor)) {
            sighting = {now, outset.in_words(found.front()), found.front().minor};
        }
        if (sighting && !sighting->minor) {
            break;
        }
    }
    return sighting;
}

} // namespace

Lockstep::Lockstep(const Stretch& stretch, std::string_view first, std::string_view second)
    : stretch_(&stretch), kept_(stretch.start), swapped_(stretch.start) {
    swapped_.set_plan(std::make_shared<const schedule::Plan>(kept_.plan()->swapped(first, second)));
    clear_events();
}

bool Lockstep::at_rest() const {
    const bool input_due = next_input_ < stretch_->inputs.size() &&
                           stretch_->inputs[next_input_].tick <= kept_.now() &&
                           stretch_->inputs[next_input_].before.empty();
    const bool turn_ends = kept_.hero_ready() && kept_.now().count % one_turn.count == 0;
    return kept_.next_step() == 0 && (over() || input_due || turn_ends);
}

void Lockstep::feed() {
    for (; next_input_ < stretch_->inputs.size() && stretch_->inputs[next_input_].tick <= kept_.now();
         ++next_input_) {
        if (!stretch_->inputs[next_input_].before.empty()) {
            continue;
        }
        const Input& input = stretch_->inputs[next_input_].input;
        const bool accepted = !kept_.submit(input);
        if (const std::optional<Refusal> refusal = swapped_.submit(input);
            refusal && accepted && upset_.empty()) {
            upset_ = fmt::format("'{}' is refused: {}", to_words(input, kept_.content(), stretch_->cast),
                                 refusal->reason);
        }
    }
}

void Lockstep::step() {
    if (kept_.next_step() == 0) {
        feed();
    }
    // An edit within a tick comes before its own step, wherever the order puts that.
    const auto of_this_tick = std::ranges::equal_range(stretch_->inputs, kept_.now(), {}, &TimedInput::tick);
    for (Simulation* play : {&kept_, &swapped_}) {
        for (const TimedInput& edit : of_this_tick) {
            if (edit.before != next_step_name(*play)) {
                continue;
            }
            if (const std::optional<Refusal> refusal = play->submit(edit.input);
                refusal && play == &swapped_ && upset_.empty()) {
                upset_ = fmt::format("an edit before {} is refused: {}", edit.before, refusal->reason);
            }
        }
        play->step();
    }
}

void Lockstep::tick() {
    do {
        step();
    } while (kept_.next_step() != 0);
}

void Lockstep::clear_events() {
    kept_.clear_events();
    swapped_.clear_events();
}

Comparison compare_orders(const Stretch& stretch, std::string_view first, std::string_view second) {
    Lockstep lockstep(stretch, first, second);
    Lockstep before = lockstep;
    while (!lockstep.over()) {
        lockstep.feed();
        lockstep.clear_events();
        before = lockstep;
        lockstep.tick();
        if (lockstep.kept().hash() == lockstep.swapped().hash()) {
            continue;
        }
        // A hash also covers the layout of the tables, which is no field of anything.
        if (const Changes fields = changes_between(lockstep.kept(), lockstep.swapped()); !fields.empty()) {
            return {find_parting(before, fields, stretch.cast), find_sighting(before, stretch.cast)};
        }
    }
    return {};
}

std::string Comparison::text() const {
    if (!parting) {
        return "The two orders give the same world after every tick.\n";
    }
    const std::string first = fmt::format("The worlds part on tick {}, in {}: {}.\n", parting->tick.count,
                                          parting->step, parting_in_words(*parting));
    if (!sighting) {
        return first + "Nothing differs that a player could see when a turn ends.\n";
    }
    return first + fmt::format("By tick {}, {}.\n", sighting->tick.count, sighting->words);
}

std::vector<ecs::Change> changes_between(const Simulation& kept, const Simulation& swapped) {
    const ContentNames names(kept.content());
    return ecs::diff(kept.world(), swapped.world(), &names);
}

std::string field_of(const ecs::Change& change) {
    return change.path.empty() ? std::string(change.part) : fmt::format("{}.{}", change.part, change.path);
}

std::string name_of(Entity entity, const ActorNames& cast) {
    if (!entity) {
        return "world";
    }
    const auto member = std::ranges::find(cast, entity, &ActorName::entity);
    return member != cast.end() ? member->name : reflect::to_text(reflect::value_of(entity));
}

} // namespace carom::ordering
