/* The compiler's working state, shared by its parts. */
#pragma once

#include "engine/behaviour.h"
#include "engine/graph.h"
#include "model/nesting.h"

typedef enum {
    SJ_SOURCE_BLOCK,
    SJ_SOURCE_PARAMETER, /* or the output of a definition */
    SJ_SOURCE_RESULT,
    SJ_SOURCE_USE,
    SJ_SOURCE_JUNCTION, /* an inlet or outlet */
} SjSourceKind;

typedef struct SjSource SjSource;
typedef struct SjUse SjUse;

/* The top level, or one use of a definition. */
struct SjUse {
    const SjElement *diagram;
    const SjElement *block; /* these two are nullptr at the top level */
    SjUse *outer;
    const char *name;   /* "clinic.ward2" */
    const char *stream; /* with which those of its blocks begin */
    SjSource **sources; /* of the diagram's blocks, then its parameters, then its results */
    SjElement *const *next_block; /* while they are collected */
};

/* Something in the document that has a name. Blocks come first, so that a block's source has the
 * index of its plan; then the model; then the rest. There is one for each use of its diagram. */
struct SjSource {
    const SjElement *element;
    const char *name; /* "ward2.line" */
    SjUse *use;
    SjUse *scope;        /* of its expressions: for a parameter that a use gives, the one outside */
    const char *text;    /* a parameter's or result's */
    const char *meaning; /* of a parameter that is just a name: that, spelled out... */
    SjSource *meant;     /* ...and its owner */
    SjUse *inner;        /* a use's */
    const SjSource *like; /* an earlier block, as model/alike.h means it; or nullptr */
    SjLink onward;        /* a junction's */
    bool is_followed;     /* to its meaning, or onward */
    bool shares_draws;
    SjSourceKind kind;
    bool failed; /* a mistake in it has been reported; what reads it need not add to that */
    bool is_live;
    bool is_read; /* a parameter */
    bool checks_each_event;
    guint position;        /* in the order of compiling */
    guint formula;         /* a result's place among the program's formulas */
    const SjExpr *expr;    /* a parameter's */
    const SjExpr *leaf;    /* that reads a live formula */
    GArray *reads;         /* the cells that a formula which is not live reads */
    guint64 controls;      /* those that it follows; see compile-steering.c */
    const SjExpr *steered; /* in place of `expr`, where they are followed */
};

typedef struct {
    guint attribute;
    guint block;
    SjPlace place;
} SjAttributeRead;

struct SjCompiler {
    SjScope scope;
    const SjDocument *document;
    SjProgram *program;
    SjDiagnostics *diagnostics;
    guint n_errors;

    SjSource *sources;
    guint n_sources;
    SjUse *uses; /* the top level first */
    guint n_uses;
    SjArena *scratch;
    GHashTable *drawers;    /* key of a stream to SjSource, if some use adds nothing to its keys */
    GHashTable *defaults;   /* SjSettingSpec to SjSetting */
    GHashTable *attributes; /* name to the leaf that reads it */
    GHashTable *spellings;  /* of the attributes that expressions name; made on first use */
    GPtrArray *doubts;      /* see compile-doubts.c; made on first use */
    GHashTable *guessed;    /* likewise */
    GPtrArray *cell_leaves;
    GArray *readers;      /* SjEdge from a cell to a block whose live settings read it */
    GArray *row_reads;    /* SjEdge from a cell to a row of the block under way, likewise */
    GArray *dependencies; /* SjEdge from a value block to a block that it reads */
    GArray *formula_order;
    GArray *attribute_reads;  /* SjAttributeRead */
    GArray *attribute_writes; /* SjEdge from an attribute to a block that sets it */
    bool compares_clock;
    guint hints_left;

    /* The expression under way. */
    SjSource *source;
    SjPlace place;
    guint64 site_key;
    GArray *reads; /* guint: cells */
    bool shares_draws;
    bool steers;          /* it follows sliders */
    bool is_trying;       /* whether it will is not settled */
    guint64 controls;     /* on which it depends, while that is so */
    bool allows_earlier;  /* as the table under way does */
    bool has_clock_times; /* likewise */
};

static inline guint sj_source_index(const SjCompiler *compiler, const SjSource *source)
{
    return (guint)(source - compiler->sources);
}

/* nullptr unless it is a block of a known type, or the model. */
static inline SjPlan *sj_source_plan(const SjCompiler *compiler, const SjSource *source)
{
    if (source->kind != SJ_SOURCE_BLOCK)
        return nullptr;
    SjPlan *plan = &compiler->program->plans[sj_source_index(compiler, source)];
    return plan->type ? plan : nullptr;
}

/* compile.c: `then`, unless it is nullptr, may compile more once a model without errors is done. */
SjProgram *sj_compile_then(const SjDocument *document, SjDiagnostics *diagnostics, bool steerable,
                           void (*then)(SjCompiler *compiler, gpointer data), gpointer data);

