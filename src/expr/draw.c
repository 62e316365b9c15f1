/* Draws from distributions. */
#include "expr/node.h"
#include "random/ziggurat.h"

#include <string.h>

/* A table with more arguments than this, not all constant, is worked out on the heap. */
constexpr int STACK_ARGUMENTS = 128;

/* No standard exponential variate carries a smaller mean to infinity. */
constexpr double SAFE_MEAN = 1e300;

typedef struct {
    SjExpr expr;
    const SjDistribution *distribution;
    guint site;
    guint count;
} Draw;

/* With constant arguments, which follow the prepared numbers. */
typedef struct {
    Draw draw;
    double prepared[];
} FixedDraw;

typedef struct {
    Draw draw;
    const SjExpr *arguments[];
} VaryingDraw;

static guint prepared_size(const Draw *draw)
{
    return MAX(draw->count, draw->distribution->n_prepared);
}

static guint arguments_offset(const Draw *draw)
{
    return draw->distribution->prepare ? prepared_size(draw) : 0;
}

static const double *fixed_arguments(const FixedDraw *node)
{
    return node->prepared + arguments_offset(&node->draw);
}

G_GNUC_NO_INLINE static SjValue fail_draw(const Draw *draw, const double *arguments, SjEval *eval,
                                          const char *problem)
{
    g_autoptr(GString) call = g_string_new(draw->distribution->name);
    for (guint i = 0; i < draw->count; i++) {
        char number[SJ_NUMBER_SIZE];
        g_string_append_printf(call, "%s%s", i ? ", " : "(",
                               sj_number_in_full(number, arguments[i]));
    }
    return sj_eval_fail(eval, "%s) %s", call->str, problem);
}

static inline SjValue sample(const Draw *draw, const double *arguments, const double *prepared,
                             SjEval *eval, bool as_duration)
{
    SjStream *stream = &eval->sites[draw->site].stream;
    for (guint tries = 0; tries < SJ_MAX_TRIES; tries++) {
        double value = draw->distribution->draw(stream, prepared, draw->count);
        if (SJ_UNLIKELY(!isfinite(value)))
            return fail_draw(draw, arguments, eval, "drew too large a number");
        if (!as_duration || value >= 0)
            return value;
    }
    return fail_draw(draw, arguments, eval,
                     "was negative " G_STRINGIFY(SJ_MAX_TRIES) " times in a row; raise its mean");
}

static inline SjValue sample_fixed(const SjExpr *expr, SjEval *eval, bool as_duration)
{
    const FixedDraw *node = (const FixedDraw *)expr;
    return sample(&node->draw, fixed_arguments(node), node->prepared, eval, as_duration);
}

static SjValue sample_checked(const Draw *draw, SjEval *eval, double *numbers, bool as_duration)
{
    const SjDistribution *distribution = draw->distribution;
    char *problem = sj_distribution_check(distribution, numbers, draw->count);
    if (SJ_UNLIKELY(problem)) {
        sj_eval_fail(eval, "%s", problem);
        g_free(problem);
        return NAN;
    }
    /* Kept for a message about the outcome, which a table never needs. */
    double written[SJ_MAX_PARAMETERS];
    memcpy(written, numbers, sizeof written);
    if (distribution->prepare)
        distribution->prepare(numbers, draw->count);
    return sample(draw, distribution->repeats ? numbers : written, numbers, eval, as_duration);
}

static inline SjValue sample_with_room(const VaryingDraw *node, SjEval *eval, double *numbers,
                                       bool as_duration)
{
    for (guint i = 0; i < node->draw.count; i++) {
        numbers[i] = sj_expr_evaluate(node->arguments[i], eval);
        if (SJ_UNLIKELY(isnan(numbers[i])))
            return sj_eval_needs_number(eval, node->draw.distribution->name, numbers[i]);
    }
    return sample_checked(&node->draw, eval, numbers, as_duration);
}

