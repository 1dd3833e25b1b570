#include "game/view/stage/goal_marks.hpp"

namespace carom::view::detail {

void draw_goal_marks(const Frame& frame, std::span<const DrawnCreature> figures) {
    for (const DrawnCreature& figure : figures) {
        if (figure.hidden || !frame.content[figure.who.creature].fixture) {
            continue;
        }
        const Vec2 centre = frame.camera.to_screen(figure.at);
        for (const float quarter : {0.25F, 0.75F, 1.25F, 1.75F}) {
            const float angle = quarter * half_turn;
            frame.canvas.arc(centre, frame.pixels(10.5F), frame.pixels(1), angle - 0.4F, angle + 0.4F,
                             frame.colours.healing);
        }
        const float nod = frame.idle_frame(0) % 2 == 0 ? 0 : 1.5F;
        frame.draw_arrowhead(frame.camera.to_screen(figure.at - Vec2{0, 11 + nod}), {0, 1}, 5.5F,
                             frame.colours.healing);
    }
}

} // namespace carom::view::detail
