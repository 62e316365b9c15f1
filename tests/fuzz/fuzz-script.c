/* Lua source, as two scripts of a small shop. They have a pool and each other to work with,
 * and are wired by whatever connectors they declare. */
#include "model/block.h"
#include "model/script.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/audit.h"

constexpr int STEPS = 2000;
constexpr int INSTANTS = 40;

static const char shop[] =
    "<model format='1'><run end='30'/>"
    "<block id='door' type='create' interval='exponential(2)'/>"
    "<block id='line' type='queue'/><wire from='door' to='line'/>"
    "<block id='staff' type='pool' capacity='2'/>"
    "<block id='first' type='script'/><block id='second' type='script'/>"
    "<block id='middle' type='queue' capacity='1'/><block id='work' type='activity' delay='3'/>"
    "<block id='done' type='exit'/><wire from='work' to='done'/></model>";

static const char *value_for(const SjSettingSpec *setting)
{
    switch (setting->kind) {
    case SJ_KIND_BLOCK:
        return "staff";
    case SJ_KIND_CONDITION:
        return "work.length == 0 or time > 20";
    case SJ_KIND_TEXT:
        return "text";
    default:
        return setting->flags & SJ_SETTING_LIVE ? "1 + work.length" : "exponential(2)";
    }
}

static void add_wire(SjDocument *document, const char *from, const char *to)
{
    SjElement *wire = sj_element_new("wire");
    sj_edit_insert(document, sj_document_root(document), G_MAXUINT, wire);
    sj_edit_set(document, wire, "from", from);
    sj_edit_set(document, wire, "to", to);
}

/* The first input is fed from `source`. The first output goes to `next`, and the rest out. */
static void fit(SjDocument *document, const char *id, const char *text, const char *source,
                const char *next)
{
    SjElement *block = sj_diagram_find(sj_document_root(document), id);
    sj_command_set_script(document, block, text);
    const SjBlockType *type = sj_block_type(block);
    for (const SjSettingSpec *setting = type->settings; setting->name; setting++) {
        if (setting->flags & SJ_SETTING_REQUIRED)
            sj_edit_set(document, block, setting->name, value_for(setting));
    }
    for (const SjConnectorSpec *each = type->connectors; each->name; each++) {
        g_autofree char *end = g_strconcat(id, ".", each->name, nullptr);
        if (each->kind == SJ_ITEM_INPUT && source)
            add_wire(document, g_steal_pointer(&source), end);
        if (each->kind == SJ_ITEM_OUTPUT)
            add_wire(document, end, next ? g_steal_pointer(&next) : "done");
    }
    if (source)
        add_wire(document, source, "done");
}

/* What has been called a deadlock must stay one. */
static void watch_deadlocks(const SjDocument *document)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_autoptr(SjProgram) program = sj_compile(document, diagnostics);
    g_autoptr(SjRun) run = program ? sj_run_new(program, 1) : nullptr;
    SjStuckItem stuck = {};
    for (int i = 0; run && i < INSTANTS; i++) {
        if (sj_run_advance(run, sj_run_next_time(run), STEPS / 10) != SJ_RUN_GOING)
            break;
        g_autofree char *fault = sj_audit_deadlock(run, &stuck);
        g_assert_cmpstr(fault, ==, nullptr);
    }
}

void sj_fuzz(const char *text, gsize size)
{
    /* A document holds nothing else. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(SjDocument) document = sj_fuzz_document(shop);
    fit(document, "first", valid, "line", "middle");
    fit(document, "second", valid, "middle", "work");
    sj_fuzz_round_trip(document);
    sj_fuzz_run(document, STEPS);
    watch_deadlocks(document);
}