G_GNUC_NO_INLINE static SjValue sample_table(const VaryingDraw *node, SjEval *eval)
{
    double room[STACK_ARGUMENTS];
    if (node->draw.count <= STACK_ARGUMENTS)
        return sample_with_room(node, eval, room, false);
    double *more_room = g_new(double, node->draw.count);
    SjValue value = sample_with_room(node, eval, more_room, false);
    g_free(more_room);
    return value;
}

static inline SjValue sample_varying(const SjExpr *expr, SjEval *eval, bool as_duration)
{
    const VaryingDraw *node = (const VaryingDraw *)expr;
    if (node->draw.count > SJ_PREPARED_SIZE)
        return sample_table(node, eval);
    double room[SJ_PREPARED_SIZE] = {};
    return sample_with_room(node, eval, room, as_duration);
}

static inline SjValue sample_exponential(const SjExpr *expr, SjEval *eval, bool as_duration)
{
    const FixedDraw *node = (const FixedDraw *)expr;
    return node->prepared[0] * sj_standard_exponential(&eval->sites[node->draw.site].stream);
}

static inline SjValue sample_varying_exponential(const SjExpr *expr, SjEval *eval, bool as_duration)
{
    const VaryingDraw *node = (const VaryingDraw *)expr;
    double mean = sj_expr_evaluate(node->arguments[0], eval);
    if (SJ_LIKELY(mean >= 0 && mean < SAFE_MEAN))
        return mean * sj_standard_exponential(&eval->sites[node->draw.site].stream);
    if (isnan(mean))
        return sj_eval_needs_number(eval, sj_exponential.name, mean);
    return sample_checked(&node->draw, eval, (double[SJ_PREPARED_SIZE]){ mean }, false);
}

