// The fork between two arenas, as a map of the act: the way taken so far, the routes on offer, and every
// later fork up to the boss. Any route can be looked at, so that the choice can be a plan.
#pragma once

#include "game/history/session.hpp"
#include "game/model/run.hpp"
#include "game/view/ui/widgets.hpp"

namespace carom::view {

struct MapColumn {
    int arena = 0; // its number in the run
    std::vector<Route> routes;
    std::optional<std::size_t> taken; // in the past, if the recording tells
};

// One column for each arena of the act that the fork leads into. The session is at a fork.
[[nodiscard]] std::vector<MapColumn> map_of_act(const Session& session);

// The routes on offer are its first hotspots. `means` is what the player has, in words.
void draw_act_map(Ui& ui, const Session& session, const std::string& means,
                  const std::function<void(const Choice&)>& choose);

} // namespace carom::view
