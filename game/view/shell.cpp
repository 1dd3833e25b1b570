#include "game/view/shell.hpp"

#include "engine/data/files.hpp"
#include "engine/platform/page.hpp"
#include "engine/platform/window.hpp"
#include "game/view/ui/painter.hpp"

namespace carom::view {
namespace {

std::string font(const char* name) {
    return (data::installed_assets().parent_path() / "fonts" / name).string();
}

float fraction(int percent) {
    return static_cast<float>(percent) / 100;
}

} // namespace

Shell::Shell(platform::Window& host, Library loaded, const ShellOptions& options)
    : window(host), canvas(host), type(canvas, font("Lato-Regular.ttf"), font("Lato-Bold.ttf")),
      audio(options.sound), library(std::move(loaded)), sprites(canvas, library.media),
      stage(canvas, type, sprites, audio), files(options.data_directory, options.read_only, notices),
      settings(files.load_settings()), profile(files.load_profile()), layout(options.layout) {
    audio.load(library.media.sounds, library.media.music);
    window.set_icon(enlarged_sprite(library.media, "icon_app", 4));
    // A browser fills the screen only in answer to a press.
    settings.full_screen = settings.full_screen && !options.read_only && !platform::in_a_page;
    apply_settings();
}

std::string Shell::key(UiCommand command) const {
    const std::vector<Control> controls =
        settings.bindings.controls(command, device == Device::gamepad ? Device::gamepad : Device::keyboard);
    return controls.empty() || touch ? "" : control_label(controls.front(), layout);
}

Scene Shell::scene(const ecs::World& world, const Rect& viewport) const {
    return {.world = &world,
            .viewport = viewport,
            .options = {.shake = settings.shake,
                        .flashes = settings.flashes,
                        .colour_blind = settings.colour_blind,
                        .text_scale = fraction(settings.text_scale),
                        .least_text = least_text_size * window.to_pixels(1, 0).x}};
}

void Shell::refresh_media() {
    Media all = library.media;
    all.sprites.insert(borrowed.sprites.begin(), borrowed.sprites.end());
    all.sounds.insert(borrowed.sounds.begin(), borrowed.sounds.end());
    all.music.insert(borrowed.music.begin(), borrowed.music.end());
    sprites = Sprites(canvas, all);
    audio.load(std::move(all.sounds), std::move(all.music));
    ++reloads;
}

void Shell::borrow_media(const Sources& sources) {
    try {
        borrowed = load_checked_media(sources);
        refresh_media();
    } catch (const data::BadInput& error) {
        notices.warn(std::string(error.what()) +
                     "\nThe game goes on without the pictures and sounds that it was saved with.");
    }
}

void Shell::apply_settings() {
    audio.set_volumes(fraction(settings.effects), fraction(settings.music));
    if (window.full_screen() != settings.full_screen) {
        window.set_full_screen(settings.full_screen);
    }
}

} // namespace carom::view
