// The small moving picture on a card. It is the entry's scenario, played by the real rules and then drawn
// turn by turn, over and over.
#pragma once

#include "game/model/map.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/library.hpp"
#include "game/view/ui/painter.hpp"

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace carom::view {

struct PicturedTurn {
    struct Prop {
        Entity entity;
        Tile tile;
        std::string sprite;
        std::string status; // a sprite
        Fixed health;       // its hull and shield
        bool faces_west = false;
    };
    struct Still {
        Map map;
        std::vector<Prop> props;
    };

    Still before;
    std::vector<ShotPath> paths;
    Still after;
};

class CardPictures {
public:
    // `library` must outlive it.
    explicit CardPictures(const Library& library) : library_(&library) {}

    // None for an entry with no scenario, or with one that cannot be played.
    const std::vector<PicturedTurn>& turns_of(const std::string& name);
    // Along the foot of `area`, unless it would be too small to read.
    void draw(Painter& painter, const std::string& name, Rect area);
    void advance(float seconds) { seconds_ += seconds; }
    void begin_frame() { moving_ = false; }
    [[nodiscard]] bool moving() const { return moving_; }

private:
    const Library* library_;
    std::shared_ptr<const Content> filmed_with_;
    std::map<std::string, std::vector<PicturedTurn>> films_;
    float seconds_ = 0;
    bool moving_ = false;
};

} // namespace carom::view
