#include "schedule/profile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace carom::schedule {

void Profile::add(StepId step, Clock::time_point began, Clock::time_point ended) {
    unfinished_.push_back({step, began, ended});
}

void Profile::end_tick() {
    ticks_.push_back(std::exchange(unfinished_, {}));
    if (ticks_.size() > kept_ticks) {
        ticks_.pop_front();
    }
}

std::vector<float> Profile::microseconds(std::optional<StepId> step) const {
    std::vector<float> totals;
    for (const std::vector<Span>& tick : ticks_) {
        float& total = totals.emplace_back();
        for (const Span& span : tick) {
            total +=
                span.step == step.value_or(span.step) ? Microseconds(span.ended - span.began).count() : 0;
        }
    }
    return totals;
}

Profile::Figures Profile::figures(std::optional<StepId> step) const {
    Figures figures;
    for (const float total : microseconds(step)) {
        figures.mean += Microseconds(total) / ticks_.size();
        figures.worst = std::max(figures.worst, Microseconds(total));
    }
    return figures;
}

std::string Profile::chrome_trace(const Plan& plan) const {
    std::vector<std::string> events;
    const auto add_event = [&](std::string_view name, Clock::time_point began, Clock::time_point ended) {
        using Exact = std::chrono::duration<double, std::micro>;
        events.push_back(fmt::format(R"({{"name":{:?},"ph":"X","pid":1,"tid":1,"ts":{:.3f},"dur":{:.3f}}})",
                                     name, Exact(began - ticks_.front().front().began).count(),
                                     Exact(ended - began).count()));
    };
    for (const std::vector<Span>& tick : ticks_) {
        add_event("tick", tick.front().began, tick.back().ended);
        for (const Span& span : tick) {
            add_event(plan.name(span.step), span.began, span.ended);
        }
    }
    return fmt::format("{{\"traceEvents\":[\n{}\n]}}\n", fmt::join(events, ",\n"));
}

} // namespace carom::schedule
