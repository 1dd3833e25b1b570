#include "tests/support/fixtures.hpp"

#include "game/content/load_content.hpp"

#include <stdexcept>

namespace carom::test {

const Sources& base_sources() {
    static const Sources sources = read_sources(source_folders());
    return sources;
}

const std::shared_ptr<const Content>& base_content() {
    static const std::shared_ptr<const Content> content = load_content(base_sources());
    return content;
}

std::shared_ptr<const Content> content_with(std::string_view toml) {
    return load_content(with_text(base_sources(), "extra.toml", std::string(toml)));
}

Scenario scenario_from(std::string_view toml) {
    return parse_scenario("inline.toml", toml, base_sources(), base_content());
}

Simulation simulation_from(std::string_view toml) {
    return scenario_from(toml).start;
}

Entity actor(const Scenario& scenario, std::string_view key) {
    return find_member(scenario.cast, key).entity;
}

void play(Simulation& simulation, std::string_view words, const ActorNames& cast) {
    const TypedInput typed = parse_input(words, simulation.content(), cast);
    for (int time = 0; time < typed.times; ++time) {
        if (const std::optional<Refusal> refusal = simulation.play(typed.input)) {
            throw std::runtime_error(std::string(words) + " was refused: " + refusal->reason);
        }
    }
}

} // namespace carom::test
