// A schedule as plain data: its steps, the edges between them, and the groups that need none.
#pragma once

#include "engine/ecs/access.hpp"

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace carom::ecs {
class World;
} // namespace carom::ecs

namespace carom::schedule {

// A schedule that cannot be built, or a question about a step that it lacks. The message names the steps.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A step's place in the order of declaration. Reordering a plan does not change it.
using StepId = std::uint8_t;

inline constexpr std::size_t most_steps = 255;

namespace detail {

// A function of any signature, and the code that makes its arguments from a world.
using Call = std::function<void(ecs::World& world)>;

} // namespace detail

struct Step {
    std::string name;
    std::vector<ecs::Access> accesses; // what it touches itself
    detail::Call call;
    std::string cascade;            // the capability with which it carries out commands at once, if any
    detail::Call settle;            // of the settle point that follows it, if it has one
    std::vector<ecs::Access> reach; // what its commands may touch, either way
    std::string queue; // the resource to which it adds commands, if any; that is part of its reach

    [[nodiscard]] bool cascades() const { return !cascade.empty(); }
    [[nodiscard]] bool settles() const { return settle != nullptr; }
    [[nodiscard]] bool sets_off_commands() const { return cascades() || settles(); }
    // When its commands are carried out, in words; empty if it sets off none.
    [[nodiscard]] std::string commands_text() const;

    // The names of the types that the step itself uses in this way, sorted.
    [[nodiscard]] std::vector<std::string> uses(ecs::Mode mode) const;
    [[nodiscard]] std::vector<std::string> reads() const { return uses(ecs::Mode::read); }
    [[nodiscard]] std::vector<std::string> writes() const { return uses(ecs::Mode::write); }
    [[nodiscard]] std::vector<std::string> appends() const { return uses(ecs::Mode::append); }
};

// The names of the data for which the order of two steps matters, sorted. Their commands' reach counts.
std::vector<std::string> conflicts(const Step& a, const Step& b);
// The part of those that the two steps contend for themselves, leaving their commands aside.
std::vector<std::string> shared_data(const Step& a, const Step& b);

struct Edge {
    StepId before = 0;
    StepId after = 0;
    std::string reason;
    std::string witness; // empty for a convention, or while it is owed
    bool owed = false;   // it was declared with no witness, and not as a convention

    [[nodiscard]] bool is_convention() const { return witness.empty() && !owed; }
    // "witness NAME", "convention" or "owed a witness".
    [[nodiscard]] std::string evidence() const;
};

// Steps of which at most one does anything in a pass.
struct Group {
    std::vector<StepId> steps;
    std::string reason;
};

struct Graph {
    std::vector<Step> steps;
    std::vector<Edge> edges;
    std::vector<Group> groups;

    // Throws Error for an unknown name.
    [[nodiscard]] StepId id(std::string_view name) const;
    // The shortest chain of edges that leads from one step to the other; empty if there is none.
    [[nodiscard]] std::vector<Edge> chain(StepId from, StepId to) const;
    [[nodiscard]] bool precedes(StepId a, StepId b) const { return !chain(a, b).empty(); }
    // A group that holds both steps, or null.
    [[nodiscard]] const Group* group_of(StepId a, StepId b) const;
    // Whether the two must be joined by edges: they contend for data, and share no group.
    [[nodiscard]] bool must_order(StepId a, StepId b) const;
    // A legal order, in which `choose` picks each step from those that are ready. There is no cycle.
    [[nodiscard]] std::vector<StepId>
    sorted(const std::function<StepId(const std::vector<StepId>&)>& choose) const;
    // The order in which, of the steps that could run next, the earliest declared does.
    [[nodiscard]] std::vector<StepId> declared_order() const;
};

} // namespace carom::schedule
