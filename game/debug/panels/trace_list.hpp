// The top half of the FoeFinder and Assault panels: traces, newest first, of which one is chosen.
#pragma once

#include "game/debug/widgets.hpp"
#include "game/model/ids.hpp"

#include <vector>

namespace carom::debug {

class TraceList {
public:
    // `rest(trace)` fills a row's columns after the tick. Gives the chosen trace, which is the newest until
    // one is clicked, or null if there are none.
    template <class Entry, class Rest>
    const Entry* draw(const std::vector<const Entry*>& newest_first, std::initializer_list<Column> columns,
                      Rest rest) {
        const std::vector<Key> keys = keys_of(newest_first);
        std::size_t chosen = 0;
        for (std::size_t row = 0; row < keys.size(); ++row) {
            chosen = keys[row] == chosen_ ? row : chosen;
        }
        if (begin_table("traces", columns, ImGui::GetContentRegionAvail().y * 0.3F)) {
            visible_rows(keys.size(), [&](int row) {
                ImGui::TableNextColumn();
                const bool is_chosen = row == static_cast<int>(chosen);
                if (choosable(row, std::to_string(keys[row].tick.count), is_chosen, ink::dim)) {
                    chosen_ = keys[row];
                }
                rest(*newest_first[row]);
            });
            ImGui::EndTable();
        }
        ImGui::Separator();
        return keys.empty() ? nullptr : newest_first[chosen];
    }

private:
    // Stays the same as the list slides through time.
    struct Key {
        Tick tick{-1};
        int within_tick = 0;

        bool operator==(const Key&) const = default;
    };

    template <class Entry>
    static std::vector<Key> keys_of(const std::vector<const Entry*>& entries) {
        std::vector<Key> keys;
        for (const Entry* entry : entries) {
            const bool same_tick = !keys.empty() && keys.back().tick == entry->tick;
            keys.push_back({entry->tick, same_tick ? keys.back().within_tick + 1 : 0});
        }
        return keys;
    }

    Key chosen_;
};

} // namespace carom::debug
