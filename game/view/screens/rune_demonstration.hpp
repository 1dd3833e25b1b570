// What a rune does, as a picture: one shot that carries it, played out by the real rules and the given laws
// in the first of a few small rooms of dummies in which it makes a difference.
#pragma once

#include "game/model/machine.hpp"
#include "game/model/map.hpp"
#include "game/model/run.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/ui/painter.hpp"

namespace carom::view {

class RuneDemonstration {
public:
    RuneDemonstration(const std::shared_ptr<const Content>& content, const TieredRune& rune,
                      const Laws& laws);

    // As large as fits, along the foot of `area`, which keeps what is left. Nothing if it would be too small
    // to read.
    void draw(Painter& painter, Rect& area, float most_height) const;

    [[nodiscard]] const std::vector<ShotPath>& paths() const { return paths_; }
    // False for a rune that changes nothing that can be drawn.
    [[nodiscard]] bool shows_a_difference() const { return shows_a_difference_; }

private:
    struct Prop {
        Tile tile;
        std::string sprite;
        Fixed damage;
        std::string status; // a sprite

        friend bool operator==(const Prop&, const Prop&) = default;
    };

    RuneDemonstration(const std::shared_ptr<const Content>& content, std::string_view room,
                      std::vector<RuneSlot> runes, const Laws& laws);
    [[nodiscard]] bool looks_like(const RuneDemonstration& other) const;

    Map map_;
    std::vector<ShotPath> paths_;
    std::vector<Prop> props_;
    bool shows_a_difference_ = false;
};

} // namespace carom::view
