// The workshop's own screen, where a room is painted, tried and saved.
#include "game/view/narration/wording.hpp"
#include "game/view/share.hpp"
#include "game/view/shell.hpp"
#include "game/view/workshop/draft_keeper.hpp"
#include "game/view/workshop/editing.hpp"
#include "game/view/workshop/room_canvas.hpp"
#include "game/view/workshop/room_palette.hpp"
#include "game/view/workshop/room_picker.hpp"
#include "game/view/workshop/save_dialog.hpp"
#include "game/view/workshop/sprite_editor.hpp"
#include "game/view/workshop/trial.hpp"
#include "game/workshop/par_finder.hpp"
#include "game/workshop/room_play.hpp"
#include "game/workshop/room_text.hpp"

#include <fmt/format.h>

#include <chrono>

namespace carom::view {
namespace {

// The solver's share of each frame.
constexpr std::chrono::milliseconds solving_time{20};

class RoomEditor final : public Screen, public std::enable_shared_from_this<RoomEditor> {
public:
    explicit RoomEditor(Shell& shell)
        : shell_(&shell), drafts_(blank_room(shell.content())), saved_(drafts_.present()), palette_(drafts_),
          keeper_(shell) {}

    void draw(Ui& ui) override {
        follow_par();
        const RoomDraft shown = room();
        const EditorLayout layout = EditorLayout::draw(ui);
        cursor_ = cursor_ && shown.contains(*cursor_) ? cursor_ : std::nullopt;
        canvas_.draw(*shell_, ui, layout.canvas, shared_content(), shown, cursor_);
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
        if (!std::exchange(offered_, true)) {
            std::vector<Button> drafts = kept_rooms(false);
            std::ranges::move(kept_sprites(*shell_, work_.mod), std::back_inserter(drafts));
            offer_drafts(*shell_, std::move(drafts));
        }
        if (stroke_.held()) {
            return;
        }
        follow_par();
        const auto until = std::chrono::steady_clock::now() + solving_time;
        while (par_.searching() && std::chrono::steady_clock::now() < until) {
            par_.advance();
        }
    }

    void persist(float seconds) override {
        unsaved() ? keeper_.advance(seconds, work(), stroke_.held()) : keeper_.discard();
    }
    void suspend() override { keep(); }

