/* The checks that ask whether any path leads from one kind of block to another. */
#include "engine/compile/survey.h"

#include "base/names.h"

/* Something about an attribute or a pool, which is its `key`, at a block. */
typedef struct {
    guint key;
    guint component;
    bool *answer; /* nullptr for a fact; for a question, whether a path joins it to such a fact */
} Mark;

static void add_mark(GArray *marks, const SjSurvey *survey, guint key, guint block, bool *answer)
{
    g_array_append_vals(marks, &(Mark){ key, survey->components[block], answer }, 1);
}

static int compare_marks(gconstpointer first, gconstpointer second)
{
    const Mark *a = first, *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

/* Between the components `low` and `high`, which no path between them leaves. */
static void spread(const SjSurvey *survey, guint64 *bits, guint low, guint high, bool downstream)
{
    const SjGraph *members = &survey->members, *ways = &survey->ways;
    for (guint step = 0; step <= high - low; step++) {
        guint from = downstream ? high - step : low + step;
        for (guint member = members->first[from]; member < members->first[from + 1]; member++) {
            guint block = members->targets[member];
            for (guint way = ways->first[block]; way < ways->first[block + 1]; way++) {
                guint to = survey->components[ways->targets[way]];
                if (to >= low)
                    bits[downstream ? to : from] |= bits[downstream ? from : to];
            }
        }
    }
}

/* Takes 64 keys at a time, a bit for each. Facts hold `downstream` of where they are, or upstream.
 */
static void answer(const SjSurvey *survey, GArray *array, bool downstream)
{
    g_array_sort(array, compare_marks);
    guint64 *bits = sj_arena_array(survey->arena, guint64, survey->n_components);
    Mark *marks = (gpointer)array->data;
    for (guint first = 0, end = 0; first < array->len; first = end) {
        guint low = G_MAXUINT, high = 0;
        for (guint n_keys = 0, key = 0; end < array->len; end++) {
            if ((n_keys == 0 || marks[end].key != key) && n_keys++ == 64)
                break;
            key = marks[end].key;
            marks[end].key = n_keys - 1;
            low = MIN(low, marks[end].component);
            high = MAX(high, marks[end].component);
            if (!marks[end].answer)
                bits[marks[end].component] |= G_GUINT64_CONSTANT(1) << marks[end].key;
        }
        spread(survey, bits, low, high, downstream);
        for (const Mark *mark = &marks[first]; mark < &marks[end]; mark++) {
            if (mark->answer)
                *mark->answer = bits[mark->component] >> mark->key & 1;
        }
        memset(bits + low, 0, (high - low + 1) * sizeof *bits);
    }
}

/* Attributes */

typedef struct {
    guint setter; /* the first, from 1 */
    bool is_everywhere;
    guint warned; /* the latest block to be warned of it, from 1 */
} Attribute;

static bool has_items(const SjSurvey *survey, guint block)
{
    const SjPlan *plans = survey->program->plans;
    return block < survey->n_blocks && plans[block].n_inputs + plans[block].n_links > 0;
}

static void warn_never_set(const SjSurvey *survey, const SjAttributeRead *read,
                           const Attribute *attributes)
{
    SjCompiler *compiler = survey->compiler;
    const GPtrArray *names = survey->program->attributes;
    SjNearest nearest = { .name = names->pdata[read->attribute] };
    for (guint i = 0; compiler->hints_left > 0 && i < names->len; i++) {
        if (attributes[i].setter)
            sj_nearest_offer(&nearest, names->pdata[i]);
    }
    compiler->hints_left -= compiler->hints_left > 0;
    g_autofree char *hint = sj_nearest_hint(&nearest);
    sj_compiler_report(compiler, SJ_WARNING, "never-set", read->place,
                       "it reads item.%s, which nothing sets; assign it in a set block before this "
                       "one%s",
                       nearest.name, hint);
}

void sj_survey_attributes(const SjSurvey *survey)
{
    const SjProgram *program = survey->program;
    const GArray *reads = survey->compiler->attribute_reads;
    const GArray *writes = survey->compiler->attribute_writes;
    if (reads->len == 0)
        return;
    Attribute *attributes = sj_arena_array(survey->arena, Attribute, program->attributes->len);
    bool *arrives = sj_arena_array(survey->arena, bool, reads->len);
    g_autoptr(GArray) marks = g_array_new(false, false, sizeof(Mark));
    for (guint i = 0; i < writes->len; i++) {
        SjEdge write = g_array_index(writes, SjEdge, i);
        Attribute *attribute = &attributes[write.from];
        attribute->setter = attribute->setter ? attribute->setter : write.to + 1;
        if (write.from == program->cost || !has_items(survey, write.to))
            attribute->is_everywhere = true;
        else
            add_mark(marks, survey, write.from, write.to, nullptr);
    }
    for (guint i = 0; i < reads->len; i++) {
        const SjAttributeRead *read = &g_array_index(reads, SjAttributeRead, i);
        arrives[i] = attributes[read->attribute].is_everywhere || !has_items(survey, read->block) ||
                     !survey->reached[read->block];
        if (!arrives[i])
            add_mark(marks, survey, read->attribute, read->block, &arrives[i]);
    }
    answer(survey, marks, true);

    for (guint i = 0; i < reads->len; i++) {
        const SjAttributeRead *read = &g_array_index(reads, SjAttributeRead, i);
        Attribute *attribute = &attributes[read->attribute];
        if (attribute->warned == read->block + 1 || (attribute->setter && arrives[i]))
            continue;
        attribute->warned = read->block + 1;
        if (!attribute->setter) {
            warn_never_set(survey, read, attributes);
            continue;
        }
        sj_compiler_report(survey->compiler, SJ_WARNING, "never-set", read->place,
                           "it reads item.%s, but no item can get here from '%s' or any other "
                           "block that sets it; assign it in a set block before this one",
                           (const char *)program->attributes->pdata[read->attribute],
                           program->plans[attribute->setter - 1].id);
    }
}

/* Units */

static void check_pairs(const SjSurvey *survey, SjUnitsAction action, SjUnitsAction partner)
{
    const GArray *uses = survey->uses;
    bool *paired = sj_arena_array(survey->arena, bool, uses->len);
    g_autoptr(GArray) marks = g_array_new(false, false, sizeof(Mark));
    for (guint i = 0; i < uses->len; i++) {
        const SjUnitsUse *use = &g_array_index(uses, SjUnitsUse, i);
        paired[i] = use->action != action || !survey->reached[use->block];
        if (!paired[i] || use->action == partner)
            add_mark(marks, survey, use->pool->block->index, use->block,
                     paired[i] ? nullptr : &paired[i]);
    }
    answer(survey, marks, partner == SJ_UNITS_TAKE);

    for (guint i = 0; i < uses->len; i++) {
        const SjUnitsUse *use = &g_array_index(uses, SjUnitsUse, i);
        if (paired[i])
            continue;
        SjPlace place = sj_survey_place(survey, use->block, use->pool);
        if (action == SJ_UNITS_TAKE) {
            sj_compiler_report(survey->compiler, SJ_WARNING, "no-release", place,
                               "items take units of '%s' here, and nothing that they can get to "
                               "releases them; put a release block where they are done with them",
                               use->pool->block->id);
        } else {
            sj_compiler_report(survey->compiler, SJ_WARNING, "no-need", place,
                               "no item that gets here can hold units of '%s'; give a queue before "
                               "this block a need for them, or name another pool",
                               use->pool->block->id);
        }
    }
}

void sj_survey_units(const SjSurvey *survey)
{
    if (survey->uses->len == 0)
        return;
    check_pairs(survey, SJ_UNITS_TAKE, SJ_UNITS_RELEASE);
    check_pairs(survey, SJ_UNITS_RELEASE, SJ_UNITS_TAKE);
}
