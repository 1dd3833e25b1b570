#ifndef _WIN32

#include "engine/platform/terminal.hpp"

#include <csignal>
#include <cstdio>

namespace carom::platform {

void attach_to_terminal() {}

void quit_on_hangup() {
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
    // A warning written to a pipe whose reader has gone must not end the game either.
    std::signal(SIGPIPE, SIG_IGN);
}

void report_failure(const std::string&, const std::string& message) {
    std::fputs((message + '\n').c_str(), stderr);
}

} // namespace carom::platform

#endif
