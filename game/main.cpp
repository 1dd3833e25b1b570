// carom: the command line, and the wiring of the game to its window and its debugger.
#include "engine/data/problems.hpp"
#include "engine/platform/main_loop.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/png.hpp"
#include "engine/platform/terminal.hpp"
#include "engine/platform/window.hpp"
#include "game/debug/debugger.hpp"
#include "game/stress/stress.hpp"
#include "game/view/app.hpp"
#include "game/view/launch.hpp"
#include "game/view/share.hpp"
#include "game/view/stage/sprite_sheet.hpp"

#include <CLI/CLI.hpp>
#include <SDL_hints.h>
#include <fmt/format.h>

#include <charconv>

namespace carom {
namespace {

constexpr int exit_failed = 1;
constexpr int exit_bad_input = 2;
constexpr int least_width = 320;
constexpr int least_height = 320;
constexpr int most_side = 8192;

struct Options {
    view::Launch launch;
    view::ShellOptions shell;
    platform::WindowOptions window{.title = "Carom", .fits_screen = true};
    std::string screenshot;
    std::string sprite_sheet;
    int turns = 0;
    bool debug = false;

    [[nodiscard]] bool makes_picture() const { return !screenshot.empty() || !sprite_sheet.empty(); }
};

struct Game final : platform::Program {
    Game(const Options& options, view::Library library)
        : window(options.window),
          debugger(window,
                   {.data_directory = options.makes_picture() ? "" : options.shell.data_directory,
                    .open = options.debug || options.launch.stress > 0,
                    .profiling = options.launch.stress > 0,
                    .mods = options.shell.mods,
                    .share = [this](const std::string& text) { view::share_bug_report(app.shell(), text); }}),
          app(window, std::move(library), options.shell) {
        window.set_minimum_size(least_width, least_height);
    }

    bool update(float seconds) override {
        app.update(seconds);
        if (app.shell().quitting) {
            app.suspend();
        }
        return !app.shell().quitting;
    }

    void show() override {
        app.draw();
        window.present();
    }

    [[nodiscard]] platform::Activity activity() const override { return app.activity(); }

