#include "engine/platform/page.hpp"
#include "game/levels/progress.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/screens/saved_games.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/today.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {
namespace {

// The picture behind the menu: a slinger's stone, turned by a vane, a mirror and a prism onto three foes.
constexpr float picture_columns = 13;
constexpr float picture_rows = 11;

struct Player {
    std::string_view sprite;
    Vec2 tile;
};

constexpr std::array<Player, 11> players{{{"creature_slinger", {1, 8}},
                                          {"creature_vane", {7, 8}},
                                          {"creature_lantern", {9, 7}},
                                          {"creature_hero", {10, 8}},
                                          {"tile_mirror_backslash", {7, 3}},
                                          {"creature_prism", {4, 3}},
                                          {"creature_orc", {1, 3}},
                                          {"creature_rat", {2, 1}},
                                          {"creature_skeleton", {2, 5}},
                                          {"creature_archer", {10, 4}},
                                          {"creature_knight", {11, 6}}}};

struct Leg {
    Vec2 from;
    Vec2 to;
    Tone tone;
};

constexpr std::array<Leg, 6> legs{{{{1, 8}, {7, 8}, Tone::threat},
                                   {{7, 8}, {7, 3}, Tone::ours},
                                   {{7, 3}, {4, 3}, Tone::ours},
                                   {{4, 3}, {1, 3}, Tone::gold},
                                   {{4, 3}, {2, 1}, Tone::gold},
                                   {{4, 3}, {2, 5}, Tone::gold}}};

void fade_edges(Ui& ui, const Rect& area, float depth) {
    constexpr int bands = 40;
    Rect across = area;
    Rect down = area;
    for (int band = 0; band < bands; ++band) {
        const float clear = static_cast<float>(band) / bands;
        const Colour shade = stone::night.faded(1 - (clear * clear * (3 - (2 * clear))));
        const float width = depth / bands;
        for (const Rect& strip : {cut_top(down, width), cut_bottom(down, width), cut_left(across, width),
                                  cut_right(across, width)}) {
            ui.fill(strip, shade);
        }
    }
}

void draw_picture(Ui& ui, const Rect& area) {
    const Rect pixels = ui.to_pixels(area);
    const float scale =
        std::floor(std::min(pixels.width / picture_columns, pixels.height / picture_rows) / tile_size);
    const float side = ui.to_units(Vec2{std::max(1.0F, scale) * tile_size, 0}).x;
    const Vec2 corner =
        ui.to_units(ui.to_pixels(centred(area, side * picture_columns, side * picture_rows)).corner());
    const auto cell = [&](Vec2 tile) { return Rect::at(corner + (tile * side), {side, side}); };
    const Vec2 lamp = players[2].tile;
    TileBox{{0, 0}, {static_cast<int>(picture_columns) - 1, static_cast<int>(picture_rows) - 1}}.each(
        [&](Tile tile) {
            ui.sprite(fmt::format("tile_cellars_floor_{}",
                                  ((tile.x * tile.x * 7) + (tile.y * 13) + (tile.x * tile.y)) % 4),
                      cell(platform::vec2(tile.x, tile.y)), rgb(0xb0a8b8));
        });
    fade_edges(ui, Rect::at(corner, {side * picture_columns, side * picture_rows}), side * 2.5F);
    ui.glow(cell(lamp).inset(-side * 3), rgb(0xffa040).faded(0.45F));
    for (const Leg& leg : legs) {
        ui.line(cell(leg.from).centre(), cell(leg.to).centre(), side / 6, ui.colour(leg.tone).faded(0.18F));
        ui.line(cell(leg.from).centre(), cell(leg.to).centre(), side / 18, ui.colour(leg.tone));
        ui.glow(cell(leg.to).inset(-side * 0.7F), ui.colour(leg.tone).faded(0.45F));
    }
    for (const Player& player : players) {
        ui.sprite(player.sprite, cell(player.tile));
    }
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shell& shell) : shell_(&shell) { shell.audio.play_music("title"); }

