/* Changing bytes seldom leaves Lua sound, so changes are made until one does. Most of them move
 * whole lines and words. */
#include "model/script.h"
#include "tests/fuzz/fuzz.h"

#include <lauxlib.h>

constexpr int MOST_TRIES = 40;

typedef struct {
    gsize start, length;
} Span;

static bool is_in_word(char letter)
{
    return g_ascii_isalnum(letter) || letter == '_';
}

static bool is_in_line(char letter)
{
    return letter != '\n';
}

static Span any_span(GRand *random, const GString *text, bool (*is_within)(char))
{
    gsize start = (gsize)g_rand_int_range(random, 0, (gint32)text->len + 1), end = start;
    while (start > 0 && is_within(text->str[start - 1]))
        start--;
    while (end < text->len && is_within(text->str[end]))
        end++;
    return (Span){ start, end - start };
}

static char *any_piece(GRand *random, const GString *text, bool (*is_within)(char))
{
    Span span = any_span(random, text, is_within);
    return g_strndup(text->str + span.start, span.length);
}

static const char *any_word(GRand *random)
{
    const char *const *words = sj_registry_find(SJ_SCRIPT)->language->words;
    gint32 count = 0;
    while (words[count])
        count++;
    return words[g_rand_int_range(random, 0, count)];
}

static void mutate(GRand *random, GString *text, gsize room)
{
    int choice = g_rand_int_range(random, 0, 8);
    if (choice >= 5) {
        gsize size = text->len;
        g_string_set_size(text, room);
        g_string_set_size(text, LLVMFuzzerMutate((uint8_t *)text->str, size, room));
        return;
    }
    bool (*is_within)(char) = choice < 2 ? is_in_word : is_in_line;
    g_autofree char *piece = any_piece(random, text, is_within);
    g_autofree char *word = any_piece(random, text, is_in_word);
    g_autofree char *call = g_strdup_printf("%s(%s)", any_word(random), word);
    Span span = any_span(random, text, is_within);
    const char *news[] = { piece, any_word(random), "", piece, call };
    if (choice < 3)
        g_string_erase(text, (gssize)span.start, (gssize)span.length);
    else
        g_string_insert_c(text, (gssize)span.start, '\n');
    g_string_insert(text, (gssize)span.start, news[choice]);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    lua_State *lua = luaL_newstate();
    size_t sound = 0;
    for (int i = 0; i < MOST_TRIES && !sound && seed % 16; i++) {
        g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)MIN(size, room));
        mutate(random, text, room);
        if (text->len <= room && luaL_loadbufferx(lua, text->str, text->len, "", "t") == LUA_OK)
            memcpy(data, text->str, sound = text->len);
        lua_settop(lua, 0);
    }
    lua_close(lua);
    return sound ? sound : LLVMFuzzerMutate(data, size, room);
}
