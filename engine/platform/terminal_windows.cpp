#ifdef _WIN32

#include "engine/platform/terminal.hpp"

#include <SDL.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace carom::platform {
namespace {

bool leads_somewhere(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
}

} // namespace

void attach_to_terminal() {
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
        return;
    }
    // A stream that was redirected to a file or a pipe stays so.
    for (std::FILE* stream : {stdout, stderr}) {
        if (!leads_somewhere(stream)) {
            std::freopen("CONOUT$", "w", stream);
        }
    }
}

void quit_on_hangup() {}

void report_failure(const std::string& title, const std::string& message) {
    if (leads_somewhere(stderr)) {
        std::fputs((message + '\n').c_str(), stderr);
    } else {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr);
    }
}

} // namespace carom::platform

#endif
