// Finds which of many boxes a moving box touches. A zeroed tree is empty.
#ifndef RENDER_STAGE_BOX_TREE_H
#define RENDER_STAGE_BOX_TREE_H

#include "core/vec.h"

typedef struct {
    aabb box;
    int item; // -1 for a branch, whose first child is the next node
    int end;  // the node after all of its descendants
} box_node;

typedef struct {
    box_node *leaves, *nodes;
    int leaf_count, node_count;
    int *found; // the items that the last search found
} box_tree;

// Add every box, then build once. Both return false when memory runs out.
bool box_tree_add(box_tree *tree, aabb box, int item);
bool box_tree_build(box_tree *tree);

void box_tree_free(box_tree *tree);

// Fills `found` with the items that `box` touches as it moves by `sweep`, and returns how many.
int box_tree_search(const box_tree *tree, aabb box, v3 sweep);

#endif
