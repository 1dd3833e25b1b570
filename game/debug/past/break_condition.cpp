// The half of break_condition.hpp that looks at worlds.
#include "game/debug/past/break_condition.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/reflect/compare.hpp"
#include "engine/reflect/text.hpp"
#include "game/debug/past/occurrence.hpp"

#include <algorithm>

namespace carom::debug {
namespace {

using Test = BreakCondition::Test;

std::optional<reflect::ConstValue> part_of(const ecs::World& world, Entity entity, std::string_view part) {
    return entity ? ecs::find_component(world, entity, part) : ecs::find_resource(world, part);
}

bool passes(Test test, std::int64_t number, std::int64_t wanted) {
    switch (test) {
    case Test::less:
        return number < wanted;
    case Test::at_most:
        return number <= wanted;
    case Test::equal:
        return number == wanted;
    case Test::at_least:
        return number >= wanted;
    case Test::more:
        return number > wanted;
    case Test::unequal:
    case Test::changes:
        break;
    }
    return number != wanted;
}

// The value is read afresh each time, because a reload gives ids other numbers.
bool holds(const BreakCondition::Clause& clause, reflect::ConstValue field, const reflect::Names& names) {
    std::int64_t room = 0; // as large as any scalar
    const reflect::Value wanted{field.type, &room};
    reflect::from_text(wanted, clause.value, &names);
    return passes(clause.test, field.number(), reflect::ConstValue(wanted).number());
}

} // namespace

BreakCondition BreakCondition::on_change(const inspect::Place& field) {
    BreakCondition condition;
    condition.who_ = field.entity;
    condition.clauses_ = {{.part = field.part, .path = field.path}};
    return condition;
}

std::optional<inspect::Place> BreakCondition::field(Entity entity) const {
    if (clauses_.empty()) {
        return std::nullopt;
    }
    return inspect::Place{entity, clauses_.front().part, clauses_.front().path};
}

BreakCondition::Readings BreakCondition::read(const ecs::World& world, const reflect::Names& names) const {
    Readings readings;
    if (clauses_.empty()) {
        return readings;
    }
    for (const Entity entity : who_ ? std::vector{*who_} : ecs::entities(world)) {
        if (const std::optional<Reading> reading = read(world, entity, names)) {
            readings.emplace(entity, *reading);
        }
    }
    return readings;
}

std::optional<BreakCondition::Reading> BreakCondition::read(const ecs::World& world, Entity entity,
                                                            const reflect::Names& names) const {
    Reading reading;
    reflect::Hasher hasher;
    for (const Clause& clause : clauses_) {
        const std::optional<reflect::ConstValue> part = part_of(world, entity, clause.part);
        if (!part) {
            return std::nullopt;
        }
        try {
            const reflect::ConstValue whole = part->at(clause.path);
            const auto size = static_cast<std::int32_t>(clause.of_size ? whole.size() : 0);
            const reflect::ConstValue field = clause.of_size ? reflect::value_of(size) : whole;
            if (clause.test == Test::changes) {
                hasher.add(field);
            } else {
                reading.holds = reading.holds && holds(clause, field, names);
            }
        } catch (const reflect::Error&) {
            return std::nullopt; // an element that its list lacks, or an id that a reload took away
        }
    }
    reading.hash = hasher.digest();
    return reading;
}

std::optional<Entity> BreakCondition::tripped_by(const Readings& before, const Readings& after,
                                                 std::span<const Event> events) const {
    for (const Event& event : events) {
        if (event.type() != event_type_) {
            continue;
        }
        const std::vector<Entity> involved = entities_of(event);
        if (!who_ || std::ranges::count(involved, *who_) > 0) {
            return who_.value_or(involved.empty() ? Entity{} : involved.front());
        }
    }
    const auto changing = std::ranges::count(clauses_, Test::changes, &Clause::test);
    for (const auto& [entity, now] : after) {
        const auto then = before.find(entity);
        if (now.holds &&
            (then == before.end() || (changing > 0 ? then->second.hash != now.hash : !then->second.holds))) {
            return entity;
        }
    }
    const bool has_gone = who_ && !before.empty() && after.empty();
    return has_gone && changing == std::ssize(clauses_) ? who_ : std::nullopt;
}

std::string text_at(const ecs::World& world, const inspect::Place& field, const reflect::Names& names) {
    const std::optional<reflect::ConstValue> part = part_of(world, field.entity, field.part);
    try {
        return part ? reflect::to_text(part->at(field.path), &names) : "absent";
    } catch (const reflect::Error&) {
        return "absent"; // an element that its list lacks
    }
}

} // namespace carom::debug
