/* The descriptor of the script block, and the one that each script's text gives it. */
#include "base/names.h"
#include "blocks/script/draft.h"
#include "blocks/script/instruction.h"

constexpr int LONGEST_SCRIPT = 1000000;
constexpr int MOST_TEXTS_KEPT = 256;

static const SjResultSpec results[] = {
    SJ_FLOW_RESULTS,
    { "created", "Created", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that the script made.",
      offsetof(SjScript, created) },
    { "length", "Items inside", SJ_LEVEL, SJ_MEASURE_ITEMS,
      "Items in the block, whether or not they have been sent.", offsetof(SjScript, length),
      .headline = true },
    { "stay", "Stay", SJ_OBSERVATION, SJ_MEASURE_TIME, "From entering to leaving.",
      offsetof(SjScript, stay) },
    {},
};

extern const SjDeclaredType sj_script_block;

bool sj_script_result_is_built_in(const char *name)
{
    const SjResultSpec *spec = results;
    while (spec->name && !g_str_equal(spec->name, name))
        spec++;
    return spec->name;
}

/* Dialogs and figures keep pointers into a descriptor while its script is edited, so none is ever
 * freed; there is one for each outward look that a script has had. */
gconstpointer sj_intern_bytes(gconstpointer bytes, gsize size)
{
    static GMutex lock;
    static GHashTable *known;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_autoptr(GBytes) copy = g_bytes_new(bytes, size);
    if (!known)
        known = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    GBytes *kept = g_hash_table_lookup(known, copy);
    if (!kept)
        g_hash_table_add(known, kept = g_steal_pointer(&copy));
    return g_bytes_get_data(kept, nullptr);
}

/* With the zeros that end it. Frees the array. */
static gconstpointer intern_list(GArray *list)
{
    gconstpointer kept =
        sj_intern_bytes(list->data, (gsize)(list->len + 1) * g_array_get_element_size(list));
    g_array_unref(list);
    return kept;
}

static GArray *new_list(guint size)
{
    return g_array_sized_new(true, true, size, 1);
}

static void fill_type(SjScriptType *type, SjScriptDraft *draft)
{
    SjBehaviour behaviour;
    memcpy(&behaviour, &sj_script_behaviour, sizeof behaviour);
    behaviour.size += draft->results->len * sizeof(SjScriptResult);
    behaviour.rank = draft->has_activities ? SJ_RANK_SCAN : SJ_RANK_WORK;
    /* A report is of the first observation, unless it names one. */
    enum { N_BEFORE = G_N_ELEMENTS(results) - 2 };
    g_array_prepend_vals(draft->results, results, N_BEFORE);
    g_array_append_vals(draft->results, &results[N_BEFORE], 1);

    memset(type, 0, sizeof *type);
    SjBlockType *block = memcpy(type, &sj_script_block.type, sizeof *block);
    type->n_settings = draft->settings->len;
    block->behaviour = sj_intern_bytes(&behaviour, sizeof behaviour);
    block->settings = intern_list(draft->settings);
    block->connectors = intern_list(draft->connectors);
    block->results = intern_list(draft->results);
    type->attributes = (const char *const *)intern_list(draft->attributes);
    type->streams = (const char *const *)intern_list(draft->streams);
}

static guint line_of_function(lua_State *lua)
{
    lua_Debug function = {};
    if (lua_isfunction(lua, -1)) {
        lua_pushvalue(lua, -1);
        lua_getinfo(lua, ">S", &function);
    }
    return (guint)MAX(function.linedefined, 1);
}

/* Of the global whose name and value are on the stack. A handler with a slip in its name would
 * never be called. */
static char *check_global(lua_State *lua)
{
    const char *name = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
    if (g_strv_contains(sj_handler_names, name))
        return lua_isfunction(lua, -1) ? nullptr : g_strdup_printf("%s must be a function", name);
    if (!lua_isfunction(lua, -1) || lua_iscfunction(lua, -1))
        return nullptr;
    SjNearest nearest = { .name = name };
    for (guint i = 0; i < SJ_N_HANDLERS; i++)
        sj_nearest_offer(&nearest, sj_handler_names[i]);
    if (!g_str_has_prefix(name, "on_") && (!nearest.best || g_str_equal(nearest.best, "main")))
        return nullptr;
    g_autofree char *hint = sj_nearest_hint(&nearest);
    return g_strdup_printf("'%.40s' is not a handler; if it is your own function, write local "
                           "before it%s",
                           name, hint);
}

static bool has_global(lua_State *lua, SjHandler handler)
{
    lua_pushstring(lua, sj_handler_names[handler]);
    bool has = lua_rawget(lua, 1) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

/* With its globals at 1. */
static char *check_handlers(lua_State *lua, const SjScriptDraft *draft, guint *line)
{
    char *fault = nullptr;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        g_autofree char *found = check_global(lua);
        guint at = found ? line_of_function(lua) : 0;
        if (found && (!fault || at < *line || (at == *line && strcmp(found, fault) < 0))) {
            g_free(fault);
            fault = g_steal_pointer(&found);
            *line = at;
        }
    }
    bool has_input = false;
    for (guint i = 0; i < draft->connectors->len; i++)
        has_input |= g_array_index(draft->connectors, SjConnectorSpec, i).kind == SJ_ITEM_INPUT;
    if (!fault && has_input && !has_global(lua, SJ_ON_ARRIVAL) && !has_global(lua, SJ_PROCESS))
        return g_strdup("items come in and nothing sees to them; write function on_arrival(item) "
                        "or function process(item)");
    return fault;
}