    [[nodiscard]] bool moving() const override { return par_.searching(); }
    [[nodiscard]] bool opaque() const override { return true; }
    [[nodiscard]] bool is_an_editor() const override { return true; }
    [[nodiscard]] bool unsaved() const override { return drafts_.present() != saved_; }

private:
    // If a reload has broken a puzzle's own content, the solver says why.
    [[nodiscard]] const std::shared_ptr<const Content>& shared_content() const {
        const Library& library = shell_->library;
        const RoomDraft& draft = drafts_.present();
        if (content_made_of_ != std::tie(library.content, draft.use, draft.source.text)) {
            content_made_of_ = {library.content, draft.use, draft.source.text};
            try {
                content_ = content_for(library.sources, library.content, draft);
            } catch (const data::BadInput&) {
                content_ = library.content;
            }
        }
        return content_;
    }
    [[nodiscard]] const Content& content() const { return *shared_content(); }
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
        left.push_back({"Open", [this] {
                            before_putting_away(*shell_, unsaved(), keep(),
                                                [this](bool discards) { pick(discards); });
                        }});
        left.push_back({"Sprites", [this] { shell_->open(sprite_editor(*shell_, work_.mod)); }});
        draw_editor_bar(
            ui, area, std::move(left),
            {{"Play", playable ? std::function([this] { play(); }) : nullptr},
             {"Save", [this] { save(); }},
             {"Share",
              drafts_.present().use == RoomUse::puzzle ? std::function([this] { share_saved(); }) : nullptr},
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

    void follow_par() { par_.follow(shell_->library.sources, shared_content(), room()); }
    [[nodiscard]] bool has_par() const { return par_.solution() && par_.solution()->par; }

    void play() {
        if (!fault_of(room(), content())) {
            stroke_ = {};
            keep();
            canvas_.forget();
            begin_trial(*shell_, {room(), shared_from_this(), [this](std::vector<std::string> words) {
                                      if (!has_par()) {
                                          par_.suggest(std::move(words));
                                          keep();
                                      }
                                  }});
        }
    }

    void save() {
        stroke_ = {};
        if (fault_of(room(), content())) {
            shell_->notices.tell(keep() ? "Kept as a draft. It can join a mod once it is finished."
                                        : "The draft could not be kept.");
            return;
        }
        follow_par();
        if (room().use == RoomUse::arena || has_par() || !unsaved()) {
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

    // The title and the hint are given on saving.
    void share_saved() {
        follow_par();
        if (unsaved() || fault_of(room(), content()) || !par_.solution()) {
            shell_->notices.tell("Save the puzzle with a solution, and then share it.");
        } else {
            share_puzzle(*shell_, puzzle_text(content(), room(), work_.caption, par_.solution()),
                         shell_->library.sources);
        }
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
            return puzzle ? puzzle_file(library.sources, shared_content(), mod, room(), work_.caption,
                                        par_.solution(), work_.writer.last)
                          : arena_file(library.sources, *library.content, mod, room(), work_.caption,
                                       work_.writer.last);
        };
        const auto when_saved = [this](std::string news) {
            saved_ = drafts_.present();
            news_ = std::move(news);
        };
        shell_->open(save_dialog(*shell_, {puzzle ? "Save the puzzle" : "Save the arena",
                                           &work_.mod,
                                           {{"Id", &work_.caption.id},
                                            {"Title", &work_.caption.title},
                                            {puzzle ? "Hint" : "Flavour", &work_.caption.note}},
                                           make_file,
                                           &work_.writer,
                                           when_saved}));
    }

    const RoomWork& work() {
        work_.draft = drafts_.present();
        work_.solution = par_.known_words();
        return work_;
    }
    bool keep() { return unsaved() && keeper_.keep(work()); }

    // `file` is the draft that it comes from, if any. `discards` is of the work that it takes the place of.
    void open(RoomWork opened, std::optional<Claim> file, bool discards) {
        saved_ = file ? RoomDraft{} : opened.draft;
        if (discards) {
            keeper_.discard();
        }
        keeper_.turn_to(std::move(file));
        drafts_ = Revisions(opened.draft);
        par_.suggest(opened.solution);
        opened.mod = opened.mod.empty() ? work_.mod : opened.mod;
        work_ = std::move(opened);
        news_.clear();
    }

    std::vector<Button> kept_rooms(bool discards) {
        return DraftKeeper<RoomWork>::choices(*shell_, [this, discards](RoomWork kept, Claim file) {
            open(std::move(kept), std::move(file), discards);
        });
    }

    void pick(bool discards) {
        shell_->open(room_picker(*shell_, kept_rooms(discards), [this, discards](RoomWork opened) {
            open(std::move(opened), {}, discards);
        }));
    }

    void leave() {
        stroke_ = {};
        before_putting_away(*shell_, unsaved(), keep(), [self = shared_from_this()](bool discards) {
            if (discards) {
                self->keeper_.discard();
            }
            self->shell_->go_to(title_screen(*self->shell_));
        });
    }

    Shell* shell_;
    Revisions<RoomDraft> drafts_;
    RoomDraft saved_;
    RoomPalette palette_;
    RoomCanvas canvas_;
    Stroke stroke_;
    std::optional<Tile> cursor_;

    mutable std::tuple<std::shared_ptr<const Content>, RoomUse, std::string> content_made_of_;
    mutable std::shared_ptr<const Content> content_;

    RoomWork work_{.mod = "workshop"}; // its draft and solution are those of the last call of `work`
    DraftKeeper<RoomWork> keeper_;
    bool offered_ = false;
    std::string news_; // of the last save
    ParFinder par_;
};

} // namespace

ScreenPointer workshop_screen(Shell& shell) {
    return std::make_shared<RoomEditor>(shell);
}

} // namespace carom::view
