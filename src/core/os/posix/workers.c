// Tasks shared among forked processes.
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/os.h"

typedef struct {
    const os_tasks *tasks;
    struct pollfd links[OS_MAX_WORKERS]; // a descriptor is -1 where there is no worker
    pid_t processes[OS_MAX_WORKERS];
    int current[OS_MAX_WORKERS]; // each worker's task
    int count, next_task;
    void *request, *result;
} worker_pool;

static _Noreturn void serve_tasks(const worker_pool *pool, int link) {
    const os_tasks *tasks = pool->tasks;
    for (int i = 0; i < pool->count; i++) {
        if (pool->links[i].fd >= 0) {
            close(pool->links[i].fd); // or the others would never see theirs close
        }
    }
    for (int task; recv(link, &task, sizeof task, MSG_WAITALL) == sizeof task;) {
        if (recv(link, pool->request, tasks->request_size, MSG_WAITALL) !=
            (ssize_t)tasks->request_size) {
            break;
        }
        memset(pool->result, 0, tasks->result_size);
        tasks->work(pool->request, task, pool->result);
        os_last_write(link, pool->result, tasks->result_size);
    }
    _exit(0);
}

static bool give_task(worker_pool *pool, int worker) {
    int ends[2];
    if (pool->links[worker].fd < 0) {
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
            return false;
        }
        fflush(NULL);
        pool->links[worker] = (struct pollfd){.fd = ends[0], .events = POLLIN};
        pool->processes[worker] = fork();
        if (pool->processes[worker] == 0) {
            serve_tasks(pool, ends[1]);
        }
        close(ends[1]);
    }
    const os_tasks *tasks = pool->tasks;
    int task = pool->current[worker] = pool->next_task++;
    send(pool->links[worker].fd, &task, sizeof task, MSG_NOSIGNAL);
    tasks->describe(tasks->context, task, memset(pool->request, 0, tasks->request_size));
    send(pool->links[worker].fd, pool->request, tasks->request_size, MSG_NOSIGNAL);
    return pool->processes[worker] > 0;
}

// Returns how the worker ended.
static const char *end_worker(worker_pool *pool, int worker) {
    int status = 0;
    close(pool->links[worker].fd);
    pool->links[worker].fd = -1;
    if (pool->processes[worker] > 0) {
        waitpid(pool->processes[worker], &status, 0);
    }
    return WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it exited";
}

static bool collect_result(worker_pool *pool, int worker) {
    const os_tasks *tasks = pool->tasks;
    bool whole = recv(pool->links[worker].fd, pool->result, tasks->result_size, MSG_WAITALL) ==
                 (ssize_t)tasks->result_size;
    tasks->collect(tasks->context, pool->current[worker], whole ? pool->result : NULL,
                   whole ? NULL : end_worker(pool, worker));
    if (pool->next_task < tasks->task_count) {
        return give_task(pool, worker);
    }
    if (whole) {
        end_worker(pool, worker);
    }
    return true;
}

bool os_run_tasks(const os_tasks *tasks, pogo_error *error) {
    worker_pool pool = {.tasks = tasks,
                        .request = malloc(tasks->request_size),
                        .result = malloc(tasks->result_size)};
    bool ok = pool.request && pool.result;
    while (ok && pool.count < tasks->worker_count && pool.count < tasks->task_count &&
           pool.count < OS_MAX_WORKERS) {
        pool.links[pool.count++].fd = -1;
        ok = give_task(&pool, pool.count - 1);
    }
    for (int collected = 0; ok && collected < tasks->task_count;) {
        int ready = poll(pool.links, pool.count, -1);
        ok = ready >= 0 || errno == EINTR;
        for (int i = 0; ok && ready > 0 && i < pool.count; i++) {
            if (pool.links[i].fd >= 0 && pool.links[i].revents) {
                ok = collect_result(&pool, i);
                collected++;
            }
        }
    }
    if (!ok) {
        error_set(error, "cannot start a worker process: %s", strerror(errno));
    }
    for (int i = 0; i < pool.count; i++) {
        if (pool.links[i].fd >= 0) {
            end_worker(&pool, i);
        }
    }
    free(pool.request);
    free(pool.result);
    return ok;
}
