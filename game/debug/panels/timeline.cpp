// The scrubber, the events and inputs, and what each step changed.
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/past_list.hpp"
#include "game/model/run.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

void draw_scrubber(DebugState& state, float width) {
    const Session& session = state.session();
    const Tick first = session.first_moment().tick;
    const Tick last = session.last_moment().tick;
    if (const std::optional<Tick> tick = inspect::scrubber(first, last, session.moment().tick, width)) {
        state.subject().seek({*tick});
    }
    const Keyframes& keyframes = session.keyframes();
    constexpr double mebibyte = 1 << 20;
    tooltip(fmt::format(
        "Drag through the whole game, or Ctrl+click to type a tick. Gold marks are snapshots.\n"
        "{} keyframes, {} ticks apart, take {:.1f} of {:.0f} MB.",
        keyframes.count(), keyframes.spacing().count, static_cast<double>(keyframes.bytes()) / mebibyte,
        static_cast<double>(keyframes.budget()) / mebibyte));
    for (const Chapter& chapter : session.recording().chapters()) {
        inspect::mark_scrubber(first, last, chapter.begins);
    }
}

class Timeline {
public:
    void operator()(DebugState& state) {
        if (!state.session().records()) {
            paragraph("This game is not recorded, so it has no timeline. It can still be paused and stepped "
                      "forwards.",
                      ink::dim);
            return;
        }
        draw_scrubber(state, -FLT_MIN);
        if (ImGui::BeginChild("events", {ImGui::GetContentRegionAvail().x * 0.52F, 0})) {
            list_.draw(state, state.chronicle.occurrences());
        }
        ImGui::EndChild();
        ImGui::SameLine();
        // Finding the changes compares the whole world after each step, and nobody could read them in play.
        const bool still = state.subject().paused() || (state.session().simulation().hero_ready() &&
                                                        state.world().resource<Run>().mode != Mode::siege);
        if (ImGui::BeginChild("changes") && still) {
            state.inspector.changes.draw(state.subject(), state.subject().changes());
        }
        ImGui::EndChild();
    }

private:
    PastList list_;
};

} // namespace

Panel timeline_panel() {
    return {"Timeline", Dock::bottom, Timeline{}};
}

} // namespace carom::debug
