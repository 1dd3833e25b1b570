// The workshop's own screen, where a room is painted, tried and saved.
#include "game/view/narration/wording.hpp"
#include "game/view/shell.hpp"
#include "game/view/workshop/editing.hpp"
#include "game/view/workshop/room_canvas.hpp"
#include "game/view/workshop/room_palette.hpp"
#include "game/view/workshop/room_picker.hpp"
#include "game/view/workshop/save_dialog.hpp"
#include "game/view/workshop/sprite_editor.hpp"
#include "game/view/workshop/trial.hpp"
#include "game/workshop/par_finder.hpp"

#include <fmt/format.h>

#include <chrono>

namespace carom::view {
namespace {

// The solver's share of each frame.
constexpr std::chrono::milliseconds solving_time{20};

class RoomEditor final : public Screen, public std::enable_shared_from_this<RoomEditor> {
public:
    explicit RoomEditor(Shell& shell)
        : shell_(&shell), drafts_(blank_room(shell.content())), saved_(drafts_.present()), palette_(drafts_) {
    }

    void draw(Ui& ui) override {
        follow_par();
        const RoomDraft shown = room();
        const EditorLayout layout = EditorLayout::draw(ui);
        cursor_ = cursor_ && shown.contains(*cursor_) ? cursor_ : std::nullopt;
        canvas_.draw(*shell_, ui, layout.canvas, shown, cursor_);
        draw_bar(ui, layout.bar, !fault_of(shown, content()));
        palette_.draw(ui, layout.panel, content());
        draw_editor_status(ui, layout.status, state(shown),
                           cursor_ ? tile_summary(shown, *cursor_)
                                   : "Drag to paint. A right click clears a tile. Ctrl+Z takes it back.");
    }

    bool handle(const Press& press) override {
        if (press.control.device == Device::mouse) {
            handle_mouse(press);
            return false;
        }
        if (is_shortcut(press, "s")) {
            save();
        } else if (press.is(UiCommand::confirm) && !press.repeated) {
            play();
        } else if (press.is(UiCommand::back) && !press.repeated) {
            leave();
        } else {
            return handle_undo(press, drafts_);
        }
        return true;
    }

    void advance(float /*seconds*/) override {
        if (stroke_.held()) {
            return;
        }
        follow_par();
        const auto until = std::chrono::steady_clock::now() + solving_time;
        while (par_.searching() && std::chrono::steady_clock::now() < until) {
            par_.advance();
        }
    }

    [[nodiscard]] bool moving() const override { return par_.searching(); }
    [[nodiscard]] bool opaque() const override { return true; }
    [[nodiscard]] bool unsaved() const override { return drafts_.present() != saved_; }

private:
    [[nodiscard]] const Content& content() const { return shell_->content(); }
    [[nodiscard]] RoomDraft room() const { return as_saved(drafts_.present(), content()); }

    void draw_bar(Ui& ui, const Rect& area, bool playable) {
        const auto use_button = [this](const char* label, RoomUse use) {
            return Button{
                .label = label,
                .action = [this, use] { drafts_.step([use](RoomDraft& draft) { draft.use = use; }); },
                .chosen = drafts_.present().use == use};
        };
        std::vector<Button> left{use_button("Arena", RoomUse::arena), use_button("Puzzle", RoomUse::puzzle)};
        std::ranges::move(undo_buttons(drafts_), std::back_inserter(left));
        left.push_back({"Open", [this] { unless_work_is_lost(*shell_, unsaved(), [this] { pick(); }); }});
        left.push_back({"Sprites", [this] { shell_->open(sprite_editor(*shell_, mod_)); }});
        draw_editor_bar(ui, area, std::move(left),
                        {{"Play", playable ? std::function([this] { play(); }) : nullptr},
                         {"Save", playable ? std::function([this] { save(); }) : nullptr},
                         {"Leave", [this] { leave(); }}});
    }

    [[nodiscard]] Line state(const RoomDraft& shown) const {
        const bool puzzle = shown.use == RoomUse::puzzle;
        Line line{"Ready to play.", Tone::good};
        if (const std::optional<std::string> fault = fault_of(shown, content())) {
            line = {*fault, Tone::threat};
        } else if (puzzle) {
            line = {par_.report(), has_par() ? Tone::good : Tone::plain};
        }
        if (!unsaved() && !news_.empty()) {
            line.text = news_ + " " + line.text;
        }
        if (const int lost = tiles_left_out(drafts_.present(), content()); lost > 0) {
            line.text += fmt::format(" (Hidden: what {} cannot have, on {}.)",
                                     puzzle ? "a puzzle" : "an arena", counted(lost, "tile"));
        }
        return line;
    }

