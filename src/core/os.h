// Every call to the operating system, so that a port touches the folder os/ alone. Text is UTF-8.
#ifndef CORE_OS_H
#define CORE_OS_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "core/error.h"

// The first call of every main().
void os_start_program(void);

// Says why the program stops: on standard error, or in a message box for a Windows program that has
// none. A signal handler may call it.
void os_alert(const char *message);

// A path held by value, with / between its parts on every system. One that would not fit is empty,
// which no file call accepts.
typedef struct {
    char text[4096];
} os_path;

os_path os_path_from(const char *text);

// `name` inside `folder`, or `name` itself when that is absolute.
os_path os_path_join(const char *folder, const char *name);

// The folder that holds `path`: "." for a bare name.
os_path os_path_folder(const char *path);

// The part after the last separator.
const char *os_path_name(const char *path);

// Whether a path names a folder at all, and whether it starts from the root.
bool os_path_has_folder(const char *path);
bool os_path_is_absolute(const char *path);

// Whether the name ends in an extension such as ".map", in any letter case.
bool os_path_has_extension(const char *path, const char *extension);

// The absolute path with links resolved; empty when there is no such file.
os_path os_path_resolve(const char *path);

// Whether two paths lead to one file, or would once it was made. Links and, on Windows, letter case
// give a file many names, so comparing the paths does not tell.
bool os_same_file(const char *a, const char *b);

// The absolute path `target` as the file at `from`, which need not exist yet, would name it: from
// its own folder, or whole when the two share no folder but the root.
os_path os_path_seen_from(const char *target, const char *from);

// A file that ships with the programs, such as "assets/levels" or "shaders/sky.frag".
os_path os_shipped_path(const char *name);

// The game's own folder under XDG_CONFIG_HOME or XDG_DATA_HOME, or under APPDATA on Windows. It may
// not exist yet. Empty when the user has no home.
os_path os_config_folder(void);
os_path os_data_folder(void);

typedef struct {
    bool exists, is_folder;
    bool is_file; // an ordinary one: a pipe or a device may keep its reader waiting for ever
    int64_t size;
    int64_t modified; // nanoseconds since 1970
} os_file_info;

os_file_info os_inspect(const char *path);

// Something is there, and it is not a folder.
bool os_may_be_read(const os_path *path);

// Returns the whole file with a zero byte after it, for the caller to free, or NULL on failure.
// A file of more than `limit` bytes is refused.
char *os_read_file(const char *path, size_t limit, size_t *size, pogo_error *error);

// Reads up to `size` bytes from `offset` on. Returns how many: 0 on failure.
size_t os_read_part(const char *path, long offset, void *bytes, size_t size);

// Replaces a file in one step: a crash or a full disk leaves the old one whole. Its mode and its
// links stay. One with hard links has to be written in place, so a kill or a power cut at that
// moment leaves the whole new text beside it, as NAME.PID.part.
bool os_write_file(const char *path, const void *bytes, size_t size, pogo_error *error);

// Makes a file that is not there yet, with the bytes and the mode of another.
bool os_copy_file(const char *from, const char *to, pogo_error *error);

// `path` if nothing has that name, or else the first free one of NAME-2.EXT, NAME-3.EXT and so on.
// A signal handler may call it.
os_path os_unused_path(const char *path);

// Opens a file that is written bit by bit, for the caller to fclose. Returns NULL on failure.
FILE *os_open_stream(const char *path, pogo_error *error);

// Makes a new empty file for the caller to remove. The path is empty on failure.
os_path os_temporary_file(pogo_error *error);

bool os_rename(const char *from, const char *to, pogo_error *error);
bool os_remove(const char *path, pogo_error *error);

// Makes a folder and any above it that are missing, for all to use or for the user alone. One that
// exists is left as it is.
bool os_make_folders(const char *path, pogo_error *error);
bool os_make_private_folders(const char *path, pogo_error *error);

