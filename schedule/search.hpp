// Searches generated cases for one in which swapping two steps changes an outcome, and shrinks it.
//
// The program supplies a Subject, which says how to generate, simplify and observe its own kind of case. The
// search knows nothing else about the program, or about the two steps. The same seed tries the same cases.
// Finding nothing is not proof that the order makes no difference.
#pragma once

#include "engine/core/random.hpp"
#include "schedule/observation.hpp"
#include "schedule/plan.hpp"

#include <algorithm>
#include <concepts>
#include <utility>

namespace carom::schedule {

template <class Subject>
concept Searchable =
    requires(const Subject subject, const typename Subject::Case example, Random dice, Plan plan) {
        // The number is how many have been tried, so that later cases can be bolder.
        { subject.generate(dice, 0) } -> std::same_as<typename Subject::Case>;
        // Cases that are each a little simpler, the greatest savings first. There is no endless chain of
        // them.
        { subject.simplify(example) } -> std::same_as<std::vector<typename Subject::Case>>;
        // Nothing if the case cannot be played to its end under this plan.
        { subject.observe(example, plan) } -> std::same_as<std::optional<Observation>>;
    };

struct Effort {
    int tried = 0;    // cases generated
    int playable = 0; // of those, how many ran to their end in both orders
    int shrinks = 0;  // simplifications that kept a difference
};

template <class Case>
struct Finding {
    Case example;
    std::vector<Difference> differences; // never empty
};

template <Searchable Subject>
class Search {
public:
    using Case = typename Subject::Case;

    // `plan` runs `first` before `second`. Throws Error for an unknown step.
    Search(Subject subject, const Plan& plan, std::string_view first, std::string_view second,
           std::uint64_t seed)
        : subject_(std::move(subject)), declared_(plan), swapped_(plan.swapped(first, second)),
          together_(swapped_.exchanged(plan.id(first), plan.id(second))), seed_(seed) {}

    // Plays one more case: a new one while looking, and then a simpler form of the finding.
    void advance() {
        if (looking_) {
            look();
        } else if (!finished()) {
            shrink();
        }
    }
    // Generates no more cases. A finding is still shrunk.
    void stop_looking() {
        if (std::exchange(looking_, false) && finding_) {
            simpler_ = subject_.simplify(finding_->example);
        }
    }
    // Advances to the end, and stops looking as soon as `enough(effort())`.
    template <std::predicate<const Effort&> Enough>
    void run(Enough enough) {
        while (!finished()) {
            if (looking_ && enough(effort_)) {
                stop_looking();
            }
            advance();
        }
    }

    [[nodiscard]] bool finished() const { return !looking_ && failures_ >= simpler_.size(); }
    [[nodiscard]] const std::optional<Finding<Case>>& finding() const { return finding_; }
    [[nodiscard]] const Effort& effort() const { return effort_; }
    [[nodiscard]] const Subject& subject() const { return subject_; }

private:
    // After a minor finding, so many more cases are tried for a better one.
    static constexpr int patience = 3000;

    // Nothing if the case is unplayable. To swap two steps that others lie between, one must first be moved
    // beside the other, and a difference that the move makes by itself does not count.
    [[nodiscard]] std::optional<std::vector<Difference>> compare(const Case& example) const {
        const std::optional<Observation> kept = subject_.observe(example, declared_);
        const std::optional<Observation> swapped = kept ? subject_.observe(example, swapped_) : std::nullopt;
        if (!kept || !swapped) {
            return std::nullopt;
        }
        std::vector<Difference> found = differences(*kept, *swapped);
        if (!found.empty()) {
            const std::optional<Observation> moved = subject_.observe(example, together_);
            const std::vector<Difference> by_the_swap = differences(moved.value_or(Observation{}), *swapped);
            std::erase_if(found, [&](const Difference& difference) {
                return std::find(by_the_swap.begin(), by_the_swap.end(), difference) == by_the_swap.end();
            });
        }
        return found;
    }

    void look() {
        Random dice = Random::stream(seed_, "witness", effort_.tried);
        Case example = subject_.generate(dice, effort_.tried++);
        std::optional<std::vector<Difference>> found = compare(example);
        effort_.playable += found ? 1 : 0;
        if (found && !found->empty() && (!finding_ || !found->front().minor)) {
            settle_at_ = effort_.tried + (found->front().minor ? patience : 0);
            finding_ = {std::move(example), std::move(*found)};
        }
        if (finding_ && effort_.tried >= settle_at_) {
            stop_looking();
        }
    }

    // Goes round the simplifications until all of them have failed in a row.
    void shrink() {
        Case& example = simpler_[next_ % simpler_.size()];
        std::optional<std::vector<Difference>> found = compare(example);
        if (!finding_ || !found || found->empty() ||
            (found->front().minor && !finding_->differences.front().minor)) {
            ++next_;
            ++failures_;
            return;
        }
        next_ %= simpler_.size();
        finding_ = {std::move(example), std::move(*found)};
        simpler_ = subject_.simplify(finding_->example);
        failures_ = 0;
        ++effort_.shrinks;
    }

    Subject subject_;
    Plan declared_;
    Plan swapped_;
    Plan together_; // as `swapped_`, but with the two steps the right way round
    std::uint64_t seed_;
    Effort effort_;
    std::optional<Finding<Case>> finding_;
    bool looking_ = true;
    int settle_at_ = 0;
    std::vector<Case> simpler_;
    std::size_t next_ = 0;
    std::size_t failures_ = 0;
};

} // namespace carom::schedule
