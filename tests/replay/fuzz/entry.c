// libFuzzer's entry point. FUZZ_TARGET is one of the functions in targets.h.
#include <stdint.h>

#include "replay/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FUZZ_TARGET((const char *)bytes, size);
    return 0;
}
