// Every feat, earned or not, with what it asks for and what it unlocks.
#include "game/view/narration/wording.hpp"
#include "game/view/records/unlocks.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

class FeatsScreen final : public DialogScreen {
public:
    using DialogScreen::DialogScreen;

    void draw(Ui& ui) override {
        const Feats& feats = shell().library.feats;
        const auto done = std::ranges::count_if(feats, [this](const FeatDef& feat) { return earned(feat); });
        Rect room = dialog(
            ui, {"Feats",
                 fmt::format("{} of {} earned. A siege, or an unranked run, earns none.", done, feats.size()),
                 {1200, 690}});
        Rect foot = cut_bottom(room, ui.button_height(), 12);
        const Grid grid = Grid::fitting(room, ui.phone() ? Vec2{260, 80} : Vec2{room.width / 4.5F, 90}, 6);
        const Rect pager = cut_left(foot, std::min(240.0F, foot.width / 2), gutter);
        button_row(ui, foot, {close_button()});
        pages_.show(ui, pager, feats.size(), grid.size());
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            draw_feat(ui, grid[index - pages_.first], feats.entries[index]);
        }
    }

private:
    [[nodiscard]] bool earned(const FeatDef& feat) const { return shell().profile.feats.contains(feat.id); }

    void draw_feat(Ui& ui, const Rect& area, const FeatDef& feat) const {
        const Content& content = shell().content();
        const bool done = earned(feat);
        backplate(ui, area, false, done);
        Rect room = area.inset(7);
        Rect side = cut_left(room, 44, gutter);
        const Rect portrait = cut_top(side, 44, 2);
        ui.fill(portrait, stone::night.faded(0.6F));
        ui.sprite(feat.sprite, portrait, done ? media::white : rgb(0x707088));
        if (done) {
            ui.text(cut_top(side, 16), "Earned", {12, Tone::good, true, Align::centre});
        }
        ui.text(cut_top(room, 20), titled(feat.name), {16, done ? Tone::gold : Tone::plain, true});
        std::vector lines{Line{task_of(content, feat), done ? Tone::plain : Tone::dim}};
        if (const KitId kit = content.run->kits.find(feat.unlocks)) {
            lines.push_back(
                {fmt::format("Unlocks the {}.", titled(content.run->kits[kit].name)), Tone::ours});
        }
        ui.paragraphs(room, lines, 14);
    }

    Pages pages_;
};

} // namespace

ScreenPointer feats_screen(Shell& shell) {
    return std::make_shared<FeatsScreen>(shell);
}

} // namespace carom::view
