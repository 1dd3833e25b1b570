#include "game/levels/describe_run.hpp"
#include "game/model/run_content.hpp"
#include "game/view/drops.hpp"
#include "game/view/link.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/records/unlocks.hpp"
#include "game/view/screens/saved_games.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/today.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace carom::view {
namespace {

constexpr std::size_t kits_a_page = 6;

// Digits from the keyboard, or from a pad of buttons for the mouse and the gamepad.
class SeedScreen final : public DialogScreen {
public:
    SeedScreen(Shell& shell, std::function<void(std::uint64_t)> accept)
        : DialogScreen(shell), accept_(std::move(accept)) {}

    void draw(Ui& ui) override {
        Rect room = dialog(
            ui, {"Type a seed", "The same seed gives the same run", {380, ui.phone() ? 410.0F : 390.0F}});
        const Rect field = cut_top(room, 44, gutter);
        ui.slab(field, stone::night, ui.colour(Tone::ours));
        ui.text(padded(field, gutter), digits_ + "_", {24, Tone::gold, true, Align::centre});
        const Rect foot = cut_bottom(room, ui.button_height(), gutter);
        button_row(ui, foot,
                   {{"Use it", seed() ? std::function([this] { accept(); }) : nullptr}, close_button()});
        const Grid grid =
            ui.phone() && !ui.upright() ? Grid{room, 6, 2} : Grid{centred(room, room.width, 300), 3, 4};
        for (std::size_t index = 0; index < 10; ++index) {
            const std::string digit = std::to_string((index + 1) % 10);
            button(ui, grid[index < 9 ? index : 10], {digit, [this, digit] { type(digit); }});
        }
        button(ui, grid[11], {"Erase", [this] { erase(); }});
    }

    bool handle(const Press& press) override {
        if (press.gesture == Gesture::text) {
            type(press.text);
            return true;
        }
        if (press.control == control_named(Device::keyboard, "Backspace")) {
            erase();
            return true;
        }
        // A key that types here must not also do what it is bound to, such as moving the focus or accepting.
        const bool typing =
            types_a_digit(press.control) || (press.control.device == Device::keyboard && press.direction());
        return typing || DialogScreen::handle(press);
    }

    [[nodiscard]] bool takes_text() const override { return true; }

private:
    [[nodiscard]] std::optional<std::uint64_t> seed() const {
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(digits_.data(), digits_.data() + digits_.size(), value);
        return error == std::errc() && end == digits_.data() + digits_.size() ? std::optional(value)
                                                                              : std::nullopt;
    }

    void type(const std::string& text) {
        const std::string before = std::exchange(digits_, digits_ == "0" ? text : digits_ + text);
        if (!seed()) {
            digits_ = before;
        }
    }

    void erase() { digits_.resize(digits_.empty() ? 0 : digits_.size() - 1); }

    void accept() {
        close();
        accept_(*seed());
    }

    std::function<void(std::uint64_t)> accept_;
    std::string digits_;
};

class NewRunScreen final : public DialogScreen {
public:
    NewRunScreen(Shell& shell, Mode mode) : DialogScreen(shell), mode_(mode), seed_(fresh_seed()) {}

    void draw(Ui& ui) override {
        const bool siege = mode_ == Mode::siege;
        const std::string siege_words =
            fmt::format("Endless waves in real time. Your best score is {}.", shell().profile.best_siege);
        Rect room = dialog(ui, {siege ? "Siege" : "New run",
                                siege ? siege_words : "Guard the lantern through every arena. Choose a kit.",
                                {1040, 600}});
        ListAndCard parts(ui, room, 0.5F);
        if (!ui.phone()) {
            parts.foot = cut_bottom(room, ui.button_height(), 12);
            parts.list = room;
        }
        button_row(ui, parts.foot,
                   {{.label = "Begin", .action = [this] { begin(); }, .chosen = true}, close_button()});
        const Rect seed_row = cut_bottom(parts.list, ui.pressable(34), gutter);
        Rect difficulty_row = cut_bottom(parts.list, ui.button_height(), gutter);
        const Rect portraits = ui.phone() ? parts.list : cut_top(parts.list, 82, gutter);
        Rect card = ui.phone() ? parts.card : parts.list;
        const Rect words =
            ui.phone() ? cut_bottom(card, 48, 4) : cut_right(difficulty_row, difficulty_row.width - 412, 12);
        draw_kits(ui, portraits, card);
        draw_difficulty(ui, difficulty_row, words);
        draw_seed(ui, seed_row);
    }

private:
    [[nodiscard]] const RunContent& run() const { return *shell().content().run; }
    [[nodiscard]] RunSetup setup() const { return usual_setup(shell(), mode_, seed_); }

