#include "core/os.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <locale.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "core/array.h"

static bool system_error(pogo_error *error, const char *path, const char *action) {
    return error_at(error, path, 0, "cannot %s: %s", action, strerror(errno));
}

static os_path concatenate(const char *first, const char *second, const char *third) {
    os_path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", first, second, third) >=
        (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

os_path os_path_from(const char *text) {
    return concatenate(text, "", "");
}

os_path os_path_join(const char *folder, const char *name) {
    if (name[0] == '/') {
        return os_path_from(name);
    }
    if (folder[0] == '\0') {
        return os_path_from("");
    }
    return concatenate(folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

os_path os_path_folder(const char *path) {
    os_path folder = os_path_from(path);
    char *last = strrchr(folder.text, '/');
    if (!last) {
        return os_path_from(".");
    }
    last[last == folder.text] = '\0';
    return folder;
}

const char *os_path_name(const char *path) {
    const char *last = strrchr(path, '/');
    return last ? last + 1 : path;
}

os_path os_path_resolve(const char *path) {
    os_path resolved;
    return realpath(path, resolved.text) ? resolved : os_path_from("");
}

os_path os_path_seen_from(const char *target, const char *from) {
    os_path real = os_path_resolve(from);
    os_path named = os_path_folder(real.text[0] ? real.text : from);
    os_path resolved = os_path_resolve(named.text);
    os_path folder = os_path_join(resolved.text, "");
    size_t shared = 0;
    for (size_t i = 0; folder.text[i] && folder.text[i] == target[i]; i++) {
        shared = target[i] == '/' ? i + 1 : shared;
    }
    if (shared <= 1) {
        return os_path_from(target);
    }
    os_path path = os_path_from(target + shared);
    for (const char *c = folder.text + shared; *c; c++) {
        if (*c == '/') {
            path = concatenate("../", path.text, "");
        }
    }
    return strpbrk(path.text, "/.") ? path : concatenate("./", path.text, "");
}

// The program that holds this code, or the shared library if it is in one.
static os_path own_file(void) {
    static const char here = 0;
    Dl_info info;
    struct link_map *object = NULL;
    bool in_library = dladdr1(&here, &info, (void **)&object, RTLD_DL_LINKMAP) && object->l_name[0];
    return os_path_resolve(in_library ? object->l_name : "/proc/self/exe");
}

os_path os_shipped_path(const char *name) {
    os_path program = own_file();
    os_path bin = os_path_folder(program.text);
    os_path prefix = os_path_folder(bin.text);
    return concatenate(prefix.text, "/share/pogocrypt/", name);
}

static os_path user_folder(const char *variable, const char *under_home) {
    const char *base = getenv(variable);
    if (base && base[0] == '/') { // the XDG specification says to ignore a relative path
        return os_path_join(base, "pogocrypt");
    }
    const char *home = getenv("HOME");
    return home && home[0] ? concatenate(home, under_home, "/pogocrypt") : os_path_from("");
}

os_path os_config_folder(void) {
    return user_folder("XDG_CONFIG_HOME", "/.config");
}

os_path os_data_folder(void) {
    return user_folder("XDG_DATA_HOME", "/.local/share");
}

os_file_info os_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (os_file_info){0};
    }
    return (os_file_info){.exists = true,
                          .is_folder = S_ISDIR(status.st_mode),
                          .size = status.st_size,
                          .modified =
                              status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec};
}

// Reads to the end, or to just past `limit`. Pipes have no size to ask for, so the buffer grows.
static char *read_stream(FILE *file, size_t limit, size_t *size) {
    char *bytes = NULL;
    *size = 0;
    for (size_t capacity = 1 << 16;; capacity *= 2) {
        char *grown = realloc(bytes, capacity + 1);
        if (!grown) {
            break;
        }
        bytes = grown;
        *size += fread(bytes + *size, 1, capacity - *size, file);
        if (ferror(file)) {
            break;
        }
        if (*size < capacity || *size > limit) {
            bytes[*size] = '\0';
            return bytes;
        }
    }
    free(bytes);
    return NULL;
}

char *os_read_file(const char *path, size_t limit, size_t *size, pogo_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        system_error(error, path, "open");
        return NULL;
    }
    *size = (size_t)os_inspect(path).size;
    char *bytes = *size > limit ? NULL : read_stream(file, limit, size);
    if (*size > limit) {
        error_at(error, path, 0, "the file is larger than the limit of %zu bytes", limit);
        free(bytes);
        bytes = NULL;
    } else if (!bytes) {
        system_error(error, path, "read");
    }
    fclose(file);
    return bytes;
}

size_t os_read_start(const char *path, char *bytes, size_t size) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return 0;
    }
    size = fread(bytes, 1, size, file);
    fclose(file);
    return size;
}

static bool write_stream(const char *path, const void *bytes, size_t size, bool sync) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   (!sync || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

bool os_write_file(const char *path, const void *bytes, size_t size, pogo_error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) { // a pipe or device must stay one
        return write_stream(path, bytes, size, false) || system_error(error, path, "write");
    }
    os_path linked = os_path_resolve(path);
    const char *target = linked.text[0] ? linked.text : path;
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".%ld.part", (long)getpid());
    os_path part = concatenate(target, suffix, "");
    if (write_stream(part.text, bytes, size, true) && rename(part.text, target) == 0) {
        return true;
    }
    system_error(error, path, "write");
    unlink(part.text);
    return false;
}

