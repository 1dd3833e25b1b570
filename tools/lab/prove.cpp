#include "engine/data/problems.hpp"
#include "tools/lab/commands.hpp"

namespace carom::lab {

Exit prove_schedule(const CommonOptions&) {
    throw data::BadInput({"carom-lab"}, "prove is not built yet");
}

} // namespace carom::lab
