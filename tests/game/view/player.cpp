#include "tests/game/view/player.hpp"

#include "game/levels/choices.hpp"
#include "game/levels/sockets.hpp"
#include "game/model/run.hpp"
#include "game/view/controller/targets.hpp"
#include "game/view/hud/slot_faces.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

#include <stdexcept>

namespace carom::test {
namespace {

using platform::Vec2;
using view::Device;
using view::UiCommand;

constexpr int most_tries = 200;

view::ShellOptions options_of(const Seat& seat) {
    return {.data_directory = seat.data_directory,
            .mods = seat.mods,
            .sound = platform::Audio::Output::silent,
            .layout = seat.layout,
            .seconds_to_see = seat.seconds_to_see};
}

view::Library library_of(const Seat& seat) {
    static const view::Library base = view::Library::load(source_folders());
    return seat.mods.empty() ? base : view::Library::load(options_of(seat).folders());
}

template <class Done, class Step>
void until(const std::string& goal, Done done, Step step) {
    for (int tries = 0; !done(); ++tries) {
        if (tries == most_tries) {
            throw std::runtime_error("the player cannot reach " + goal);
        }
        step();
    }
}

} // namespace

Player::Player(const Seat& seat)
    : window_({.width = seat.width, .height = seat.height, .displayless = true}),
      app_(window_, library_of(seat), options_of(seat)) {
    view::open_first_screen(shell(), seat.launch);
    app_.update(0);
    app_.draw();
}

Player::~Player() {
    unplug_gamepad();
}

view::FightController& Player::fight() {
    return dynamic_cast<view::ArenaScreen&>(*shell().screens.front()).fight();
}

const Session& Player::session() {
    const Session* shown = shell().screens.front()->session();
    if (shown == nullptr) {
        throw std::runtime_error("no game is on the screen");
    }
    return *shown;
}

Tile Player::hero() {
    return view::hero_tile(session().world()).value();
}

void Player::send(SDL_Event event) {
    SDL_PushEvent(&event);
    app_.update(0);
}

void Player::key(SDL_Scancode place, Uint16 modifiers) {
    const SDL_Keysym symbol{.scancode = place, .sym = shell().layout(place), .mod = modifiers};
    send({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = symbol}});
    send({.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = symbol}});
}

void Player::type(const char* text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    send(event);
}

void Player::point(Vec2 pixel) {
    send({.motion = {
              .type = SDL_MOUSEMOTION, .x = static_cast<int>(pixel.x), .y = static_cast<int>(pixel.y)}});
}

void Player::mouse(Uint32 event_type, Vec2 pixel, Uint8 button) {
    send({.button = {.type = event_type,
                     .button = button,
                     .x = static_cast<int>(pixel.x),
                     .y = static_cast<int>(pixel.y)}});
}

void Player::click(Vec2 pixel, Uint8 button) {
    point(pixel);
    mouse(SDL_MOUSEBUTTONDOWN, pixel, button);
    mouse(SDL_MOUSEBUTTONUP, pixel, button);
}

void Player::wheel(int steps) {
    send({.wheel = {.type = SDL_MOUSEWHEEL, .y = steps, .preciseY = static_cast<float>(steps)}});
}

Vec2 Player::pixel_of(Tile tile) {
    return shell().stage.camera().area_of(tile).centre();
}

