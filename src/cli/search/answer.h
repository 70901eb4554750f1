// What `pogolab search` prints.
#ifndef CLI_SEARCH_ANSWER_H
#define CLI_SEARCH_ANSWER_H

#include "cli/search/rounds.h"

// The result must have a finish.
void search_print_text(const pogo_level *level, const search_request *request,
                       const search_result *result);

// `failure` is NULL if it has one.
void search_print_json(const pogo_level *level, const search_request *request,
                       const search_result *result, const char *failure);

#endif
