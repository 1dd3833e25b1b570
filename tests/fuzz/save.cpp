// The text of a save, given a valid checksum so that the reader behind it is reached.
#include "game/history/save.hpp"

#include "engine/data/compression.hpp"
#include "tests/fuzz/harness.hpp"

namespace carom::fuzz {

void try_input(const std::string& input) {
    Session session = unpack_save(data::compress(input), "fuzz.save", {}, slim_content());
    play_on(session, 2);
}

} // namespace carom::fuzz
