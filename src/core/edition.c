#include "core/edition.h"

#include <math.h>

const rule_info rule_table[RULE_COUNT] = {
#define X(name, since, corrects) {#name, since, corrects},
    RULE_LIST(X)
#undef X
};

bool edition_check(double edition, pogo_error *error) {
    return (edition >= EDITION_FIRST && edition <= EDITION_LATEST && edition == floor(edition)) ||
           error_set(error, "there is no edition %g of the rules; this release has %d to %d",
                     edition, EDITION_FIRST, EDITION_LATEST);
}

int edition_last_release(int edition) {
    static const int releases[EDITION_LATEST + 1] = {[1] = 1};
    return releases[edition];
}
