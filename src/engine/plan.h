/* A block as it is compiled: all about it that is the same in every run. */
#pragma once

#include "engine/report.h"
#include "expr/expr.h"

#define SJ_NONE G_MAXUINT

typedef struct SjPlan SjPlan;
typedef struct SjSteering SjSteering;
typedef struct SjThresholds SjThresholds;

/* A compiled setting, or one cell of a table. */
typedef struct {
    const SjSettingSpec *spec;
    const SjExpr *expr; /* nullptr unless the kind is an expression */
    union {
        SjValue value;       /* of a constant expression, a cell or a time */
        guint choice;        /* SJ_KIND_CHOICE: its place among the choices */
        const SjPlan *block; /* SJ_KIND_BLOCK */
        const char *text;    /* SJ_KIND_TEXT and SJ_KIND_FILE */
        struct {
            guint attribute; /* or SJ_NONE */
            guint cell;      /* the variable's */
        } target;
    };
    const char *source; /* the text of one that is live and not constant, or nullptr */
    const char *table;  /* with `row` and `line`, its place if it is in a table */
    guint row;
    guint line;
    bool is_constant;
    bool shares_draws; /* with other settings, through a formula */
} SjSetting;

/* The rows of one table. If all its columns are written out (times and cells) they are `values`,
 * with SJ_ABSENT for a blank; else they are `settings`, with nullptr for a blank. */
typedef struct {
    guint n_rows;
    guint n_columns;          /* the descriptor's, then the others */
    const char *const *names; /* of the columns */
    const SjSetting *const *settings;
    const SjValue *values;
    const guint *lines;         /* in the model's file, or the rows' numbers in the data file */
    const char *file;           /* the data file as the model names it, or nullptr */
    const char *const *headers; /* of the columns, as that file spells them; else `names` */
    bool has_clock_times;       /* some time is written as hours:minutes, with no date */
} SjTable;

static inline const SjSetting *sj_table_setting(const SjTable *table, guint row, guint column)
{
    return table->settings[(gsize)row * table->n_columns + column];
}

static inline SjValue sj_table_value(const SjTable *table, guint row, guint column)
{
    return table->values[(gsize)row * table->n_columns + column];
}

/* Where an item output leads. */
typedef struct {
    guint block; /* SJ_NO_BLOCK if it is unwired */
    guint input;
} SjLink;

struct SjPlan {
    const char *id;
    const SjBlockType *type;
    /* In the descriptor's order. nullptr where one is not given and has no default, or does not
     * apply.
     */
    const SjSetting **settings;
    SjTable *tables;
    gconstpointer prepared; /* the behaviour's own */
    const SjExpr *formula;  /* of a block whose value is one */
    /* By SjConnector.index. A behaviour that leads items on without wires adds links of its own. */
    SjLink *links;
    guint n_links;
    guint n_inputs;
    bool makes_items; /* `prepare` sets it if the block may, although it has an input */
    guint index;
    guint line;
    guint slot;            /* its first in the Time Array */
    guint n_slots;         /* `prepare` may change what the behaviour asks for */
    guint timeout_slot;    /* likewise, for a part whose slots... */
    guint n_timeout_slots; /* ...have that rank, where the block has another */
    guint first_cell;      /* of its outputs that something reads, or SJ_NONE */
    guint live;            /* its place among the blocks whose settings can change, or SJ_NONE */
    gsize offset;          /* of its state in a run's memory */
};

static inline bool sj_plan_is_wired(const SjPlan *plan, guint output)
{
    return output < plan->n_links && plan->links[output].block != SJ_NO_BLOCK;
}

/* The result that is the block's SjCourse, or nullptr. */
static inline const SjResultSpec *sj_plan_course(const SjPlan *plan)
{
    return plan->type->results && plan->type->results->is_course ? plan->type->results : nullptr;
}

/* A live output that something reads. */
typedef struct {
    guint block;
    guint next; /* the block's next cell, or SJ_NONE */
    const SjResultSpec *spec;
    guint first_reader; /* the blocks whose live settings read it, in SjProgram.readers */
    guint n_readers;
    const SjThresholds *thresholds; /* or nullptr; see engine/thresholds.h */
} SjCellPlan;

typedef enum {
    SJ_STATISTIC_VALUE,
    SJ_STATISTIC_COUNT,
    SJ_STATISTIC_MEAN,
    SJ_STATISTIC_MIN,
    SJ_STATISTIC_MAX,
    SJ_STATISTIC_SD,
    SJ_STATISTIC_ASKED, /* the first of those that a report asks for */
} SjStatistic;

extern const SjBlockType sj_model_type; /* what `model` is in an address */

/* For those before SJ_STATISTIC_ASKED; the value's is nullptr. */
extern const char *const sj_statistic_names[];
bool sj_result_has_statistic(SjResultKind kind, guint statistic);

typedef struct {
    guint block;
    guint8 spec; /* its place among the descriptor's results */
    bool is_headline;
    guint16 statistic;
    guint group; /* from 1, in SjProgram.groups; or 0 */
} SjResultPlan;

typedef struct {
    const char *attribute;
    const char *spelling;
} SjGroupPlan;

/* A <result> element. */
typedef struct {
    const char *name;
    const SjExpr *expr;
    const char *label; /* or nullptr */
    SjMeasure measure;
} SjFormulaPlan;

struct SjProgram {
    gatomicrefcount references;
    SjProgramInfo info;
    SjArena *arena;
    SjTexts *texts;

    SjPlan *plans;     /* the blocks, and then the model itself */
    GHashTable *by_id; /* id to SjPlan */
    gsize state_size;
    guint *start_order; /* all plans: a value before what reads it */

    guint n_slots;
    guint *slot_blocks;

    GArray *cells; /* SjCellPlan */
    guint *readers;
    GArray *live;       /* guint: the blocks whose settings can change, in order of update */
    GArray *each_event; /* guint: those of them that are checked whenever the clock moves */
    bool checks_each_event;

    SjSteering *steering; /* nullptr unless it is steerable; see engine/steering.h */

    GArray *site_keys; /* guint64 */

    GArray *results;             /* SjResultPlan, for all but the formulas */
    GArray *formulas;            /* SjFormulaPlan */
    guint *formula_order;        /* one that is read before its readers */
    const SjReportPlan *reports; /* in order of block and observation */
    guint n_reports;
    bool has_details; /* a report has groups or a histogram */
    SjProgram *base;  /* with `groups`, only in one from sj_program_with_groups() */
    const SjGroupPlan *groups;

    GPtrArray *attributes; /* their names */
    guint cost;            /* the attribute on which costs gather, or SJ_NONE if nothing costs */
    bool preempts;         /* some block may take units from items that are being worked on */
};

static inline const SjPlan *sj_program_model(const SjProgram *program)
{
    return &program->plans[program->info.n_blocks];
}

/* The place of a setting, which may be nullptr, for a diagnostic. */
SjPlace sj_plan_place(const SjPlan *plan, const SjSetting *setting);

/* Of the `spec`th result of a block, or nullptr. */
const SjReportPlan *sj_program_report(const SjProgram *program, guint block, guint spec);