    void handle_mouse(const Press& press) {
        if (press.gesture == Gesture::drag) {
            shell_->stage.camera().pan(press.pixel);
            return;
        }
        cursor_ = shell_->stage.camera().tile_at(press.pixel);
        // The camera knows the room as it was last drawn, which may have been larger.
        cursor_ = cursor_ && drafts_.present().contains(*cursor_) ? cursor_ : std::nullopt;
        for (const Tile tile : stroke_.follow(press, cursor_)) {
            drafts_.change([&](RoomDraft& draft) {
                if (draft.contains(tile)) {
                    paint(draft, content(), tile, palette_.brush(content()));
                }
            });
        }
        if (!stroke_.held()) {
            drafts_.finish();
        }
        if (press.gesture == Gesture::other_click && cursor_) {
            drafts_.step([this](RoomDraft& draft) { draft.at(*cursor_) = {}; });
        }
    }

    void follow_par() { par_.follow(shell_->library.sources, shell_->library.content, room()); }
    [[nodiscard]] bool has_par() const { return par_.solution() && par_.solution()->par; }

    void play() {
        if (!fault_of(room(), content())) {
            stroke_ = {};
            canvas_.forget();
            begin_trial(*shell_, {room(), shared_from_this(), [this](std::vector<std::string> words) {
                                      if (!has_par()) {
                                          par_.suggest(std::move(words));
                                      }
                                  }});
        }
    }

    void save() {
        stroke_ = {};
        if (fault_of(room(), content())) {
            return;
        }
        follow_par();
        if (room().use == RoomUse::arena || has_par()) {
            ask_where_to_save();
            return;
        }
        const char* const cost =
            par_.solution()
                ? "It can be saved with the solution that is known, and no par."
                : "Without a solution it can be opened here again, but is not in the Puzzles menu.";
        shell_->open(question_screen(
            *shell_, {.title = par_.searching() ? "The solver has not finished" : "This puzzle has no par",
                      .text = cost,
                      .answers = {{"Not yet"}, {"Save it anyway", [this] { ask_where_to_save(); }}}}));
    }

    void ask_where_to_save() {
        const bool puzzle = room().use == RoomUse::puzzle;
        const auto make_file = [this, puzzle, had_par = has_par()](const std::string& mod) {
            const Library& library = shell_->library;
            // A reload under the dialog starts the search again, and the par that was shown may no longer
            // hold.
            follow_par();
            if (had_par && !has_par()) {
                throw data::BadInput({}, "The content has changed. Go back, so that par can be found again.");
            }
            return puzzle
                       ? puzzle_file(library.sources, library.content, mod, room(), caption_, par_.solution())
                       : arena_file(library.sources, *library.content, mod, room(), caption_);
        };
        const auto when_saved = [this](std::string news) {
            saved_ = drafts_.present();
            news_ = std::move(news);
        };
        shell_->open(save_dialog(*shell_, {puzzle ? "Save the puzzle" : "Save the arena",
                                           &mod_,
                                           {{"Id", &caption_.id},
                                            {"Title", &caption_.title},
                                            {puzzle ? "Hint" : "Flavour", &caption_.note}},
                                           make_file,
                                           &writer_,
                                           when_saved}));
    }

    void pick() {
        shell_->open(room_picker(*shell_, [this](OpenedRoom opened) {
            saved_ = opened.draft;
            drafts_ = Revisions(std::move(opened.draft));
            caption_ = std::move(opened.caption);
            mod_ = opened.mod.empty() ? mod_ : opened.mod;
            writer_ = {};
            news_.clear();
            par_.suggest(std::move(opened.solution));
        }));
    }

    void leave() {
        stroke_ = {};
        unless_work_is_lost(*shell_, unsaved(), [shell = shell_] { shell->go_to(title_screen(*shell)); });
    }

    Shell* shell_;
    Revisions<RoomDraft> drafts_;
    RoomDraft saved_;
    RoomPalette palette_;
    RoomCanvas canvas_;
    Stroke stroke_;
    std::optional<Tile> cursor_;

    std::string mod_ = "workshop";
    RoomCaption caption_ = OpenedRoom{}.caption;
    ModWriter writer_;
    std::string news_; // of the last save
    ParFinder par_;
};

} // namespace

ScreenPointer workshop_screen(Shell& shell) {
    return std::make_shared<RoomEditor>(shell);
}

} // namespace carom::view
