#include "game/view/workshop/sprite_editor.hpp"

#include "engine/platform/png.hpp"
#include "game/view/shell.hpp"
#include "game/view/workshop/editing.hpp"
#include "game/view/workshop/save_dialog.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

constexpr TileBox sprite_pixels{{0, 0}, {sprite_size - 1, sprite_size - 1}};

SpriteFrames editable_frames(const Sprite& sprite, const Palette& palette) {
    SpriteFrames frames = sprite.frames;
    if (!sprite.png.empty()) {
        const media::Image strip = in_palette(platform::decode_png(sprite.png), palette);
        for (int x = 0; x < strip.width(); x += sprite_size) {
            frames.push_back(strip.cropped(x, 0, sprite_size, sprite_size));
        }
    }
    return frames;
}

Rect pixel_area(const Rect& picture, Tile pixel) {
    const float side = picture.width / sprite_size;
    return Rect::at(picture.corner() + (platform::vec2(pixel.x, pixel.y) * side), {side, side});
}

void draw_pixels(Ui& ui, const Rect& picture, const media::Image& frame) {
    sprite_pixels.each([&](Tile pixel) { ui.fill(pixel_area(picture, pixel), frame.at(pixel.x, pixel.y)); });
}

class SpriteEditor final : public Screen {
public:
    SpriteEditor(Shell& shell, std::string& mod) : shell_(&shell), mod_(&mod) {}

    void draw(Ui& ui) override {
        EditorLayout layout = EditorLayout::draw(ui);
        std::vector<Button> left = undo_buttons(frames_);
        left.push_back({"Open", [this] { unless_work_is_lost(*shell_, unsaved(), [this] { pick(); }); }});
        draw_editor_bar(ui, layout.bar, std::move(left),
                        {{"Save", [this] { save(); }}, {"Back", [this] { leave(); }}});
        draw_tools(ui, layout.panel);
        draw_colours(ui, layout.panel);
        draw_previews(ui, cut_right(layout.canvas, 140).inset(gutter));
        draw_canvas(ui, layout.canvas.inset(gutter));
        draw_editor_status(ui, layout.status, {fmt::format("{}. {}", id_, unsaved() ? "Not saved." : news_)},
                           "Drag to draw. A right click clears a pixel. Creatures and shots face east.");
    }

    bool handle(const Press& press) override {
        if (is_shortcut(press, "s")) {
            save();
        } else if (press.is(UiCommand::back) && !press.repeated) {
            leave();
        } else if (press.control.device == Device::mouse) {
            handle_mouse(press);
            return false;
        } else {
            return handle_undo(press, frames_);
        }
        return true;
    }

    [[nodiscard]] bool opaque() const override { return true; }
    [[nodiscard]] bool unsaved() const override { return frames_.present() != saved_; }

private:
    enum class Tool : std::uint8_t { pencil, fill, pick };

    static SpriteFrames blank() { return {media::Image(sprite_size, sprite_size)}; }

    [[nodiscard]] const Palette& palette() const { return shell_->library.media.palette; }
    // Undoing may take away the frame that was chosen.
    [[nodiscard]] std::size_t frame() const { return std::min(frame_, frames_.present().size() - 1); }

    void handle_mouse(const Press& press) {
        std::optional<Tile> under;
        if (canvas_pixels_.contains(press.pixel)) {
            const Vec2 place = (press.pixel - canvas_pixels_.corner()) * (sprite_size / canvas_pixels_.width);
            under = Tile{static_cast<int>(place.x), static_cast<int>(place.y)};
        }
        for (const Tile pixel : stroke_.follow(press, under)) {
            frames_.change([&](SpriteFrames& frames) { use_tool(frames[frame()], pixel); });
        }
        if (!stroke_.held()) {
            frames_.finish();
            tool_ = tool_ == Tool::pick && press.gesture == Gesture::release && under ? Tool::pencil : tool_;
        }
        if (press.gesture == Gesture::other_click && under) {
            frames_.step(
                [&](SpriteFrames& frames) { frames[frame()].set(under->x, under->y, media::transparent); });
        }
    }

    void use_tool(media::Image& image, Tile pixel) {
        if (tool_ == Tool::pencil) {
            image.set(pixel.x, pixel.y, colour_);
        } else if (tool_ == Tool::fill) {
            flood_fill(image, pixel, colour_);
        } else {
            colour_ = image.at(pixel.x, pixel.y);
        }
    }

    void draw_tools(Ui& ui, Rect& area) {
        const Grid grid{cut_top(area, 96, gutter), 3, 3, 3};
        std::size_t place = 0;
        const auto add = [&](std::string label, bool chosen, std::function<void()> action) {
            button(ui, grid[place++],
                   {.label = std::move(label),
                    .action = std::move(action),
                    .chosen = chosen,
                    .focusable = false});
        };
        add("Pencil", tool_ == Tool::pencil, [this] { tool_ = Tool::pencil; });
        add("Fill", tool_ == Tool::fill, [this] { tool_ = Tool::fill; });
        add("Pick", tool_ == Tool::pick, [this] { tool_ = Tool::pick; });
        const bool two = frames_.present().size() > 1;
        add("Frame 1", frame() == 0, [this] { frame_ = 0; });
        add(two ? "Frame 2" : "Add one", frame() == 1, [this] {
            frames_.step(
                [](SpriteFrames& frames) { frames.resize(most_sprite_frames, media::Image(frames[0])); });
            frame_ = 1;
        });
        const auto remove = [this] {
            frames_.step([this](SpriteFrames& frames) { frames = {frames[1 - frame()]}; });
        };
        add("Remove", false, two ? std::function(remove) : nullptr);
        add("Flip", false, [this] {
            frames_.step([this](SpriteFrames& frames) { frames[frame()] = frames[frame()].mirrored(); });
        });
    }

