#include "game/bots/bot.hpp"

#include "game/bots/planner.hpp"
#include "game/bots/random_bot.hpp"
#include "game/bots/reader.hpp"
#include "game/bots/run_choices.hpp"
#include "game/bots/set_up.hpp"

#include <algorithm>
#include <array>

namespace carom {
namespace {

// Fills its orbs on the best sites that it can see, whenever it can, and otherwise waits.
class IdleBot final : public Bot {
public:
    Input decide(const Simulation& simulation) override {
        constexpr Handicap handicap{.wands = false, .stirs = false};
        const Simulation seen = as_seen(simulation);
        if (const std::optional<Choice> choice = considered_choice(seen, handicap)) {
            return *choice;
        }
        if (seen.party_fallen() || !seen.world().resource<Party>().hero) {
            return Intent::wait();
        }
        const RoomReading reading(seen.world(), handicap);
        const FoeMoves foe_moves = foresee_foes(reading, seen, forecaster_);
        return lasting_summons(Workbench(reading, foe_moves).sites(), seen).value_or(Intent::wait());
    }

private:
    Forecaster forecaster_;
};

constexpr std::array<std::string_view, 10> known_bots{"random",     "idle",      "planner", "no-wands",
                                                      "no-spirits", "no-caroms", "turtle",  "reader",
                                                      "sweep",      "rooted"};

} // namespace

std::span<const std::string_view> bot_names() {
    return known_bots;
}

std::unique_ptr<Bot> make_bot(std::string_view name) {
    if (std::ranges::count(known_bots, name) == 0) {
        return nullptr;
    }
    if (name == "random") {
        return std::make_unique<RandomBot>();
    }
    if (name == "idle") {
        return std::make_unique<IdleBot>();
    }
    if (name == "reader" || name == "sweep") {
        return std::make_unique<Reader>(name == "sweep" ? Gaze::every_tile : Gaze::likeliest_tiles);
    }
    return std::make_unique<Planner>(Handicap{.wands = name != "no-wands",
                                              .spirits = name != "no-spirits",
                                              .turners = name != "no-caroms",
                                              .stirs = name != "turtle",
                                              .walks = name != "rooted"});
}

} // namespace carom
