#include "game/scenario/legal_inputs.hpp"

#include "game/levels/choices.hpp"
#include "game/levels/sockets.hpp"
#include "game/model/run.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/pieces.hpp"

#include <algorithm>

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

    // Pieces that are alike are offered once, and without a number if no other of their kind differs.
    [[nodiscard]] std::vector<PieceName> alike_in_hand() const {
        std::vector<PieceName> names;
        const Pieces& pieces = arena_.pieces();
        for (std::size_t place = 0; place < pieces.owned.size(); ++place) {
            const PieceName name = name_of_piece(pieces, place);
            const auto is_bare = [&](PieceName other) {
                return other.kind == name.kind && socketed(room_.world(), other).empty();
            };
            if (piece_in_hand(arena_, name) && !(is_bare(name) && std::ranges::any_of(names, is_bare))) {
                names.push_back(name);
            }
        }
        for (PieceName& name : names) {
            name.number = std::ranges::count(names, name.kind, &PieceName::kind) > 1 ? name.number : 0;
        }
        return names;
    }

    [[nodiscard]] std::vector<PieceName> in_hand(Role role) const {
        std::vector<PieceName> names = in_hand_;
        std::erase_if(names, [&](PieceName name) { return now_.content()[name.kind].role != role; });
        return names;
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
            for (const PieceName spirit : in_hand(Role::spirit)) {
                const CreatureDef& kind = now_.content()[spirit.kind];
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
                for (const PieceName pane : in_hand(Role::pane)) {
                    offer(Adjustment::place(tile, setting, pane.number));
                }
                for (const Tile pane : panes) {
                    offer(Adjustment::move(pane, tile, setting));
                }
            }
        }
    }

    void offer_choices() {
        for (const ChoiceKind kind : {ChoiceKind::call_wave, ChoiceKind::open_crate, ChoiceKind::take_piece,
                                      ChoiceKind::skip_crate}) {
            offer(Choice{kind});
        }
        for (int index = 0; index < std::ssize(pairings(now_.world())); ++index) {
            offer(Choice{ChoiceKind::fuse, index});
        }
        for (int index = 0; index < std::ssize(now_.world().resource<Levels>().offer); ++index) {
            for (const PieceName holder : socket_holders(now_.world())) {
                Choice choice{ChoiceKind::take_rune, index, holder};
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
    std::vector<PieceName> in_hand_ = alike_in_hand();
    std::vector<Tile> tiles_;
    std::vector<Input> inputs_;
};

} // namespace

std::vector<Input> legal_inputs(const Simulation& now) {
    return InputList(now).all();
}

} // namespace carom
