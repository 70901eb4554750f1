// Starting a program, and telling its user why it stops.
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "core/os/windows/internal.h"

// Has the C library expand *.pogo in the arguments, which Windows's shells leave to the program.
int _dowildcard = -1;

static UINT earlier_code_page;

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

static bool leads_somewhere(FILE *stream) {
    int descriptor = _fileno(stream);
    return descriptor >= 0 && GetFileType((HANDLE)_get_osfhandle(descriptor)) != FILE_TYPE_UNKNOWN;
}

// The game has no console of its own. Started from one, it prints there.
void os_start_program(void) {
    FILE *const streams[] = {stdout, stderr};
    bool lost[] = {!leads_somewhere(stdout), !leads_somewhere(stderr)};
    bool attached = (lost[0] || lost[1]) && AttachConsole(ATTACH_PARENT_PROCESS);
    for (int i = 0; i < 2; i++) {
        if (attached && lost[i]) {
            freopen("CONOUT$", "w", streams[i]);
        } else if (!lost[i]) {
            _setmode(_fileno(streams[i]), _O_BINARY); // the same bytes as on Linux
        }
    }
    setvbuf(stderr, NULL, _IONBF, 0);
    serve_if_worker();
    earlier_code_page = GetConsoleOutputCP();
    if (earlier_code_page && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}

void os_alert(const char *message) {
    if (leads_somewhere(stderr)) {
        int file = (int)_get_osfhandle(_fileno(stderr));
        os_last_write(file, message, strlen(message));
        os_last_write(file, "\n", 1);
    } else {
        MessageBoxW(NULL, wide_from(message).text, L"Pogo Crypt has stopped",
                    MB_ICONERROR | MB_SETFOREGROUND);
    }
}
