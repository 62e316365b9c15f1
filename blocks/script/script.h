/* The script block's state, shared by its parts. All the scripts of a run live in one sandbox, each
 * with globals of its own.
 *
 * Whatever a script does is a *strand*: a handler, a scheduled event, an activity's action or a
 * process, of which only the last can pause. Strands run from the block's slot or its task, never
 * within a move; and they move nothing themselves, but put items in the outbox. */
#pragma once

#include "blocks/flow/outbox.h"
#include "blocks/resources/claim.h"
#include "blocks/script/sandbox.h"
#include "model/script.h"

typedef struct SjScript SjScript;
typedef struct SjStrand SjStrand;
typedef struct SjScriptDraft SjScriptDraft;

typedef struct {
    SjDeclaredType declared;
    const char *const *attributes; /* that it sets; these two end with nullptr */
    const char *const *streams;
    guint n_settings;
} SjScriptType;

/* SjPlan.prepared */
typedef struct {
    const char *text;
    guint line_before;       /* its first, in the file */
    const guint *attributes; /* ends with SJ_NONE */
    const guint *sites;      /* of its streams */
    guint own_site;          /* for math.random */
    const SjPlan *host;      /* the model's first script, which owns the world */
} SjScriptPlan;

typedef enum {
    SJ_ON_START,
    SJ_ON_ARRIVAL,
    SJ_ON_LEAVE,
    SJ_ON_CHANGE,
    SJ_ACCEPTS,
    SJ_PROCESS,
    SJ_MAIN,
    SJ_N_HANDLERS
} SjHandler;

extern const char *const sj_handler_names[SJ_N_HANDLERS + 1];

/* An item as scripts see it: a userdata, which is kept while the item is in the block. */
typedef struct {
    SjItem *item; /* nullptr once it has left; its `seat` points here */
    SjScript *script;
    guint64 number;
    gint64 visit; /* tells apart those of an item that comes again */
    GList link;
    GQueue strands;
    int handle;
    bool is_sent;
    bool is_exposed; /* see sj_world_survey() */
} SjResident;

typedef enum {
    SJ_STRAND_READY,
    SJ_STRAND_RUNNING,
    SJ_STRAND_TIMED,
    SJ_STRAND_ASLEEP,
    SJ_STRAND_TESTING,
    SJ_STRAND_SEIZING,
} SjStrandState;

struct SjStrand {
    SjStrand *next; /* among all that the world has made */
    SjStrand *next_spare;
    SjScript *script;
    SjResident *resident; /* or nullptr */
    lua_State *thread;
    SjHeapNode due;
    GList link; /* among those that are ready, testing or seizing */
    GList of_item;
    SjTime since;
    SjStrandState state;
    int handle; /* these two are in the registry, or LUA_NOREF */
    int condition;
    bool is_process;
    bool is_exposed;
    SjRequest request;
};

typedef struct {
    SjScript *script;
    guint line;
    SjTime instant;
    gint64 steps; /* of that instant, by the engine's count */
} SjLoopMark;

typedef struct {
    SjLoopMark turn;  /* where a strand began or went on */
    SjLoopMark cause; /* where one gave rise to another turn */
    gint64 *supplied; /* the items that had left each block by `turn` */
} SjLoop;

typedef struct {
    SjSandbox box;
    SjScriptDraft *draft; /* while declarations are read; then there is no run */
    SjRun *run;
    SjScript *script;   /* whose turn it is */
    SjStrand *strand;   /* or nullptr in a test that no strand waits on, and at the top level */
    SjResident *tested; /* the item that a test is about, or nullptr */
    bool is_loading;
    SjStrand *strands, *spare;
    SjScript *scripts;
    SjScript *sharers; /* linked by `next_sharer` */
    SjResident *probe; /* stands for an item that is on offer */
    int shared, texts; /* tables in the registry */
    SjTime instant;    /* at which... */
    gint64 allowed;    /* ...the sandbox may have spent this much */
    SjTime turns_at;   /* the next time at which the test under way may come out otherwise */
    bool reads_item;
    bool misuses_clock;
    gint64 n_visits;
    SjLoop loop;
    gint64 surveyed_at;
    GHashTable *holders; /* the strand that has each hold of no item's, as last surveyed */
} SjWorld;

typedef union {
    gint64 count;
    SjLevel level;
    SjObservation observation;
} SjScriptResult;

typedef struct {
    int condition, action; /* in the registry */
    guint line;
} SjScriptActivity;

struct SjScript {
    SjNode node;
    SjNode part; /* keeps the times, if the block's own slot is for activities */
    SjNode *timekeeper;
    SjWorld *world;
    SjScript *next;
    int handlers[SJ_N_HANDLERS];
    SJ_STACK(SjScriptActivity) activities;
    SjValue *seen; /* of each live setting */

    SjTask task;
    GQueue ready;
    GQueue testing;
    GQueue seizing;
    SjHeap timed;
    SjTimer timer; /* for the earlier of these: */
    SjTime conditions_turn_at, activities_turn_at;
    bool must_test; /* something may have changed since its conditions were tested */
    bool is_source; /* it counts among the run's, since it has something to come */
    bool shares;
    /* These two tell of its tests since it was last stirred. */
    bool refuses_all;
    unsigned _BitInt(128) tested_settings;
    SjScript *next_sharer;
    guint idle_events;
    guint64 moves_seen;

    GQueue residents;
    SjOutbox outbox;
    gint64 n_sent;
    gint64 created;
    SjLevel length;
    SjObservation stay;
    SjScriptResult results[];
};

static inline SjWorld *sj_world_of(lua_State *lua)
{
    return SJ_CONTAINER(sj_sandbox_of(lua), SjWorld, box);
}