    void draw(Ui& ui) override {
        Rect picture = ui.screen();
        std::vector<Button> first = ways_in();
        first.front().key = shell_->key(UiCommand::confirm);
        first.front().chosen = true;
        std::vector<Button> rest = other_ways();
        const float step = ui.button_height() + gutter;
        // A phone that is held sideways has the name over the picture, and three buttons to a row.
        const bool low = ui.phone() && !ui.upright();
        const float first_height = step * (low ? 2 : static_cast<float>(first.size()));
        const float rest_height = step * (ui.phone() ? 3 : 5);
        const float height = first_height + rest_height + (low ? 0 : name_height);
        Rect room = ui.upright()
                        ? centred(cut_bottom(picture, height + 30), 340, height)
                        : centred(cut_left(picture, picture.width * (low ? 0.5F : 0.35F)).moved({16, 0}),
                                  low ? 350 : 320, height);
        const Rect name = cut_top(low ? picture : room, name_height);
        draw_picture(ui, picture);
        draw_name(ui, name);
        button_row(ui, cut_top(room, first_height - gutter, 2 * gutter), std::move(first));
        button_row(ui, cut_top(room, rest_height - gutter), std::move(rest));
        draw_mods(ui, padded(picture, ui.phone() ? 20 : 70));
        Rect screen = ui.screen();
        ui.text(cut_bottom(screen, 20).moved({-12, 0}), CAROM_VERSION,
                {.size = 13, .tone = Tone::dim, .align = Align::right});
    }

    bool handle(const Press& /*press*/) override { return false; }
    [[nodiscard]] bool opaque() const override { return true; }

private:
    static constexpr float name_height = 124;

    static void draw_name(Ui& ui, Rect area) {
        const Rect name = cut_top(area, 92);
        ui.glow(name.inset(-70), ui.colour(Tone::gold).faded(0.22F));
        ui.text(name, "CAROM", {76, Tone::gold, true, Align::centre});
        ui.text(cut_top(area, 22), "Every shot in the room is yours.",
                {.size = 17, .tone = Tone::ours, .align = Align::centre});
    }

    void draw_mods(Ui& ui, Rect area) const {
        if (const std::vector<std::string> mods = mod_names(shell_->library.sources); !mods.empty()) {
            const std::array lines{Line{fmt::format("Mods: {}", fmt::join(mods, ", ")), Tone::ours}};
            const float height = std::min(ui.height(lines, area.width, 15), area.height / 3);
            ui.paragraphs(cut_bottom(area, height).moved({0, -gutter}), lines, 15, Align::centre);
        }
    }

    // The first of these is one key from launch.
    std::vector<Button> ways_in() {
        std::vector<Button> buttons;
        if (has_save(*shell_, Mode::run)) {
            buttons.push_back({"Continue the run", [this] { resume_game(*shell_, Mode::run); }});
        }
        if (has_save(*shell_, Mode::siege)) {
            buttons.push_back({"Continue the siege", [this] { resume_game(*shell_, Mode::siege); }});
        }
        if (buttons.empty()) {
            buttons.push_back({"Play", [this] { play(); }});
        }
        buttons.push_back({"New run", [this] { shell_->open(new_run_screen(*shell_, Mode::run)); }});
        buttons.push_back({"Siege", [this] { shell_->open(new_run_screen(*shell_, Mode::siege)); }});
        return buttons;
    }

    std::vector<Button> other_ways() {
        const auto opens = [this](ScreenPointer (*screen)(Shell&)) {
            return [this, screen] { shell_->open(screen(*shell_)); };
        };
        return {{"Tutorial", [this] { teach(true); }},
                {"Puzzles", opens(puzzles_screen)},
                {"Codex", opens(codex_screen)},
                {"History", opens(history_screen)},
                {"Feats", opens(feats_screen)},
                {"Settings", opens(settings_screen)},
                {"Workshop", [this] { shell_->go_to(workshop_screen(*shell_)); }},
                {"Mods", opens(mods_screen)},
                platform::in_a_page ? Button{"Files", platform::show_files}
                                    : Button{"Quit", [this] { shell_->quitting = true; }}};
    }

    void play() {
        if (shell_->profile.taught || !shell_->profile.runs.empty() || !teach(false)) {
            begin_game(*shell_, usual_setup(*shell_, Mode::run, fresh_seed()));
        }
    }

    // Returns whether there was a lesson to give.
    bool teach(bool from_the_start) {
        for (const std::string& file : lesson_files(Course::tutorial)) {
            if (from_the_start || !shell_->profile.solved.contains(lesson_id(file))) {
                begin_lesson(*shell_, file);
                return true;
            }
        }
        return false;
    }

    Shell* shell_;
};

} // namespace

ScreenPointer title_screen(Shell& shell) {
    return std::make_shared<TitleScreen>(shell);
}

} // namespace carom::view
