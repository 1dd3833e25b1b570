// A session with the debugger's state beside it, and no window.
#pragma once

#include "game/debug/overlays/overlays.hpp"
#include "game/debug/panels/panels.hpp"
#include "tests/engine/inspect/reader.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

namespace carom::test {

struct Debugged {
    explicit Debugged(Session game) : session(std::move(game)) { settle(); }
    explicit Debugged(std::string_view toml) : Debugged(session_from(toml)) {}

    // Enough frames for whatever was put off to be done and seen.
    void settle() {
        for (int frames = 0; frames < 2; ++frames) {
            state.look_at(session);
            state.finish();
        }
    }

    void play(std::string_view words) {
        test::play(session, words);
        settle();
    }

    [[nodiscard]] Entity first(std::string_view kind) const {
        Entity found;
        session.world().each<Creature>([&](Entity entity, const Creature& creature) {
            found = !found && session.content()[creature.kind].id == kind ? entity : found;
        });
        REQUIRE(found);
        return found;
    }

    doctest::String read(const char* title) {
        std::vector<debug::Overlay> overlays;
        const std::vector<debug::Panel> panels = debug::all_panels(overlays, "");
        return read(*std::ranges::find(panels, std::string_view(title), &debug::Panel::title));
    }

    doctest::String read(const debug::Panel& panel) {
        const PanelReader reader;
        return PanelReader::read(panel.title, [&] { panel.draw(state); }).c_str();
    }

    Session session;
    debug::DebugState state{session};
};

} // namespace carom::test
