/* Flattening: a source for everything that has a name in each use of each definition, and links
 * that pass over inlets and outlets. */
#include "engine/compile/compiler-state.h"

#include "model/alike.h"
#include "model/wire.h"

constexpr int MOST_STAND_INS = 200; /* through which one name may lead */

static const char *const named_kinds[] = { "block", "parameter", "result" };

static guint slot_of(const SjElement *element)
{
    guint slot = sj_element_ordinal(element);
    for (gsize i = 0; i < G_N_ELEMENTS(named_kinds) && !sj_element_is(element, named_kinds[i]); i++)
        slot += sj_element_count(element->parent, named_kinds[i]);
    return slot;
}

static SjSource *source_of(const SjUse *use, const SjElement *element)
{
    return element ? use->sources[slot_of(element)] : nullptr;
}

static SjSource *add_source(SjCompiler *compiler, SjUse *use, const SjElement *element,
                            SjSourceKind kind, guint index)
{
    const char *own = sj_element_name(element);
    g_autofree char *path = use->outer ? g_strconcat(use->name, ".", own, nullptr) : nullptr;
    SjSource *source = &compiler->sources[index];
    *source = (SjSource){ .element = element, .kind = kind, .use = use, .scope = use };
    source->name = sj_arena_text(compiler->program->arena, path ? path : own ? own : "");
    use->sources[slot_of(element)] = source;
    return source;
}

static void add_plan(SjCompiler *compiler, const SjSource *source, const SjBlockType *type)
{
    guint index = sj_source_index(compiler, source);
    SjPlan *plan = &compiler->program->plans[index];
    *plan = (SjPlan){
        .id = source->name,
        .type = type,
        .index = index,
        .line = source->element->line,
        .n_slots = type ? type->behaviour->n_slots : 0,
        .first_cell = SJ_NONE,
        .live = SJ_NONE,
    };
    g_hash_table_insert(compiler->program->by_id, (gpointer)(guintptr)plan->id, plan);
}

static void add_parameter(SjCompiler *compiler, SjUse *use, const SjElement *element)
{
    SjSource *source =
        add_source(compiler, use, element, SJ_SOURCE_PARAMETER, compiler->n_sources++);
    const char *name = sj_element_is(element, "parameter") ? sj_element_name(element) : nullptr;
    source->text = use->outer && name ? sj_block_given(use->block, name) : nullptr;
    if (source->text)
        source->scope = use->outer;
    else
        source->text = sj_block_given(element, "value");
}

static void add_result(SjCompiler *compiler, SjUse *use, const SjElement *element)
{
    SjSource *source = add_source(compiler, use, element, SJ_SOURCE_RESULT, compiler->n_sources++);
    source->text = sj_block_given(element, "value");
    source->formula = compiler->program->formulas->len;
    SjFormulaPlan formula = { .name = source->name };
    const char *label = sj_block_given(element, "label");
    if (label) {
        g_autofree char *whole =
            use->outer ? g_strconcat(use->name, ": ", label, nullptr) : g_strdup(label);
        formula.label = sj_arena_text(compiler->scope.arena, g_strdelimit(whole, "\t\r\n", ' '));
    }
    const SjChoice *units = sj_settings_find(sj_result_settings, "unit")->choices;
    for (guint i = 0; units[i].name; i++) {
        if (g_strcmp0(units[i].name, sj_block_given(element, "unit")) == 0)
            formula.measure = (SjMeasure)i;
    }
    g_array_append_val(compiler->program->formulas, formula);
}

/* Adds all but the blocks of the run, whose order cuts across uses. */
static SjUse *add_use(SjCompiler *compiler, SjNesting *nesting, SjUse *outer, const SjSource *owner)
{
    const SjElement *diagram =
        owner ? sj_block_definition(owner->element) : sj_document_root(compiler->document);
    g_autofree char *stream = owner ? sj_stream_within(outer->stream, owner->element) : nullptr;
    guint n_slots = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(named_kinds); i++)
        n_slots += sj_element_count(diagram, named_kinds[i]);
    SjUse *use = &compiler->uses[compiler->n_uses++];
    *use = (SjUse){
        .diagram = diagram,
        .block = owner ? owner->element : nullptr,
        .outer = outer,
        .name = owner ? owner->name : "",
        .stream = stream ? sj_arena_text(compiler->scratch, stream) : "",
        .sources = sj_arena_array(compiler->scratch, SjSource *, n_slots),
        .next_block = sj_nesting_order(nesting, diagram),
    };
    if (outer && g_str_equal(use->stream, outer->stream) && !compiler->drawers)
        compiler->drawers = g_hash_table_new(g_int64_hash, g_int64_equal);

    for (guint i = 0; i < diagram->n_children; i++) {
        const SjElement *child = diagram->children[i];
        const SjBlockType *type = sj_block_type(child);
        if (sj_element_is(child, "parameter") || type == &sj_output_type) {
            add_parameter(compiler, use, child);
        } else if (sj_element_is(child, "result")) {
            add_result(compiler, use, child);
        } else if (type && type->is_definition) {
            SjSource *source =
                add_source(compiler, use, child, SJ_SOURCE_USE, compiler->n_sources++);
            source->inner = add_use(compiler, nesting, use, source);
        } else if (type && type->family == SJ_FAMILY_HIERARCHY) {
            add_source(compiler, use, child, SJ_SOURCE_JUNCTION, compiler->n_sources++)->onward =
                (SjLink){ SJ_NO_BLOCK };
        }
    }
    return use;
}

