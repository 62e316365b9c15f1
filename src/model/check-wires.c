/* Wires, and the outputs that lack one. */
#include "base/arena.h"
#include "model/check-private.h"
#include "model/wire.h"

#include <string.h>

constexpr int MOST_ROWS_OFFERED = 12;

typedef struct {
    SjChecker *checker;
    GArray *connectors;
    guint *first_output;         /* by block: where its outputs begin in `wire_from` */
    const SjElement **wire_from; /* by item output */
} Wiring;

static SjPlace place_at(const SjElement *wire, const SjWireEnd *end)
{
    SjPlace place = sj_place_of(wire, end->connector);
    place.block = sj_block_id(end->block);
    return place;
}

static void report_no_block(SjChecker *checker, const SjElement *wire, const char *attribute)
{
    const char *address = sj_element_get(wire, attribute);
    g_autofree char *name = sj_address_head(address);
    const SjElement *found = sj_diagram_find(checker->diagram, name);
    bool is_source = g_str_equal(attribute, "from");
    SjPlace place = sj_place_of(wire, attribute);
    place.block = nullptr;
    if (is_source && sj_element_is(found, "parameter")) {
        sj_checker_report(checker, place, "bad-wire",
                          "a parameter has no connectors; write '%s' alone", name);
    } else if (found) {
        sj_checker_report(checker, place, "bad-wire", "'%s' is a %s; a wire must %s at a block",
                          name, found->name, is_source ? "start" : "end");
    } else if (is_source && g_str_equal(name, "model")) {
        sj_checker_report(checker, place, "bad-wire",
                          "'%s' is not a live output; did you mean 'model.items'?", address);
    } else {
        g_autofree char *hint = sj_checker_hint(checker, name, is_source ? nullptr : "block",
                                                nullptr, "add the block, or remove the wire");
        sj_checker_report(checker, place, "unknown-name", "there is no block '%s'%s", name, hint);
    }
}

/* If the descriptor has such an end but this block does not, the reason; else nullptr. */
static char *explain_absence(const SjWireEnd *end, bool is_source)
{
    const SjElement *block = end->block;
    const SjBlockType *type = sj_block_type(block);
    for (const SjConnectorSpec *spec = type->connectors; spec && spec->name; spec++) {
        guint number = sj_connector_number(spec, end->connector);
        if (number == 0)
            continue;
        if ((spec->kind == SJ_ITEM_INPUT) == is_source)
            return g_strdup_printf("is an %s, but a wire runs from an output to an input",
                                   is_source ? "input" : "output");
        if (!sj_block_applies(block, spec->applies))
            return sj_block_explain(block, spec->applies);
        return g_strdup_printf("needs %u rows in the table '%s', which has %u", number,
                               sj_block_table_title(block, spec->each_row),
                               sj_element_count(block, spec->each_row));
    }
    for (const SjResultSpec *each = type->results; is_source && each && each->name; each++) {
        if (g_str_equal(each->name, end->connector))
            return sj_block_applies(block, each->applies)
                       ? g_strdup("is known only when a run ends, but a value wire needs a counter "
                                  "or a level")
                       : sj_block_explain(block, each->applies);
    }
    const SjSettingSpec *setting = is_source ? nullptr : sj_element_setting(block, end->connector);
    if (!setting)
        return nullptr;
    return SJ_KIND_IS_EXPRESSION(setting->kind)
               ? sj_block_explain(block, setting->applies)
               : g_strdup("is not an expression, so no wire can feed it");
}

