// Runs a job on a thread of its own. The job can offer numbered tasks, and whoever comes to wait
// for its end takes a share of those rather than stand idle. So a job that is started early has one
// core while the caller is busy, and two once it is not.
#ifndef RENDER_BACKGROUND_JOB_H
#define RENDER_BACKGROUND_JOB_H

#include "core/os.h"

typedef void job_body(void *context);
typedef void job_task(void *context, int number);

typedef struct {
    os_thread *thread;
    os_lock *lock;
    job_body *job;
    void *job_context;
    job_task *task;
    void *task_context;
    int offered, taken, done;
    bool all_done, abandoned, finished;
} background_job;

// It must not move until it has been joined. False when no thread can be started.
bool job_start(background_job *self, job_body *job, void *context);

// For the job to call. Runs tasks 0 to `count` - 1, in any order and two at once, and returns when
// they are over. False when the job has been abandoned, and some may have been skipped. With a NULL
// job they all run on the calling thread.
bool job_share(background_job *self, job_task *task, void *context, int count);

// Helps until the job has returned. With `abandon`, tasks that have not begun are skipped.
void job_join(background_job *self, bool abandon);

#endif
