#include "schedule/world_search.hpp"

#include "engine/ecs/compare.hpp"
#include "engine/ecs/inspect.hpp"
#include "engine/ecs/source_text.hpp"
#include "engine/reflect/text.hpp"
#include "schedule/variations.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::schedule {
namespace {

// Nothing if a step throws.
std::optional<ecs::World> after_ticks(ecs::World world, const Plan& plan, int ticks) try {
    for (int tick = 0; tick < ticks; ++tick) {
        plan.run(world);
    }
    return world;
} catch (const std::exception&) {
    return std::nullopt;
}

// The given worlds, and those that the plan leads to from each.
std::vector<ecs::World> played_on(const Plan& plan, const std::vector<ecs::World>& worlds,
                                  const SearchOptions& options) {
    if (worlds.empty() && !options.generate) {
        throw Error("the search needs a world to start from, or a generator");
    }
    std::vector<ecs::World> played;
    for (const ecs::World& start : worlds) {
        std::optional<ecs::World> next = start;
        for (std::size_t tick = 0; next && tick <= static_cast<std::size_t>(options.ticks) / worlds.size();
             ++tick) {
            next = after_ticks(played.emplace_back(std::move(*next)), plan, 1);
        }
    }
    return played;
}

// A Searchable whose cases are worlds. With a rule, a case is observed only for whether it keeps that.
class WorldSubject {
public:
    using Case = WorldCase;

    // All of these must outlive it.
    WorldSubject(const Plan& plan, const std::vector<ecs::World>& played, const Variations& variations,
                 const SearchOptions& options, const TickRule& rule)
        : plan_(&plan), played_(&played), variations_(&variations), options_(&options), rule_(&rule) {}

    // First each world as it was played, and then variations that grow bolder.
    [[nodiscard]] Case generate(Random& dice, int tried) const {
        if (tried < std::ssize(*played_)) {
            return {(*played_)[static_cast<std::size_t>(tried)]};
        }
        const int ticks = dice.between(1, 3);
        if (options_->generate) {
            return {options_->generate(dice), ticks};
        }
        Case example{dice.pick(*played_), ticks};
        for (int changes = dice.between(1, 2 + std::min(tried / 400, 6)); changes > 0; --changes) {
            variations_->vary(example.world, dice);
        }
        return example;
    }

    [[nodiscard]] std::vector<Case> simplify(const Case& example) const {
        std::vector<Case> simpler;
        if (example.ticks > 1) {
            simpler.push_back({example.world, example.ticks - 1});
            if (std::optional<ecs::World> later = after_ticks(example.world, *plan_, 1)) {
                simpler.push_back({std::move(*later), example.ticks - 1});
            }
        }
        for (ecs::World& world : simpler_worlds(example.world)) {
            simpler.push_back({std::move(world), example.ticks});
        }
        return simpler;
    }

    [[nodiscard]] std::optional<Observation> observe(const Case& example, const Plan& plan) const try {
        if (options_->possible && !options_->possible(example.world)) {
            return std::nullopt;
        }
        const ecs::World last_but_one = after_ticks(example.world, plan, example.ticks - 1).value();
        const ecs::World last = after_ticks(last_but_one, plan, 1).value();
        if (!*rule_) {
            return Observation{{"the world", state_of(last)}};
        }
        const bool kept = (*rule_)(last_but_one, last);
        // Only a case that the plan itself gets wrong is of interest.
        if (kept && std::ranges::equal(plan.order(), plan_->order())) {
            return std::nullopt;
        }
        return Observation{{"the rule", kept ? "holds" : "is broken"}};
    } catch (const std::exception&) {
        return std::nullopt;
    }

private:
    // Unlike a hash, it leaves out the order of the tables, which no field shows.
    static std::string state_of(const ecs::World& world) {
        std::string state;
        for (const ecs::Entity entity : ecs::entities(world)) {
            for (const reflect::ConstValue part : ecs::components(world, entity)) {
                state += fmt::format("{} {} {}\n", entity.bits(), part.type->name, reflect::to_text(part));
            }
        }
        for (const reflect::ConstValue part : ecs::resources(world)) {
            state += reflect::to_text(part) + "\n";
        }
        return state;
    }

    const Plan* plan_;
    const std::vector<ecs::World>* played_;
    const Variations* variations_;
    const SearchOptions* options_;
    const TickRule* rule_;
};

// The searches of one plan, which share the worlds that they start from.
class Searches {
public:
    Searches(const Plan& plan, const std::vector<ecs::World>& worlds, const SearchOptions& options)
        : plan_(plan), options_(options), played_(played_on(plan, worlds, options)), variations_(played_) {}

    [[nodiscard]] const std::vector<ecs::World>& played() const { return played_; }
    [[nodiscard]] int cases() const { return static_cast<int>(played_.size()) + options_.tries; }

