#include "schedule/claims.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ostream>

namespace carom::schedule {
namespace {

std::string account_of(const Plan& plan, std::string_view a, std::string_view b) {
    std::vector<std::string> names;
    for (const StepId step : plan.order()) {
        const std::string_view name = plan.name(step);
        names.push_back(name == a || name == b ? fmt::format("[{}]", name) : std::string(name));
    }
    const std::string subject = plan.unordered(a, b) ? fmt::format("{} and {} are ", a, b) : "";
    return fmt::format("this plan runs {}\nby the edges, {}{}", fmt::join(names, ", "), subject,
                       plan.why(a, b));
}

} // namespace

std::ostream& operator<<(std::ostream& out, const Claim& claim) {
    return out << '\n' << claim.account;
}

Claim precedes(const Plan& plan, std::string_view a, std::string_view b) {
    return {plan.precedes(a, b), account_of(plan, a, b)};
}

Claim unordered(const Plan& plan, std::string_view a, std::string_view b) {
    return {plan.unordered(a, b), account_of(plan, a, b)};
}

Claim runs_before(const Plan& plan, std::string_view a, std::string_view b) {
    return {plan.runs_before(a, b), account_of(plan, a, b)};
}

} // namespace carom::schedule
