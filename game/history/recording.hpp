// What was played: snapshots, the inputs that followed each, the content, and checkpoints to compare with.
#pragma once

#include "game/history/carried_content.hpp"
#include "game/history/checkpoints.hpp"
#include "game/history/turn_snapshots.hpp"
#include "game/sim/simulation.hpp"

namespace carom {

struct RecordedInput {
    Tick tick;
    std::string input; // in the console's words; see mid_tick.hpp
    bool takes_turn = false;
};
CAROM_REFLECT(RecordedInput, tick, input, takes_turn)

// A new chapter begins with each arena, resume, reload of content and change of the steps' order.
struct Chapter {
    Tick begins;
    Tick ends;
    std::uint32_t content = 0;      // among the versions that the replay carries
    std::vector<std::string> order; // of the steps; empty for the standard one
    std::string snapshot;
    std::vector<RecordedInput> inputs;
    Checkpoints checkpoints;
    TurnSnapshots turns;
};
CAROM_REFLECT(Chapter, begins, ends, content, order, snapshot, inputs, checkpoints, turns)

// Why a run stays out of the records.
struct Marks {
    bool edited = false; // from the inspector or the console
    bool rewound = false;
    bool reloaded = false;
    bool reordered = false;

    [[nodiscard]] bool any() const { return edited || rewound || reloaded || reordered; }
};
CAROM_REFLECT(Marks, edited, rewound, reloaded, reordered)

struct Replay {
    Marks marks;
    CarriedContent carried;
    std::vector<Chapter> chapters;
};
CAROM_REFLECT(Replay, marks, carried, chapters)

// A place among a replay's inputs.
struct Cursor {
    std::size_t chapter = 0;
    std::size_t input = 0; // the next one

    friend auto operator<=>(const Cursor&, const Cursor&) = default;
};

// A replay that can grow, be cut short, and give the simulation with which any chapter began.
class Recording {
public:
    // Beyond this the snapshots of turns are thinned, which keeps a run's file within a megabyte.
    static constexpr std::size_t most_bytes_of_turns = 600'000;

    Recording() = default;
    // Throws reflect::Error if the chapters do not fit together.
    explicit Recording(Replay replay);

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const std::vector<Chapter>& chapters() const { return replay_.chapters; }
    [[nodiscard]] Marks& marks() { return replay_.marks; }
    [[nodiscard]] Cursor end() const { return {chapters().size() - 1, chapters().back().inputs.size()}; }

    [[nodiscard]] Sources sources(std::size_t chapter) const;
    // Throws data::BadInput if it cannot be loaded.
    [[nodiscard]] std::shared_ptr<const Content> content(std::size_t chapter) const;
    // Throws reflect::Error for a snapshot, and data::BadInput for content, that cannot be loaded.
    [[nodiscard]] Simulation opening(std::size_t chapter) const;
    // The game as it was at one of a chapter's `turns`, before the inputs of that tick. None if that is
    // damaged.
    [[nodiscard]] std::optional<Simulation> at_turn(std::size_t chapter, std::size_t turn) const;

    // Each of these adds to the end, with `present` between ticks unless the input is an edit.
    void begin_chapter(const Sources& played_with, const Simulation& present);
    void add_input(const Simulation& present, const Input& input);
    void add_tick(const Simulation& present);

    // Forgets every input from `cursor` on, and every tick after `now`.
    void cut(Cursor cursor, Tick now);

private:
    [[nodiscard]] Simulation restore(std::size_t chapter, std::string_view snapshot, Tick tick) const;
    void thin_turns();

    Replay replay_;
    mutable std::vector<std::shared_ptr<const Content>> loaded_; // by version, as each is first needed
    std::string latest_snapshot_; // what the next turn's is packed against; empty until it is needed
};

} // namespace carom
