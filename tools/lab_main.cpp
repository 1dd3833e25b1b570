// carom-lab: the simulation without a window.
#include "game/turn_schedule.hpp"
#include "tools/lab/command_line.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(carom::lab::run(argc, argv, [] { return carom::turn_schedule(); }));
}
