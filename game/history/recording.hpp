// What was played: snapshots, the inputs that followed each, the content, and checkpoints to compare with.
//
// Worlds and inputs are held as text keyed by names, so a chapter from an earlier version can be carried
// along without being understood.
#pragma once

#include "game/content/sources.hpp"
#include "game/history/checkpoints.hpp"
#include "game/sim/simulation.hpp"

namespace carom {

struct RecordedInput {
    Tick tick;
    std::string input; // in the console's words
    bool takes_turn = false;
};
CAROM_REFLECT(RecordedInput, tick, input, takes_turn)

// A new chapter begins with each arena, resume, reload of content and change of the steps' order.
struct Chapter {
    Tick begins;
    Tick ends;
    std::uint32_t content = 0;      // among the replay's contents
    std::vector<std::string> order; // of the steps; empty for the standard one
    std::string snapshot;
    std::vector<RecordedInput> inputs;
    Checkpoints checkpoints;
};
CAROM_REFLECT(Chapter, begins, ends, content, order, snapshot, inputs, checkpoints)

// Why a run stays out of the records.
struct Marks {
    bool edited = false; // from the inspector or the console
    bool rewound = false;
    bool reloaded = false;
    bool reordered = false;

    [[nodiscard]] bool any() const { return edited || rewound || reloaded || reordered; }
};
CAROM_REFLECT(Marks, edited, rewound, reloaded, reordered)

CAROM_REFLECT(SourceFile, path, bytes)
CAROM_REFLECT(SourceLayer, name, folder, files, only_table)
CAROM_REFLECT(Sources, layers)

struct Replay {
    Marks marks;
    std::vector<Sources> contents;
    std::vector<Chapter> chapters;
};
CAROM_REFLECT(Replay, marks, contents, chapters)

// A place among a replay's inputs.
struct Cursor {
    std::size_t chapter = 0;
    std::size_t input = 0; // the next one

    friend auto operator<=>(const Cursor&, const Cursor&) = default;
};

// A replay that can grow, be cut short, and give the simulation with which any chapter began.
class Recording {
public:
    Recording() = default;
    // Throws reflect::Error if the chapters do not fit together.
    explicit Recording(Replay replay);

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const std::vector<Chapter>& chapters() const { return replay_.chapters; }
    [[nodiscard]] Marks& marks() { return replay_.marks; }
    [[nodiscard]] Cursor end() const { return {chapters().size() - 1, chapters().back().inputs.size()}; }

    // Throws reflect::Error for a snapshot, and data::BadInput for content, that cannot be loaded.
    [[nodiscard]] Simulation opening(std::size_t chapter) const;

    // Each of these adds to the end, with `present` between ticks.
    void begin_chapter(const Sources& played_with, const Simulation& present);
    void add_input(const Simulation& present, const Input& input);
    void add_tick(const Simulation& present);

    // Forgets every input from `cursor` on, and every tick after `now`.
    void cut(Cursor cursor, Tick now);

private:
    Replay replay_;
    mutable std::vector<std::shared_ptr<const Content>> loaded_; // by content, as each is first needed
};

} // namespace carom
