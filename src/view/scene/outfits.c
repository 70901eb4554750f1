#include "view/scene/outfits.h"

#define NAME(constant, name, title) name,
#define TITLE(constant, name, title) title,

const char *const outfit_names[OUTFIT_COUNT + 1] = {OUTFITS(NAME)};
const char *const outfit_titles[OUTFIT_COUNT + 1] = {OUTFITS(TITLE)};