/* compile-doubts.c */
/* The attribute that a column becomes: age_column for age, and so on for what the run keeps. */
const char *sj_name_column(SjCompiler *compiler, const char *name, SjPlace place);
void sj_note_fact_read(SjCompiler *compiler, const char *name);
void sj_note_guessed_text(SjCompiler *compiler, SjValue text, const char *encoding, SjPlace place);
void sj_settle_doubts(SjCompiler *compiler);

/* compile-uses.c */
void sj_collect_sources(SjCompiler *compiler, SjNesting *nesting);
void sj_link_sources(SjCompiler *compiler);
/* A dotted name in the source under way, as the top level would write it. Free it. It begins with
 * the name of `owner`, unless that is nullptr because there is none. */
char *sj_compiler_spell_out(const SjCompiler *compiler, const char *name, SjSource **owner);
/* What the whole of such a name means, or nullptr. */
SjSource *sj_compiler_find(const SjCompiler *compiler, const char *name);
/* Whether it is a parameter that only stands for a block or for another parameter. */
bool sj_source_names_a_block(const SjCompiler *compiler, SjSource *source);
/* Of a parameter that a use gives, it is that setting of the use. */
SjPlace sj_source_place(const SjSource *source, const char *setting);

/* compile-names.c */
void sj_compiler_init_scope(SjCompiler *compiler);
guint sj_compiler_cell(SjCompiler *compiler, SjPlan *plan, const SjResultSpec *spec);

/* compile-formulas.c */
const SjExpr *sj_compile_expression(SjCompiler *compiler, const char *text, SjPlace place);
void sj_compile_formula(SjCompiler *compiler, SjSetting *setting, const char *text, SjPlace place);
void sj_adopt_formula(SjCompiler *compiler, SjPlan *plan);
/* Has the block told when the cells read since the `first`th change. */
void sj_subscribe(SjCompiler *compiler, const SjExpr *expr, guint first);
/* Notes in the source under way the cells that it has read, each once. */
void sj_keep_reads(SjCompiler *compiler);

/* compile-run.c */
void sj_compile_run_settings(SjCompiler *compiler, SjSource *model);

/* compile-settings.c */
void sj_begin_block(SjCompiler *compiler, SjSource *source);
void sj_compile_settings(SjCompiler *compiler, SjSource *source);
/* `place` is that of the block or row. */
const SjSetting *sj_compile_setting(SjCompiler *compiler, const SjSettingSpec *spec,
                                    const char *given, SjPlace place);
guint sj_count_specs(const SjSettingSpec *specs);

/* compile-steering.c */
void sj_collect_controls(SjCompiler *compiler);
/* The expression under way depends on these. */
void sj_note_controls(SjCompiler *compiler, guint64 controls);
const SjExpr *sj_read_steered(SjCompiler *compiler, const SjSource *parameter);
void sj_steer_parameter(SjCompiler *compiler, SjSource *parameter, const SjExpr *fixed);
/* As sj_compile_expression(), but it follows the sliders where the setting can. */
const SjExpr *sj_compile_steered(SjCompiler *compiler, const SjSettingSpec *spec, const char *text,
                                 SjPlace place);
/* What takes its place if it has a slider; else itself. */
const SjSetting *sj_steer_setting(SjCompiler *compiler, const SjSetting *setting);

/* compile-cells.c */
void sj_compile_start(SjCompiler *compiler);
/* An SJ_KIND_CELL or SJ_KIND_TIME_CELL in the model. Reports a mistake, and returns 0 for it. */
SjValue sj_compile_cell(SjCompiler *compiler, SjSettingKind kind, const char *given, SjPlace place);
/* The model's time at `seconds` after a midnight; or returns why there is none (free it). */
char *sj_compiler_time_of_date(const SjCompiler *compiler, gint64 midnight, double seconds,
                               bool allows_earlier, double *time);
char *sj_describe_bad_time(const char *text); /* free it */

/* compile-file.c */
void sj_compile_file(SjCompiler *compiler, const SjTableSpec *spec, const char *given,
                     SjTable *table);

/* compile-tables.c */
extern const SjSettingSpec sj_other_column;
bool sj_table_is_written_out(const SjTableSpec *spec);
void sj_compile_table(SjCompiler *compiler, const SjTableSpec *spec, SjTable *table);

/* compile-order.c */
GArray *sj_order_definitions(SjCompiler *compiler);
void sj_order_values(SjCompiler *compiler);
void sj_order_slots(SjCompiler *compiler);

/* program.c */
SjProgram *sj_program_new(guint n_blocks);

/* program-results.c: both come once the blocks are prepared. A result in money that has no
 * `applies` is listed only in a model with costs. */
bool sj_program_lists(const SjProgram *program, const SjResultSpec *spec, const SjElement *block);
void sj_compile_results(SjCompiler *compiler);

/* The block with whose id an address begins, or nullptr. */
const SjPlan *sj_program_owner(const SjProgram *program, const char *address);

/* compile-reports.c */
void sj_compile_reports(SjCompiler *compiler);

/* compile-addresses.c */
/* What reads a group's statistic, or nullptr if that is not what the name and keys are. */
const SjExpr *sj_compile_group(SjCompiler *compiler, const char *name, const SjExpr *const *keys,
                               guint n_keys);