static void add_next_block(SjCompiler *compiler, SjUse *use, guint index)
{
    const SjElement *block = *use->next_block++;
    const SjBlockType *type = sj_block_type(block);
    if (type && type->is_definition)
        add_next_block(compiler, source_of(use, block)->inner, index);
    else
        add_plan(compiler, add_source(compiler, use, block, SJ_SOURCE_BLOCK, index), type);
}

void sj_collect_sources(SjCompiler *compiler, SjNesting *nesting)
{
    const SjElement *root = sj_document_root(compiler->document);
    SjExtent extent = sj_nesting_extent(nesting, root);
    compiler->sources = g_new(SjSource, extent.n_names + 1);
    compiler->n_sources = extent.n_blocks + 1;
    compiler->uses = sj_arena_array(compiler->scratch, SjUse, extent.n_uses + 1);
    SjUse *top = add_use(compiler, nesting, nullptr, nullptr);
    SjAlikes alikes = {};
    for (guint block = 0; block < extent.n_blocks; block++) {
        add_next_block(compiler, top, block);
        SjSource *source = &compiler->sources[block];
        gconstpointer *first = sj_alikes_note(&alikes, source->element);
        source->like = *first;
        *first = *first ? *first : source;
    }

    const SjElement *run = sj_element_child(root, "run", 0);
    SjSource *model = &compiler->sources[extent.n_blocks];
    *model = (SjSource){ .element = run ? run : root, .name = "model", .use = top, .scope = top };
    add_plan(compiler, model, &sj_model_type);
}

/* Names */

static SjSource *find_head(const SjUse *use, const char *name)
{
    const char *dot = strchr(name, '.');
    g_autofree char *head = dot ? g_strndup(name, (gsize)(dot - name)) : nullptr;
    return source_of(use, sj_diagram_find(use->diagram, dot ? head : name));
}

static char *spell_out(const SjCompiler *compiler, const SjUse *use, const char *name, guint depth,
                       SjSource **owner);

/* If a parameter or output is nothing but a name, that name as the top level would spell it. */
static const char *meaning_of(const SjCompiler *compiler, SjSource *source, guint depth)
{
    if (source->kind != SJ_SOURCE_PARAMETER || !source->use->outer || source->is_followed ||
        depth > MOST_STAND_INS)
        return source->meaning;
    source->is_followed = true;
    g_autofree char *name = source->text && sj_expr_is_name(source->text)
                                ? g_strstrip(g_strdup(source->text))
                                : nullptr;
    SjSource *owner = nullptr;
    g_autofree char *meaning =
        name ? spell_out(compiler, source->scope, name, depth + 1, &owner) : nullptr;
    if (owner && owner != source) {
        source->meaning = sj_arena_text(compiler->scratch, meaning);
        source->meant = owner;
    }
    return source->meaning;
}

/* The result begins with the name of `*owner`. */
static char *spell_out(const SjCompiler *compiler, const SjUse *use, const char *name, guint depth,
                       SjSource **owner)
{
    SjSource *source = find_head(use, name);
    if (!source && use->outer)
        source = find_head(compiler->uses, name);
    const char *rest = name + strcspn(name, ".");
    for (*owner = source; source; *owner = source) {
        const char *meaning = meaning_of(compiler, source, depth);
        if (meaning) {
            source->is_read = true;
            *owner = source = source->meant;
            if (!g_str_equal(meaning, source->name))
                return g_strconcat(meaning, rest, nullptr);
        }
        SjSource *inner = source->inner && *rest ? find_head(source->inner, rest + 1) : nullptr;
        if (!inner)
            return g_strconcat(source->name, rest, nullptr);
        source = inner;
        rest += 1 + strcspn(rest + 1, ".");
    }
    return g_strdup(name);
}

