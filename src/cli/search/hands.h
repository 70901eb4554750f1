// Taking, dropping and throwing props without stopping.
#ifndef CLI_SEARCH_HANDS_H
#define CLI_SEARCH_HANDS_H

#include "cli/search/leap.h"

// The button to press in this tick toward an errand, or 0. It may turn `look`.
int hands_work(stepper *self, const errand *job, const leap_plan *plan, v3 *look);

#endif