    // Its differences are the fields that differ once the case is over.
    [[nodiscard]] std::optional<Finding<WorldCase>> find(const Edge& edge, const TickRule& rule = {}) const {
        const std::string_view first = plan_.name(edge.before);
        const std::string_view second = plan_.name(edge.after);
        Search search(WorldSubject(plan_, played_, variations_, options_, rule), plan_, first, second,
                      options_.seed);
        search.run([&](const Effort& effort) { return effort.tried >= cases(); });
        std::optional<Finding<WorldCase>> finding = search.finding();
        if (!finding) {
            return std::nullopt;
        }
        const auto& [world, ticks] = finding->example;
        finding->differences.clear();
        for (const ecs::Change& change :
             ecs::diff(after_ticks(world, plan_, ticks).value(),
                       after_ticks(world, plan_.swapped(first, second), ticks).value())) {
            finding->differences.push_back(
                {fmt::format("{}{}{}{}", change.entity ? ecs::source_name(change.entity) + " " : "",
                             change.part, change.path.empty() ? "" : ".", change.path),
                 change.before.empty() ? "absent" : change.before,
                 change.after.empty() ? "absent" : change.after});
        }
        return finding;
    }

private:
    const Plan& plan_;
    const SearchOptions& options_;
    std::vector<ecs::World> played_;
    Variations variations_;
};

std::string edge_title(const Plan& plan, const Edge& edge) {
    return fmt::format("{} -> {}", plan.name(edge.before), plan.name(edge.after));
}

} // namespace

std::optional<Finding<WorldCase>> find_witness(const Plan& plan, const Edge& edge,
                                               const std::vector<ecs::World>& worlds,
                                               const SearchOptions& options) {
    return Searches(plan, worlds, options).find(edge);
}

std::string case_text(const Plan& plan, const Edge& edge, const Finding<WorldCase>& finding) {
    std::string text = "carom::ecs::World world(registry);\n" + ecs::source_text(finding.example.world);
    for (int tick = 0; tick < finding.example.ticks; ++tick) {
        text += "plan.run(world);\n";
    }
    for (const Difference& difference : finding.differences) {
        text += fmt::format("// {} is {}. With {} before {}, it is {}.\n", difference.name, difference.kept,
                            plan.name(edge.after), plan.name(edge.before), difference.swapped);
    }
    return text;
}

Claim every_edge_matters(const Plan& plan, const std::vector<ecs::World>& worlds,
                         const SearchOptions& options) {
    const Searches searches(plan, worlds, options);
    Claim claim{true};
    for (const Edge& edge : plan.edges()) {
        const std::optional<Finding<WorldCase>> finding = searches.find(edge);
        claim.holds = claim.holds && finding.has_value() != edge.is_convention();
        claim.account +=
            finding ? fmt::format("{} matters{}:\n{}\n", edge_title(plan, edge),
                                  edge.is_convention() ? ", though it is declared a convention" : "",
                                  case_text(plan, edge, *finding))
                    : fmt::format("{} was not shown to matter in {} cases{}\n\n", edge_title(plan, edge),
                                  searches.cases(), edge.is_convention() ? ", as befits a convention" : "");
    }
    return claim;
}

Claim no_edge_breaks(const Plan& plan, const std::vector<ecs::World>& worlds, const TickRule& rule,
                     const SearchOptions& options) {
    const Searches searches(plan, worlds, options);
    std::string account;
    for (const Edge& edge : plan.edges()) {
        if (const std::optional<Finding<WorldCase>> finding = searches.find(edge, rule)) {
            account += fmt::format("{} breaks the rule, which holds with the two swapped:\n{}",
                                   edge_title(plan, edge), case_text(plan, edge, *finding));
        }
    }
    for (const ecs::World& before : searches.played()) {
        if (!account.empty()) {
            break;
        }
        // A step that throws in plain play is a fault of the program's, so it is left to reach the test.
        ecs::World after = before;
        plan.run(after);
        if (!rule(before, after)) {
            account = "One tick from this world breaks the rule, and no swap of one edge mends it:\n" +
                      ecs::source_text(before);
        }
    }
    return account.empty()
               ? Claim{true, fmt::format("No edge broke the rule in {} cases each.", searches.cases())}
               : Claim{false, account};
}

Claim no_edge_breaks(const Plan& plan, const std::vector<ecs::World>& worlds,
                     const std::function<bool(const ecs::World&)>& rule, const SearchOptions& options) {
    if (!std::ranges::all_of(worlds, rule)) {
        return {false, "A world that was given breaks the rule before any step has run."};
    }
    SearchOptions from_sound_worlds = options;
    from_sound_worlds.possible = [&](const ecs::World& world) {
        return rule(world) && (!options.possible || options.possible(world));
    };
    return no_edge_breaks(plan, worlds,
                          TickRule([&](const ecs::World&, const ecs::World& after) { return rule(after); }),
                          from_sound_worlds);
}

} // namespace carom::schedule
