#include "render/stage/box_tree.h"

#include <stdlib.h>

#include "core/array.h"

enum { DEEPEST_UNEVEN_SPLIT = 40 };

bool box_tree_add(box_tree *tree, aabb box, int item) {
    return ARRAY_PUSH(tree->leaves, tree->leaf_count, ((box_node){box, item, 0}));
}

// Puts those before the middle of the longest side first, and returns how many they are.
static int split(box_node *leaves, int count) {
    aabb centres = AABB_EMPTY;
    for (int i = 0; i < count; i++) {
        centres = aabb_include(centres, aabb_centre(leaves[i].box));
    }
    v3 size = v3_sub(centres.max, centres.min);
    v3 axis = size.x >= greater(size.y, size.z) ? V3(1, 0, 0)
              : size.y >= size.z                ? V3(0, 1, 0)
                                                : V3_UP;
    double middle = v3_dot(aabb_centre(centres), axis);
    int before = 0;
    for (int i = 0; i < count; i++) {
        if (v3_dot(aabb_centre(leaves[i].box), axis) < middle) {
            box_node swapped = leaves[before];
            leaves[before++] = leaves[i];
            leaves[i] = swapped;
        }
    }
    return before;
}

static aabb grow_branch(box_tree *tree, box_node *leaves, int count, int depth) {
    box_node *node = &tree->nodes[tree->node_count++];
    *node = leaves[0];
    if (count > 1) {
        int before = split(leaves, count);
        before =
            before == 0 || before == count || depth > DEEPEST_UNEVEN_SPLIT ? count / 2 : before;
        aabb first = grow_branch(tree, leaves, before, depth + 1);
        node->box =
            aabb_union(first, grow_branch(tree, leaves + before, count - before, depth + 1));
        node->item = -1;
    }
    node->end = tree->node_count;
    return node->box;
}

bool box_tree_build(box_tree *tree) {
    tree->nodes = calloc(2 * (size_t)tree->leaf_count + 1, sizeof *tree->nodes);
    tree->found = calloc((size_t)tree->leaf_count + 1, sizeof *tree->found);
    tree->visits = calloc(1, sizeof *tree->visits);
    if (tree->nodes && tree->leaf_count > 0) {
        grow_branch(tree, tree->leaves, tree->leaf_count, 0);
    }
    free(tree->leaves);
    tree->leaves = NULL;
    return tree->nodes && tree->found && tree->visits;
}

void box_tree_free(box_tree *tree) {
    free(tree->leaves);
    free(tree->nodes);
    free(tree->found);
    free(tree->visits);
    *tree = (box_tree){0};
}

// Narrows `span` to the part of the sweep that overlaps on one axis.
static void narrow(double span[2], double near_gap, double far_gap, double inverse) {
    span[0] = greater(span[0], lesser(near_gap * inverse, far_gap * inverse));
    span[1] = lesser(span[1], greater(near_gap * inverse, far_gap * inverse));
}

int box_tree_search(const box_tree *tree, aabb box, v3 sweep) {
    aabb reach = aabb_union(box, aabb_shift(box, sweep));
    bool moves = !v3_is_zero(sweep);
    v3 inverse = V3(1 / (sweep.x + 1e-30), 1 / (sweep.y + 1e-30), 1 / (sweep.z + 1e-30));
    int count = 0;
    for (int i = 0; i < tree->node_count; ++*tree->visits) {
        const box_node *node = &tree->nodes[i];
        bool touched = aabb_overlaps(node->box, reach);
        if (touched && moves) {
            v3 near_gap = v3_sub(node->box.min, box.max), far_gap = v3_sub(node->box.max, box.min);
            double span[2] = {0, 1};
            narrow(span, near_gap.x, far_gap.x, inverse.x);
            narrow(span, near_gap.y, far_gap.y, inverse.y);
            narrow(span, near_gap.z, far_gap.z, inverse.z);
            touched = span[0] <= span[1];
        }
        if (touched && node->item >= 0) {
            tree->found[count++] = node->item;
        }
        i = touched ? i + 1 : node->end;
    }
    return count;
}

int box_tree_search_within(const box_tree *tree, aabb box, const plane *sides, int side_count) {
    int count = 0;
    for (int i = 0; i < tree->node_count; ++*tree->visits) {
        const box_node *node = &tree->nodes[i];
        bool touched =
            aabb_overlaps(node->box, box) && !box_is_outside(node->box, sides, side_count);
        if (touched && node->item >= 0) {
            tree->found[count++] = node->item;
        }
        i = touched ? i + 1 : node->end;
    }
    return count;
}
