#include "game/sim/last_machine.hpp"

#include "game/rules/pieces.hpp"

namespace carom {

std::vector<Input> last_machine(const Simulation& present) {
    const Arena arena(present.world());
    if (!present.setting_up() || !arena.living(arena.party().lantern)) {
        return {};
    }
    std::vector<Input> inputs;
    Simulation room = present;
    for (std::size_t place = 0; place < arena.pieces().owned.size(); ++place) {
        const Station& station = arena.pieces().owned[place].station;
        const PieceName name = name_of_piece(arena.pieces(), place);
        const Tile tile = arena.tile_of(arena.party().lantern) + station.from_lantern;
        const Input input = arena.content()[name.kind].role == Role::pane
                                ? Input(Adjustment::place(tile, station.facing, name.number))
                                : Input(Intent::summon(name, tile, station.facing));
        if (station.known && !arena.trap_at(tile) && !room.submit(input)) {
            inputs.push_back(input);
        }
    }
    return inputs;
}

} // namespace carom
