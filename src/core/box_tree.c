#include "core/box_tree.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

enum { CHILDREN = 4, DEEPEST_UNEVEN_SPLIT = BOX_TREE_MAX_DEPTH / 2, NODE_COST = 2 };

#define SLACK 0.004 // metres: more than floats lose anywhere in a level

// A number for each child, so that all are tested at once.
typedef float child_floats
    __attribute__((vector_size(CHILDREN * sizeof(float)), aligned(_Alignof(max_align_t))));
typedef int child_flags
    __attribute__((vector_size(CHILDREN * sizeof(int)), aligned(_Alignof(max_align_t))));

struct box_node {
    child_floats bounds[2][3]; // low and high, in x, y and z
    int children[CHILDREN];    // a node, or the complement of an item
    int child_count, parent;
};

bool box_tree_add(box_tree *tree, aabb box, int item) {
    return ARRAY_PUSH(tree->leaves, tree->leaf_count, ((box_leaf){box, item}));
}

// Puts those before the middle of the longest side first, and returns how many they are.
static int split(box_leaf *leaves, int count) {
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
            box_leaf swapped = leaves[before];
            leaves[before++] = leaves[i];
            leaves[i] = swapped;
        }
    }
    return before;
}

static int split_or_halve(box_leaf *leaves, int count, int depth) {
    int before = depth < DEEPEST_UNEVEN_SPLIT ? split(leaves, count) : 0;
    return before == 0 || before == count ? count / 2 : before;
}

// Child i takes the leaves from ends[i] to ends[i + 1]. Returns how many children there are.
static int share_out(box_leaf *leaves, int count, int depth, int ends[CHILDREN + 1]) {
    ends[0] = 0;
    ends[1] = count;
    int children = 1;
    for (; children < CHILDREN && children < count; children++) {
        int largest = 0;
        for (int i = 1; i < children; i++) {
            largest = ends[i + 1] - ends[i] > ends[largest + 1] - ends[largest] ? i : largest;
        }
        int first = ends[largest];
        int middle = first + split_or_halve(leaves + first, ends[largest + 1] - first, depth);
        memmove(&ends[largest + 2], &ends[largest + 1], (children - largest) * sizeof *ends);
        ends[largest + 1] = middle;
    }
    return children;
}

// Adds a node, and returns its box.
static aabb grow_branch(box_tree *tree, box_leaf *leaves, int count, int parent, int depth) {
    int index = tree->node_count++;
    int ends[CHILDREN + 1] = {0};
    box_node *node = &tree->nodes[index];
    node->parent = parent;
    node->child_count = share_out(leaves, count, depth, ends);
    aabb whole = AABB_EMPTY;
    for (int i = 0; i < node->child_count; i++) {
        box_leaf *first = leaves + ends[i];
        int held = ends[i + 1] - ends[i];
        node->children[i] = held == 1 ? ~first->item : tree->node_count;
        aabb box = held == 1 ? aabb_grow(first->box, SLACK)
                             : grow_branch(tree, first, held, index, depth + 1);
        float low[3], high[3];
        v3_to_floats(box.min, low);
        v3_to_floats(box.max, high);
        for (int k = 0; k < 3; k++) {
            node->bounds[0][k][i] = low[k];
            node->bounds[1][k][i] = high[k];
        }
        whole = aabb_union(whole, box);
    }
    return whole;
}

bool box_tree_build(box_tree *tree) {
    _Static_assert(_Alignof(box_node) <= _Alignof(max_align_t), "calloc must align a node");
    tree->nodes = calloc((size_t)tree->leaf_count + 1, sizeof *tree->nodes);
    if (tree->nodes && tree->leaf_count > 0) {
        grow_branch(tree, tree->leaves, tree->leaf_count, 0, 0);
    }
    free(tree->leaves);
    tree->leaves = NULL;
    return tree->nodes;
}

void box_tree_free(box_tree *tree) {
    free(tree->leaves);
    free(tree->nodes);
    *tree = (box_tree){0};
}

// Returns a bit for each child that the search touches.
static inline uint8_t test_children(const box_search *s, const box_node *node) {
    child_flags apart = {0};
    for (int k = 0; k < 3; k++) {
        apart |= (node->bounds[0][k] > s->bounds[1][k]) | (node->bounds[1][k] < s->bounds[0][k]);
    }
    for (int i = 0; i < s->side_count; i++) {
        const float *side = s->sides[i];
        const uint8_t *innermost = s->innermost[i];
        apart |= node->bounds[innermost[0]][0] * side[0] + node->bounds[innermost[1]][1] * side[1] +
                     node->bounds[innermost[2]][2] * side[2] >
                 side[3];
    }
    child_flags bits = ~apart & (child_flags){1, 2, 4, 8};
    return (uint8_t)((bits[0] | bits[1] | bits[2] | bits[3]) & ((1 << node->child_count) - 1));
}

box_search box_search_within(const box_tree *tree, aabb box, const plane *sides, int side_count,
                             allowance *work) {
    box_search search = {.tree = tree, .side_count = side_count};
    search.work = work;
    v3_to_floats(box.min, search.bounds[0]);
    v3_to_floats(box.max, search.bounds[1]);
    for (int i = 0; i < side_count; i++) {
        v3_to_floats(sides[i].normal, search.sides[i]);
        search.sides[i][3] = (float)sides[i].distance;
        for (int k = 0; k < 3; k++) {
            search.innermost[i][k] = search.sides[i][k] < 0;
        }
    }
    search.pending[0] = tree->node_count > 0 ? test_children(&search, tree->nodes) : 0;
    return search;
}

box_search box_search_touching(const box_tree *tree, aabb box, allowance *work) {
    return box_search_within(tree, box, NULL, 0, work);
}

// To touch a box that is inside out is to contain it.
box_search box_search_containing(const box_tree *tree, aabb box, allowance *work) {
    return box_search_touching(tree, (aabb){box.max, box.min}, work);
}

// A box that the segment's own box touches can only be parted from it by one of these planes.
box_search box_search_along(const box_tree *tree, v3 from, v3 to, allowance *work) {
    v3 way = v3_sub(to, from);
    const v3 normals[] = {{0, way.z, -way.y}, {-way.z, 0, way.x}, {way.y, -way.x, 0}};
    plane sides[2 * COUNT_OF(normals)];
    for (int i = 0; i < COUNT_OF(normals); i++) {
        sides[2 * i] = (plane){normals[i], v3_dot(normals[i], from)};
        sides[2 * i + 1] = plane_flipped(sides[2 * i]);
    }
    return box_search_within(tree, aabb_around(from, to), sides, COUNT_OF(sides), work);
}

bool box_search_next(box_search *search) {
    const box_node *nodes = search->tree->nodes;
    allowance left = search->work ? *search->work : INT64_MAX;
    int at = search->node, depth = search->depth, child = 0;
    unsigned pending = search->pending[depth];
    while (child >= 0 && left > 0 && (pending || depth > 0)) {
        if (!pending) {
            at = nodes[at].parent;
            pending = search->pending[--depth];
            continue;
        }
        child = nodes[at].children[__builtin_ctz(pending)];
        pending &= pending - 1;
        left -= child < 0 ? 1 : NODE_COST;
        if (child >= 0) {
            search->pending[depth++] = (uint8_t)pending;
            at = child;
            pending = test_children(search, &nodes[at]);
        }
    }
    if (search->work) {
        *search->work = left;
    }
    search->pending[depth] = (uint8_t)pending;
    search->node = at;
    search->depth = depth;
    search->item = ~child;
    return child < 0;
}
