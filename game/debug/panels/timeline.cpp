// The scrubber, the events and inputs, and what each step changed.
#include "game/debug/inspected_session.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/past_list.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

void draw_scrubber(DebugState& state, float width) {
    const Session& session = state.session();
    const Tick first = session.first_moment().tick;
    const Tick last = session.last_moment().tick;
    if (const std::optional<Tick> tick = inspect::scrubber(first, last, state.now(), width)) {
        state.seek({*tick});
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
        const float width = ImGui::GetContentRegionAvail().x;
        filter_box(words_, width * 0.22F);
        ImGui::SameLine();
        draw_scrubber(state, -FLT_MIN);
        if (ImGui::BeginChild("events", {width * 0.56F, 0})) {
            draw_occurrences(state, list_, {words_});
        }
        ImGui::EndChild();
        ImGui::SameLine();
        InspectedSession subject(state);
        inspect::draw_changes(subject, state.fields.changes(state.session()));
    }

private:
    PastList list_;
    std::string words_;
};

} // namespace

Panel timeline_panel() {
    return {"Timeline", Dock::bottom, Timeline{}};
}

} // namespace carom::debug
