// The text of a replay, given a valid checksum, and the base content where it carries none.
#include "engine/data/compression.hpp"
#include "game/history/archive.hpp"
#include "game/history/save.hpp"
#include "tests/fuzz/harness.hpp"

namespace carom::fuzz {

void try_input(const std::string& input) {
    static const std::string carried = [] {
        CarriedContent content;
        content.add(slim_sources());
        return to_archive(reflect::value_of(content));
    }();
    constexpr std::string_view none = R"({"files":[],"versions":[{"layers":[]}]})";
    std::string text = input;
    if (const std::size_t place = text.find(none); place != std::string::npos) {
        text.replace(place, none.size(), carried);
    }
    Session session = Session::watching(unpack_replay(data::compress(text), "fuzz.replay"));
    for (int tick = 0; tick < 3 * one_turn.count && !session.at_end(); ++tick) {
        session.tick();
    }
    session.seek(session.previous_turn());
}

} // namespace carom::fuzz
