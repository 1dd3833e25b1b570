// Each of these registers a family of benchmarks.
#pragma once

namespace carom::bench {

void add_carom_ecs_rows();
void add_raw_ecs_rows();
// Adds nothing if EnTT was not found when the program was built.
void add_entt_rows();
void add_carom_tick_rows();
void add_raw_tick_rows();
void add_memory_rows();
void add_turn_rows();
void add_frame_rows();

} // namespace carom::bench