char *sj_compiler_spell_out(const SjCompiler *compiler, const char *name, SjSource **owner)
{
    return spell_out(compiler, compiler->source->scope, name, 0, owner);
}

bool sj_source_names_a_block(const SjCompiler *compiler, SjSource *source)
{
    const char *meaning = meaning_of(compiler, source, 0);
    return meaning && source->meant->kind != SJ_SOURCE_RESULT &&
           g_str_equal(meaning, source->meant->name);
}

SjSource *sj_compiler_find(const SjCompiler *compiler, const char *name)
{
    SjSource *owner;
    g_autofree char *whole = sj_compiler_spell_out(compiler, name, &owner);
    return owner && g_str_equal(whole, owner->name) ? owner : nullptr;
}

SjPlace sj_source_place(const SjSource *source, const char *setting)
{
    bool is_given = source->scope != source->use;
    SjPlace place = is_given ? sj_place_of(source->use->block, sj_element_name(source->element))
                             : sj_place_of(source->element, setting);
    if (source->use->outer)
        place.block = is_given ? source->use->name : source->name;
    return place;
}

/* Links */

static void make_room_for_links(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    for (guint block = 0; block < program->info.n_blocks; block++) {
        SjPlan *plan = &program->plans[block];
        const SjSource *source = &compiler->sources[block];
        const SjPlan *like = source->like ? sj_source_plan(compiler, source->like) : nullptr;
        plan->n_links =
            like ? like->n_links : sj_block_count_connectors(source->element, SJ_ITEM_OUTPUT);
        plan->n_inputs =
            like ? like->n_inputs : sj_block_count_connectors(source->element, SJ_ITEM_INPUT);
        plan->links = sj_arena_array(program->arena, SjLink, plan->n_links);
        for (guint i = 0; i < plan->n_links; i++)
            plan->links[i].block = SJ_NO_BLOCK;
    }
}

/* At a use, it is the inlet or outlet within. */
static SjSource *source_at(const SjUse *use, const SjWireEnd *end)
{
    SjSource *source = source_of(use, end->block);
    return source->inner ? find_head(source->inner, end->connector) : source;
}

static void add_wires(SjCompiler *compiler, const SjUse *use)
{
    for (guint i = 0; i < use->diagram->n_children; i++) {
        if (!sj_element_is(use->diagram->children[i], "wire"))
            continue;
        SjWireEnd from, to;
        sj_wire_ends(use->diagram->children[i], &from, &to);
        if (!from.exists || !to.exists || from.is_value || to.is_value)
            continue;
        SjSource *sender = source_at(use, &from);
        SjLink link = { sj_source_index(compiler, source_at(use, &to)), to.index };
        if (sender->kind == SJ_SOURCE_JUNCTION)
            sender->onward = link;
        else
            compiler->program->plans[sj_source_index(compiler, sender)].links[from.index] = link;
    }
}

static SjSource *junction_at(const SjCompiler *compiler, SjLink link)
{
    return link.block != SJ_NO_BLOCK && link.block > compiler->program->info.n_blocks
               ? &compiler->sources[link.block]
               : nullptr;
}

/* Leaves each junction on the way leading straight to the end, so that none is walked twice. */
static SjLink pass_junctions(SjCompiler *compiler, SjLink link)
{
    SjLink end = link;
    for (SjSource *junction; (junction = junction_at(compiler, end));) {
        end = junction->onward;
        if (junction->is_followed && junction_at(compiler, end)) {
            sj_compiler_report(compiler, SJ_ERROR, "circular", sj_source_place(junction, nullptr),
                               "items that come here would go round through inlets and outlets "
                               "without reaching a block; wire one of them elsewhere");
            end = (SjLink){ SJ_NO_BLOCK };
        }
        junction->is_followed = true;
    }
    for (SjSource *junction; (junction = junction_at(compiler, link));) {
        link = junction->onward;
        junction->onward = end;
    }
    return end;
}

void sj_link_sources(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    make_room_for_links(compiler);
    for (guint i = 0; i < compiler->n_uses; i++)
        add_wires(compiler, &compiler->uses[i]);
    for (guint block = 0; compiler->n_uses > 1 && block < program->info.n_blocks; block++) {
        SjPlan *plan = &program->plans[block];
        for (guint i = 0; i < plan->n_links; i++)
            plan->links[i] = pass_junctions(compiler, plan->links[i]);
    }
}