    void draw_colours(Ui& ui, Rect area) {
        // In the order of their hues, which their characters say nothing of.
        std::vector<std::pair<std::string, Colour>> colours(palette().begin(), palette().end());
        std::ranges::stable_sort(colours, {}, [](const auto& entry) {
            const Colour colour = entry.second;
            const Vec2 chroma = platform::vec2((2 * colour.red) - colour.green - colour.blue,
                                               7 * (colour.green - colour.blue) / 4);
            const float hue = chroma.length() < 60 ? -9 : std::round(chroma.angle());
            return std::tuple(colour.alpha, hue, colour.red + colour.green + colour.blue);
        });
        constexpr std::size_t columns = 7;
        constexpr std::size_t rows = 8;
        pages_.show(ui, cut_bottom(area, 28, 3), colours.size(), columns * rows);
        const Grid grid{cut_top(area, area.width * rows / columns), columns, rows, 3};
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            const Colour colour = colours[index].second;
            const Rect swatch = grid[index - pages_.first];
            const bool lit = ui.add({.area = swatch,
                                     .name = "Colour " + colours[index].first,
                                     .activate = [this, colour] { colour_ = colour; },
                                     .focusable = false});
            backplate(ui, swatch, lit || colour == colour_);
            ui.fill(swatch.inset(colour == colour_ ? 6 : 2), colour);
            if (colour.alpha == 0) {
                ui.text(swatch, "clear", {.size = 12, .tone = Tone::dim, .align = Align::centre});
            }
        }
    }

    // Each frame on the floor, at the sizes that the game shows.
    void draw_previews(Ui& ui, Rect area) const {
        for (const media::Image& image : frames_.present()) {
            Rect row = cut_top(area, 64, gutter);
            for (const float scale : {4.0F, 2.0F}) {
                const float side = ui.to_units(Vec2{scale * sprite_size, 0}).x;
                const Rect picture = Rect::at(cut_left(row, side, gutter).corner(), {side, side});
                ui.sprite("tile_cellars_floor_0", picture);
                draw_pixels(ui, picture, image);
            }
        }
    }

    void draw_canvas(Ui& ui, const Rect& area) {
        const float side = std::floor(std::min(area.width, area.height) / sprite_size) * sprite_size;
        const Rect picture = centred(area, side, side);
        canvas_pixels_ = ui.to_pixels(picture);
        ui.add({.area = picture, .name = "Canvas", .focusable = false});
        sprite_pixels.each([&](Tile pixel) {
            ui.fill(pixel_area(picture, pixel), (pixel.x + pixel.y) % 2 == 0 ? rgb(0x34323e) : rgb(0x2c2a35));
        });
        draw_pixels(ui, picture, frames_.present()[frame()]);
        sprite_pixels.each([&](Tile pixel) {
            if (ui.pointing_at(pixel_area(picture, pixel))) {
                ui.fill(pixel_area(picture, pixel), media::white.faded(0.25F));
            }
        });
    }

    void pick() {
        const auto opens = [this](const std::string& id, const SpriteFrames& frames) {
            return [this, id, frames] {
                id_ = id;
                saved_ = frames;
                frames_ = Revisions(frames);
                frame_ = 0;
                writer_ = {};
                news_.clear();
            };
        };
        std::vector<Button> choices{{"A blank sprite", opens("my_sprite", blank())}};
        for (const auto& [id, sprite] : shell_->library.media.sprites) {
            choices.push_back(
                {.label = id, .action = opens(id, editable_frames(sprite, palette())), .sprite = id});
        }
        shell_->open(picker_screen(*shell_, "Open a sprite", std::move(choices)));
    }

    void save() {
        const auto make_file = [this](const std::string& mod) {
            return sprite_file(shell_->library.sources, palette(), mod, id_, frames_.present());
        };
        const auto when_saved = [this](std::string news) {
            saved_ = frames_.present();
            news_ = std::move(news);
        };
        shell_->open(
            save_dialog(*shell_, {"Save the sprite", mod_, {{"Id", &id_}}, make_file, &writer_, when_saved}));
    }

    void leave() {
        unless_work_is_lost(*shell_, unsaved(), [shell = shell_] { shell->close(); });
    }

    Shell* shell_;
    std::string* mod_;
    std::string id_ = "my_sprite";
    Revisions<SpriteFrames> frames_{blank()};
    SpriteFrames saved_ = blank();
    ModWriter writer_;
    std::string news_; // of the last save
    std::size_t frame_ = 0;
    Tool tool_ = Tool::pencil;
    Colour colour_ = in_palette(media::Image(1, 1, media::white), palette()).at(0, 0);
    Stroke stroke_;
    Pages pages_;
    Rect canvas_pixels_;
};

} // namespace

ScreenPointer sprite_editor(Shell& shell, std::string& mod) {
    return std::make_shared<SpriteEditor>(shell, mod);
}

} // namespace carom::view
