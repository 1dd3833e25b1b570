// Declares the steps of a pass and why they come in the order that they do.
//
//     schedule.add("ai", ai_system)
//         .after("item", "a zap hits the tile that the reticle was on", Witness{"zap_hits_aimed_tile"});
//
// A step is a function or a lambda, and its parameters say what it reads and writes. Each is an ecs::Scope,
// Query, Res or Commands, or any class with a `Scope` alias and a constructor from that scope. Two steps that
// contend for data must be joined by edges or share an exclusive group.
//
// A step may also set off commands, which reach further than the step does. Either it queues them for a
// settle point (`then_settle`), or it carries them out at once through a parameter whose class declares
// `static constexpr bool cascades = true`. Their reach is kept apart from the step's own access, but it
// contends for data just the same.
#pragma once

#include "engine/ecs/commands.hpp"
#include "engine/ecs/query.hpp"
#include "engine/ecs/scope.hpp"
#include "schedule/plan.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace carom::schedule {

// A case that passes with the edge's two steps adjacent, and fails an expectation with them swapped.
struct Witness {
    std::string name;
};

// An edge that is believed to make no difference to any outcome.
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
constexpr auto accesses_of() {
    if constexpr (requires { Parameter::query_accesses(); }) {
        return Parameter::query_accesses();
    } else {
        return ScopeOf<Parameter>::Type::accesses();
    }
}

template <class Parameter>
Parameter make_argument(ecs::World& world, [[maybe_unused]] const ecs::Commands* commands = nullptr) {
    if constexpr (std::is_same_v<Parameter, ecs::Commands>) {
        return *commands;
    } else {
        const typename ScopeOf<Parameter>::Type scope(world);
        return Parameter(scope);
    }
}

template <class Parameter>
concept Cascading = requires { requires Parameter::cascades; };

template <class... Parameters, class Function>
Call make_call(Function function) {
    return [function = std::move(function)]([[maybe_unused]] ecs::World& world) {
        if constexpr ((std::is_same_v<std::remove_cvref_t<Parameters>, ecs::Commands> || ...)) {
            const ecs::Commands commands;
            function(make_argument<std::remove_cvref_t<Parameters>>(world, &commands)...);
            commands.apply(world);
        } else {
            function(make_argument<std::remove_cvref_t<Parameters>>(world)...);
        }
    };
}

} // namespace detail

class Schedule {
public:
    // Adds edges, conditions and a settle point to one step. It is meant for the statement that made it.
    class StepBuilder {
    public:
        StepBuilder& after(std::string step, std::string reason, Witness witness);
        StepBuilder& after(std::string step, std::string reason, Convention);
        // `prove` lists this edge as still owed a witness.
        StepBuilder& after(std::string step, std::string reason = {});
        // It takes what `after` does.
        template <class... Grounds>
        StepBuilder& before(std::string step, Grounds&&... grounds) {
            StepBuilder(*schedule_, std::move(step)).after(step_, std::forward<Grounds>(grounds)...);
            return *this;
        }
        // The step is passed over unless `condition` returns true. Its parameters are like a step's, and what
        // they read counts as read by the step.
        template <class Condition>
        StepBuilder& run_if(Condition condition) {
            schedule_->guard(step_, std::function(std::move(condition)));
            return *this;
        }
        // The commands that the step queues are carried out straight after it, wherever it is moved.
        StepBuilder& then_settle();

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
    // `filled_in` says where types are registered, for the error about one that is not.
    Schedule(const ecs::Registry& registry, std::string filled_in)
        : registry_(&registry), filled_in_(std::move(filled_in)) {}

    template <class... Parameters>
    StepBuilder add(std::string name, void (*function)(Parameters...)) {
        return add(make_step<Parameters...>(std::move(name), function));
    }
    // A lambda, which may capture. What it captures is outside the world, so a copy of the world or a rewind
    // knows nothing of it: capture settings and services, and keep state in the world.
    template <class Lambda>
        requires requires { &Lambda::operator(); }
    StepBuilder add(std::string name, Lambda lambda) {
        return add(step_of(std::move(name), std::function(std::move(lambda))));
    }

