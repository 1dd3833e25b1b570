// A snapshot of each turn of a chapter, from which a replay resumes once it has diverged.
//
// Each is packed against the one before it, and the first against the chapter's own snapshot, called
// `opening` here. So a turn takes only the room of what it changed.
#pragma once

#include "game/model/ids.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace carom {

struct TurnSnapshot {
    Tick tick;
    std::string packed;
};
CAROM_REFLECT(TurnSnapshot, tick, packed)

struct TurnSnapshots {
    // A horde is too slow to write out in every turn.
    static constexpr std::size_t most_snapshot_bytes = std::size_t{1} << 19U;

    Ticks stride = one_turn; // the least time from one to the next
    std::vector<TurnSnapshot> taken;

    // `latest` is the text of the one before, and becomes that of this one. A snapshot that is too large is
    // left out, and doubles the stride.
    void add(Tick tick, std::string snapshot, std::string& latest);
    // Drops every other one, and doubles the stride.
    void thin(std::string_view opening);
    void keep_until(Tick tick);

    // Empty if it, or one before it, is damaged.
    [[nodiscard]] std::string text(std::size_t turn, std::string_view opening) const;
    [[nodiscard]] std::size_t bytes() const;
    // Whether they are in order, after `begins` and no later than `ends`.
    [[nodiscard]] bool lie_within(Tick begins, Tick ends) const;
};
CAROM_REFLECT(TurnSnapshots, stride, taken)

} // namespace carom