    // A row of portraits, and beneath it the card of the one that is lit or else chosen.
    void draw_kits(Ui& ui, const Rect& portraits, Rect room) {
        const Rect pager =
            run().kits.size() > kits_a_page ? cut_bottom(room, ui.pressable(28), gutter) : Rect();
        pages_.show(ui, centred(pager, 240, pager.height), run().kits.size(), kits_a_page);
        const Grid grid = ui.phone() ? Grid{portraits, kits_a_page / 2, 2, 4} : Grid{portraits, kits_a_page};
        const KitDef& chosen = run().kits[setup().kit ? setup().kit : KitId{0}];
        const KitDef* shown = &chosen;
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            const KitDef& kit = run().kits.entries[index];
            const bool locked = lock_on(shell(), kit) != nullptr;
            Rect area = grid[index - pages_.first];
            const bool lit = ui.add({area, titled(kit.name), [this, id = kit.id] { pick(id); }});
            shown = lit ? &kit : shown;
            backplate(ui, area, lit, &kit == &chosen);
            area = area.inset(ui.phone() ? 2 : 5);
            const Tone open = &kit == &chosen ? Tone::gold : Tone::plain;
            ui.text(cut_bottom(area, ui.phone() ? 17 : 22), titled(kit.name) + (locked ? " (locked)" : ""),
                    {16, locked ? Tone::dim : open, !locked, Align::centre});
            ui.sprite(kit.sprite, area, locked ? rgb(0x484858) : media::white);
        }
        draw_kit(ui, room, *shown, shown == &chosen);
    }

    void draw_kit(Ui& ui, Rect area, const KitDef& kit, bool chosen) {
        const Content& content = shell().content();
        Card card = entry_card(kit, chosen ? "Chosen" : "Kit", describe(content, run().kits.id_of(kit)));
        // A kit's flavour is its rule in plain words, so it comes first.
        if (!kit.flavour.empty()) {
            card.lines.pop_back();
            card.lines.insert(card.lines.begin(), {kit.flavour, Tone::ours, true});
        }
        if (const FeatDef* feat = lock_on(shell(), kit)) {
            card.subtitle = "Locked until the feat " + titled(feat->name);
            card.lines.insert(card.lines.begin(), {task_of(content, *feat), Tone::threat});
            card.accent = Tone::threat;
        }
        backplate(ui, area, false);
        if (!ui.phone()) {
            const Rect tools = cut_right(area, 190);
            draw_tools(ui, centred(tools.inset(10), tools.width, 124), run().kits.id_of(kit));
        }
        draw_card(ui, area, card);
    }

    void pick(const std::string& id) {
        const KitId kit = run().kits.find(id);
        if (kit && lock_on(shell(), run().kits[kit]) != nullptr) {
            shell().notices.tell("That kit is locked. Earn its feat, or unlock every kit in the settings.");
        } else {
            shell().profile.kit = id;
        }
    }

    void draw_tools(Ui& ui, Rect area, KitId kit) {
        const Terms& terms = run().kits[kit].terms;
        const ecs::World world = run_preview(shell().content(), kit);
        std::array<std::vector<Card>, 2> rows;
        for (const CreatureId spirit : terms.spirits) {
            rows[0].push_back(kind_card(world, spirit));
        }
        for (const ItemId item : std::set(terms.items.begin(), terms.items.end())) {
            rows[1].push_back(item_card(world, item));
        }
        for (const std::vector<Card>& cards : rows) {
            const Grid row{cut_top(area, &cards == rows.data() ? area.height * 0.6F : area.height),
                           std::max<std::size_t>(cards.size(), 1), 1, 0};
            for (std::size_t index = 0; index < cards.size(); ++index) {
                ui.sprite(cards[index].sprite, row[index]);
                if (ui.pointing_at(row[index])) {
                    ui.tip(row[index], cards[index]);
                }
            }
        }
    }

    void draw_difficulty(Ui& ui, const Rect& control, const Rect& row) {
        const DifficultyId id = setup().difficulty ? setup().difficulty : DifficultyId{0};
        stepper(ui, control, "Difficulty", titled(run().difficulties[id].name), [this, id](int step) {
            shell().profile.rung =
                run().difficulties.entries[cycled(id.index, step, run().difficulties.size())].rung;
        });
        const std::string words = fmt::format("{}{}", id.index > 1 ? "All of the lower rungs, and: " : "",
                                              fmt::join(describe(shell().content(), id), " "));
        const std::array lines{Line{words.empty() ? run().difficulties[id].flavour : words, Tone::dim}};
        ui.paragraphs(centred(row, row.width, ui.height(lines, row.width, 15)), lines, 15);
    }

    void draw_seed(Ui& ui, Rect row) {
        const float width = ui.phone() ? row.width / 4 : 160;
        button(ui, cut_left(row, ui.phone() ? (2 * width) - 20 : 400, 12),
               {fmt::format("Seed {} (type another)", seed_), [this] {
                    shell().open(
                        std::make_shared<SeedScreen>(shell(), [this](std::uint64_t seed) { seed_ = seed; }));
                }});
        button(ui, cut_left(row, width, gutter), {"Random seed", [this] { seed_ = fresh_seed(); }});
        button(ui, cut_left(row, width),
               {"Daily run", [this] { follow(shell(), {.daily = true, .siege = mode_ == Mode::siege}); }});
    }

    void begin() {
        shell().files.save(shell().profile);
        offer_new_game(shell(), setup());
    }

    Mode mode_;
    std::uint64_t seed_;
    Pages pages_;
};

} // namespace

ScreenPointer new_run_screen(Shell& shell, Mode mode) {
    return std::make_shared<NewRunScreen>(shell, mode);
}

} // namespace carom::view