/* The names that this end of an item wire, or of a value wire, could have. */
static GPtrArray *list_ends(const SjElement *block, bool is_source, bool is_value)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const SjBlockType *type = sj_block_type(block);
    SjConnectorKind kind = is_source ? SJ_ITEM_OUTPUT : SJ_ITEM_INPUT;
    for (const SjConnectorSpec *spec = type->connectors; !is_value && spec && spec->name; spec++) {
        if (spec->kind != kind || !sj_block_applies(block, spec->applies))
            continue;
        guint rows = spec->each_row ? sj_element_count(block, spec->each_row) : 0;
        for (guint row = 0; row < MIN(rows, MOST_ROWS_OFFERED); row++)
            g_ptr_array_add(names, g_strdup_printf("%s%u", spec->name, row + 1));
        if (!spec->each_row)
            g_ptr_array_add(names, g_strdup(spec->name));
    }
    for (const SjResultSpec *each = type->results; is_value && is_source && each && each->name;
         each++) {
        if (sj_block_has_live_output(block, each->name))
            g_ptr_array_add(names, g_strdup(each->name));
    }
    for (const SjSettingSpec *each = type->settings; is_value && !is_source && each && each->name;
         each++) {
        if (sj_wire_target(block, each->name).exists)
            g_ptr_array_add(names, g_strdup(each->name));
    }
    return names;
}

static void check_end(SjChecker *checker, const SjElement *wire, const SjWireEnd *end,
                      bool is_source, bool is_value)
{
    const char *attribute = is_source ? "from" : "to";
    if (end->exists || !sj_block_given(wire, attribute))
        return;
    if (!end->block) {
        report_no_block(checker, wire, attribute);
        return;
    }
    if (!sj_block_is_understood(end->block))
        return;
    g_autofree char *reason = explain_absence(end, is_source);
    if (reason) {
        sj_checker_report(checker, place_at(wire, end), "bad-wire",
                          "'%s' %s; change that, or remove the wire", end->connector, reason);
        return;
    }
    static const char *const nouns[2][2] = { { "input", "setting" }, { "output", "live output" } };
    g_autoptr(GPtrArray) names = list_ends(end->block, is_source, is_value);
    g_autofree char *hint = names->len > 0 ? sj_hint_or_list(end->connector, names, "use")
                                           : g_strdup("; remove the wire");
    sj_checker_report(checker, place_at(wire, end), "bad-wire", "this %s block has no %s '%s'%s",
                      sj_block_type(end->block)->name, nouns[is_source][is_value], end->connector,
                      hint);
}

static void check_fed_once(SjChecker *checker, const SjElement *wire, const SjWireEnd *to)
{
    const SjElement *first = sj_block_setting_wire(to->block, to->connector);
    const char *text = sj_element_get(to->block, to->connector);
    if (first != wire)
        sj_checker_report(checker, place_at(wire, to), "bad-wire",
                          "a setting takes one wire, and this has one from '%s' already; remove "
                          "one, or combine the values in an expression",
                          sj_block_given(first, "from") ? sj_block_given(first, "from") : "");
    else if (!sj_text_is_blank(text))
        sj_checker_report(checker, place_at(wire, to), "bad-wire",
                          "the setting has both a wire and the text '%s'; remove one of them",
                          text);
}

static void claim_output(Wiring *wiring, const SjElement *wire, const SjWireEnd *from)
{
    const SjElement **first =
        &wiring->wire_from[wiring->first_output[sj_element_ordinal(from->block)] + from->index];
    if (!*first) {
        *first = wire;
        return;
    }
    const char *target = sj_block_given(*first, "to");
    sj_checker_report(wiring->checker, place_at(wire, from), "bad-wire",
                      "an item output takes one wire, and this has one to '%s' already; to send "
                      "items several ways, put a select-out block after it",
                      target ? target : "");
}

static char *explain_idle_output(const SjWireEnd *from)
{
    for (const SjConnectorSpec *spec = sj_block_type(from->block)->connectors; spec && spec->name;
         spec++) {
        if (spec->kind == SJ_ITEM_OUTPUT && g_str_equal(spec->name, from->connector))
            return sj_block_explain(from->block, spec->applies);
    }
    return nullptr;
}

