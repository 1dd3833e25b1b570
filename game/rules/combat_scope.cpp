#include "game/rules/combat_scope.hpp"

namespace carom {

Workload& HookRunner::workload() const {
    Workload& workload = commands_->workload;
    if (workload.tick != now()) {
        workload = {.tick = now()};
    }
    return workload;
}

void HookRunner::log_overflow(event::Limit limit) const {
    if (auto& reported = workload().reported; !reported.contains(limit)) {
        reported.push_back(limit);
        log(event::Overflowed{limit, commands_->chain()});
    }
}

bool HookRunner::spend_work(std::size_t units) const {
    const bool affordable = (workload().spent += units) <= most_work(arena_.map());
    if (!affordable) {
        log_overflow(event::Limit::commands);
    }
    return affordable;
}

} // namespace carom
