// What a breakpoint waits for, in words:
//
//     [WHO] EVENT                                     kill          it damage
//     [WHO] PART.FIELD [changes]                      Body.tile     hero Health.hull changes
//     [WHO] PART.FIELD < <= == != >= > VALUE          Health.hull < 10
//
// Fields are joined by `and`, and are then those of one entity. With no WHO, any entity will do. A comparison
// trips as it becomes true, and not again while it stays so.
#pragma once

#include "engine/inspect/subject.hpp"
#include "engine/reflect/names.hpp"
#include "game/model/events.hpp"
#include "game/words/input_words.hpp"

#include <map>

namespace carom::debug {

class BreakCondition {
public:
    enum class Test : std::uint8_t { less, at_most, equal, unequal, at_least, more, changes };

    struct Clause {
        std::string part;
        std::string path;
        Test test = Test::changes;
        std::string value;
        bool of_size = false; // of the list at `path`
    };

    struct Reading {
        bool holds = true;      // every comparison
        std::uint64_t hash = 0; // of the fields that are to change
    };
    // Of each entity that has the fields. The null entity stands for the resources.
    using Readings = std::map<Entity, Reading>;

    // Throws data::BadInput, whose message is the bare cause.
    static BreakCondition parse(std::string_view words, const reflect::Names& names, const ActorNames& cast);
    static BreakCondition on_change(const inspect::Place& field);

    // With WHO as a handle.
    [[nodiscard]] std::string words() const;
    // The first field that it names, as `entity` has it. Nothing for a condition on events.
    [[nodiscard]] std::optional<inspect::Place> field(Entity entity) const;

    [[nodiscard]] Readings read(const ecs::World& world, const reflect::Names& names) const;
    // The entity that trips it between two readings, with `events` between them. It may be the null one.
    [[nodiscard]] std::optional<Entity> tripped_by(const Readings& before, const Readings& after,
                                                   std::span<const Event> events) const;

private:
    [[nodiscard]] std::optional<Reading> read(const ecs::World& world, Entity entity,
                                              const reflect::Names& names) const;

    std::optional<Entity> who_;
    std::string_view event_type_;
    std::vector<Clause> clauses_;
};

// The field as text; "absent" if it is not there.
std::string text_at(const ecs::World& world, const inspect::Place& field, const reflect::Names& names);

} // namespace carom::debug
