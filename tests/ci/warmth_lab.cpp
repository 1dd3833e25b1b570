// carom-lab as it is built by a reader of docs/schedule.md. The first argument is how many times they have
// edited the schedule so far, from 1 to 3.
#include "game/turn_schedule.hpp"
#include "tests/ordering/warmth.hpp"
#include "tools/lab/command_line.hpp"

#include <array>
#include <string>

int main(int argc, char** argv) {
    constexpr std::array edits{carom::add_warmth_without_edges, carom::add_warmth_by_convention,
                               carom::add_warmth};
    carom::schedule::Schedule schedule = carom::turn_schedule();
    edits.at(std::stoul(argv[1]) - 1)(schedule);
    return static_cast<int>(carom::lab::run(argc - 1, argv + 1, [&schedule] { return schedule; }));
}
