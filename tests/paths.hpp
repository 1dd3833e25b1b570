// Where the tests find the checkout and the build tree, whatever folder they run from.
#pragma once

#include <string>

namespace carom::test {

/// The root of the checkout, which holds assets/ and docs/.
std::string source_dir();

/// The build tree, which holds bin/ and share/carom/.
std::string build_dir();

} // namespace carom::test
