// A browser gives threads only to a page whose server sends special headers. So a job runs to its
// end when it is started, nobody has to wait for a lock, and tasks run in turn.
#include <stdlib.h>
#include <string.h>

#include "core/os.h"

struct os_thread {
    char unused;
};

struct os_lock {
    char unused;
};

os_thread *os_thread_start(void (*job)(void *context), void *context) {
    os_thread *thread = malloc(sizeof *thread);
    if (thread) {
        job(context);
    }
    return thread;
}

void os_thread_join(os_thread *thread) {
    free(thread);
}

os_lock *os_lock_create(void) {
    return malloc(sizeof(os_lock));
}

void os_lock_free(os_lock *lock) {
    free(lock);
}

void os_lock_take(os_lock *lock) {
    (void)lock;
}

void os_lock_release(os_lock *lock) {
    (void)lock;
}

// No notice could ever come.
void os_lock_wait(os_lock *lock) {
    (void)lock;
    abort();
}

void os_lock_notify(os_lock *lock) {
    (void)lock;
}

bool os_run_tasks(const os_tasks *tasks, pogo_error *error) {
    void *request = malloc(tasks->request_size);
    void *result = malloc(tasks->result_size);
    bool ready = request && result;
    for (int task = 0; ready && task < tasks->task_count; task++) {
        tasks->describe(tasks->context, task, memset(request, 0, tasks->request_size));
        tasks->work(request, task, memset(result, 0, tasks->result_size));
        tasks->collect(tasks->context, task, result, NULL);
    }
    free(request);
    free(result);
    return ready || error_set(error, "out of memory");
}
