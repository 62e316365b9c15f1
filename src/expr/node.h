/* The makers of nodes, for use within this folder. Each folds what it can. None is given a constant
 * text where it needs a number, and none keeps the array that it is given.
 *
 * Both a text and the outcome of a fault are NaNs, so one test of a result finds either, and the
 * fast path needs no other. */
#pragma once

#include "expr/expr.h"

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#undef SJ_MAX_TRIES
#define SJ_MAX_TRIES 100 /* a fuzzer asks for the impossible all the time */
#endif
#include "random/distribution.h"

typedef struct {
    SjExpr expr;
    const SjExpr *operand;
} SjUnary;

typedef struct {
    SjExpr expr;
    const SjExpr *left;
    const SjExpr *right;
} SjBinary;

typedef struct {
    SjExpr expr;
    const SjExpr *operand;
    double constant;
} SjWithConstant;

typedef struct {
    SjExpr expr;
    guint count;
    const SjExpr *operands[];
} SjList;

/* Whether all are constants; if so, and `values` is not nullptr, gives them. */
bool sj_node_all_constant(const SjExpr *const *nodes, guint count, SjValue *values);

/* A constant for `node`, whose children are constant; or nullptr if it faults. */
const SjExpr *sj_node_fold(SjArena *arena, const SjExpr *node);

const SjExpr *sj_node_unary(SjArena *arena, SjEvaluate evaluate, const SjExpr *operand);
const SjExpr *sj_node_list(SjArena *arena, SjEvaluate evaluate, const SjExpr *const *operands,
                           guint count);

/* The ways to evaluate one binary operator. */
typedef struct {
    SjEvaluate general;        /* of an SjBinary */
    SjEvaluate constant_right; /* of an SjWithConstant */
    SjEvaluate constant_left;
} SjBinaryForms;

const SjExpr *sj_node_binary(SjArena *arena, const SjBinaryForms *forms, const SjExpr *left,
                             const SjExpr *right);

/* Defines the three functions of NAME's forms, which give `APPLY(eval, OPERATOR, left, right)`. */
#define SJ_DEFINE_BINARY_FORMS(NAME, APPLY, OPERATOR)                                              \
    static SjValue NAME##_general(const SjExpr *expr, SjEval *eval)                                \
    {                                                                                              \
        const SjBinary *node = (const SjBinary *)expr;                                             \
        SjValue left = sj_expr_evaluate(node->left, eval);                                         \
        return APPLY(eval, OPERATOR, left, sj_expr_evaluate(node->right, eval));                   \
    }                                                                                              \
    static SjValue NAME##_constant_right(const SjExpr *expr, SjEval *eval)                         \
    {                                                                                              \
        const SjWithConstant *node = (const SjWithConstant *)expr;                                 \
        return APPLY(eval, OPERATOR, sj_expr_evaluate(node->operand, eval), node->constant);       \
    }                                                                                              \
    static SjValue NAME##_constant_left(const SjExpr *expr, SjEval *eval)                          \
    {                                                                                              \
        const SjWithConstant *node = (const SjWithConstant *)expr;                                 \
        return APPLY(eval, OPERATOR, node->constant, sj_expr_evaluate(node->operand, eval));       \
    }                                                                                              \
    static const SjBinaryForms NAME##_forms = { NAME##_general, NAME##_constant_right,             \
                                                NAME##_constant_left }

/* The fault for a NaN given to `user` (an operator or a function), which needs a number. */
SjValue sj_eval_needs_number(SjEval *eval, const char *user, SjValue value);

/* The operators, in the order of `sj_operator_symbols`. */
typedef enum {
    SJ_ADD,
    SJ_SUBTRACT,
    SJ_MULTIPLY,
    SJ_DIVIDE,
    SJ_REMAINDER,
    SJ_POWER,
    SJ_LESS,
    SJ_AT_MOST,
    SJ_GREATER,
    SJ_AT_LEAST,
    SJ_EQUAL,
    SJ_UNEQUAL,
    SJ_AND,
    SJ_OR,
    SJ_NOT,
    SJ_N_OPERATORS
} SjOperator;