/* With its globals at 1. One that is declared local would never be called. */
static char *check_local_handlers(lua_State *lua, const char *text, guint *line)
{
    static const char opening[] = "local function ";
    for (guint number = 1; *text; number++, text += strcspn(text, "\n"), text += *text != '\0') {
        text += strspn(text, " \t");
        if (strncmp(text, opening, strlen(opening)) != 0)
            continue;
        const char *start = text + strlen(opening);
        g_autofree char *name = g_strndup(start, strcspn(start, "( \t\n"));
        for (guint i = 0; i < SJ_N_HANDLERS; i++) {
            if (!g_str_equal(name, sj_handler_names[i]) || has_global(lua, (SjHandler)i))
                continue;
            *line = number;
            return g_strdup_printf("the block cannot call a local '%s'; take away local, or give "
                                   "your own function another name",
                                   name);
        }
    }
    return nullptr;
}

/* Returns the fault, or nullptr. */
static char *read_declarations(const char *text, SjScriptType *type, guint *line)
{
    SjScriptDraft draft = { new_list(sizeof(SjSettingSpec)), new_list(sizeof(SjConnectorSpec)),
                            new_list(sizeof(SjResultSpec)), new_list(sizeof(char *)),
                            new_list(sizeof(char *)) };
    SjWorld world;
    SjScriptSpot spot = {};
    int globals;
    sj_world_init(&world, nullptr);
    world.draft = &draft;
    char *fault = sj_world_load(&world, SJ_SCRIPT, text, &globals, &spot);
    *line = spot.line;
    lua_rawgeti(world.box.lua, LUA_REGISTRYINDEX, globals);
    if (!fault)
        fault = check_local_handlers(world.box.lua, text, line);
    if (!fault)
        fault = check_handlers(world.box.lua, &draft, line);
    sj_sandbox_clear(&world.box);
    fill_type(type, &draft);
    return fault;
}

/* What comes before the line of a mistake and before the first function is likely to be sound. */
static char *sound_head(const char *text, guint line)
{
    const char *at = text;
    for (; *at && --line > 0; at += strcspn(at, "\n"), at += *at != '\0') {
        if (g_str_has_prefix(at, "function") || g_str_has_prefix(at, "local function") ||
            g_str_has_prefix(at, "activity"))
            break;
    }
    return g_strndup(text, (gsize)(at - text));
}

static const char *refusal_of(const char *text)
{
    static gsize lua_suits; /* 1 more than whether it does */
    if (g_once_init_enter(&lua_suits))
        g_once_init_leave(&lua_suits, 1 + sj_lua_is_laid_out(SJ_LUA_PLACE_IN_CALL));
    if (lua_suits == 1)
        return "no script can run, since the Lua library that is installed differs from Lua 5.4 in "
               "ways on which the checks of scripts depend; install an unchanged Lua 5.4";
    return strlen(text) > LONGEST_SCRIPT ? "the script is longer than the limit of a million bytes"
                                         : nullptr;
}

static const SjDeclaredType *describe(const char *text)
{
    SjScriptType type;
    guint line;
    const char *refusal = refusal_of(text);
    g_autofree char *fault = read_declarations(refusal ? "" : text, &type, &line);
    if (refusal) {
        type.declared.fault = refusal;
    } else if (fault) {
        /* So that a block keeps its wires while a line is half typed. */
        g_autofree char *head = sound_head(text, MAX(line, 1));
        if (!type.declared.type.connectors->name && type.n_settings == 0)
            g_free(read_declarations(head, &type, &(guint){}));
        type.declared.fault = sj_intern_string(fault);
    }
    type.declared.fault_line = type.declared.fault ? MAX(line, 1) : 0;
    return sj_intern_bytes(&type, sizeof type);
}

static const SjDeclaredType *declare(const char *text)
{
    static GMutex lock;
    static GHashTable *by_text;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!by_text)
        by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    const SjDeclaredType *type = g_hash_table_lookup(by_text, text);
    if (type)
        return type;
    if (g_hash_table_size(by_text) == MOST_TEXTS_KEPT)
        g_hash_table_remove_all(by_text);
    type = describe(text);
    g_hash_table_insert(by_text, g_strdup(text), (gpointer)(guintptr)type);
    return type;
}

static const char *const words[] = {
    "accepts",    "activity",    "after",        "attribute",  "cancel",    "counter",  "entered",
    "fork",       "has_left",    "input",        "inside",     "level",     "list",     "main",
    "me",         "new_item",    "observation",  "on_arrival", "on_change", "on_leave", "on_start",
    "output",     "process",     "reactivate",   "recall",     "release",   "seize",    "send",
    "setting",    "shared_list", "shared_table", "sleep",      "stream",    "time",     "wait",
    "wait_until", "warn",        "yield",        nullptr,
};

static const SjDeclaredType *with_fault(const SjDeclaredType *sound, const SjDeclaredType *faulty)
{
    SjScriptType type;
    memcpy(&type, sound, sizeof type);
    type.declared.fault = faulty->fault;
    type.declared.fault_line = faulty->fault_line;
    return sj_intern_bytes(&type, sizeof type);
}

static const SjLanguage language = { declare, sj_script_starters, words, with_fault,
                                     sj_script_with_default };

const SjDeclaredType sj_script_block = { {
    .name = "script",
    .title = "Script",
    .family = SJ_FAMILY_FLOW,
    .role = SJ_RESIDENCE,
    .summary = "A block that you write, in Lua",
    .help = "Its script declares its connectors, settings and results, and says what it does: as "
            "events, as processes or as activities.",
    .keywords = "lua program code custom user process event",
    .tables = sj_report_tables,
    .connectors = sj_through_connectors,
    .results = results,
    .behaviour = &sj_script_behaviour,
    .language = &language,
} };
