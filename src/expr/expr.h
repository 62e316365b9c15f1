/* Compiled expressions: trees of nodes, each of which carries the function that evaluates it.
 * They are immutable and may share nodes; all that changes during a run is in an SjEval.
 * This layer knows nothing of blocks or items: whoever compiles supplies the leaves for names. */
#pragma once

#include "base/arena.h"
#include "base/clock.h"
#include "expr/value.h"
#include "random/stream.h"

constexpr int SJ_EXPR_MAX_NESTING = 256; /* of parentheses, calls, keys and powers in one text */
#define SJ_MAX_TRIES 1000000             /* for a draw to fall within its bounds */

typedef struct SjExpr SjExpr;
typedef struct SjEval SjEval;

/* What an expression's value depends on. A node has the traits of all below it. */
typedef enum {
    SJ_READS_ITEM = 1 << 0,
    SJ_READS_OUTPUT = 1 << 1, /* something that changes during a run, and says so */
    SJ_READS_RESULT = 1 << 2,
    SJ_DRAWS = 1 << 3,
    SJ_COMPARES_CLOCK = 1 << 4, /* a clock leaf is one whole side of a comparison */
    SJ_READS_CLOCK = 1 << 5,    /* any other use of a clock leaf */
    /* It changes between events with a tank's level, and so has SJ_READS_CLOCK too. A comparison of
     * sums of multiples of levels has neither, but this next and SJ_COMPARES_CLOCK. */
    SJ_DRIFTS = 1 << 6,
    SJ_COMPARES_LEVEL = 1 << 7,
} SjTraits;

/* What a node has after its head; see node.h. Those with one function have one form. */
typedef enum : guint8 {
    SJ_FORM_OTHER,
    SJ_FORM_BARE, /* nothing that bears on its value */
    SJ_FORM_UNARY,
    SJ_FORM_BINARY,
    SJ_FORM_WITH_CONSTANT,
    SJ_FORM_LIST,
} SjForm;

struct SjExpr {
    /* After a fault the value means nothing. */
    SjValue (*evaluate)(const SjExpr *expr, SjEval *eval);
    guint32 traits; /* SjTraits */
    guint32 depth;  /* of the recursion that evaluates it */
    guint32 size;   /* nodes that one evaluation can visit; saturates */
    SjForm form;
};

/* A leaf that runs with the clock: `time` or `item.age`. It has the trait SJ_READS_CLOCK. Compared
 * with something that does not, it is compared in ticks, and the comparison lowers `changes_at`. */
typedef struct {
    SjExpr expr;
    SjTime (*ticks)(const SjEval *eval);
} SjClockLeaf;

void sj_clock_leaf_init(SjClockLeaf *leaf, SjTime (*ticks)(const SjEval *eval), SjTraits traits);

/* The state of one place that draws. */
typedef struct {
    SjStream stream;
    guint64 turn; /* for cycle() */
} SjDrawSite;

/* Lets the evaluator's owner replay draws. What is kept of a draw that chooses among its arguments
 * is the position chosen. */
typedef struct {
    bool (*recall)(SjEval *eval, guint site, double *drawn);
    void (*keep)(SjEval *eval, guint site, double drawn); /* after a `recall` that failed */
} SjDrawMemory;

/* Has the leaves that drift give their values at another time, and say how far those are known. */
typedef struct {
    SjTime at;
    SjTime present;      /* as of which comparisons of levels are made meanwhile */
    SjTime until;        /* lowered by each leaf */
    gconstpointer trial; /* for the leaves: whose levels are those of a step that is being tried */
    bool is_curved;      /* set by a leaf whose course is a cubic */
    bool is_aside;       /* nobody asks when the value changes */
} SjSight;

struct SjEval {
    SjTime now;
    SjTime changes_at; /* lowered to the next tick at which a clock comparison turns */
    SjDrawSite *sites;
    const SjDrawMemory *memory; /* nullptr: every draw is fresh */
    const SjTexts *texts;
    char *fault;      /* the first fault, in words; the owner frees and clears it */
    guint tries_left; /* of the truncated() under way; 0 outside one */
    SjSight *sight;   /* or nullptr */
};

