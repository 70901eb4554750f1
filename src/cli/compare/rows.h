// The scorecard's rows: what each is called, where it is measured, and by which instrument.
#ifndef CLI_COMPARE_ROWS_H
#define CLI_COMPARE_ROWS_H

#include "cli/compare/measures.h"
#include "cli/compare/scores.h"

// The proving ground, the machine yard, and that yard's machines, which the first edition lacks.
typedef enum { IN_GROUND, IN_YARD, ON_MACHINES, ROW_LEVEL_COUNT } row_level;

typedef struct {
    score_info info;
    const char *station;
    measure *take;
    double given;
    row_level level;
} scorecard_row;

extern const scorecard_row scorecard_rows[];
extern const int scorecard_row_count;

#endif
