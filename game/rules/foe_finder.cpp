#include "game/rules/foe_finder.hpp"

namespace carom {

void FoeFinder::record(const Actor& candidate, Verdict verdict) {
    if (verdict == Verdict::chosen) {
        for (SearchTrace::Candidate& earlier : trace_->candidates) {
            if (earlier.verdict == Verdict::chosen) {
                earlier.verdict = Verdict::outranked;
            }
        }
        trace_->foe = candidate.entity;
    }
    trace_->candidates.push_back({candidate, verdict});
}

} // namespace carom