static inline SjValue sj_expr_evaluate(const SjExpr *expr, SjEval *eval)
{
    return expr->evaluate(expr, eval);
}

/* Records a fault unless there is one already. Returns NaN. */
SjValue sj_eval_fail(SjEval *eval, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef SjValue (*SjEvaluate)(const SjExpr *expr, SjEval *eval);

/* The head of a node that evaluates all of `children`. */
SjExpr sj_node_over(SjEvaluate evaluate, const SjExpr *const *children, guint count);

SjValue sj_recall_or_keep(const SjExpr *expr, SjEval *eval, guint site, SjEvaluate fresh);

/* What the memory recalls for `site`; else a `fresh` value, which it then keeps. */
static inline SjValue sj_remembered(const SjExpr *expr, SjEval *eval, guint site, SjEvaluate fresh)
{
    return eval->memory ? sj_recall_or_keep(expr, eval, site, fresh) : fresh(expr, eval);
}

/* A mistake in an expression's text. */
typedef struct {
    const char *code; /* "syntax", "unknown-name", "bad-value", "limit", ... */
    char *message;    /* says how to mend it; free it */
    guint start;      /* in bytes */
    guint length;
} SjExprError;

typedef struct SjScope SjScope;

/* Where an expression is compiled. Embed it in a larger structure to give the callbacks more. */
struct SjScope {
    SjArena *arena; /* holds the nodes */
    SjTexts *texts;
    SjTimeUnit unit;
    /* Gives the node for a dotted name, with `n_keys` keys if it is written `name[a, b]`; or sets
     * the error's code and message and returns nullptr. */
    const SjExpr *(*resolve)(SjScope *scope, const char *name, const SjExpr *const *keys,
                             guint n_keys, SjExprError *error);
    /* Gives the index in `SjEval.sites` for the draw that is `ordinal`th in the text, from 0. */
    guint (*add_site)(SjScope *scope, guint ordinal);
};

/* Parses, checks and folds constants. A constant part that would fault is left to fault if it is
 * ever evaluated. Returns nullptr and fills `error` for a mistake. */
const SjExpr *sj_expr_compile(SjScope *scope, const char *text, SjExprError *error);

const SjExpr *sj_expr_constant(SjArena *arena, SjValue value);
bool sj_expr_is_constant(const SjExpr *expr, SjValue *value);

/* `expr` for use as a whole duration: if it is a normal draw, one that draws again while negative,
 * from the same site. */
const SjExpr *sj_expr_as_duration(SjArena *arena, const SjExpr *expr);

/* Whether `expr` is just an exponential draw with a constant mean, whose value is then
 * `mean * sj_standard_exponential(stream of site)`. */
bool sj_expr_is_exponential(const SjExpr *expr, double *mean, guint *site);

/* The expected value, where constants, draws with constant arguments and linear arithmetic on
 * them make it known. */
bool sj_expr_mean(const SjExpr *expr, double *mean);

typedef struct {
    const SjExpr *leaf;
    SjValue value;
} SjGiven;

/* The same, where some leaves have known values. */
bool sj_expr_mean_given(const SjExpr *expr, const SjGiven *given, guint n_given, double *mean);
/* The chance that it gives `value`, by a constant or by `discrete`; what is unknown counts as 0. */
double sj_expr_chance(const SjExpr *expr, SjValue value);

/* Calls `found` for each dotted name in `text` that is not a function, a unit or a keyword, with
 * its place in bytes. It goes on past mistakes, so it serves for unfinished text too. */
void sj_expr_each_name(const char *text,
                       void (*found)(const char *name, guint start, guint length, gpointer data),
                       gpointer data);

/* Whether `text` is one such name and nothing else. */
bool sj_expr_is_name(const char *text);

/* Whether `name` is a word of the language (`and`, `true`, ...), and so cannot name a block. */
bool sj_expr_is_keyword(const char *name);
