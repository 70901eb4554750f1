// A cap on the size of files makes writes fail part of the way through, as a full disk does.
#ifndef TESTS_STORE_FULL_DISK_H
#define TESTS_STORE_FULL_DISK_H

#include <signal.h>
#include <sys/resource.h>

// RLIM_INFINITY lifts it. A test's own output is capped too, so assert nothing meanwhile.
static inline void leave_room_for(rlim_t bytes) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

#endif
