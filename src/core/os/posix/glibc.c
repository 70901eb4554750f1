// Where the shipped files are, and the allocator's settings: both are asked of glibc.
#include <dlfcn.h>
#include <link.h>
#include <malloc.h>

#include "core/os.h"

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
    os_path data = os_path_join(prefix.text, "share/pogocrypt");
    return os_path_join(data.text, name);
}

// glibc otherwise raises the threshold each time that a large block is freed, and gives every
// thread an arena of its own.
void os_return_freed_memory(void) {
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    mallopt(M_ARENA_MAX, 1);
}