// Takes turns with other processes that claim the folder. It gives up after ten seconds, since the
// holder may be suspended, and returns -1 then or when there is no such folder. Releasing accepts
// that.
int os_claim_folder(const char *path);
void os_release_folder(int claim);

// Calls `visit` with the path of each entry that is not hidden, in byte order. Stops and returns
// false when `visit` does.
bool os_list_folder(const char *folder, bool (*visit)(void *context, const char *path),
                    void *context, pogo_error *error);

// Seconds from some fixed moment; it never runs backward.
double os_seconds(void);
void os_sleep(double seconds);

// Whether a person is watching standard error, rather than a file or a pipe.
bool os_errors_go_to_terminal(void);

// Zeroed memory for a type that needs more alignment than calloc gives; NULL when there is none.
void *os_allocate_aligned(size_t alignment, size_t size);
void os_free_aligned(void *memory);

// Has the allocator hand large blocks back as soon as they are freed. Loading a level frees many.
void os_return_freed_memory(void);

// Spares Xlib the reading of its table of composed letters, unless the user has named one. For a
// program that takes no typed text. Call it before any thread starts.
void os_skip_compose_table(void);

// Takes the character set from the user's locale. Call it before any thread starts.
void os_use_locale_characters(void);

// From now on a request to end, such as Ctrl-C, a closed terminal or a closed pipe, only makes
// os_quit_requested true, and a limit on the size of files only makes a write fail. SIGQUIT still
// ends the process, as the way out of one that hangs.
void os_catch_quit_requests(void);
bool os_quit_requested(void);

// Has `handler` called with a signal's name just before that signal ends the process: a crash, an
// abort, or a request to end for which the program has no handler of its own.
void os_on_fatal_signal(void (*handler)(const char *cause));

// Holds back requests to end while data that such a handler reads is being moved.
void os_hold_signals(bool hold);

// Writing one new file from such a handler. Opening returns -1 on failure, and never replaces a
// file. Closing says on standard error where it is.
int os_last_open(const char *path);
void os_last_write(int file, const void *bytes, size_t size);
void os_last_close(int file, const char *path);

// Runs `job` on a thread of its own. Returns NULL on failure. Joining waits for it, and frees it.
typedef struct os_thread os_thread;
os_thread *os_thread_start(void (*job)(void *context), void *context);
void os_thread_join(os_thread *thread);

// A mutex with a condition. Creating returns NULL on failure, and freeing accepts NULL. Waiting
// releases the lock until a notice comes, which wakes every waiter.
typedef struct os_lock os_lock;
os_lock *os_lock_create(void);
void os_lock_free(os_lock *lock);
void os_lock_take(os_lock *lock);
void os_lock_release(os_lock *lock);
void os_lock_wait(os_lock *lock);
void os_lock_notify(os_lock *lock);

// Numbered tasks to share among worker processes. A worker may be a fresh process that has none of
// the caller's memory, as on Windows, so requests and results are plain data with no pointers.
typedef struct {
    int task_count, worker_count;
    size_t result_size;
    void *context;
    void (*work)(void *request, int task, void *result); // in a worker; the result starts zeroed

    // In the caller's process, in any order. If the worker died, `result` is NULL and `death` says
    // how; the other tasks still run.
    void (*collect)(void *context, int task, const void *result, const char *death);

    // In the caller's process: fills a zeroed request with all that `work` needs for the task.
    size_t request_size;
    void (*describe)(void *context, int task, void *request);
} os_tasks;

enum { OS_MAX_WORKERS = 256 };

bool os_run_tasks(const os_tasks *tasks, pogo_error *error);

// vsnprintf and strtod in the "C" locale, whatever the program's.
__attribute__((format(printf, 3, 0))) int os_format_plain(char *buffer, size_t size,
                                                          const char *format, va_list arguments);
double os_parse_plain(const char *text, char **end);

#endif
