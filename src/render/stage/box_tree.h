// Finds which of many boxes a moving box touches. A zeroed tree is empty.
#ifndef RENDER_STAGE_BOX_TREE_H
#define RENDER_STAGE_BOX_TREE_H

#include <stdint.h>

#include "core/vec.h"

typedef struct {
    aabb box;
    int item; // -1 for a branch, whose first child is the next node
    int end;  // the node after all of its descendants
} box_node;

typedef struct {
    box_node *leaves, *nodes;
    int leaf_count, node_count;
    int *found;      // the items that the last search found
    int64_t *visits; // to nodes by all searches so far, by which callers bound their work
} box_tree;

// Add every box, then build once. Both return false when memory runs out.
bool box_tree_add(box_tree *tree, aabb box, int item);
bool box_tree_build(box_tree *tree);

void box_tree_free(box_tree *tree);

// Fills `found` with the items that `box` touches as it moves by `sweep`, and returns how many.
int box_tree_search(const box_tree *tree, aabb box, v3 sweep);

// The same for the items that touch `box` and are not wholly in front of any of the planes.
int box_tree_search_within(const box_tree *tree, aabb box, const plane *sides, int side_count);

static inline bool box_is_outside(aabb box, const plane *sides, int side_count) {
    for (int i = 0; i < side_count; i++) {
        v3 n = sides[i].normal;
        v3 innermost = V3(n.x > 0 ? box.min.x : box.max.x, n.y > 0 ? box.min.y : box.max.y,
                          n.z > 0 ? box.min.z : box.max.z);
        if (plane_height(sides[i], innermost) > 0) {
            return true;
        }
    }
    return false;
}

#endif
