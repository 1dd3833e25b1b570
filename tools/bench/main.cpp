#include "tools/bench/rows.hpp"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <limits>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    // Otherwise the rows that build a world in each pass time the kernel's page faults, and what they cost
    // depends on which rows ran before.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
    carom::bench::add_carom_ecs_rows();
    carom::bench::add_entt_rows();
    carom::bench::add_raw_ecs_rows();
    carom::bench::add_carom_tick_rows();
    carom::bench::add_raw_tick_rows();
    carom::bench::add_turn_rows();
    carom::bench::add_frame_rows();
    carom::bench::add_memory_rows();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
