#include "audio/sound_file.h"

#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "core/text.h"

enum { MAX_FILE_BYTES = 64 << 20 };

sound_file_header *sound_file_read(const char *name, bool music, pogo_error *error) {
    char relative[64];
    text_format(relative, sizeof relative, "sounds/%s.wav", name);
    os_path path = os_shipped_path(relative);
    size_t size = 0;
    void *file = os_read_file(path.text, MAX_FILE_BYTES, &size, error);
    sound_file_header wanted = sound_file_header_for(music, (uint32_t)(size - sizeof wanted));
    if (file && (size <= sizeof wanted || wanted.data_size % wanted.block_bytes != 0 ||
                 memcmp(file, &wanted, sizeof wanted) != 0)) {
        error_at(error, path.text, 0, "the sound is damaged");
        free(file);
        return NULL;
    }
    return file;
}
