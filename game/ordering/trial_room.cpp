#include "game/ordering/trial_room.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::ordering {
namespace {

constexpr std::string_view plain_creature = R"(creature = "dummy")";

// A run of waits becomes `wait N`.
std::vector<std::string> script_of(const TrialRoom& room) {
    std::vector<std::string> lines;
    int waits = 0;
    for (const TiledText& input : room.inputs) {
        waits = input.pattern == "wait" ? waits + 1 : 0;
        if (waits > 1) {
            lines.back() = fmt::format(R"("wait {}")", waits);
        } else {
            lines.push_back('"' + input.text() + '"');
        }
    }
    if (room.idle > 0) {
        lines.push_back(fmt::format(R"("idle {}")", room.idle));
    }
    return lines;
}

template <class Visit>
void each_tile(TrialRoom& room, Visit visit) {
    for (Piece& piece : room.pieces) {
        visit(piece.tile);
    }
    for (auto* texts : {&room.keys, &room.inputs}) {
        for (TiledText& text : *texts) {
            std::ranges::for_each(text.tiles, visit);
        }
    }
}

class Simplifier {
public:
    explicit Simplifier(const TrialRoom& room) : room_(room) {}

    std::vector<TrialRoom> all() && {
        without_each([](TrialRoom& room) -> auto& { return room.inputs; });
        without_each([](TrialRoom& room) -> auto& { return room.pieces; });
        without_each([](TrialRoom& room) -> auto& { return room.keys; });
        for (int idle = 0; idle < room_.idle; ++idle) {
            copy().idle = idle;
        }
        for (std::size_t piece = 0; piece < room_.pieces.size(); ++piece) {
            plainer_piece(piece);
        }
        for (std::size_t input = 0; input < room_.inputs.size(); ++input) {
            if (room_.inputs[input].pattern != "wait") {
                copy().inputs[input] = {"wait"};
            }
        }
        crop(&TrialRoom::height, &Tile::y);
        crop(&TrialRoom::width, &Tile::x);
        return std::move(rooms_);
    }

private:
    TrialRoom& copy() { return rooms_.emplace_back(room_); }

    template <class ListOf>
    void without_each(ListOf list_of) {
        for (std::ptrdiff_t index = 0; index < std::ssize(list_of(room_)); ++index) {
            auto& list = list_of(copy());
            list.erase(list.begin() + index);
        }
    }

    void plainer_piece(std::size_t index) {
        const Piece& piece = room_.pieces[index];
        if (piece.keys.size() > 1) {
            without_each([index](TrialRoom& room) -> auto& { return room.pieces[index].keys; });
        }
        if (piece.mark != '@' && !piece.keys.empty() && piece.keys[0].starts_with("creature") &&
            piece.keys[0] != plain_creature) {
            copy().pieces[index].keys[0] = plain_creature;
        }
    }

    // Without each row, or each column, that nothing stands on or names.
    void crop(int TrialRoom::* side, std::int32_t Tile::* axis) {
        for (int line = 0; room_.*side > 1 && line < room_.*side; ++line) {
            bool used = false;
            each_tile(room_, [&](const Tile& tile) { used = used || tile.*axis == line; });
            if (!used) {
                TrialRoom& cropped = copy();
                --(cropped.*side);
                each_tile(cropped, [&](Tile& tile) { tile.*axis -= tile.*axis > line ? 1 : 0; });
            }
        }
    }

    TrialRoom room_;
    std::vector<TrialRoom> rooms_;
};

} // namespace

std::string TiledText::text() const {
    fmt::dynamic_format_arg_store<fmt::format_context> coordinates;
    for (const Tile tile : tiles) {
        coordinates.push_back(tile.x);
        coordinates.push_back(tile.y);
    }
    return fmt::vformat(pattern, coordinates);
}

std::string TrialRoom::text() const {
    std::string file = "terms = \"run\"\n";
    for (const TiledText& key : keys) {
        file += key.text() + "\n";
    }
    std::vector<std::string> rows(height, std::string(width, '.'));
    std::string legend;
    for (const Piece& piece : pieces) {
        rows[piece.tile.y][piece.tile.x] = piece.mark;
        if (!piece.keys.empty()) {
            legend += fmt::format("{} = {{ {} }}\n", piece.mark == '@' ? R"("@")" : std::string{piece.mark},
                                  fmt::join(piece.keys, ", "));
        }
    }
    return fmt::format("{}map = '''\n{}\n'''\ninputs = [{}]\n\n[legend]\n{}", file, fmt::join(rows, "\n"),
                       fmt::join(script_of(*this), ", "), legend);
}

std::vector<TrialRoom> TrialRoom::simpler() const {
    return Simplifier(*this).all();
}

} // namespace carom::ordering