os_path os_temporary_file(pogo_error *error) {
    const char *folder = getenv("TMPDIR");
    os_path path = os_path_join(folder && folder[0] ? folder : "/tmp", "pogocrypt-XXXXXX");
    int file = mkstemp(path.text);
    if (file < 0) {
        system_error(error, path.text, "make a temporary file");
        return os_path_from("");
    }
    close(file);
    return path;
}

bool os_rename(const char *from, const char *to, pogo_error *error) {
    return rename(from, to) == 0 || system_error(error, from, "rename");
}

bool os_remove(const char *path, pogo_error *error) {
    return remove(path) == 0 || system_error(error, path, "remove");
}

bool os_make_folders(const char *path, pogo_error *error) {
    os_path partial = os_path_from(path);
    for (char *c = partial.text; *c; c++) {
        if (*c == '/' && c != partial.text) {
            *c = '\0';
            mkdir(partial.text, 0777); // a real failure shows again on the whole path
            *c = '/';
        }
    }
    return os_inspect(path).is_folder || mkdir(path, 0777) == 0 ||
           (errno == EEXIST && os_inspect(path).is_folder) ||
           system_error(error, path, "make the folder");
}

static int in_byte_order(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool os_list_folder(const char *folder, bool (*visit)(void *context, const char *path),
                    void *context, pogo_error *error) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, in_byte_order);
    if (count < 0) {
        return system_error(error, folder, "list");
    }
    bool going = true;
    for (int i = 0; i < count; i++) {
        if (going && entries[i]->d_name[0] != '.') {
            os_path path = os_path_join(folder, entries[i]->d_name);
            going = visit(context, path.text);
        }
        free(entries[i]);
    }
    free(entries);
    return going;
}

double os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// glibc otherwise raises the threshold each time that a large block is freed, and gives every
// thread an arena of its own.
void os_return_freed_memory(void) {
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    mallopt(M_ARENA_MAX, 1);
}

void os_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}

static const struct {
    int number;
    bool is_request;
    const char *name;
} fatal_signals[] = {{SIGSEGV, false, "SIGSEGV"}, {SIGBUS, false, "SIGBUS"},
                     {SIGFPE, false, "SIGFPE"},   {SIGILL, false, "SIGILL"},
                     {SIGABRT, false, "SIGABRT"}, {SIGINT, true, "SIGINT"},
                     {SIGTERM, true, "SIGTERM"},  {SIGHUP, true, "SIGHUP"}};

// Signal handlers belong to the process and are given no context.
static struct {
    void (*handler)(const char *cause);
    struct sigaction earlier[COUNT_OF(fatal_signals)];
    char stack[1 << 16]; // for when the fault is that the usual one has run out
} last_words;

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
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
}

void os_last_write(int file, const void *bytes, size_t size) {
    for (ssize_t done = 0; size > 0 && (done = write(file, bytes, size)) > 0; size -= done) {
        bytes = (const char *)bytes + done;
    }
}

void os_last_close(int file, const char *path) {
    static const char message[] = "the inputs up to this point are in ";
    close(file);
    os_last_write(STDERR_FILENO, message, sizeof message - 1);
    os_last_write(STDERR_FILENO, path, strlen(path));
    os_last_write(STDERR_FILENO, "\n", 1);
}

typedef struct {
    const os_tasks *tasks;
    struct pollfd links[OS_MAX_WORKERS]; // a descriptor is -1 where there is no worker
    pid_t processes[OS_MAX_WORKERS];
    int current[OS_MAX_WORKERS]; // each worker's task
    int count, next_task;
    void *result;
} worker_pool;

static _Noreturn void serve_tasks(const worker_pool *pool, int link) {
    const os_tasks *tasks = pool->tasks;
    for (int i = 0; i < pool->count; i++) {
        if (pool->links[i].fd >= 0) {
            close(pool->links[i].fd); // or the others would never see theirs close
        }
    }
    for (int task; recv(link, &task, sizeof task, MSG_WAITALL) == sizeof task;) {
        memset(pool->result, 0, tasks->result_size);
        tasks->work(tasks->context, task, pool->result);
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
    pool->current[worker] = pool->next_task++;
    send(pool->links[worker].fd, &pool->current[worker], sizeof(int), MSG_NOSIGNAL);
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
    worker_pool pool = {.tasks = tasks, .result = malloc(tasks->result_size)};
    bool ok = pool.result != NULL;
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
    free(pool.result);
    return ok;
}

// Asking for the "C" locale returns a built-in object, so these two allocate nothing.
int os_format_plain(char *buffer, size_t size, const char *format, va_list arguments) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t previous = uselocale(plain);
    int length = vsnprintf(buffer, size, format, arguments);
    uselocale(previous);
    freelocale(plain);
    return length;
}

double os_parse_plain(const char *text, char **end) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    double value = strtod_l(text, end, plain);
    freelocale(plain);
    return value;
}
