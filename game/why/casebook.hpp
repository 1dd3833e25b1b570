// A trace from its first note on, with when each note was made and what hangs from it.
#pragma once

#include "engine/core/moment.hpp"
#include "game/model/trace.hpp"

#include <span>
#include <vector>

namespace carom::why {

class Casebook {
public:
    // The notes of the step that began at `before`, or of the input that brought time to `after`.
    void add_step(std::span<const Note> notes, Moment before);
    void add_input(std::span<const Note> notes, Instant after);

    [[nodiscard]] const std::vector<Note>& notes() const { return notes_; }
    [[nodiscard]] const Note& operator[](NoteId id) const { return notes_.at(id - 1); }
    // Where time must stand for its work to be seen.
    [[nodiscard]] Instant when(NoteId id) const { return places_.at(id - 1).when; }
    // Its children, leaving out its sequels.
    [[nodiscard]] const std::vector<NoteId>& parts_of(NoteId id) const { return places_.at(id - 1).parts; }
    // First cause first, and ending with `id`.
    [[nodiscard]] std::vector<NoteId> ancestry(NoteId id) const;
    // The nearest Assault that is `id` or led to it; 0 if there is none.
    [[nodiscard]] NoteId hit_behind(NoteId id) const;

private:
    struct Place {
        Instant when;
        std::vector<NoteId> parts;
    };

    void add(const Note& note, Instant when);

    std::vector<Note> notes_;
    std::vector<Place> places_;
};

// All that a note involves, its subject first.
std::vector<Entity> entities_of(const Note& note);
std::vector<Tile> tiles_of(const Note& note);

} // namespace carom::why
