/* A route's first link is its wire; then it has one for each station. */
#include "blocks/data/keys.h"

enum { BY, STEP, DATA_FILE };
enum { ROW_TYPE, ROW_STEP, ROW_STATION, N_OWN_COLUMNS };
enum { FINISHED };

typedef struct SjLeg Step;

typedef struct {
    Step *steps;       /* by row */
    SjKeyIndex firsts; /* by type */
    SjKeyIndex all;    /* by type and number */
    const guint *attributes;
    SjItinerary itinerary;
} Routes;

static SjValue type_of(const SjTable *table, guint row)
{
    return sj_table_setting(table, row, ROW_TYPE)->value;
}

/* A step without a number follows the last of its type above it. */
static bool number_steps(SjCompiler *compiler, const SjPlan *plan, Routes *routes)
{
    const SjTable *table = &plan->tables[0];
    const SjTexts *texts = sj_compiler_program(compiler)->texts;
    double *latest = sj_compiler_alloc(compiler, double, table->n_rows);
    SjKeyIndex types;
    sj_key_index_init(&types, compiler, table->n_rows, 1);
    for (guint row = 0; row < table->n_rows; row++) {
        const SjSetting *given = sj_table_setting(table, row, ROW_STEP);
        SjValue keys[] = { type_of(table, row), 0 };
        guint first = MIN(row, sj_key_index_add(&types, row, keys));
        keys[1] = given ? given->value : latest[first] + 1;
        latest[first] = routes->steps[row].number = keys[1];
        guint earlier = sj_key_index_add(&routes->all, row, keys);
        if (keys[1] > 0 && earlier == SJ_NONE)
            continue;
        SjPlace place = sj_compiler_row_place(compiler, plan, 0, row, "step");
        g_autofree char *type = sj_keys_describe(keys, 1, texts);
        g_autofree char *step = sj_keys_describe(keys + 1, 1, texts);
        if (earlier == SJ_NONE) {
            sj_compiler_report(compiler, SJ_ERROR, "bad-value", place,
                               "%s cannot be a step; number steps from 1, since 0 means not begun",
                               step);
        } else {
            sj_compiler_report(compiler, SJ_ERROR, "conflict", place,
                               "row %u is step %s of %s too; give each step a number of its own",
                               sj_table_row_number(table, earlier), step, type);
        }
        return false;
    }
    return true;
}

static int compare_steps(gconstpointer a, gconstpointer b, gpointer data)
{
    const Step *steps = data;
    double first = steps[*(const guint *)a].number, second = steps[*(const guint *)b].number;
    return (first > second) - (first < second);
}

static void chain_steps(const SjTable *table, Routes *routes)
{
    guint *order = g_new(guint, table->n_rows);
    guint *last = g_new(guint, table->n_rows); /* of each route, at its first row */
    for (guint row = 0; row < table->n_rows; row++)
        order[row] = row;
    g_qsort_with_data(order, (int)table->n_rows, sizeof *order, compare_steps, routes->steps);
    for (guint i = 0; i < table->n_rows; i++) {
        guint row = order[i];
        SjValue type = type_of(table, row);
        guint first = sj_key_index_add(&routes->firsts, row, &type);
        routes->steps[row].type = type;
        routes->steps[row].is_first = first == SJ_NONE;
        routes->steps[row].next = SJ_NONE;
        if (first != SJ_NONE)
            routes->steps[last[first]].next = row;
        last[first == SJ_NONE ? row : first] = row;
    }
    g_free(order);
    g_free(last);
}

static void link_stations(SjCompiler *compiler, SjPlan *plan, Routes *routes)
{
    const SjTable *table = &plan->tables[0];
    g_autoptr(GArray) links = g_array_new(false, false, sizeof(SjLink));
    g_autoptr(GHashTable) known = g_hash_table_new(nullptr, nullptr);
    g_array_append_vals(links, plan->links, 1);
    for (guint row = 0; row < table->n_rows; row++) {
        guint station = sj_table_setting(table, row, ROW_STATION)->block->index;
        guint link = GPOINTER_TO_UINT(g_hash_table_lookup(known, GUINT_TO_POINTER(station)));
        if (link == 0) {
            link = links->len;
            g_hash_table_insert(known, GUINT_TO_POINTER(station), GUINT_TO_POINTER(link));
            g_array_append_vals(links, &(SjLink){ station }, 1);
        }
        routes->steps[row].link = link;
    }
    plan->n_links = links->len;
    plan->links = sj_arena_copy(sj_compiler_program(compiler)->arena, links->data,
                                links->len * sizeof(SjLink));
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    const SjTable *table = &plan->tables[0];
    guint kept_in = plan->settings[STEP]->target.attribute;
    Routes *routes = sj_compiler_alloc(compiler, Routes, 1);
    plan->prepared = routes;
    routes->steps = sj_compiler_alloc(compiler, Step, table->n_rows);
    routes->attributes = sj_compiler_column_attributes(compiler, plan, 0);
    sj_key_index_init(&routes->firsts, compiler, table->n_rows, 1);
    sj_key_index_init(&routes->all, compiler, table->n_rows, 2);
    bool is_own = kept_in != SJ_NONE;
    for (guint column = N_OWN_COLUMNS; column < table->n_columns; column++)
        is_own = is_own && routes->attributes[column] != kept_in;
    if (!is_own) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                           sj_compiler_place(compiler, plan, "step"),
                           "each item keeps its own step; name an attribute that is not a column "
                           "of the steps, such as item.step");
    } else if (number_steps(compiler, plan, routes)) {
        chain_steps(table, routes);
        link_stations(compiler, plan, routes);
        routes->itinerary = (SjItinerary){ plan->settings[BY], kept_in,      table, N_OWN_COLUMNS,
                                           routes->attributes, routes->steps };
    }
}

