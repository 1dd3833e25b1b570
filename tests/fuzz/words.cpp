// Input words, one a line: each must print as words that mean the same, and be safe to submit.
#include "tests/fuzz/harness.hpp"

#include <sstream>

namespace carom::fuzz {

void try_input(const std::string& input) {
    const Scenario& room = busy_room();
    const Content& content = room.start.content();
    Simulation simulation = room.start;
    std::istringstream lines(input);
    for (std::string line; std::getline(lines, line);) {
        const Input parsed = parse_input(line, content, room.cast).input;
        const std::string words = to_words(parsed, content);
        require(to_words(parse_input(words, content).input, content) == words, words + " does not read back");
        std::ignore = simulation.submit(parsed);
        simulation.tick();
    }
    play_on(simulation, 2);
}

} // namespace carom::fuzz
