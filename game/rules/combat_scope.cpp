#include "game/rules/combat_scope.hpp"

namespace carom {

void HookRunner::log_overflow(event::Limit limit, OriginId cause) const {
    if (auto& reported = workload().reported; !reported.contains(limit)) {
        reported.push_back(limit);
        auto chain = commands_->chain();
        if (cause && (chain.empty() || chain[chain.size() - 1] != cause)) {
            chain.push_back(cause);
        }
        log(event::Overflowed{limit, chain});
    }
}

bool HookRunner::may_go_on(OriginId cause) const {
    const bool may = !is_busy() || (workload().spent_since_settling <= work_of_a_hit && !is_exhausted());
    if (!may) {
        log_overflow(event::Limit::commands, cause);
    }
    return may;
}

} // namespace carom
