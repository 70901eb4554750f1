// The page's tables. Each call appends one to it.
#ifndef CLI_COMPARE_TABLES_H
#define CLI_COMPARE_TABLES_H

#include "cli/compare/comparison.h"
#include "core/text_builder.h"

// `grouped` is for the scorecard, whose rows stand under headings and show their keys.
void table_of_scores(text_builder *page, const score_table *scores, bool grouped);

// Each kind of game with its mean ranks, and one kind with its rows.
void table_of_suits(text_builder *page, const suitability *suits, int count);
void table_of_evidence(text_builder *page, const suitability *suits);

void table_of_bounces(text_builder *page, const track tracks[MODE_COUNT]);

#endif
