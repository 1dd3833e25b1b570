#include "tests/support/played.hpp"

#include "game/bots/bot.hpp"
#include "game/levels/start.hpp"
#include "game/model/resources.hpp"
#include "tests/support/fixtures.hpp"

#include <stdexcept>

namespace carom::test {
namespace {

void insist(Session& session, const Input& input) {
    if (const std::optional<Refusal> refusal = session.play(input)) {
        throw std::runtime_error(refusal->reason);
    }
}

} // namespace

Session new_run(std::uint64_t seed, Mode mode, const SessionOptions& options) {
    return {base_sources(), Simulation(base_content(), start_run(*base_content(), {mode, seed})), options};
}

Session session_from(std::string_view toml) {
    const Scenario scenario = scenario_from(toml);
    return {scenario.sources, scenario.start};
}

void play_bot(Session& session, int inputs, std::string_view bot) {
    const std::unique_ptr<Bot> player = make_bot(bot);
    for (int given = 0; given < inputs && !session.world().resource<Run>().over(); ++given) {
        insist(session, player->decide(session.simulation()));
    }
}

void play(Session& session, std::string_view words) {
    const auto& party = session.world().resource<Party>();
    const TypedInput typed = parse_input(words, session.content(), {{"hero", party.hero}});
    for (int time = 0; time < typed.times; ++time) {
        insist(session, typed.input);
    }
}

void cheat_to_next_arena(Session& session) {
    const Content& content = session.content();
    const int arena = session.world().resource<Run>().arena;
    while (session.world().resource<Run>().arena == arena && !session.world().resource<Run>().over()) {
        std::vector<Entity> foes;
        session.world().each<Creature>([&](Entity entity, const Creature& creature) {
            if (content[creature.kind].role == Role::foe) {
                foes.push_back(entity);
            }
        });
        for (const Entity foe : foes) {
            std::ignore = session.submit(HitInput{foe, {{content.rules.plain_damage, Fixed(100'000)}}});
        }
        play_bot(session, 1, "idle");
    }
}

} // namespace carom::test
