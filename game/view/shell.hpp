// What every screen shares: the means to draw and to sound, the content, the player's files and the stack of
// screens.
#pragma once

#include "engine/platform/audio.hpp"
#include "engine/platform/typesetter.hpp"
#include "game/view/library.hpp"
#include "game/view/notices.hpp"
#include "game/view/screen.hpp"
#include "game/view/stage/sprites.hpp"
#include "game/view/stage/stage.hpp"
#include "game/view/storage/user_files.hpp"

namespace carom::view {

class DebugLayer;

struct ShellOptions {
    std::string data_directory; // if empty, nothing is kept
    bool read_only = false;     // a screenshot takes the player's settings and mods, and changes nothing
    std::vector<std::string> mods;
    platform::Audio::Output sound = platform::Audio::Output::device;
    Layout layout = system_layout;
    // How long a new screen turns presses away: the usual limit of a double click.
    float seconds_to_see = 0.5F;

    [[nodiscard]] SourceFolders folders() const { return source_folders(mods, data_directory); }
};

struct Shell {
    // `host` must outlive it. Throws data::BadInput and platform::Error.
    Shell(platform::Window& host, Library loaded, const ShellOptions& options);

    [[nodiscard]] const Content& content() const { return *library.content; }
    // What to press for a command on the device in use; empty if nothing is bound, and for a finger.
    [[nodiscard]] std::string key(UiCommand command) const;
    // A scene with the player's options, and nothing yet to show in it.
    [[nodiscard]] Scene scene(const ecs::World& world, const Rect& viewport) const;
    void apply_settings();
    // Takes up the library's sprites and sounds again, after it has been replaced.
    void refresh_media();
    // Adds those of `sources` for which the library has nothing of the same name, so that a game on content
    // of its own is drawn and heard whole.
    void borrow_media(const Sources& sources);

    void open(ScreenPointer screen) { screens.push_back(std::move(screen)); }
    void close() { screens.pop_back(); }
    // Replaces the whole stack.
    void go_to(ScreenPointer screen) { screens = {std::move(screen)}; }

    platform::Window& window;
    platform::Canvas canvas;
    platform::Typesetter type;
    platform::Audio audio;
    Library library;
    Media borrowed;
    Sprites sprites;
    Stage stage;
    Notices notices;
    UserFiles files;
    Settings settings;
    Profile profile;
    Layout layout;
    Device device = Device::keyboard;
    bool touch = false; // that mouse is a finger
    DebugLayer* debug = nullptr;
    std::vector<ScreenPointer> screens; // the top one last
    // Rises when the sprites are replaced, after which the stage must be reset.
    std::uint64_t reloads = 0;
    bool quitting = false;
};

} // namespace carom::view
