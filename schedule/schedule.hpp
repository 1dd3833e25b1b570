// Declares the steps of a pass and why they come in the order that they do.
//
//     schedule.add("ai", ai_system)
//         .after("item", "a zap hits the tile that the reticle was on", Witness{"zap_hits_aimed_tile"});
//
// A step is a plain function, and its parameters say what it reads and writes. Each is an ecs::Scope, Query
// or Res, or any class with a `Scope` alias and a constructor from that scope. Two steps that contend for
// data must be joined by edges or share an exclusive group.
#pragma once

#include "engine/ecs/scope.hpp"
#include "schedule/plan.hpp"

#include <string>
#include <vector>

namespace carom::schedule {

// A case that passes with the edge's two steps adjacent, and fails an expectation with them swapped.
struct Witness {
    std::string name;
};

// An edge that nothing can observe.
struct Convention {};

namespace detail {

template <class Parameter>
struct ScopeOf {
    using Type = typename Parameter::Scope;
};

template <class... Ts>
struct ScopeOf<ecs::Scope<Ts...>> {
    using Type = ecs::Scope<Ts...>;
};

template <class Parameter>
inline constexpr bool is_resource = false;

template <class T>
inline constexpr bool is_resource<ecs::Res<T>> = true;

template <class Parameter>
Parameter make_argument(ecs::World& world) {
    const typename ScopeOf<Parameter>::Type scope(world);
    return Parameter(scope);
}

} // namespace detail

class Schedule {
public:
    // Adds edges into one step. It is meant for the statement that made it.
    class StepBuilder {
    public:
        StepBuilder& after(std::string step, std::string reason, Witness witness);
        StepBuilder& after(std::string step, std::string reason, Convention);

    private:
        friend class Schedule;
        StepBuilder(Schedule& schedule, std::string step);

        Schedule* schedule_;
        std::string step_;
    };

    // ecs::Structure contends with components, and not with resources. Without a registry to tell them
    // apart, plain data in a Scope is taken for a component.
    Schedule() = default;
    explicit Schedule(const ecs::Registry& registry) : registry_(&registry) {}

    template <class... Parameters>
    StepBuilder add(std::string name, void (*function)(Parameters...)) {
        // A function pointer survives a round trip through another function pointer type.
        using Erased = void (*)();
        Step step{.name = std::move(name)};
        step.call = {reinterpret_cast<Erased>(function),
                     [](Erased erased, [[maybe_unused]] ecs::World& world) {
                         reinterpret_cast<void (*)(Parameters...)>(erased)(
                             detail::make_argument<std::remove_cvref_t<Parameters>>(world)...);
                     }};
        (declare(step, detail::ScopeOf<std::remove_cvref_t<Parameters>>::Type::accesses(),
                 detail::is_resource<std::remove_cvref_t<Parameters>>),
         ...);
        return add(std::move(step));
    }

    // At most one of these steps does anything in a pass, so they need no edges among themselves.
    void exclusive(std::vector<std::string> steps, std::string reason);

    // Throws Error for a duplicate or unknown step, a cycle, or steps that contend for data unordered.
    [[nodiscard]] Plan build() const;

private:
    struct NamedEdge {
        std::string before;
        std::string after;
        std::string reason;
        std::optional<std::string> witness;
    };

    struct NamedGroup {
        std::vector<std::string> steps;
        std::string reason;
    };

    void declare(Step& step, std::span<const ecs::Access> accesses, bool resources_only) const;
    StepBuilder add(Step step);
    [[nodiscard]] Graph resolve() const;

    const ecs::Registry* registry_ = nullptr;
    std::vector<Step> steps_;
    std::vector<NamedEdge> edges_;
    std::vector<NamedGroup> groups_;
};

} // namespace carom::schedule
