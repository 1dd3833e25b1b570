#include "game/view/workshop/sprite_editor.hpp"

#include "engine/platform/png.hpp"
#include "game/view/shell.hpp"
#include "game/view/workshop/draft_keeper.hpp"
#include "game/view/workshop/editing.hpp"
#include "game/view/workshop/save_dialog.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

constexpr TileBox sprite_pixels{{0, 0}, {sprite_size - 1, sprite_size - 1}};

// A mod's own sprite is saved there again.
SpriteWork opened_sprite(const Library& library, const std::string& id, const Sprite& sprite) {
    SpriteFrames frames = sprite.frames;
    if (!sprite.png.empty()) {
        const media::Image strip = in_palette(platform::decode_png(sprite.png), library.media.palette);
        for (int x = 0; x < strip.width(); x += sprite_size) {
            frames.push_back(strip.cropped(x, 0, sprite_size, sprite_size));
        }
    }
    SpriteWork work{id};
    work.set_frames(frames);
    for (const SourceLayer& mod : std::span(library.sources.layers).subspan(1)) {
        if (sprite.origin.file.starts_with((std::filesystem::path(mod.folder) / "").generic_string())) {
            work.mod = mod.name;
            work.writer.last = {.mod = mod.folder,
                                .entry = sprite.png.empty() ? "sprite." + id : "",
                                .work = sprite_text(id, frames, library.media.palette)};
        }
    }
    return work;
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
    SpriteEditor(Shell& shell, std::string& mod) : shell_(&shell), mod_(&mod), keeper_(shell) {}

    // `file` is the draft that it comes from, if any. `discards` is of the work that it takes the place of.
    void open(SpriteWork opened, std::optional<Claim> file, bool discards) {
        saved_ = file ? SpriteFrames{} : opened.frames();
        if (discards) {
            keeper_.discard();
        }
        keeper_.turn_to(std::move(file));
        frames_ = Revisions(opened.frames());
        frame_ = 0;
        *mod_ = opened.mod.empty() ? *mod_ : opened.mod;
        work_ = std::move(opened);
        news_.clear();
        offered_ = true;
    }

    void draw(Ui& ui) override {
        EditorLayout layout = EditorLayout::draw(ui);
        std::vector<Button> left = undo_buttons(frames_);
        left.push_back({"Open", [this] {
                            before_putting_away(*shell_, unsaved(), keep(),
                                                [this](bool discards) { pick(discards); });
                        }});
        draw_editor_bar(ui, layout.bar, std::move(left),
                        {{"Save", [this] { save(); }}, {"Back", [this] { leave(); }}});
        draw_tools(ui, layout.panel);
        draw_colours(ui, layout.panel);
        draw_previews(ui, cut_right(layout.canvas, 140).inset(gutter));
        draw_canvas(ui, layout.canvas.inset(gutter));
        draw_editor_status(ui, layout.status,
                           {fmt::format("{}. {}", work_.id, unsaved() ? "Not saved." : news_)},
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

    void advance(float /*seconds*/) override {
        if (!std::exchange(offered_, true)) {
            offer_drafts(*shell_, kept(false));
        }
    }
    void persist(float seconds) override {
        unsaved() ? keeper_.advance(seconds, work(), stroke_.held()) : keeper_.discard();
    }
    void suspend() override { keep(); }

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

    const SpriteWork& work() {
        work_.set_frames(frames_.present());
        work_.mod = *mod_;
        return work_;
    }
    bool keep() { return unsaved() && keeper_.keep(work()); }

    std::vector<Button> kept(bool discards) {
        return DraftKeeper<SpriteWork>::choices(*shell_, [this, discards](SpriteWork draft, Claim file) {
            open(std::move(draft), std::move(file), discards);
        });
    }

    void pick(bool discards) {
        const auto opens = [this, discards](const std::string& id, const Sprite& sprite) {
            return [this, discards, id, sprite] {
                open(opened_sprite(shell_->library, id, sprite), {}, discards);
            };
        };
        std::vector<Button> choices = kept(discards);
        choices.insert(choices.begin(), {"A blank sprite", opens(SpriteWork{}.id, {.frames = blank()})});
        for (const auto& [id, sprite] : shell_->library.media.sprites) {
            choices.push_back({.label = id, .action = opens(id, sprite), .sprite = id});
        }
        shell_->open(picker_screen(*shell_, "Open a sprite", std::move(choices)));
    }

    void save() {
        const auto make_file = [this](const std::string& mod) {
            return sprite_file(shell_->library.sources, palette(), mod, work_.id, frames_.present(),
                               work_.writer.last);
        };
        const auto when_saved = [this](std::string news) {
            saved_ = frames_.present();
            news_ = std::move(news);
        };
        shell_->open(save_dialog(
            *shell_, {"Save the sprite", mod_, {{"Id", &work_.id}}, make_file, &work_.writer, when_saved}));
    }

    void leave() {
        before_putting_away(*shell_, unsaved(), keep(), [this](bool discards) {
            if (discards) {
                keeper_.discard();
            }
            shell_->close();
        });
    }

    Shell* shell_;
    std::string* mod_;
    SpriteWork work_; // its frames and mod are those of the last call of `work`
    DraftKeeper<SpriteWork> keeper_;
    bool offered_ = false;
    Revisions<SpriteFrames> frames_{blank()};
    SpriteFrames saved_ = blank();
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

std::vector<Button> kept_sprites(Shell& shell, std::string& mod) {
    return DraftKeeper<SpriteWork>::choices(shell, [&shell, &mod](SpriteWork draft, Claim file) {
        const auto editor = std::make_shared<SpriteEditor>(shell, mod);
        editor->open(std::move(draft), std::move(file), false);
        shell.open(editor);
    });
}

} // namespace carom::view
