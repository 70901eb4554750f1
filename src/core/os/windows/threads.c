// Threads, and the lock that they wait on.
#include <process.h>
#include <stdlib.h>

#include "core/os/windows/internal.h"

struct os_thread {
    HANDLE handle;
    void (*job)(void *context);
    void *context;
};

struct os_lock {
    SRWLOCK mutex;
    CONDITION_VARIABLE changed;
};

static unsigned WINAPI run_job(void *context) {
    const os_thread *thread = context;
    thread->job(thread->context);
    return 0;
}

os_thread *os_thread_start(void (*job)(void *context), void *context) {
    os_thread *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (os_thread){.job = job, .context = context};
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_job, thread, 0, NULL);
    if (!thread->handle) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(os_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

// Both of its parts start as zeroes, and hold nothing to give back.
os_lock *os_lock_create(void) {
    return calloc(1, sizeof(os_lock));
}

void os_lock_free(os_lock *lock) {
    free(lock);
}

void os_lock_take(os_lock *lock) {
    AcquireSRWLockExclusive(&lock->mutex);
}

void os_lock_release(os_lock *lock) {
    ReleaseSRWLockExclusive(&lock->mutex);
}

void os_lock_wait(os_lock *lock) {
    SleepConditionVariableSRW(&lock->changed, &lock->mutex, INFINITE, 0);
}

void os_lock_notify(os_lock *lock) {
    WakeAllConditionVariable(&lock->changed);
}
