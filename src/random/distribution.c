#include "random/distribution.h"

#include "random/sampling.h"

/* Leaves room for a Poisson tail below 2^53, where doubles stop counting by ones. */
#define LARGEST_COUNT 9e15

const SjDistribution *const sj_distributions[SJ_N_DISTRIBUTIONS] = {
    &sj_exponential, &sj_uniform, &sj_triangular, &sj_normal,      &sj_lognormal, &sj_erlang,
    &sj_gamma,       &sj_weibull, &sj_beta,       &sj_loglogistic, &sj_pareto,    &sj_empirical,
    &sj_binomial,    &sj_poisson, &sj_geometric,  &sj_chance,      &sj_discrete,
};

static const struct {
    double lowest;
    double highest;
    bool whole;
    const char *words;
} domains[] = {
    [SJ_DOMAIN_ANY] = { -G_MAXDOUBLE, G_MAXDOUBLE, false, "a finite number" },
    [SJ_DOMAIN_NOT_NEGATIVE] = { 0, G_MAXDOUBLE, false, "a finite number, 0 or more" },
    [SJ_DOMAIN_POSITIVE] = { DBL_TRUE_MIN, G_MAXDOUBLE, false, "a finite number above 0" },
    [SJ_DOMAIN_PROBABILITY] = { 0, 1, false, "from 0 to 1" },
    [SJ_DOMAIN_POSITIVE_PROBABILITY] = { DBL_TRUE_MIN, 1, false, "above 0 and at most 1" },
    [SJ_DOMAIN_COUNT] = { 0, LARGEST_COUNT, true,
                          "a whole number from 0 to " G_STRINGIFY(LARGEST_COUNT) },
    [SJ_DOMAIN_MEAN_COUNT] = { 0, LARGEST_COUNT, false, "from 0 to " G_STRINGIFY(LARGEST_COUNT) },
    [SJ_DOMAIN_POSITIVE_WHOLE] = { 1, G_MAXDOUBLE, true, "a whole number, 1 or more" },
};

const SjDistribution *sj_distribution_find(const char *name)
{
    for (guint i = 0; i < SJ_N_DISTRIBUTIONS; i++) {
        if (g_str_equal(name, sj_distributions[i]->name))
            return sj_distributions[i];
    }
    return nullptr;
}

char *sj_distribution_signature(const SjDistribution *distribution)
{
    GString *text = g_string_new(distribution->name);
    guint n_required = distribution->n_parameters - distribution->n_optional;
    for (guint i = 0; i < distribution->n_parameters; i++) {
        g_string_append_printf(text, "%s%s%s", i == n_required ? "[" : "", i ? ", " : "(",
                               distribution->parameters[i].name);
    }
    g_string_append_printf(text, "%s%s)", distribution->n_optional ? "]" : "",
                           distribution->repeats ? ", …" : "");
    return g_string_free(text, false);
}

bool sj_distribution_takes(const SjDistribution *distribution, guint count)
{
    guint all = distribution->n_parameters;
    if (distribution->repeats)
        return count > 0 && count % all == 0;
    return count == all || count == all - distribution->n_optional;
}

char *sj_argument_complaint(const char *name, double value, const char *wanted)
{
    char number[SJ_NUMBER_SIZE];
    return g_strdup_printf("%s is %s, but must be %s", name, sj_number_in_full(number, value),
                           wanted);
}

char *sj_check_order(const char *low_name, double low, const char *high_name, double high)
{
    if (low <= high && isfinite(high - low))
        return nullptr;
    char number[SJ_NUMBER_SIZE];
    g_autofree char *wanted = g_strdup_printf("%s %s (%s)", low > high ? "at least" : "nearer to",
                                              low_name, sj_number_in_full(number, low));
    return sj_argument_complaint(high_name, high, wanted);
}

double sj_first_argument(const double *arguments, guint count)
{
    return arguments[0];
}

G_GNUC_NO_INLINE static char *complain(const SjDistribution *distribution, guint index,
                                       double value)
{
    const SjDistributionParameter *parameter =
        &distribution->parameters[index % distribution->n_parameters];
    g_autofree char *name =
        distribution->repeats
            ? g_strdup_printf("%s %u", parameter->name, index / distribution->n_parameters + 1)
            : g_strdup(parameter->name);
    return sj_argument_complaint(name, value, domains[parameter->domain].words);
}

static char *check_domains(const SjDistribution *distribution, const double *arguments, guint count)
{
    for (guint i = 0, column = 0; i < count; i++) {
        SjDomain domain = distribution->parameters[column].domain;
        double value = arguments[i];
        column = column + 1 < distribution->n_parameters ? column + 1 : 0;
        if (SJ_UNLIKELY(!(value >= domains[domain].lowest && value <= domains[domain].highest) ||
                        (domains[domain].whole && value != floor(value))))
            return complain(distribution, i, value);
    }
    return nullptr;
}

char *sj_distribution_check(const SjDistribution *distribution, const double *arguments,
                            guint count)
{
    char *problem = check_domains(distribution, arguments, count);
    if (!problem && distribution->check_together)
        problem = distribution->check_together(arguments, count);
    if (SJ_LIKELY(!problem))
        return nullptr;
    g_autofree char *signature = sj_distribution_signature(distribution);
    char *message = g_strdup_printf("in %s, %s", signature, problem);
    g_free(problem);
    return message;
}

const char *sj_number_in_full(char buffer[SJ_NUMBER_SIZE], double number)
{
    return isfinite(number) ? sj_number_exact(buffer, number) : sj_number_brief(buffer, number, 1);
}
