#include "game/scenario/legal_inputs.hpp"

#include "game/levels/choices.hpp"
#include "game/model/run.hpp"
#include "game/rules/adjustments.hpp"

namespace carom {
namespace {

// It proposes broadly and lets the rules refuse, so that it repeats none of them.
class InputList {
public:
    explicit InputList(const Simulation& now)
        : now_(now), room_(now.as_adjusted()), arena_(room_.world()), pack_(room_.world().resource<Pack>()) {
        for (int y = 0; y < arena_.map().height; ++y) {
            for (int x = 0; x < arena_.map().width; ++x) {
                tiles_.push_back({x, y});
            }
        }
    }

    std::vector<Input> all() && {
        offer(Intent::wait());
        for (const Direction direction : all_directions) {
            offer(Intent::move(direction));
            offer(Intent::spark(direction));
        }
        offer_items();
        offer_spirits();
        if (adjustments_left(now_.world()) > 0) {
            offer_adjustments();
        }
        offer_choices();
        return std::move(inputs_);
    }

private:
    void offer(const Intent& intent) {
        if (!room_.check(intent)) {
            inputs_.emplace_back(intent);
        }
    }

    void offer(const Adjustment& adjustment) {
        if (!now_.check(adjustment)) {
            inputs_.emplace_back(adjustment);
        }
    }

    void offer(const Choice& choice) {
        if (!check_choice(now_.world(), choice)) {
            inputs_.emplace_back(choice);
        }
    }

    void offer_items() {
        for (const PackItem& item : pack_.items) {
            for (const Tile tile : tiles_) {
                offer(Intent::zap(item.id, tile));
                offer(Intent::throw_item(item.id, tile));
            }
        }
    }

    void offer_spirits() {
        for (const Tile tile : tiles_) {
            if (arena_.body_at(tile)) {
                offer(Intent::recall(tile));
            }
            for (const CreatureId spirit : pack_.spirits) {
                const CreatureDef& kind = now_.content()[spirit];
                for (const Direction facing : all_directions) {
                    if (kind.directional || kind.weapon || facing == Direction::e) {
                        offer(Intent::summon(spirit, tile, facing));
                    }
                }
            }
        }
    }

    void offer_adjustments() {
        std::vector<Tile> panes;
        for (const Tile tile : tiles_) {
            const Entity body = arena_.body_at(tile);
            if (body && arena_.is_pane(body)) {
                panes.push_back(tile);
                for (const Direction setting : pane_settings) {
                    offer(Adjustment::turn(tile, setting));
                }
            } else if (body) {
                for (const Direction facing : all_directions) {
                    offer(Adjustment::turn(tile, facing));
                }
            } else {
                offer(Adjustment::turn(tile, Direction::e));
            }
        }
        for (const Tile tile : tiles_) {
            for (const Direction setting : pane_settings) {
                offer(Adjustment::place(tile, setting));
                for (const Tile pane : panes) {
                    offer(Adjustment::move(pane, tile, setting));
                }
            }
        }
    }

    void offer_choices() {
        for (const ChoiceKind kind :
             {ChoiceKind::call_wave, ChoiceKind::open_crate, ChoiceKind::skip_crate}) {
            offer(Choice{kind});
        }
        const auto& creatures = now_.content().creatures;
        for (int index = 0; index < std::ssize(now_.world().resource<Levels>().offer); ++index) {
            for (const CreatureDef& holder : creatures) {
                Choice choice{ChoiceKind::take_rune, index, creatures.id_of(holder)};
                offer(choice);
                for (const RuneDef& replaced : now_.content().runes) {
                    choice.replaces = now_.content().runes.id_of(replaced);
                    offer(choice);
                }
            }
        }
    }

    const Simulation& now_;
    Simulation room_; // as the hero's action will find it
    Arena arena_;
    const Pack& pack_;
    std::vector<Tile> tiles_;
    std::vector<Input> inputs_;
};

} // namespace

std::vector<Input> legal_inputs(const Simulation& now) {
    return InputList(now).all();
}

} // namespace carom