    // For adding to a step that was added earlier. Throws Error if there is none of that name.
    StepBuilder step(std::string name);

    // Commands wait in the resource Queue, and each settle point calls `settle` to carry them out. A step
    // that writes Queue must then cascade or have a settle point, so no command is left waiting between
    // steps.
    template <class Queue, class... Parameters>
    void settle_with(void (*settle)(Parameters...)) {
        queue_ = &ecs::type_key<Queue>;
        settler_ = make_step<Parameters...>("settle", settle);
    }

    // At most one of these steps does anything in a pass, so they need no edges among themselves.
    void exclusive(std::vector<std::string> steps, std::string reason);

    // Throws Error for a duplicate or unknown step, a type that is not in the registry, commands that nothing
    // carries out, a cycle, or steps that contend for data unordered.
    [[nodiscard]] Plan build() const;
    // What has been declared so far, for asking where a new step can go. Throws as `build` does, except that
    // steps may still be unordered.
    [[nodiscard]] Graph draft() const;
    // The command that lists a step's placements, if the program has one. The error about a step with no
    // edges then names that, in place of every step that it contends with.
    void place_with(std::string command) { place_command_ = std::move(command); }

private:
    struct NamedEdge {
        std::string before;
        std::string after;
        std::string reason;
        std::optional<std::string> witness;
        bool owed = false;
    };

    struct NamedGroup {
        std::vector<std::string> steps;
        std::string reason;
    };

    template <class... Parameters>
    [[nodiscard]] Step step_of(std::string name, std::function<void(Parameters...)> function) const {
        return make_step<Parameters...>(std::move(name), std::move(function));
    }
    template <class... Parameters, class Function>
    [[nodiscard]] Step make_step(std::string name, Function function) const {
        Step step;
        step.name = std::move(name);
        step.call = detail::make_call<Parameters...>(std::move(function));
        (declare<std::remove_cvref_t<Parameters>>(step), ...);
        return step;
    }
    template <class... Parameters>
    void guard(const std::string& name, std::function<bool(Parameters...)> condition) {
        static_assert(!(std::is_same_v<std::remove_cvref_t<Parameters>, ecs::Commands> || ...),
                      "a run condition cannot give commands");
        Step& step = *std::ranges::find(steps_, name, &Step::name);
        (declare<std::remove_cvref_t<Parameters>>(step), ...);
        step.call = [holds = std::move(condition), call = std::move(step.call)](ecs::World& world) {
            if (holds(detail::make_argument<std::remove_cvref_t<Parameters>>(world)...)) {
                call(world);
            }
        };
    }

    template <class Parameter>
    void declare(Step& step) const {
        if constexpr (detail::Cascading<Parameter>) {
            step.cascade = ecs::type_key<Parameter>.name;
        }
        declare(detail::Cascading<Parameter> ? step.reach : step.accesses, detail::accesses_of<Parameter>(),
                detail::is_resource<Parameter>);
    }
    void declare(std::vector<ecs::Access>& known, std::span<const ecs::Access> more,
                 bool resources_only) const;
    void check_registered(const Step& step) const;
    void resolve_commands(Step& step) const;
    StepBuilder add(Step step);
    [[nodiscard]] Graph resolve() const;

    const ecs::Registry* registry_ = nullptr;
    std::string filled_in_ = "the registry that the schedule was given";
    std::string place_command_;
    const ecs::TypeKey* queue_ = nullptr;
    Step settler_;
    std::vector<std::string> settled_steps_;
    std::vector<Step> steps_;
    std::vector<NamedEdge> edges_;
    std::vector<NamedGroup> groups_;
};

} // namespace carom::schedule
