#include "game/history/retrace.hpp"

#include "engine/data/problems.hpp"
#include "engine/reflect/value.hpp"
#include "game/history/mid_tick.hpp"

namespace carom {
namespace {

// Returns whether all of it went as recorded.
bool retrace_chapter(const Recording& recording, std::size_t index, const Retracer& retracer) {
    const Chapter& chapter = recording.chapters()[index];
    Playhead playhead = Playhead::opening(recording, index);
    Simulation& simulation = playhead.simulation;
    simulation.clear_events();
    while (true) {
        const std::size_t next = playhead.cursor.input;
        if (next < chapter.inputs.size() &&
            when_due(chapter.inputs[next], *simulation.plan()).moment <= playhead.moment()) {
            playhead.feed_until(recording, {index, next + 1});
        } else if (simulation.now() < chapter.ends) {
            simulation.step();
            while (simulation.next_step() != 0) {
                playhead.step(recording);
            }
            playhead.check(recording);
        } else {
            return true;
        }
        if (playhead.divergence) {
            return false;
        }
        retracer.see(simulation);
        simulation.clear_events();
    }
}

} // namespace

void retrace(const Recording& recording, const Retracer& retracer) {
    for (std::size_t index = 0; index < recording.chapters().size(); ++index) {
        const Chapter& chapter = recording.chapters()[index];
        try {
            const bool empty = chapter.inputs.empty() && chapter.begins == chapter.ends;
            if (!empty && !retrace_chapter(recording, index, retracer)) {
                retracer.miss();
            }
        } catch (const data::BadInput&) {
            retracer.miss();
        } catch (const reflect::Error&) {
            retracer.miss();
        }
    }
}

} // namespace carom
