#include "blocks/script/options.h"

#include "base/names.h"
#include "base/number.h"
#include "blocks/script/draft.h"

constexpr int LONGEST_NAME = 31; /* as a connector's */
constexpr int LONGEST_OPTION = 1000;

const char *sj_intern_text(lua_State *lua, int index, const char *what)
{
    size_t length = 0;
    const char *text = lua_isstring(lua, index) ? lua_tolstring(lua, index, &length) : nullptr;
    if (!text || length > LONGEST_OPTION || !g_utf8_validate_len(text, length, nullptr))
        sj_sandbox_raise(lua, "%s must be a text of at most %d bytes", what, LONGEST_OPTION);
    return sj_intern_string(text);
}

static void check_options(lua_State *lua, const char *known)
{
    if (lua_isnil(lua, 2)) {
        lua_newtable(lua);
        lua_replace(lua, 2);
    }
    luaL_checktype(lua, 2, LUA_TTABLE);
    const char *unknown = nullptr;
    for (lua_pushnil(lua); lua_next(lua, 2); lua_pop(lua, 1)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "1";
        const char *at = *key ? strstr(known, key) : nullptr;
        while (at && ((at > known && at[-1] != ' ') || g_ascii_isalpha(at[strlen(key)])))
            at = strstr(at + 1, key);
        if (!at && (!unknown || strcmp(key, unknown) < 0))
            unknown = key;
    }
    if (unknown)
        sj_sandbox_raise(lua, "there is no option '%.40s' here; it takes %s", unknown,
                         *known ? known : "none");
}

const char *sj_declaration_begin(lua_State *lua, const char *options)
{
    if (!sj_world_of(lua)->is_loading)
        sj_sandbox_raise(lua,
                         "this is a declaration, which belongs at the top level of the script");
    luaL_checktype(lua, 1, LUA_TSTRING);
    lua_settop(lua, 2);
    const char *name = sj_intern_text(lua, 1, "a name");
    if (!sj_name_is_valid(name) || !sj_attribute_name_is_valid(name) || strlen(name) > LONGEST_NAME)
        sj_sandbox_raise(lua,
                         "'%.40s' cannot be a name; begin with a letter, and use at most %d "
                         "letters, digits and _",
                         name, LONGEST_NAME);
    check_options(lua, options);
    return name;
}

/* Lua would keep 14 digits. */
static void push_in_full(lua_State *lua, double number)
{
    char text[SJ_NUMBER_SIZE];
    if (isfinite(number))
        lua_pushstring(lua, sj_number_exact(text, number));
    else if (!isnan(number))
        lua_pushstring(lua, number > 0 ? "unlimited" : "-unlimited");
}

const char *sj_text_option(lua_State *lua, const char *key, const char *absent)
{
    int type = lua_getfield(lua, 2, key);
    if (type == LUA_TBOOLEAN)
        lua_pushstring(lua, lua_toboolean(lua, -1) ? "true" : "false");
    if (type == LUA_TNUMBER && !lua_isinteger(lua, -1))
        push_in_full(lua, lua_tonumber(lua, -1));
    const char *text = type == LUA_TNIL ? nullptr : sj_intern_text(lua, -1, key);
    lua_settop(lua, 2);
    return sj_text_is_blank(text) ? absent : text;
}

char *sj_script_with_default(const char *text, const char *old, const char *new, guint nth)
{
    g_autofree char *literal = g_regex_escape_string(old, -1);
    g_autofree char *pattern =
        g_strconcat("\\bdefault\\s*=\\s*(?:[\"']|\\[\\[)\\K", literal, "(?=[\"']|\\]\\])", nullptr);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    bool is_found = g_regex_match(regex, text, 0, &match);
    for (; is_found && nth > 0; nth--)
        is_found = g_match_info_next(match, nullptr);
    int start, end;
    return is_found && g_match_info_fetch_pos(match, 0, &start, &end)
               ? g_strdup_printf("%.*s%s%s", start, text, new, text + end)
               : nullptr;
}

bool sj_flag_option(lua_State *lua, const char *key, bool absent)
{
    int type = lua_getfield(lua, 2, key);
    if (type != LUA_TNIL && type != LUA_TBOOLEAN)
        sj_sandbox_raise(lua, "%s must be true or false", key);
    return type == LUA_TNIL ? absent : lua_toboolean(lua, -1);
}

guint sj_word_option(lua_State *lua, const char *key, const char *const *words, guint count,
                     guint absent)
{
    const char *word = sj_text_option(lua, key, words[absent]);
    char known[128] = "";
    for (guint i = 0; i < count; i++) {
        if (words[i] && g_str_equal(words[i], word))
            return i;
        g_strlcat(known, words[i] && *known ? ", " : "", sizeof known);
        g_strlcat(known, words[i] ? words[i] : "", sizeof known);
    }
    sj_sandbox_raise(lua, "there is no %s '%.40s'; choose among %s", key, word, known);
}

const char *sj_title_of_name(const char *name)
{
    g_autofree char *title = g_strdelimit(g_strdup(name), "_", ' ');
    *title = g_ascii_toupper(*title);
    return sj_intern_string(title);
}
