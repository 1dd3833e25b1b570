// What a breakpoint waits for and the entity list looks for, in words:
//
//     [WHO] MARK...                                   kill          it damage
//     [WHO] PART.FIELD [changes]                      Body.tile     hero Health.hull changes
//     [WHO] PART.FIELD < <= == != >= > VALUE          Health.hull < 10
//
// Fields are joined by `and`, and are then those of one entity. With no WHO, any entity will do. A comparison
// trips as it becomes true, and not again while it stays so.
#pragma once

#include "engine/ecs/registry.hpp"
#include "engine/inspect/rewind.hpp"

#include <map>
#include <optional>

namespace carom::inspect {

// The words that a query may use, besides the names of components, resources and fields.
struct Vocabulary {
    const ecs::Registry& registry;
    const reflect::Names* names = nullptr;
    std::map<std::string, ecs::Entity> cast;
    std::vector<std::string_view> marks;
};

class Query {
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
    using Readings = std::map<ecs::Entity, Reading>;

    // Throws reflect::Error.
    static Query parse(std::string_view words, const Vocabulary& vocabulary);
    static Query on_change(const Place& field);
    static Query on_mark(std::string word, std::optional<ecs::Entity> who = {});

    // With WHO as a handle.
    [[nodiscard]] std::string words() const;
    // The first field that it names, as `entity` has it. Nothing for a query of marks.
    [[nodiscard]] std::optional<Place> field(ecs::Entity entity) const;

    [[nodiscard]] Readings read(const ecs::World& world, const reflect::Names* names) const;
    // The entity that trips it between two readings, with `marks` between them. It may be the null one.
    [[nodiscard]] std::optional<ecs::Entity> tripped_by(const Readings& before, const Readings& after,
                                                        std::span<const Mark> marks) const;

private:
    [[nodiscard]] std::optional<Reading> read(const ecs::World& world, ecs::Entity entity,
                                              const reflect::Names* names) const;

    std::optional<ecs::Entity> who_;
    std::vector<std::string> marks_;
    std::vector<Clause> clauses_;
};

// The field as text; "absent" if it is not there.
std::string text_at(const ecs::World& world, const Place& field, const reflect::Names* names);

} // namespace carom::inspect
