// A fight with its bar, panel, crates and menu. Runs, lessons and sandboxes add what is their own.
#pragma once

#include "game/view/hud/hud.hpp"
#include "game/view/screens/crate_dialog.hpp"
#include "game/view/screens/screens.hpp"

namespace carom::view {

class ArenaScreen : public Screen {
public:
    // `shell` must outlive it.
    ArenaScreen(Shell& shell, Session session, const FightOptions& options);

    void draw(Ui& ui) final;
    bool handle(const Press& press) override;
    void advance(float seconds) override;
    [[nodiscard]] bool moving() const override;
    [[nodiscard]] bool opaque() const final { return true; }
    void draw_over() final { fight_.session_view().draw_debugger(); }
    void lose_control() final;
    void reload(const Library& library) override;
    [[nodiscard]] const Session* session() const final { return &fight_.session_view().session(); }

    [[nodiscard]] FightController& fight() { return fight_; }

protected:
    // What a lesson would have the player use, and where.
    struct Suggestion {
        std::optional<Slot> slot;
        std::optional<Tile> tile;
    };

    [[nodiscard]] virtual PanelFacts heading() const { return run_heading(fight_.world()); }
    [[nodiscard]] virtual Suggestion suggestion() const { return {}; }
    // Whether a waiting crate opens by itself once the player pauses.
    [[nodiscard]] virtual bool opens_crates() const { return true; }
    // May take a strip from the top of the arena's area, or of the panel's on a phone that is held sideways.
    virtual void draw_banner(Ui& /*ui*/, Rect& /*arena*/) {}
    // While it has a dialog up, presses go to that and not to the fight.
    [[nodiscard]] virtual bool has_dialog() const { return false; }
    virtual void draw_dialog(Ui& /*ui*/, const Rect& /*arena*/) {}
    // Entries for the menu, above the way out.
    [[nodiscard]] virtual std::vector<Button> menu_entries() { return {}; }
    // What the menu calls the way out.
    [[nodiscard]] virtual std::string way_out() const;
    // Returns whether the command meant anything.
    virtual bool give(UiCommand command);

    // Takes a strip for a banner from the arena's area, and returns the room inside it.
    static Rect draw_banner_frame(Ui& ui, Rect& arena, float height);

    [[nodiscard]] Shell& shell() const { return *shell_; }
    [[nodiscard]] const FightController& fight() const { return fight_; }
    // The last turn has been seen, and the player has paused.
    [[nodiscard]] bool settled() const;
    virtual void leave();

private:
    [[nodiscard]] bool crate_open() const;
    void open_menu();
    void offer_refresh();

    Shell* shell_;
    FightController fight_;
    CrateDialog crate_;
    std::vector<Entity> outdated_; // by a reload, until the player has been asked about them
};

} // namespace carom::view
