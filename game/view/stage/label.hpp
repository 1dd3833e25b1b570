// Small plates of icons and text, for the marks pass.
#pragma once

#include "game/view/stage/frame.hpp"
#include "game/view/stage/plate_layout.hpp"

namespace carom::view::detail {

struct Label {
    // `edged` is dark, with text in its colour. `loud` has white text on its colour, for harm that the player
    // must not miss. `bright` has dark text on its colour. `bare` is text alone, and `struck` is crossed out.
    enum class Look : std::uint8_t { edged, loud, bright, bare, struck };

    std::string text;
    Colour colour;
    std::vector<std::string_view> icons;
    Look look = Look::edged;
    float size = 15;
    bool dimmed = false;
    std::vector<std::size_t> hits; // the forecast's events that it sums up
};

// Lays out one frame's labels and draws them. Those that are added first get the best places.
class Labels {
public:
    struct Placed {
        Label label;
        Rect area;
        Rect subject;
    };

    explicit Labels(const Frame& frame)
        : frame_(frame), layout_(frame.camera.viewport(), frame.pixels(tile_size)) {}

    [[nodiscard]] PlateLayout& layout() { return layout_; }
    // One that finds no room near its subject is left out.
    void add(Label label, const Rect& subject);
    void draw() const;
    [[nodiscard]] const std::vector<Placed>& placed() const { return placed_; }

private:
    const Frame& frame_;
    PlateLayout layout_;
    std::vector<Placed> placed_;
};

} // namespace carom::view::detail