static void check_wire(Wiring *wiring, const SjElement *wire)
{
    SjChecker *checker = wiring->checker;
    SjWireEnd from, to;
    sj_wire_ends(wire, &from, &to);
    bool is_value = from.is_value || to.is_value;
    check_end(checker, wire, &from, true, is_value);
    check_end(checker, wire, &to, false, is_value);
    if (from.exists && !from.is_value)
        claim_output(wiring, wire, &from);
    if (!from.exists || !to.exists)
        return;
    /* A queue's `reneged` is a counter too, but whoever wires it to an input means the connector.
     */
    g_autofree char *absence =
        from.is_value && !to.is_value && from.block ? explain_idle_output(&from) : nullptr;
    if (absence) {
        sj_checker_report(checker, place_at(wire, &from), "bad-wire",
                          "'%s' %s; change that, or remove the wire", from.connector, absence);
    } else if (from.is_value != to.is_value) {
        /* The usual slip is to leave out the setting, or the live output. */
        const SjWireEnd *item_end = from.is_value ? &to : &from;
        g_autoptr(GPtrArray) names = list_ends(item_end->block, !from.is_value, true);
        g_autofree char *hint = sj_hint_or_list(nullptr, names, "use");
        sj_checker_report(checker, place_at(wire, item_end), "bad-wire",
                          from.is_value
                              ? "'%s' takes items, but a wire from a value must end at a setting%s"
                              : "'%s' gives items, but a wire to a setting must start at a value%s",
                          item_end->connector, hint);
    } else if (is_value) {
        check_fed_once(checker, wire, &to);
    }
}

/* No wire can reach a block whose id is missing or repeated. */
static bool can_be_wired(const SjElement *block)
{
    return sj_block_is_understood(block) &&
           sj_diagram_find(block->parent, sj_block_id(block)) == block;
}

static void check_outputs(Wiring *wiring, guint ordinal)
{
    const SjElement **wires = &wiring->wire_from[wiring->first_output[ordinal]];
    guint count = wiring->first_output[ordinal + 1] - wiring->first_output[ordinal], wired = 0;
    while (wired < count && wires[wired])
        wired++;
    if (wired == count)
        return;
    const SjElement *block = sj_element_child(wiring->checker->diagram, "block", ordinal);
    sj_block_connectors(block, wiring->connectors);
    for (guint i = 0; i < wiring->connectors->len; i++) {
        const SjConnector *connector = &g_array_index(wiring->connectors, SjConnector, i);
        if (connector->spec->kind == SJ_ITEM_OUTPUT && !connector->spec->optional &&
            !wires[connector->index] && can_be_wired(block))
            sj_checker_report(wiring->checker, sj_place_of(block, connector->name), "unwired",
                              "items have nowhere to go from this output; wire it to another "
                              "block's input");
    }
}

void sj_check_wires(SjChecker *checker)
{
    const SjElement *diagram = checker->diagram;
    g_autoptr(SjArena) arena = sj_arena_new();
    guint n_blocks = sj_element_count(diagram, "block");
    g_autoptr(GArray) connectors = g_array_new(false, false, sizeof(SjConnector));
    guint *first_output = sj_arena_array(arena, guint, n_blocks + 1);
    for (guint i = 0, block = 0; i < diagram->n_children; i++) {
        if (sj_element_is(diagram->children[i], "block")) {
            first_output[block + 1] =
                first_output[block] +
                sj_block_count_connectors(diagram->children[i], SJ_ITEM_OUTPUT);
            block++;
        }
    }
    const SjElement **wire_from =
        sj_arena_array(arena, const SjElement *, first_output[n_blocks] + 1);
    Wiring wiring = { checker, connectors, first_output, wire_from };
    for (guint i = 0; i < diagram->n_children; i++) {
        if (sj_element_is(diagram->children[i], "wire"))
            check_wire(&wiring, diagram->children[i]);
    }
    for (guint block = 0; block < n_blocks; block++)
        check_outputs(&wiring, block);
}
