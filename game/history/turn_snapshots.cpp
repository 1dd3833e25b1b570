#include "game/history/turn_snapshots.hpp"

#include "engine/data/compression.hpp"
#include "engine/data/problems.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr Ticks widest_turn_stride = one_turn * 65'536;

// A damaged snapshot costs a replay only some places to resume from, so it is no error.
std::string unpacked(const TurnSnapshot& turn, std::string_view previous) {
    try {
        return data::decompress(turn.packed, TurnSnapshots::most_snapshot_bytes, "a turn", previous);
    } catch (const data::BadInput&) {
        return {};
    }
}

} // namespace

void TurnSnapshots::add(Tick tick, std::string snapshot, std::string& latest) {
    if (snapshot.size() > most_snapshot_bytes) {
        stride = std::min(stride * 2, widest_turn_stride);
        return;
    }
    taken.push_back({tick, data::compress(snapshot, latest)});
    taken.back().packed.shrink_to_fit();
    latest = std::move(snapshot);
}

void TurnSnapshots::thin(std::string_view opening) {
    TurnSnapshots kept{.stride = std::min(stride * 2, widest_turn_stride)};
    std::string snapshot(opening);
    std::string latest_kept(opening);
    for (std::size_t turn = 0; turn < taken.size(); ++turn) {
        snapshot = unpacked(taken[turn], snapshot);
        if (turn % 2 == 1) {
            kept.add(taken[turn].tick, snapshot, latest_kept);
        }
    }
    *this = std::move(kept);
}

void TurnSnapshots::keep_until(Tick tick) {
    std::erase_if(taken, [tick](const TurnSnapshot& turn) { return turn.tick > tick; });
}

std::string TurnSnapshots::text(std::size_t turn, std::string_view opening) const {
    std::string snapshot(opening);
    for (std::size_t index = 0; index <= turn; ++index) {
        snapshot = unpacked(taken[index], snapshot);
    }
    return snapshot;
}

std::size_t TurnSnapshots::bytes() const {
    std::size_t total = 0;
    for (const TurnSnapshot& turn : taken) {
        total += turn.packed.size();
    }
    return total;
}

bool TurnSnapshots::lie_within(Tick begins, Tick ends) const {
    return one_turn <= stride && stride <= widest_turn_stride &&
           std::ranges::is_sorted(taken, {}, &TurnSnapshot::tick) &&
           (taken.empty() || (begins < taken.front().tick && taken.back().tick <= ends));
}

} // namespace carom
