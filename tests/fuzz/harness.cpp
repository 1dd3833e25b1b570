#include "tests/fuzz/harness.hpp"

#include "game/bots/bot.hpp"
#include "game/content/load_content.hpp"
#include "game/content/media.hpp"
#include "game/levels/run_invariants.hpp"
#include "game/model/run.hpp"
#include "game/rules/invariants.hpp"

#include <stdexcept>

namespace carom::fuzz {
namespace {

// A mod may ask for a horde, and playing one under the sanitizers is slow rather than wrong.
constexpr std::size_t most_entities = 2000;

Sources without_media(Sources sources) {
    std::string names;
    for (const auto& [name, sprite] : load_media(sources).sprites) {
        names += "sprite." + name + " = {}\n";
    }
    std::vector<SourceFile>& files = sources.layers.front().files;
    std::erase_if(files, [](const SourceFile& file) {
        return file.path.starts_with("sprites/") || file.path.starts_with("sounds/");
    });
    files.push_back({"sprites/names.toml", names});
    return sources;
}

void check(const ecs::World& world) {
    for (const std::optional<std::string>& fault : {broken_invariant(world), unsound_with_run(world)}) {
        require(!fault, fault.value_or(""));
    }
}

} // namespace

const Sources& slim_sources() {
    static const Sources sources = without_media(read_sources(source_folders()));
    return sources;
}

const std::shared_ptr<const Content>& slim_content() {
    static const std::shared_ptr<const Content> content = load_content(slim_sources());
    return content;
}

const Scenario& busy_room() {
    static const Scenario scenario = parse_scenario("room.toml", R"(
        map = '''
        ##########
        #@.a.x/.s#
        #.k~.p.o.#
        #L..\.d.f#
        ##########
        '''
        inputs = ["afflict d poison", "shoot 2,1 8,3 runes=bounce,split", "wait"]
        [legend]
        "@" = { creature = "hero", items = ["dagger", "bolt", "swap", "polymorph"] }
        L = { creature = "lantern" }
        a = { creature = "archer", runes = ["ricochet"] }
        k = { creature = "knight" }
        o = { creature = "orc" }
        d = { creature = "dummy" }
        s = { creature = "slime" }
        f = { creature = "fighter" }
        x = { trap = "mine" }
        p = { pool = "acid" })",
                                                    slim_sources(), slim_content());
    return scenario;
}

void require(bool holds, std::string_view what) {
    if (!holds) {
        throw std::logic_error(std::string(what));
    }
}

void play_on(Session& session, int turns) {
    const std::unique_ptr<Bot> bot = make_bot("random");
    check(session.world());
    for (int turn = 0; turn < turns && session.world().size() < most_entities; ++turn) {
        const Simulation& simulation = session.simulation();
        const Phase phase = session.world().resource<Run>().phase;
        const bool choosing = phase != Phase::fight && phase != Phase::won && phase != Phase::lost;
        if (simulation.hero_ready() && (choosing || !simulation.check(Intent::wait()))) {
            std::ignore = session.submit(bot->decide(simulation));
        }
        for (int tick = 0; tick < one_turn.count && session.world().size() < most_entities; ++tick) {
            session.tick();
        }
        check(session.world());
    }
}

void play_on(const Simulation& simulation, int turns) {
    Session session({}, simulation, {.records = false});
    play_on(session, turns);
}

} // namespace carom::fuzz