G_GNUC_NO_INLINE static int fail(SjNode *node, SjRun *run, const SjItem *item, const SjValue *keys)
{
    const Routes *routes = node->plan->prepared;
    g_autofree char *type = sj_keys_describe(keys, 1, run->program->texts);
    if (sj_key_index_find(&routes->firsts, keys) == SJ_NONE) {
        sj_run_fail(run, node, node->plan->settings[BY], "bad-value",
                    "it is %s for item %" G_GUINT64_FORMAT
                    ", and no step is for that type; add its steps",
                    type, item->number);
        return SJ_REJECTS;
    }
    g_autofree char *step = sj_keys_describe(keys + 1, 1, run->program->texts);
    sj_run_fail(run, node, node->plan->settings[STEP], "bad-value",
                "item %" G_GUINT64_FORMAT
                " is at step %s, but the route of %s has no such step; set it to 0 to begin anew",
                item->number, step, type);
    return SJ_REJECTS;
}

static void put(SjRun *run, SjItem *item, guint attribute, SjValue value)
{
    sj_move_save(run, &item->attributes[attribute]);
    item->attributes[attribute] = value;
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    const SjPlan *plan = node->plan;
    const Routes *routes = plan->prepared;
    guint kept_in = plan->settings[STEP]->target.attribute;
    SjValue keys[] = { sj_decide(run, node, plan->settings[BY], item), item->attributes[kept_in] };
    bool has_begun = !sj_value_is_absent(keys[1]) && keys[1] != 0;
    guint row = sj_key_index_find(has_begun ? &routes->all : &routes->firsts, keys);
    if (SJ_UNLIKELY(row == SJ_NONE))
        return fail(node, run, item, keys);
    if (has_begun)
        row = routes->steps[row].next;
    if (row == SJ_NONE)
        return FINISHED;

    put(run, item, kept_in, routes->steps[row].number);
    for (guint column = N_OWN_COLUMNS; column < plan->tables[0].n_columns; column++) {
        const SjSetting *cell = sj_table_setting(&plan->tables[0], row, column);
        put(run, item, routes->attributes[column], cell ? cell->value : SJ_ABSENT);
    }
    return (int)routes->steps[row].link;
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    outline->itinerary = &((const Routes *)plan->prepared)->itinerary;
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjNode),
    .outline = outline,
    .prepare = prepare,
    .wants = wants,
};

static const SjSettingSpec settings[] = {
    [BY] = { "by", "Type of the item", SJ_KIND_VALUE, SJ_SETTING_ITEM | SJ_SETTING_KEY, "item.type",
             "A text or a number that picks the item's route." },
    [STEP] = { "step", "Keep its step in", SJ_KIND_TARGET, SJ_SETTING_ADVANCED, "item.step",
               "The number of the step that it was last sent to. Set it to 0 to begin anew." },
    [DATA_FILE] = { "file", "File", SJ_KIND_FILE, 0, nullptr,
                    "Instead of rows: a CSV or TSV file with the columns type, step and station." },
    {},
};

static const SjSettingSpec columns[] = {
    [ROW_TYPE] = { "type", "Type", SJ_KIND_CELL, SJ_SETTING_REQUIRED, nullptr,
                   "Whose step it is: a text, without quotes, or a number.", .suggestion = "1" },
    [ROW_STEP] = { "step", "Step", SJ_KIND_CELL, 0, nullptr,
                   "Steps are taken from the lowest number up; if empty, in the order of the "
                   "rows." },
    [ROW_STATION] = { "station", "Station", SJ_KIND_BLOCK, SJ_SETTING_REQUIRED, nullptr,
                      "The catch that the item goes to.", .block_type = "catch" },
    {},
};

static const SjTableSpec tables[] = {
    { "row", "Steps", "One row for each step of each type.", columns,
      .other_columns = "Becomes an attribute of the item for this step, such as its time there.",
      .least_rows = 1, .suggested_rows = 1, .file = "file" },
    {},
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "New items, and those that come back from a station." },
    { "out", SJ_ITEM_OUTPUT, "Items that have finished their last step leave here." },
    {},
};

const SjBlockType sj_route_type = {
    .name = "route",
    .title = "Route",
    .family = SJ_FAMILY_ROUTING,
    .role = SJ_PASSING,
    .summary = "Sends each item to its next step",
    .help = "Sends each item to the station of its type's next step, and gives it that step's "
            "attributes. A station begins with a catch, and its end is wired or thrown back here. "
            "An item that its station refuses waits where it was, with its step unchanged.",
    .keywords = "sequence job shop process plan itinerary steps routing operations",
    .settings = settings,
    .tables = tables,
    .connectors = connectors,
    .results = sj_flow_results,
    .behaviour = &behaviour,
};
