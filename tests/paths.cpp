#include "tests/paths.hpp"

namespace carom::test {

std::string source_dir() {
    return CAROM_SOURCE_DIR;
}

std::string build_dir() {
    return CAROM_BUILD_DIR;
}

} // namespace carom::test
