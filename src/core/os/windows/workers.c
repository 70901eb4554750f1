// Tasks shared among worker processes. Windows cannot fork, so a worker is this program started
// again, which shares one block of memory with its parent: a `desk`, a request and a result.
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "core/array.h"
#include "core/os/windows/internal.h"

enum { MOST_WORKERS = MAXIMUM_WAIT_OBJECTS - 1, ALIGNMENT = 64 };

static const char worker_option[] = "--serve-tasks";

typedef struct {
    _Alignas(ALIGNMENT) HANDLE parent;
    HANDLE given, finished; // events: this worker has a task; some worker has a result
    intptr_t work;          // from the program's start, which may differ between processes
    size_t result_offset, result_size;
    int task;
    atomic_bool has_result;
} worker_desk;

typedef struct {
    HANDLE process, memory; // NULL where there is no worker
    worker_desk *desk;
} worker;

typedef struct {
    const os_tasks *tasks;
    worker workers[MOST_WORKERS];
    HANDLE parent, finished;
    int next_task, collected;
} worker_pool;

// Without that, a worker would run the whole program again, and start workers of its own.
static bool program_can_serve;

static void *result_of(worker_desk *desk) {
    return (char *)desk + desk->result_offset;
}

// The parent reports the crash, so Windows need not ask the user about it.
static LONG WINAPI end_quietly(EXCEPTION_POINTERS *exception) {
    TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

void serve_if_worker(void) {
    program_can_serve = true;
    if (__argc != 3 || strcmp(__argv[1], worker_option) != 0) {
        return;
    }
    worker_desk *desk =
        MapViewOfFile(LongToHandle(strtol(__argv[2], NULL, 10)), FILE_MAP_WRITE, 0, 0, 0);
    if (!desk) {
        return;
    }
    SetUnhandledExceptionFilter(end_quietly);
    void (*work)(void *, int, void *) =
        (void (*)(void *, int, void *))((intptr_t)GetModuleHandleW(NULL) + desk->work);
    HANDLE awaited[] = {desk->given, desk->parent};
    while (WaitForMultipleObjects(COUNT_OF(awaited), awaited, FALSE, INFINITE) == WAIT_OBJECT_0) {
        work(desk + 1, desk->task, memset(result_of(desk), 0, desk->result_size));
        desk->has_result = true;
        SetEvent(desk->finished);
    }
    _exit(0);
}

static SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};

static HANDLE start_process(HANDLE memory) {
    wide_text program = {L""};
    GetModuleFileNameW(NULL, program.text, COUNT_OF(program.text));
    char line[64];
    snprintf(line, sizeof line, "worker %s %ld", worker_option, (long)HandleToLong(memory));
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started = {0};
    wide_text arguments = wide_from(line);
    CreateProcessW(program.text, arguments.text, NULL, NULL, TRUE, 0, NULL, NULL, &startup,
                   &started);
    close_handle(started.hThread);
    return started.hProcess;
}

static bool start_worker(const worker_pool *pool, worker *self) {
    const os_tasks *tasks = pool->tasks;
    size_t offset = sizeof(worker_desk) + (tasks->request_size / ALIGNMENT + 1) * ALIGNMENT;
    size_t size = offset + tasks->result_size;
    self->memory = CreateFileMappingW(INVALID_HANDLE_VALUE, &inherited, PAGE_READWRITE,
                                      (DWORD)(size >> 32), (DWORD)size, NULL);
    self->desk = self->memory ? MapViewOfFile(self->memory, FILE_MAP_WRITE, 0, 0, 0) : NULL;
    if (!self->desk) {
        return false;
    }
    *self->desk = (worker_desk){.parent = pool->parent,
                                .given = CreateEventW(&inherited, FALSE, FALSE, NULL),
                                .finished = pool->finished,
                                .work = (intptr_t)tasks->work - (intptr_t)GetModuleHandleW(NULL),
                                .result_offset = offset,
                                .result_size = tasks->result_size};
    self->process = self->desk->given ? start_process(self->memory) : NULL;
    return self->process != NULL;
}

static void end_worker(worker *self) {
    if (self->process) {
        TerminateProcess(self->process, 0);
        WaitForSingleObject(self->process, INFINITE);
    }
    if (self->desk) {
        close_handle(self->desk->given);
        UnmapViewOfFile(self->desk);
    }
    close_handle(self->process);
    close_handle(self->memory);
    *self = (worker){0};
}

// Ends the worker instead, once no task is left.
static bool give_task(worker_pool *pool, worker *self) {
    const os_tasks *tasks = pool->tasks;
    if (pool->next_task == tasks->task_count) {
        end_worker(self);
        return true;
    }
    if (!self->process && !start_worker(pool, self)) {
        return false;
    }
    worker_desk *desk = self->desk;
    desk->task = pool->next_task++;
    desk->has_result = false;
    tasks->describe(tasks->context, desk->task, memset(desk + 1, 0, tasks->request_size));
    return SetEvent(desk->given);
}

static bool collect_if_done(worker_pool *pool, worker *self) {
    DWORD status = 0;
    bool ended = WaitForSingleObject(self->process, 0) == WAIT_OBJECT_0 &&
                 GetExitCodeProcess(self->process, &status);
    bool whole = self->desk->has_result;
    if (!ended && !whole) {
        return true;
    }
    pool->tasks->collect(pool->tasks->context, self->desk->task,
                         whole ? result_of(self->desk) : NULL, whole ? NULL : fault_name(status));
    pool->collected++;
    if (ended) {
        end_worker(self);
    }
    return give_task(pool, self);
}

static bool wait_and_collect(worker_pool *pool) {
    HANDLE awaited[1 + MOST_WORKERS] = {pool->finished};
    DWORD count = 1;
    for (int i = 0; i < MOST_WORKERS; i++) {
        if (pool->workers[i].process) {
            awaited[count++] = pool->workers[i].process;
        }
    }
    bool ok = WaitForMultipleObjects(count, awaited, FALSE, INFINITE) != WAIT_FAILED;
    for (int i = 0; ok && i < MOST_WORKERS; i++) {
        ok = !pool->workers[i].process || collect_if_done(pool, &pool->workers[i]);
    }
    return ok;
}

bool os_run_tasks(const os_tasks *tasks, pogo_error *error) {
    if (!program_can_serve) {
        return error_set(error, "this program cannot start worker processes");
    }
    worker_pool pool = {.tasks = tasks,
                        .parent = OpenProcess(SYNCHRONIZE, TRUE, GetCurrentProcessId()),
                        .finished = CreateEventW(&inherited, FALSE, FALSE, NULL)};
    bool ok = pool.parent && pool.finished;
    fflush(NULL);
    for (int i = 0; ok && i < tasks->worker_count && i < MOST_WORKERS; i++) {
        ok = give_task(&pool, &pool.workers[i]);
    }
    while (ok && pool.collected < tasks->task_count) {
        ok = wait_and_collect(&pool);
    }
    if (!ok) {
        system_error(error, __argv[0], "start a worker process");
    }
    for (int i = 0; i < MOST_WORKERS; i++) {
        end_worker(&pool.workers[i]);
    }
    close_handle(pool.parent);
    close_handle(pool.finished);
    return ok;
}
