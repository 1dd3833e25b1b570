#include "engine/data/problems.hpp"
#include "tools/lab/commands.hpp"

namespace carom::lab {

Exit autoplay(const CommonOptions&, const AutoplayOptions&) {
    throw data::BadInput({"carom-lab"}, "autoplay is not built yet");
}

} // namespace carom::lab
