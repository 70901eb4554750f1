// Naming the field behind a divergence from a recording alone. It keeps only hashes, but a count or
// a flag has few values that it could have had, so they are tried until the hashes agree.
#ifndef REPLAY_VERIFYING_FIELD_SEARCH_H
#define REPLAY_VERIFYING_FIELD_SEARCH_H

#include "replay/format/contents.h"

// `sim` is at the first tick that differs. Adds the one or two fields whose recorded values, as
// `a`, explain it all; or nothing.
void field_search(difference_list *list, const pogo_replay *replay, const pogo_sim *sim);

#endif
