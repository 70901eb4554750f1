#include "render/background_job.h"

static void run_job(void *context) {
    background_job *self = context;
    self->job(self->job_context);
    os_lock_take(self->lock);
    self->finished = true;
    os_lock_notify(self->lock);
    os_lock_release(self->lock);
}

bool job_start(background_job *self, job_body *job, void *context) {
    *self = (background_job){.job = job, .job_context = context};
    self->lock = os_lock_create();
    self->thread = self->lock ? os_thread_start(run_job, self) : NULL;
    if (!self->thread) {
        os_lock_free(self->lock);
    }
    return self->thread != NULL;
}

// Takes tasks, or waits for some, until `over` is set. The lock is held before and after.
static void work_until(background_job *self, const bool *over) {
    while (!*over) {
        if (self->taken == self->offered) {
            os_lock_wait(self->lock);
            continue;
        }
        int number = self->taken++;
        if (!self->abandoned) {
            os_lock_release(self->lock);
            self->task(self->task_context, number);
            os_lock_take(self->lock);
        }
        self->all_done = ++self->done == self->offered;
        os_lock_notify(self->lock);
    }
}

bool job_share(background_job *self, job_task *task, void *context, int count) {
    if (!self) {
        for (int i = 0; i < count; i++) {
            task(context, i);
        }
        return true;
    }
    os_lock_take(self->lock);
    self->task = task;
    self->task_context = context;
    self->offered = count;
    self->taken = self->done = 0;
    self->all_done = count == 0;
    os_lock_notify(self->lock);
    work_until(self, &self->all_done);
    bool wanted = !self->abandoned;
    os_lock_release(self->lock);
    return wanted;
}

void job_join(background_job *self, bool abandon) {
    os_lock_take(self->lock);
    self->abandoned = abandon;
    work_until(self, &self->finished);
    os_lock_release(self->lock);
    os_thread_join(self->thread);
    os_lock_free(self->lock);
}