static inline const SjScriptPlan *sj_script_plan(const SjScript *script)
{
    return script->node.plan->prepared;
}

/* world.c */
void sj_world_init(SjWorld *world, SjRun *run); /* with no run, for declarations */
/* Runs the text's top level, and gives its globals' place in the registry. Returns its fault (free
 * it) or nullptr. */
char *sj_world_load(SjWorld *world, const char *chunk, const char *text, int *globals,
                    SjScriptSpot *spot);
/* For a function that Lua calls: the script whose turn it is. Raises at the top level. The second
 * is for one that changes something. */
SjScript *sj_world_reader(lua_State *lua, const char *what);
SjScript *sj_world_actor(lua_State *lua, const char *what);
void sj_world_allow_for_item(SjWorld *world);
int sj_world_resume(SjWorld *world, SjStrand *strand);
/* Calls the function and arguments on the sandbox's tester. It lowers `turns_at`. */
bool sj_world_test(SjScript *script, SjResident *about, int n_arguments, SjTime *turns_at);
/* A function may have come from another script than the one that runs it, in a shared table. */
SjScript *sj_script_of_spot(SjScript *runner, SjScriptSpot spot);
void sj_world_fail(SjScript *script, SjScriptSpot spot, const char *code, const char *message);

/* strand.c. Push a function and its arguments on a new strand's thread; then set it going. */
SjStrand *sj_strand_new(SjScript *script, SjResident *resident, bool is_process);
void sj_strand_make_ready(SjStrand *strand);
void sj_strand_time(SjStrand *strand, SjTime due);
void sj_strand_run(SjStrand *strand);
void sj_strand_end(SjStrand *strand);
SjScriptSpot sj_strand_spot(const SjStrand *strand); /* where it has paused, or will begin */
/* A ready strand with the handler on its thread, or nullptr if the script has none. */
SjStrand *sj_strand_for_handler(SjScript *script, SjHandler handler, SjResident *resident);

/* turns.c */
void sj_script_start_turns(SjScript *script, SjRun *run);
void sj_script_wake(SjNode *node, SjRun *run, guint slot);
void sj_script_call(SjScript *script); /* it has strands that are ready */
void sj_script_stir(SjScript *script); /* what its tests read may have changed */
void sj_script_post(SjScript *script); /* its times have changed */

/* loops.c. Notes are for long instants only. A cause is where `lua` is, or else at `line`. */
static inline bool sj_instant_is_long(const SjRun *run)
{
    return SJ_UNLIKELY(run->progress.steps > 500000) && run->progress.instant == sj_now(run);
}

void sj_loop_note_turn(const SjStrand *strand);
void sj_loop_note_cause(SjScript *script, lua_State *lua, guint line);
void sj_script_blame_loop(SjNode *node, SjRun *run, const char *message);
/* sj_world_actor() for a function that gives rise to another turn. */
SjScript *sj_world_instigator(lua_State *lua, const char *what);

/* reach.c: sets `holders`, and `is_exposed` of each item and strand that code other than its own
 * could come by. Not while Lua runs. It takes time for all that the scripts hold, if that has
 * changed. */
void sj_world_survey(SjWorld *world);

/* items.c */
SjResident *sj_resident_admit(SjScript *script, SjItem *item);
void sj_resident_push(lua_State *lua, const SjResident *resident);
void sj_resident_send(SjResident *resident, guint output);
SjResident *sj_resident_at(lua_State *lua, int index);        /* or nullptr */
SjResident *sj_resident_check(lua_State *lua, int index);     /* one that has not left */
SjResident *sj_resident_check_own(lua_State *lua, int index); /* nor has been sent */
const char *sj_script_connector(const SjScript *script, SjConnectorKind kind, guint index);

/* values.c */
void sj_script_push_value(lua_State *lua, SjValue value);
SjValue sj_script_check_value(lua_State *lua, int index);
SjTime sj_script_check_duration(lua_State *lua, int index);
void sj_script_push_setting(lua_State *lua, SjScript *script, guint index);
void sj_script_push_setting_value(lua_State *lua, const SjSetting *setting, SjValue value);
SjPool *sj_script_check_pool(lua_State *lua, int index);
void sj_script_push_result(lua_State *lua, SjScript *script, const SjResultSpec *spec);

/* streams.c */
void sj_script_push_stream(lua_State *lua, guint site);

/* clock.c: `time`, or how long it is since `origin`. In a test it notes when comparisons turn. */
void sj_script_push_clock(lua_State *lua, SjTime origin);

/* Each adds its functions to the state's globals. */
void sj_script_open_declarations(lua_State *lua);
void sj_script_open_items(lua_State *lua);
void sj_script_open_processes(lua_State *lua);
void sj_script_open_values(lua_State *lua);
void sj_script_open_streams(lua_State *lua);
void sj_script_open_clock(lua_State *lua);
void sj_script_open_lists(lua_State *lua);

/* script-why.c */
void sj_script_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply);
void sj_script_lead_to_paused(SjInquiry *inquiry, SjScript *script); /* that test or seize */
void sj_script_mark_items(SjNode *node, SjRun *run, SjItemMarks *marks);
void sj_script_view(const SjNode *node, const SjRun *run, SjBlockView *view);

/* script-hope.c: to whether the script can act; and to whether an item's strands can go on. */
void sj_script_lead_to_change(SjInquiry *inquiry, SjScript *script);
void sj_script_lead_to_strands(SjInquiry *inquiry, const SjResident *resident);
SjQuestion sj_script_request_question(const SjRequest *request);
void sj_script_answer_hope(SjInquiry *inquiry, const SjQuestion *question, SjReply *reply);

/* script.c: but for the size and rank, which each type has of its own. */
extern const SjBehaviour sj_script_behaviour;