#define DEFINE_DRAW(NAME, SAMPLE, AS_DURATION)                                                     \
    static inline SjValue fresh_##NAME(const SjExpr *expr, SjEval *eval)                           \
    {                                                                                              \
        return SAMPLE(expr, eval, AS_DURATION);                                                    \
    }                                                                                              \
    static SjValue evaluate_##NAME(const SjExpr *expr, SjEval *eval)                               \
    {                                                                                              \
        return sj_remembered(expr, eval, ((const Draw *)expr)->site, fresh_##NAME);                \
    }

DEFINE_DRAW(exponential, sample_exponential, false)
DEFINE_DRAW(fixed, sample_fixed, false)
DEFINE_DRAW(fixed_duration, sample_fixed, true)
DEFINE_DRAW(varying_exponential, sample_varying_exponential, false)
DEFINE_DRAW(varying, sample_varying, false)
DEFINE_DRAW(varying_duration, sample_varying, true)

static gsize fixed_size(const Draw *draw)
{
    return sizeof(FixedDraw) + (arguments_offset(draw) + draw->count) * sizeof(double);
}

static gsize varying_size(const Draw *draw)
{
    return sizeof(VaryingDraw) + draw->count * sizeof(gpointer);
}

static const SjExpr *make_fixed(SjArena *arena, Draw draw, const double *arguments)
{
    bool plain = draw.distribution == &sj_exponential && arguments[0] < SAFE_MEAN;
    draw.expr = (SjExpr){ plain ? evaluate_exponential : evaluate_fixed, SJ_DRAWS, 1, 1 };
    FixedDraw *node = sj_arena_alloc(arena, fixed_size(&draw));
    node->draw = draw;
    for (guint i = 0; i < draw.count; i++)
        node->prepared[i] = node->prepared[arguments_offset(&draw) + i] = arguments[i];
    if (draw.distribution->prepare)
        draw.distribution->prepare(node->prepared, draw.count);
    return &node->draw.expr;
}

const SjExpr *sj_expr_call_draw(SjExprCall *call)
{
    const SjDistribution *distribution = call->distribution;
    Draw draw = { .distribution = distribution,
                  .site = call->site,
                  .count = MAX(call->count, distribution->n_parameters) };
    g_autofree VaryingDraw *node = g_malloc0(varying_size(&draw));
    for (guint i = 0; i < draw.count; i++) {
        node->arguments[i] =
            i < call->count ? call->arguments[i]
                            : sj_expr_constant(call->arena, distribution->parameters[i].fallback);
    }
    g_autofree double *constants = g_new(double, draw.count);
    if (sj_node_all_constant(node->arguments, draw.count, constants)) {
        call->problem = sj_distribution_check(distribution, constants, draw.count);
        if (!call->problem)
            return make_fixed(call->arena, draw, constants);
    }
    draw.expr = sj_node_over(distribution == &sj_exponential ? evaluate_varying_exponential
                                                             : evaluate_varying,
                             node->arguments, draw.count);
    draw.expr.traits |= SJ_DRAWS;
    node->draw = draw;
    return sj_arena_copy(call->arena, node, varying_size(&draw));
}

const SjExpr *sj_expr_as_duration(SjArena *arena, const SjExpr *expr)
{
    const Draw *draw = (const Draw *)expr;
    bool fixed = expr->evaluate == evaluate_fixed;
    if ((!fixed && expr->evaluate != evaluate_varying) || draw->distribution != &sj_normal)
        return expr;
    SjExpr *copy = sj_arena_copy(arena, expr, fixed ? fixed_size(draw) : varying_size(draw));
    copy->evaluate = fixed ? evaluate_fixed_duration : evaluate_varying_duration;
    return copy;
}

bool sj_expr_is_exponential(const SjExpr *expr, double *mean, guint *site)
{
    if (expr->evaluate != evaluate_exponential)
        return false;
    const FixedDraw *node = (const FixedDraw *)expr;
    *mean = node->prepared[0];
    *site = node->draw.site;
    return true;
}

const double *sj_draw_arguments(const SjExpr *expr, const SjDistribution *distribution,
                                guint *count)
{
    const FixedDraw *node = (const FixedDraw *)expr;
    if (expr->evaluate != evaluate_fixed || node->draw.distribution != distribution)
        return nullptr;
    *count = node->draw.count;
    return fixed_arguments(node);
}

/* Of the part of a normal distribution that is not negative. */
static double duration_mean(double mean, double sd)
{
    if (sd == 0)
        return mean >= 0 ? mean : NAN;
    double z = mean / sd;
    double kept = 0.5 * erfc(-z / G_SQRT2);
    return kept * SJ_MAX_TRIES < 1 ? NAN : mean + sd * exp(-0.5 * z * z) / sqrt(2 * G_PI) / kept;
}

/* The mean of an argument that does not draw is its value. */
static double varying_mean(const VaryingDraw *node, GHashTable *known)
{
    const Draw *draw = &node->draw;
    double numbers[STACK_ARGUMENTS] = {};
    if (draw->count > STACK_ARGUMENTS)
        return NAN;
    for (guint i = 0; i < draw->count; i++) {
        numbers[i] = sj_node_mean(node->arguments[i], known);
        if (node->arguments[i]->traits & SJ_DRAWS || isnan(numbers[i]))
            return NAN;
    }
    g_autofree char *problem = sj_distribution_check(draw->distribution, numbers, draw->count);
    if (problem)
        return NAN;
    return draw->expr.evaluate == evaluate_varying_duration && draw->count == 2
               ? duration_mean(numbers[0], numbers[1])
               : draw->distribution->mean(numbers, draw->count);
}

double sj_draw_mean(const SjExpr *expr, GHashTable *known)
{
    if (expr->evaluate == evaluate_varying || expr->evaluate == evaluate_varying_exponential ||
        expr->evaluate == evaluate_varying_duration)
        return varying_mean((const VaryingDraw *)expr, known);
    const FixedDraw *node = (const FixedDraw *)expr;
    if (expr->evaluate == evaluate_fixed_duration)
        return duration_mean(node->prepared[0], node->prepared[1]);
    if (expr->evaluate == evaluate_fixed || expr->evaluate == evaluate_exponential)
        return node->draw.distribution->mean(fixed_arguments(node), node->draw.count);
    return NAN;
}
