// What a rune does, as a picture: one shot that carries it, played out by the real rules and the given laws
// in a small room of dummies.
#pragma once

#include "game/model/machine.hpp"
#include "game/model/map.hpp"
#include "game/model/run.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/ui/painter.hpp"

namespace carom::view {

class RuneDemonstration {
public:
    RuneDemonstration(const std::shared_ptr<const Content>& content, const RuneOffer& rune, const Laws& laws);

    // As large as fits, along the foot of `area`, which keeps what is left. Nothing if it would be too small
    // to read.
    void draw(Painter& painter, Rect& area, float most_height) const;

    [[nodiscard]] const std::vector<ShotPath>& paths() const { return paths_; }

private:
    struct Prop {
        Tile tile;
        std::string sprite;
        Fixed damage;
        std::string status; // a sprite
    };

    Map map_;
    std::vector<ShotPath> paths_;
    std::vector<Prop> props_;
};

} // namespace carom::view
