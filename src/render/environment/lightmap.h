// Sun, lamps, their shadows and the shade in corners, worked out once for every surface.
#ifndef RENDER_ENVIRONMENT_LIGHTMAP_H
#define RENDER_ENVIRONMENT_LIGHTMAP_H

#include "render/background_job.h"
#include "render/environment/charts.h"

// Fills a map that has been laid out. The result is the same however `helpers`, which may be NULL,
// share the work. Returns false when memory runs out or the job is abandoned.
bool lightmap_bake(const environment *s, lightmap *map, background_job *helpers);

#endif
