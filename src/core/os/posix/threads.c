// Threads, and the lock that they wait on.
#include <stdlib.h>
#include <threads.h>

#include "core/os.h"

struct os_thread {
    thrd_t handle;
    void (*job)(void *context);
    void *context;
};

struct os_lock {
    mtx_t mutex;
    cnd_t changed;
};

static int run_job(void *context) {
    const os_thread *thread = context;
    thread->job(thread->context);
    return 0;
}

os_thread *os_thread_start(void (*job)(void *context), void *context) {
    os_thread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (os_thread){.job = job, .context = context};
    }
    if (thread && thrd_create(&thread->handle, run_job, thread) != thrd_success) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(os_thread *thread) {
    thrd_join(thread->handle, NULL);
    free(thread);
}

os_lock *os_lock_create(void) {
    os_lock *lock = malloc(sizeof *lock);
    if (lock && mtx_init(&lock->mutex, mtx_plain) == thrd_success) {
        if (cnd_init(&lock->changed) == thrd_success) {
            return lock;
        }
        mtx_destroy(&lock->mutex);
    }
    free(lock);
    return NULL;
}

void os_lock_free(os_lock *lock) {
    if (lock) {
        cnd_destroy(&lock->changed);
        mtx_destroy(&lock->mutex);
        free(lock);
    }
}

void os_lock_take(os_lock *lock) {
    mtx_lock(&lock->mutex);
}

void os_lock_release(os_lock *lock) {
    mtx_unlock(&lock->mutex);
}

void os_lock_wait(os_lock *lock) {
    cnd_wait(&lock->changed, &lock->mutex);
}

void os_lock_notify(os_lock *lock) {
    cnd_broadcast(&lock->changed);
}
