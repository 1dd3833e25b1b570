#include "engine/data/problems.hpp"
#include "tools/lab/commands.hpp"

namespace carom::lab {

Exit check_replay(const CommonOptions&, const std::string&) {
    throw data::BadInput({"carom-lab"}, "replay is not built yet");
}

} // namespace carom::lab
