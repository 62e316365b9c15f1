/* Where a model and its data may mean different things by one name or text. These are known only
 * once all of both has been read. */
#include "engine/compile/compiler-state.h"

#include "engine/leaves.h"

/* A column with the name of something that the run keeps for each item, or a reading of that. */
typedef struct {
    const char *fact;
    const char *attribute; /* a column's; nullptr for a reading */
    SjPlace place;
} Doubt;

/* A text from a file whose encoding had to be guessed. */
typedef struct {
    const char *encoding;
    SjPlace place;
} Guess;

static void add_doubt(SjCompiler *compiler, const char *fact, const char *attribute, SjPlace place)
{
    if (!compiler->doubts)
        compiler->doubts = g_ptr_array_new();
    Doubt doubt = { sj_arena_text(compiler->scratch, fact), attribute, place };
    g_ptr_array_add(compiler->doubts, sj_arena_copy(compiler->scratch, &doubt, sizeof doubt));
}

const char *sj_name_column(SjCompiler *compiler, const char *name, SjPlace place)
{
    g_autofree char *fact = g_ascii_strdown(name, -1);
    if (!sj_leaf_item_fact(compiler->scratch, fact))
        return name;
    g_autofree char *other = g_strconcat(name, "_column", nullptr);
    if (g_str_equal(name, fact))
        name = sj_arena_text(compiler->scope.arena, other);
    add_doubt(compiler, fact, name, place);
    return name;
}

void sj_note_fact_read(SjCompiler *compiler, const char *name)
{
    const SjPlace *place = &compiler->place;
    const char *given =
        place->element && place->setting ? sj_element_get(place->element, place->setting) : nullptr;
    /* A default means what the run keeps. */
    if (!sj_text_is_blank(given))
        add_doubt(compiler, name, nullptr, *place);
}

static void check_facts(SjCompiler *compiler)
{
    g_autoptr(GHashTable) columns = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < compiler->doubts->len; i++) {
        Doubt *doubt = compiler->doubts->pdata[i];
        if (doubt->attribute)
            g_hash_table_insert(columns, (gpointer)(guintptr)doubt->fact, doubt);
    }
    for (guint i = 0; i < compiler->doubts->len; i++) {
        const Doubt *read = compiler->doubts->pdata[i];
        const Doubt *column = read->attribute ? nullptr : g_hash_table_lookup(columns, read->fact);
        if (column) {
            sj_compiler_report(compiler, SJ_ERROR, "ambiguous", read->place,
                               "item.%s could mean two things; write item.%s for the column of "
                               "that name in '%s', or item.own_%s for the item's %s in the run",
                               read->fact, column->attribute, column->place.block, read->fact,
                               read->fact);
        }
    }
}

void sj_note_guessed_text(SjCompiler *compiler, SjValue text, const char *encoding, SjPlace place)
{
    if (!compiler->guessed)
        compiler->guessed = g_hash_table_new(g_str_hash, g_str_equal);
    const char *read = sj_texts_get(compiler->scope.texts, text);
    if (g_hash_table_contains(compiler->guessed, read))
        return;
    if (place.data.column)
        place.data.column = sj_arena_text(compiler->scratch, place.data.column);
    g_hash_table_insert(
        compiler->guessed, sj_arena_copy(compiler->scratch, read, strlen(read) + 1),
        sj_arena_copy(compiler->scratch, &(Guess){ encoding, place }, sizeof(Guess)));
}

/* A text would silently fail to match the cell that was meant for it, if the cell's bytes spell it
 * in another encoding than the one guessed. */
static void check_spelling(SjCompiler *compiler, const char *meant, const char *guessed)
{
    static const char *const usual[] = { "UTF-8", "WINDOWS-1252", "WINDOWS-1250", "WINDOWS-1251" };
    for (gsize i = 0; i < G_N_ELEMENTS(usual); i++) {
        g_autofree char *bytes = g_convert(meant, -1, usual[i], "UTF-8", nullptr, nullptr, nullptr);
        g_autofree char *read =
            bytes ? g_convert(bytes, -1, "UTF-8", guessed, nullptr, nullptr, nullptr) : nullptr;
        const Guess *guess = read ? g_hash_table_lookup(compiler->guessed, read) : nullptr;
        if (guess && guess->encoding == guessed && !g_str_equal(read, meant)) {
            sj_compiler_report(compiler, SJ_ERROR, "ambiguous", guess->place,
                               "the file does not say its encoding, and this cell could be '%.60s' "
                               "or '%.60s'; save the file as CSV UTF-8",
                               meant, read);
            return;
        }
    }
}

static void check_guesses(SjCompiler *compiler)
{
    g_autoptr(GPtrArray) encodings = g_ptr_array_new();
    GHashTableIter iter;
    gpointer guess;
    g_hash_table_iter_init(&iter, compiler->guessed);
    while (g_hash_table_iter_next(&iter, nullptr, &guess)) {
        gpointer encoding = (gpointer)(guintptr)((Guess *)guess)->encoding;
        if (!g_ptr_array_find(encodings, encoding, nullptr))
            g_ptr_array_add(encodings, encoding);
    }
    const SjTexts *texts = compiler->scope.texts;
    for (guint i = 0; i < sj_texts_count(texts) && compiler->n_errors == 0; i++) {
        const char *text = sj_texts_at(texts, i);
        const Guess *own = g_hash_table_lookup(compiler->guessed, text);
        for (guint j = 0; j < encodings->len && !g_str_is_ascii(text); j++) {
            if (!own || own->encoding != encodings->pdata[j])
                check_spelling(compiler, text, encodings->pdata[j]);
        }
    }
}

void sj_settle_doubts(SjCompiler *compiler)
{
    compiler->source = &compiler->sources[compiler->program->info.n_blocks];
    if (compiler->doubts)
        check_facts(compiler);
    if (compiler->guessed)
        check_guesses(compiler);
}
