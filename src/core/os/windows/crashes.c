// Requests to quit, and last words before a fault or such a request ends the process.
#include <signal.h>
#include <stdatomic.h>

#include "core/array.h"
#include "core/os/windows/internal.h"

enum { ABORT_STATUS = 3, HANDLER_STACK = 1 << 17 };

static const struct {
    DWORD code;
    const char *name;
} faults[] = {{EXCEPTION_ACCESS_VIOLATION, "access violation"},
              {EXCEPTION_STACK_OVERFLOW, "stack overflow"},
              {EXCEPTION_INT_DIVIDE_BY_ZERO, "division by zero"},
              {EXCEPTION_ILLEGAL_INSTRUCTION, "illegal instruction"},
              {STATUS_CONTROL_C_EXIT, "Ctrl-C"},
              {ABORT_STATUS, "abort"}};

// Handlers belong to the process and are given no context.
static struct {
    void (*handler)(const char *cause);
    LPTOP_LEVEL_EXCEPTION_FILTER earlier;
    HANDLE thread;  // the one whose data the handler reads
    SRWLOCK moving; // held while that data is being moved
} last_words;

static atomic_bool catching_requests, quit_requested;
static _Thread_local bool holding;

const char *fault_name(DWORD code) {
    for (int i = 0; i < COUNT_OF(faults); i++) {
        if (faults[i].code == code) {
            return faults[i].name;
        }
    }
    return code & 0x80000000 ? "an exception" : "it exited";
}

// Windows calls this on a new thread while the others run on, so it stops the one that matters: at
// a moment when that holds no lock on the heap, which opening a file needs.
static BOOL WINAPI on_console_event(DWORD event) {
    if (catching_requests && event != CTRL_BREAK_EVENT) {
        quit_requested = true;
        if (event != CTRL_C_EVENT) {
            Sleep(INFINITE); // to return would end the process at once; this leaves it 5 s
        }
        return TRUE;
    }
    if (last_words.handler) {
        CONTEXT registers = {.ContextFlags = CONTEXT_CONTROL};
        AcquireSRWLockExclusive(&last_words.moving);
        HeapLock(GetProcessHeap());
        SuspendThread(last_words.thread);
        GetThreadContext(last_words.thread, &registers); // waits until it has stopped
        HeapUnlock(GetProcessHeap());
        last_words.handler(event <= CTRL_BREAK_EVENT ? "Ctrl-C" : "the console was closed");
        TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    }
    return FALSE;
}

void os_catch_quit_requests(void) {
    catching_requests = true;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

bool os_quit_requested(void) {
    return quit_requested;
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    last_words.handler(fault_name(exception->ExceptionRecord->ExceptionCode));
    return last_words.earlier ? last_words.earlier(exception) : EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) {
    (void)number;
    last_words.handler(fault_name(ABORT_STATUS));
}

void os_on_fatal_signal(void (*handler)(const char *cause)) {
    bool installed = last_words.handler != NULL;
    last_words.handler = handler;
    SetThreadStackGuarantee(&(ULONG){HANDLER_STACK}); // for when the fault is that it has run out
    if (!installed) {
        last_words.thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
        last_words.earlier = SetUnhandledExceptionFilter(on_exception);
        signal(SIGABRT, on_abort);
        SetConsoleCtrlHandler(on_console_event, TRUE);
    }
}

// Like a signal mask, it does not count how often it was asked.
void os_hold_signals(bool hold) {
    if (hold != holding) {
        (hold ? AcquireSRWLockExclusive : ReleaseSRWLockExclusive)(&last_words.moving);
        holding = hold;
    }
}