void Player::plug_in_gamepad() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    gamepad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    if (gamepad_ == nullptr) {
        throw std::runtime_error(SDL_GetError());
    }
    // A trigger rests at one end of its axis.
    SDL_JoystickSetVirtualAxis(gamepad_, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(gamepad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    app_.update(0);
    app_.update(0);
}

void Player::unplug_gamepad() {
    if (gamepad_ == nullptr) {
        return;
    }
    SDL_JoystickClose(std::exchange(gamepad_, nullptr));
    for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
        if (SDL_JoystickIsVirtual(index) == SDL_TRUE) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    app_.update(0);
}

void Player::tilt(Offset stick) {
    for (const Offset held : {stick, Offset{}}) {
        SDL_JoystickSetVirtualAxis(gamepad_, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(held.x * 25'000));
        SDL_JoystickSetVirtualAxis(gamepad_, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(held.y * 25'000));
        app_.update(0);
    }
}

void Player::press_button(int code) {
    for (const bool down : {true, false}) {
        if (code < SDL_CONTROLLER_BUTTON_MAX) {
            SDL_JoystickSetVirtualButton(gamepad_, code, down ? SDL_PRESSED : SDL_RELEASED);
        } else {
            SDL_JoystickSetVirtualAxis(gamepad_, code - SDL_CONTROLLER_BUTTON_MAX,
                                       down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
        }
        app_.update(0);
    }
}

void Player::give(UiCommand command) {
    const int code = shell().settings.bindings.controls(command, device_).at(0).code;
    device_ == Device::gamepad ? press_button(code) : key(static_cast<SDL_Scancode>(code));
}

void Player::choose(const std::string& name) {
    app_.draw();
    const view::Ui& ui = app_.ui();
    const auto hotspot = std::ranges::find(ui.hotspots(), name, &view::Hotspot::name);
    if (hotspot == ui.hotspots().end()) {
        throw std::runtime_error("nothing on the screen is called " + name);
    }
    if (device_ == Device::mouse) {
        click(ui.to_pixels(hotspot->area).centre());
        return;
    }
    until(
        name, [&] { return ui.focused() != nullptr && ui.focused()->name == name; },
        [this] { give(UiCommand::next_target); });
    give(UiCommand::confirm);
}

void Player::choose_nth(std::size_t place) {
    app_.draw();
    const view::Ui& ui = app_.ui();
    if (device_ == Device::mouse) {
        click(ui.to_pixels(ui.hotspots().at(place).area).centre());
        return;
    }
    until(
        "a widget", [&] { return ui.focused() == &ui.hotspots().at(place); },
        [this] { give(UiCommand::next_target); });
    give(UiCommand::confirm);
}

void Player::drag(Tile tile, Direction toward, bool by_finger) {
    const Uint32 which = by_finger ? SDL_TOUCH_MOUSEID : 0;
    const auto at = [&](Tile place, Uint32 event_type, Uint32 held) {
        const Vec2 pixel = pixel_of(place);
        const int x = static_cast<int>(pixel.x);
        const int y = static_cast<int>(pixel.y);
        send({.motion = {.type = SDL_MOUSEMOTION, .which = which, .state = held, .x = x, .y = y}});
        send({.button = {.type = event_type, .which = which, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    };
    at(tile, SDL_MOUSEBUTTONDOWN, 0);
    at(tile + offset_of(toward), SDL_MOUSEBUTTONUP, SDL_BUTTON_LMASK);
}

void Player::tap(Vec2 pixel) {
    for (const Uint32 event_type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        send({.button = {.type = event_type,
                         .which = SDL_TOUCH_MOUSEID,
                         .button = SDL_BUTTON_LEFT,
                         .x = static_cast<int>(pixel.x),
                         .y = static_cast<int>(pixel.y)}});
    }
}

void Player::play(const Input& input) {
    if (const auto* choice = std::get_if<Choice>(&input)) {
        decide(*choice);
        return;
    }
    if (fight().aim().slot()) {
        device_ == Device::mouse ? click(pixel_of(hero()), SDL_BUTTON_RIGHT) : give(UiCommand::back);
    }
    if (const auto* adjustment = std::get_if<Adjustment>(&input)) {
        adjust(*adjustment);
        return;
    }
    act(std::get<Intent>(input));
    if (shell().screens.size() > 1) {
        choose("Do it anyway");
    }
    until("the end of the turn", [this] { return !fight().busy(); }, [this] { app_.update(0.05F); });
}

void Player::act(const Intent& intent) {
    const Offset step = intent.action == Action::move ? offset_of(intent.direction) : Offset{};
    if (const std::optional<view::Slot> slot = view::slot_for(session().world(), intent)) {
        take(*slot);
        aim(intent);
    } else if (device_ == Device::mouse && intent.action == Action::wait &&
               fight().simulation().setting_up()) {
        choose(std::string(view::command_name(UiCommand::wait)));
    } else if (device_ == Device::mouse) {
        point(pixel_of(hero() + step));
        const view::Aim& held = fight().aim();
        until(
            "a step",
            [&] { return held.proposal() == nullptr || *held.proposal() == view::Proposal{intent}; },
            [this] { turn(); });
        click(pixel_of(hero() + step));
    } else if (intent.action == Action::wait) {
        give(UiCommand::wait);
    } else if (device_ == Device::keyboard) {
        give(static_cast<UiCommand>(intent.direction));
    } else {
        tilt(step);
        give(UiCommand::confirm);
    }
}

void Player::adjust(const Adjustment& adjustment) {
    const view::Aim& held = fight().aim();
    take(view::pane_slot);
    if (adjustment.kind == AdjustKind::move) {
        aim_at(adjustment.from);
        until(
            "the pane", [&] { return held.proposal() != nullptr && held.proposal()->lifts; },
            [this] { turn(); });
        confirm_at(adjustment.from);
    }
    aim_at(adjustment.tile);
    // A mirror only flips, whichever facing is asked for.
    const bool mirror = is_mirror(session().world().resource<Map>().at(adjustment.tile));
    until("a setting", [&] { return mirror || held.adjustment() == adjustment; }, [this] { turn(); });
    confirm_at(adjustment.tile);
}

void Player::aim_at(Tile tile) {
    const view::Aim& held = fight().aim();
    if (device_ == Device::mouse) {
        point(pixel_of(tile));
    }
    until(
        "a tile", [&] { return held.cursor() == tile; },
        [&] {
            const Offset way{sign(tile.x - held.cursor()->x), sign(tile.y - held.cursor()->y)};
            device_ == Device::gamepad ? tilt(way) : give(static_cast<UiCommand>(nearest_direction(way)));
        });
    app_.draw();
}

void Player::confirm_at(Tile tile) {
    device_ == Device::mouse ? click(pixel_of(tile)) : give(UiCommand::confirm);
}

void Player::turn() {
    device_ == Device::mouse ? wheel(-1) : give(UiCommand::turn);
}

void Player::take(const view::Slot& slot) {
    if (device_ == Device::mouse) {
        choose(view::face_of(session().world(), slot).name);
    } else if (device_ == Device::keyboard) {
        give(slot.command);
    } else {
        until("a slot", [&] { return fight().aim().slot() == slot; }, [this] { give(UiCommand::next_slot); });
        if (slot.kind == view::SlotKind::tool) {
            give(UiCommand::confirm);
        }
    }
}

void Player::aim(const Intent& intent) {
    const view::Aim& held = fight().aim();
    const bool faces = held.chooses_facing(session().content());
    if (intent.action == Action::spark) {
        const Tile end = hero() + offset_of(intent.direction);
        if (device_ == Device::gamepad) {
            tilt(offset_of(intent.direction));
        } else if (device_ == Device::keyboard) {
            give(static_cast<UiCommand>(intent.direction));
        } else if (fight().simulation().setting_up()) {
            click(pixel_of(end));
            choose("Fire");
            return;
        }
        confirm_at(end);
        return;
    }
    if (device_ == Device::mouse) {
        if (held.action() != intent.action) {
            choose("Turn");
        }
        const Vec2 pixel = pixel_of(intent.tile);
        const Vec2 toward = faces ? pixel_of(intent.tile + offset_of(intent.direction)) : pixel;
        point(pixel);
        mouse(SDL_MOUSEBUTTONDOWN, pixel);
        point(toward);
        mouse(SDL_MOUSEBUTTONUP, toward);
        return;
    }
    const auto next = [this] { turn(); };
    until("a use of the wand", [&] { return held.action() == intent.action; }, next);
    aim_at(intent.tile);
    until(
        "a facing",
        [&] { return !faces || held.intent(fight().simulation())->direction == intent.direction; }, next);
    give(UiCommand::confirm);
}

void Player::decide(const Choice& choice) {
    const Content& content = session().content();
    if (choice.kind == ChoiceKind::open_crate) {
        take({.command = UiCommand::crate});
    } else if (choice.kind == ChoiceKind::call_wave) {
        take({.command = UiCommand::call_wave});
    } else if (choice.kind == ChoiceKind::take_rune) {
        choose(view::titled(content[session().world().resource<Levels>().offer.at(choice.index).rune].name));
        // Two pieces of a kind have one name, so it goes by its place among them.
        const std::vector<PieceName> holders = socket_holders(session().world());
        const auto place = std::ranges::find_if(holders, [&](PieceName holder) {
            return holder == choice.piece || (choice.piece.number == 0 && holder.kind == choice.piece.kind);
        });
        choose_nth(static_cast<std::size_t>(place - holders.begin()));
        if (choice.replaces) {
            choose(view::titled(content[choice.replaces].name));
        }
    } else if (choice.kind == ChoiceKind::take_piece) {
        choose_nth(session().world().resource<Levels>().offer.size());
    } else if (choice.kind == ChoiceKind::fuse) {
        const Pairing pairing = pairings(session().world()).at(static_cast<std::size_t>(choice.index));
        if (device_ != Device::mouse) {
            give(UiCommand::menu);
        }
        choose("Fuse " + content[content.run->fusions[pairing.fusion].makes].name + " in the " +
               view::holder_name(content, pairing.keeper));
    } else if (choice.kind == ChoiceKind::proceed &&
               session().world().resource<Run>().phase == Phase::cleared) {
        device_ == Device::mouse ? choose("Go on") : give(UiCommand::confirm);
    } else {
        // Whatever is on offer comes first among the widgets, and the way on comes last.
        app_.draw();
        const std::vector<view::Hotspot>& hotspots = app_.ui().hotspots();
        const bool offered = choice.kind == ChoiceKind::take_route || choice.kind == ChoiceKind::buy;
        // A route that no path leads to cannot be pressed.
        int place = choice.index;
        for (int earlier = 0; earlier < choice.index && choice.kind == ChoiceKind::take_route; ++earlier) {
            place -= check_choice(session().world(), {choice.kind, earlier}) ? 1 : 0;
        }
        const auto last = std::ranges::find_if(hotspots.rbegin(), hotspots.rend(), &view::Hotspot::focusable);
        choose(std::string(offered ? hotspots.at(place).name : last->name));
    }
}

void Player::idle(float seconds) {
    constexpr float frame = 0.05F;
    for (long count = std::lround(seconds / frame); count > 0; --count) {
        app_.update(frame);
    }
}

bool Player::sees(std::string_view text) {
    app_.draw();
    // A sentence may be wrapped.
    std::string all;
    for (const view::Lettering& line : app_.ui().lettering()) {
        all += line.text + " ";
    }
    return all.find(text) != std::string::npos;
}

} // namespace carom::test
