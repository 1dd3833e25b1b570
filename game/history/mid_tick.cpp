#include "game/history/mid_tick.hpp"

#include "schedule/plan.hpp"

namespace carom {
namespace {

constexpr std::string_view step_prefix = "before ";
constexpr std::string_view step_suffix = ": ";

} // namespace

std::string_view next_step_name(const Simulation& simulation) {
    return simulation.plan()->name(simulation.plan()->order()[simulation.next_step()]);
}

std::string stamped_with_step(std::string words, const Simulation& present) {
    if (present.next_step() != 0) {
        words.insert(0, std::string(step_prefix).append(next_step_name(present)).append(step_suffix));
    }
    return words;
}

DueInput when_due(const RecordedInput& recorded, const schedule::Plan& plan) {
    const std::string_view words = recorded.input;
    const std::size_t end = words.starts_with(step_prefix) ? words.find(step_suffix) : std::string_view::npos;
    for (std::size_t place = 0; end != std::string_view::npos && place < plan.order().size(); ++place) {
        if (plan.name(plan.order()[place]) == words.substr(step_prefix.size(), end - step_prefix.size())) {
            return {{recorded.tick, place}, words.substr(end + step_suffix.size())};
        }
    }
    return {{recorded.tick}, words};
}

} // namespace carom
