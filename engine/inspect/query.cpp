// The half of query.hpp that looks at worlds.
#include "engine/inspect/query.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/ecs/world.hpp"
#include "engine/reflect/compare.hpp"
#include "engine/reflect/text.hpp"

#include <algorithm>
#include <bit>

namespace carom::inspect {
namespace {

using Test = Query::Test;

std::optional<reflect::ConstValue> part_of(const ecs::World& world, ecs::Entity entity,
                                           std::string_view part) {
    return entity ? ecs::find_component(world, entity, part) : ecs::find_resource(world, part);
}

template <class Compared>
bool passes(Test test, const Compared& number, const Compared& wanted) {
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
bool holds(const Query::Clause& clause, reflect::ConstValue field, const reflect::Names* names) {
    if (field.type->kind == reflect::Kind::text) {
        return passes(clause.test, field.text(), clause.value);
    }
    std::int64_t room = 0; // as large as any scalar
    const reflect::Value wanted{field.type, &room};
    reflect::from_text(wanted, clause.value, names);
    const std::int64_t number = reflect::ConstValue(wanted).number();
    return field.type->kind == reflect::Kind::real
               ? passes(clause.test, std::bit_cast<double>(field.number()), std::bit_cast<double>(number))
               : passes(clause.test, field.number(), number);
}

} // namespace

Query Query::on_change(const Place& field) {
    Query query;
    query.who_ = field.entity;
    query.clauses_ = {{.part = field.part, .path = field.path}};
    return query;
}

Query Query::on_mark(std::string word, std::optional<ecs::Entity> who) {
    Query query;
    query.who_ = who;
    query.marks_ = {std::move(word)};
    return query;
}

std::optional<Place> Query::field(ecs::Entity entity) const {
    if (clauses_.empty()) {
        return std::nullopt;
    }
    return Place{entity, clauses_.front().part, clauses_.front().path};
}

Query::Readings Query::read(const ecs::World& world, const reflect::Names* names) const {
    Readings readings;
    if (clauses_.empty()) {
        return readings;
    }
    for (const ecs::Entity entity : who_ ? std::vector{*who_} : ecs::entities(world)) {
        if (const std::optional<Reading> reading = read(world, entity, names)) {
            readings.emplace(entity, *reading);
        }
    }
    return readings;
}

std::optional<Query::Reading> Query::read(const ecs::World& world, ecs::Entity entity,
                                          const reflect::Names* names) const {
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

std::optional<ecs::Entity> Query::tripped_by(const Readings& before, const Readings& after,
                                             std::span<const Mark> marks) const {
    for (const Mark& mark : marks) {
        const auto has = [&](const std::string& word) { return std::ranges::count(mark.words, word) > 0; };
        if (!marks_.empty() && std::ranges::all_of(marks_, has) &&
            (!who_ || std::ranges::count(mark.entities, *who_) > 0)) {
            return who_.value_or(mark.entities.empty() ? ecs::Entity{} : mark.entities.front());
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

std::string text_at(const ecs::World& world, const Place& field, const reflect::Names* names) {
    const std::optional<reflect::ConstValue> part = part_of(world, field.entity, field.part);
    try {
        return part ? reflect::to_text(part->at(field.path), names) : "absent";
    } catch (const reflect::Error&) {
        return "absent"; // an element that its list lacks
    }
}

} // namespace carom::inspect
