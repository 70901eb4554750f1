// Requests to quit, and last words before a fatal signal ends the process.
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "core/array.h"
#include "core/os/back_end.h"

#define FAULT(number) \
    { number, false, #number }
#define REQUEST(number) \
    { number, true, #number }

static const struct {
    int number;
    bool is_request;
    const char *name;
} fatal_signals[] = {FAULT(SIGSEGV),   FAULT(SIGBUS),    FAULT(SIGFPE),    FAULT(SIGILL),
                     FAULT(SIGABRT),   FAULT(SIGSYS),    FAULT(SIGTRAP),   REQUEST(SIGINT),
                     REQUEST(SIGTERM), REQUEST(SIGHUP),  REQUEST(SIGQUIT), REQUEST(SIGPIPE),
                     REQUEST(SIGALRM), REQUEST(SIGUSR1), REQUEST(SIGUSR2), REQUEST(SIGXCPU),
                     REQUEST(SIGXFSZ)};

// Signal handlers belong to the process and are given no context.
static struct {
    void (*handler)(const char *cause);
    struct sigaction earlier[COUNT_OF(fatal_signals)];
    char stack[1 << 16]; // for when the fault is that the usual one has run out
} last_words;

static volatile sig_atomic_t quit_requested;

static void on_quit_request(int number) {
    (void)number;
    quit_requested = 1;
}

void os_catch_quit_requests(void) {
    struct sigaction action = {.sa_handler = on_quit_request, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // Whoever started the program, such as nohup, may have asked it to outlive these two.
    static const int closings[] = {SIGHUP, SIGPIPE};
    for (int i = 0; i < COUNT_OF(closings); i++) {
        struct sigaction earlier;
        if (sigaction(closings[i], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN) {
            sigaction(closings[i], &action, NULL);
        }
    }
    signal(SIGXFSZ, SIG_IGN);
}

bool os_quit_requested(void) {
    return quit_requested;
}

static void on_fatal_signal(int number) {
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        if (fatal_signals[i].number == number) {
            last_words.handler(fatal_signals[i].name);
            sigaction(number, &last_words.earlier[i], NULL);
        }
    }
    raise(number);
}

void os_on_fatal_signal(void (*handler)(const char *cause)) {
    bool installed = last_words.handler != NULL;
    last_words.handler = handler;
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = last_words.stack, .ss_size = sizeof last_words.stack},
                    NULL);
    }
    struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (int i = 0; !installed && i < COUNT_OF(fatal_signals); i++) {
        sigaction(fatal_signals[i].number, NULL, &last_words.earlier[i]);
        if (!fatal_signals[i].is_request || last_words.earlier[i].sa_handler == SIG_DFL) {
            sigaction(fatal_signals[i].number, &action, NULL);
        }
    }
}

void os_hold_signals(bool hold) {
    sigset_t requests;
    sigemptyset(&requests);
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        if (fatal_signals[i].is_request) {
            sigaddset(&requests, fatal_signals[i].number);
        }
    }
    sigprocmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &requests, NULL);
}

int os_last_open(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
}

void os_last_write(int file, const void *bytes, size_t size) {
    for (ssize_t done = 0; size > 0 && (done = write(file, bytes, size)) > 0; size -= done) {
        bytes = (const char *)bytes + done;
    }
}

void system_close(int file) {
    close(file);
}
