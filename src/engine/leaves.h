/* The leaves of expressions that read a run: the clock, the item, cells and results. */
#pragma once

#include "expr/expr.h"

typedef struct {
    SjExpr expr;
    guint index;
    union {
        const char *name;      /* of an attribute */
        const SjExpr *formula; /* of a cell that has one */
    };
} SjLeaf;

const SjExpr *sj_leaf_time(SjArena *arena);

/* For `number`, `age` and `family`; else nullptr. */
const SjExpr *sj_leaf_item_fact(SjArena *arena, const char *name);
SjLeaf *sj_leaf_attribute(SjArena *arena, guint attribute, const char *name);

/* `formula` is nullptr, or what the cell's value is kept equal to. */
SjLeaf *sj_leaf_cell(SjArena *arena, guint cell, const SjExpr *formula);
bool sj_leaf_is_cell(const SjExpr *expr, guint *cell);
const SjExpr *sj_leaf_result(SjArena *arena, guint result);
