#include "game/history/mid_tick.hpp"

#include "schedule/plan.hpp"

namespace carom {
namespace {

constexpr std::string_view opening = "before ";
constexpr std::string_view closing = ": ";

} // namespace

std::string_view next_step_name(const Simulation& simulation) {
    return simulation.plan()->name(simulation.plan()->order()[simulation.next_step()]);
}

std::string stamped_with_step(std::string words, const Simulation& present) {
    if (present.next_step() != 0) {
        words.insert(0, std::string(opening).append(next_step_name(present)).append(closing));
    }
    return words;
}

DueInput when_due(const RecordedInput& recorded, const schedule::Plan& plan) {
    const std::string_view words = recorded.input;
    const std::size_t end = words.starts_with(opening) ? words.find(closing) : std::string_view::npos;
    for (std::size_t place = 0; end != std::string_view::npos && place < plan.order().size(); ++place) {
        if (plan.name(plan.order()[place]) == words.substr(opening.size(), end - opening.size())) {
            return {{recorded.tick, place}, words.substr(end + closing.size())};
        }
    }
    return {{recorded.tick}, words};
}

} // namespace carom
