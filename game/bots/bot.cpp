#include "game/bots/bot.hpp"

#include "game/bots/candidates.hpp"
#include "game/bots/planner.hpp"
#include "game/bots/run_choices.hpp"
#include "game/model/run.hpp"

#include <array>

namespace carom {
namespace {

// Any legal input. Its dice come from the state of the world, so it needs no memory.
class RandomBot final : public Bot {
public:
    Input decide(const Simulation& simulation) override {
        Random random = Random::stream(simulation.hash(), "random bot");
        if (std::vector<Choice> choices = open_choices(simulation.world()); !choices.empty()) {
            return random.pick(choices);
        }
        constexpr int tries = 32;
        for (int tried = 0; tried < tries && !simulation.party_fallen(); ++tried) {
            if (const Intent intent = any_intent(simulation.world(), random); !simulation.check(intent)) {
                return intent;
            }
        }
        return Intent::wait();
    }

private:
    static Intent any_intent(const ecs::World& world, Random& random) {
        const Pack& pack = world.resource<Pack>();
        const Body* hero = world.find<Body>(world.resource<Party>().hero);
        constexpr int reach = 6;
        const int across = random.between(-reach, reach);
        const int down = random.between(-reach, reach);
        const Tile tile = (hero != nullptr ? hero->tile : Tile{}) + Offset{across, down};
        const Direction way = random.pick(all_directions);
        const ItemId item = pack.items.empty() ? ItemId{} : random.pick(pack.items).id;
        const CreatureId spirit = pack.spirits.empty() ? CreatureId{} : random.pick(pack.spirits);
        const std::array intents{Intent::wait(),          Intent::move(way),
                                 Intent::zap(item, tile), Intent::throw_item(item, tile),
                                 Intent::recall(tile),    Intent::summon(spirit, tile, way),
                                 Intent::recharge(item)};
        return random.pick(intents);
    }
};

// Fills its orbs on the best sites that it can see, whenever it can, and otherwise waits.
class IdleBot final : public Bot {
public:
    Input decide(const Simulation& simulation) override {
        const Simulation seen = as_seen(simulation);
        if (const std::optional<Choice> choice = considered_choice(seen, {.wands = false})) {
            return *choice;
        }
        if (seen.party_fallen() || !seen.world().resource<Party>().hero) {
            return Intent::wait();
        }
        const Survey survey(seen.world());
        const std::vector<Intent> summons = candidate_summons(survey);
        const auto best = std::ranges::max_element(summons, {}, [&](const Intent& intent) {
            return use_of(survey, intent.spirit, intent.tile, intent.direction);
        });
        return best == summons.end() || seen.check(*best) ? Intent::wait() : *best;
    }
};

constexpr std::array<std::string_view, 5> names{"random", "idle", "planner", "no-wands", "no-spirits"};

} // namespace

std::span<const std::string_view> bot_names() {
    return names;
}

std::unique_ptr<Bot> make_bot(std::string_view name) {
    if (std::ranges::count(names, name) == 0) {
        return nullptr;
    }
    if (name == "random") {
        return std::make_unique<RandomBot>();
    }
    if (name == "idle") {
        return std::make_unique<IdleBot>();
    }
    return std::make_unique<Planner>(Handicap{.wands = name != "no-wands", .spirits = name != "no-spirits"});
}

} // namespace carom