extern const char *const sj_operator_symbols[SJ_N_OPERATORS];

typedef struct {
    SjOperator operation;
    const SjExpr *operand;
} SjExprStep;

/* `first`, with each step applied from left to right. */
const SjExpr *sj_node_arithmetic(SjArena *arena, const SjExpr *first, const SjExprStep *steps,
                                 guint count);
const SjExpr *sj_node_sign(SjArena *arena, bool negate, const SjExpr *operand);
const SjExpr *sj_node_comparison(SjArena *arena, SjOperator operation, const SjExpr *left,
                                 const SjExpr *right);
const SjExpr *sj_node_logic(SjArena *arena, SjOperator operation, const SjExpr *const *operands,
                            guint count);
const SjExpr *sj_node_truth(SjArena *arena, bool negate, const SjExpr *operand);

/* Whether it is an SjWithConstant that means `operand OPERATION constant`. */
bool sj_node_compares_with_constant(const SjExpr *expr, SjOperator *operation);
/* SJ_AND or SJ_OR for an SjList, SJ_NOT for an SjUnary; else SJ_N_OPERATORS. */
SjOperator sj_node_logic_operator(const SjExpr *expr);

/* A call whose arguments are right in number. A maker sets `problem`, a message to free, for
 * constant arguments that it cannot accept, and still returns a node. */
typedef struct {
    SjArena *arena;
    const SjExpr *const *arguments;
    guint count;
    guint site;                         /* for a draw */
    const SjDistribution *distribution; /* for one from a distribution */
    SjEvaluate evaluate;                /* for sj_expr_call_unary and sj_expr_call_list */
    char *problem;
} SjExprCall;

const SjExpr *sj_expr_call_unary(SjExprCall *call);
const SjExpr *sj_expr_call_list(SjExprCall *call);
const SjExpr *sj_expr_call_if(SjExprCall *call);
const SjExpr *sj_expr_call_pick(SjExprCall *call);
const SjExpr *sj_expr_call_cycle(SjExprCall *call);
const SjExpr *sj_expr_call_discrete(SjExprCall *call);
const SjExpr *sj_expr_call_draw(SjExprCall *call);
const SjExpr *sj_expr_call_truncated(SjExprCall *call);

SjValue sj_evaluate_min(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_max(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_abs(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_floor(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_ceil(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_round(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_sqrt(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_exp(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_ln(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_sin(const SjExpr *expr, SjEval *eval);
SjValue sj_evaluate_cos(const SjExpr *expr, SjEval *eval);

/* The arguments of `expr`, if it is a draw from `distribution` and they are constant; else nullptr.
 */
const double *sj_draw_arguments(const SjExpr *expr, const SjDistribution *distribution,
                                guint *count);

/* Expected values. Each gives NaN for a node of another kind, or if the mean is not known. `known`
 * holds the means found so far, because nodes may be shared. */
double sj_node_mean(const SjExpr *expr, GHashTable *known);
double sj_arithmetic_mean(const SjExpr *expr, GHashTable *known);
double sj_choice_mean(const SjExpr *expr, GHashTable *known);
double sj_draw_mean(const SjExpr *expr, GHashTable *known);

/* For two values of which one, at least, is not a number. */
SjValue sj_compare_others(SjEval *eval, SjOperator operation, SjValue a, SjValue b);

/* A comparison that knows when levels will turn it; nullptr if that is not what it is. */
const SjExpr *sj_node_drift_comparison(SjArena *arena, SjOperator operation, const SjExpr *left,
                                       const SjExpr *right);

static inline bool sj_node_is_steady(const SjExpr *expr)
{
    return !(expr->traits & SJ_READS_CLOCK);
}

/* Whether it is a sum of steady multiples of levels. The last two give false for a node of another
 * kind, and all do once they have looked at `parts_left` nodes. */
bool sj_node_is_linear(const SjExpr *expr, guint *parts_left);
bool sj_arithmetic_is_linear(const SjExpr *expr, guint *parts_left);
bool sj_choice_is_linear(const SjExpr *expr, guint *parts_left);
