// The bests that are not a level's quickest finish. progress.h declares these.
#include "core/array.h"
#include "store/progress.h"

static int index_of(const player_progress *progress, feat_kind kind, const record_key *key) {
    for (int i = 0; i < progress->feat_count; i++) {
        if (progress->feats[i].kind == kind && same_record_key(&progress->feats[i].key, key)) {
            return i;
        }
    }
    return -1;
}

const progress_feat *progress_find_feat(const player_progress *progress, feat_kind kind,
                                        const record_key *key) {
    int index = index_of(progress, kind, key);
    return index < 0 ? NULL : &progress->feats[index];
}

bool feat_beats(const progress_feat *feat, const progress_feat *known) {
    return !known ||
           (feat->kind == FEAT_HEIGHT ? feat->best > known->best : feat->best < known->best);
}

bool progress_merge_feat(player_progress *progress, progress_feat feat) {
    int index = index_of(progress, feat.kind, &feat.key);
    if (index < 0) {
        return ARRAY_PUSH(progress->feats, progress->feat_count, feat);
    }
    if (feat_beats(&feat, &progress->feats[index])) {
        progress->feats[index] = feat;
    }
    return true;
}