    platform::Window window;
    debug::Debugger debugger;
    view::App app;
};

template <class Number>
bool read_number(std::string_view text, Number& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

void read_size(std::string_view text, platform::WindowOptions& window) {
    window.fits_screen = false;
    const std::size_t cross = text.find_first_of("xX");
    const bool read = cross != std::string_view::npos && read_number(text.substr(0, cross), window.width) &&
                      read_number(text.substr(cross + 1), window.height);
    if (!read || window.width < least_width || window.height < least_height ||
        std::max(window.width, window.height) > most_side) {
        throw CLI::ValidationError("--size", fmt::format("'{}' is not a size from {}x{} to {}x{}", text,
                                                         least_width, least_height, most_side, most_side));
    }
}

std::uint64_t read_seed(std::string_view text) {
    std::uint64_t seed = 0;
    if (!read_number(text, seed)) {
        throw CLI::ValidationError("--seed",
                                   fmt::format("'{}' is not a whole number from 0 to {}", text, UINT64_MAX));
    }
    return seed;
}

void declare(CLI::App& line, Options& options) {
    const auto add_text = [&line](const char* name, const char* help,
                                  const std::function<void(const std::string&)>& take) {
        return line.add_option_function<std::string>(name, take, help);
    };
    line.set_version_flag("--version", "carom " CAROM_VERSION);
    line.footer("Exit status: 0 fine, 1 a failure, 2 bad input.");
    auto* seed = add_text("--seed", "Start a run from this seed", [&](const std::string& text) {
                     options.launch.seed = read_seed(text);
                 })->type_name("N");
    auto* siege = line.add_flag("--siege", options.launch.siege, "Start a siege: endless waves in real time");
    auto* kit = line.add_option("--kit", options.launch.kit, "Start a run with this kit")->type_name("ID");
    auto* arena = line.add_option("--arena", options.launch.arena, "Start an unranked run in this arena")
                      ->type_name("ID")
                      ->excludes(siege);
    auto* scenario = line.add_option("--scenario", options.launch.scenario, "Play a scenario or a puzzle")
                         ->type_name("F")
                         ->excludes(seed, siege, kit, arena);
    auto* replay = line.add_option("--replay", options.launch.replay, "Watch a replay")
                       ->type_name("F")
                       ->excludes(seed, siege, kit, arena, scenario);
    line.add_option("--stress", options.launch.stress, "Watch a battle of N creatures, with the profiler")
        ->type_name("N")
        ->check(CLI::Range(1, most_stress_creatures))
        ->excludes(seed, siege, kit, arena, scenario, replay);
    line.add_flag("--workshop", options.launch.workshop, "Open the workshop, to paint rooms and sprites")
        ->excludes(seed, siege, kit, arena, scenario, replay, "--stress");
    line.add_flag("--debug", options.debug, "Start in an arena with the debug panels open");
    add_text("--size", "The size of the window; by default 1280x720, or what fits",
             [&](const std::string& text) { read_size(text, options.window); })
        ->type_name("WxH");
    auto* screenshot =
        line.add_option("--screenshot", options.screenshot, "Write one frame and exit; needs no display")
            ->type_name("F.png");
    line.add_option("--turns", options.turns, "Have a bot play this many turns before the screenshot")
        ->type_name("N")
        ->check(CLI::Range(0, 100'000))
        ->needs(screenshot);
    line.add_option("--sprite-sheet", options.sprite_sheet, "Lay out every sprite and exit; needs no display")
        ->type_name("F.png")
        ->excludes(screenshot);
    line.add_option("--data-dir", options.shell.data_directory, "Keep saves, settings and mods here")
        ->type_name("DIR");
    line.add_option("--mod", options.shell.mods, "Load a mod on top of the base game; repeatable")
        ->type_name("DIR")
        ->allow_extra_args(false);
}

void play(Options options) {
    const bool picture = options.makes_picture();
    if (picture) {
        options.window.displayless = true;
        options.shell.sound = platform::Audio::Output::silent;
        options.shell.read_only = true;
        // No events are read while a picture is made, so Ctrl+C must end the process by itself.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    } else {
        platform::quit_on_hangup();
        if (options.shell.data_directory.empty()) {
            options.shell.data_directory = platform::preference_folder("carom");
        }
    }
    auto game = std::make_unique<Game>(options, view::Library::load(options.shell.folders()));
    auto& [window, debugger, app] = *game;
    view::Shell& shell = app.shell();
    if (!options.sprite_sheet.empty()) {
        view::save_sprite_sheet(window, shell.type, shell.sprites, options.sprite_sheet);
        return;
    }
    shell.debug = &debugger;
    options.launch.straight_to_play = picture || options.debug;
    if (picture) {
        options.launch.seed = options.launch.seed.value_or(1);
    }
    view::open_first_screen(shell, options.launch);
    if (!picture) {
        platform::run_main_loop(std::move(game));
        return;
    }
    view::play_for_screenshot(app, options.turns);
    // The debug panels take a few frames to find their sizes.
    for (int frame = 0; frame < (debugger.is_open() ? 4 : 1); ++frame) {
        app.draw();
    }
    platform::save_png(window.capture(), options.screenshot);
}

int fail(int status, const std::string& message) {
    platform::report_failure("Carom", message);
    return status;
}

int run(int argc, char** argv) {
    platform::attach_to_terminal();
    CLI::App line("Carom, a tactical roguelike of ricochets.", "carom");
    try {
        Options options;
        declare(line, options);
        line.parse(argc, argv);
        play(std::move(options));
        return 0;
    } catch (const CLI::Success& request) {
        return line.exit(request);
    } catch (const CLI::ParseError& error) {
        return fail(exit_bad_input, fmt::format("carom: {} (see carom --help)", error.what()));
    } catch (const data::BadInput& error) {
        return fail(exit_bad_input, error.what());
    } catch (const platform::NoDisplay& error) {
        return fail(exit_bad_input,
                    fmt::format("carom: {}; without one, use carom --screenshot F.png or carom-lab autoplay",
                                error.what()));
    } catch (const platform::Error& error) {
        return fail(exit_bad_input, fmt::format("carom: {}", error.what()));
    } catch (const std::exception& error) {
        return fail(exit_failed, fmt::format("carom: {}", error.what()));
    }
}

} // namespace
} // namespace carom

int main(int argc, char** argv) {
    return carom::run(argc, argv);
}
