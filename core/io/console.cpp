#include "core/io/console.h"

#if defined(_WIN32)
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>
#endif

namespace feelbench {

void prepare_console() {
#if defined(_WIN32)
    // A program with a window starts with no console, and with no streams unless they were redirected.
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
        else if (attached)
            std::freopen("CONOUT$", "wb", stream);
    }
    static const UINT code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] {
            std::fflush(nullptr);
            SetConsoleOutputCP(code_page);
        });
#endif
}

} // namespace feelbench
