/* What a script cannot do, and that it does the same every time. */
#include "blocks/script/instruction.h"
#include "blocks/script/sandbox.h"
#include "engine/run.h"
#include "model/script.h"
#include "study/experiment.h"
#include "tests/support/scripts.h"

#include <locale.h>

#define ONE "interval='1' first='0' limit='1'"
#define WORK "limit of work"
#define LOOKS "may only look"
#define SPIN "function() while true do end end"

typedef struct {
    const char *text, *fault;
} Case;

/* The text is the script's second line, between `before` and `after`. */
static void try_cases(const char *before, const char *after, const Case *cases)
{
    for (; cases->text; cases++) {
        g_autofree char *content =
            g_strdup_printf(SJ_TEST_THROUGH(ONE, "", "%s\n%s\n%s"), before, cases->text, after);
        g_autofree char *outcome = sj_test_outcome(content);
        if (cases->fault ? !strstr(outcome, cases->fault) || !strstr(outcome, "\ns.script: ") ||
                               !strstr(outcome, "line 2: ")
                         : !g_str_equal(outcome, "1@0"))
            g_test_fail_printf("%s gives %s", cases->text, outcome);
    }
}

#define AT_TOP(...) try_cases("function process() end", "", (Case[]){ __VA_ARGS__, {} })
#define IN_PROCESS(before, ...)                                                                    \
    try_cases(before " function process(item)", "end", (Case[]){ __VA_ARGS__, {} })

static void test_nothing_outside(void)
{
    static const char *const names[] = { "io",        "os",    "debug",          "package",
                                         "require",   "load",  "loadfile",       "dofile",
                                         "coroutine", "print", "collectgarbage", "xpcall" };
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = g_strconcat("local x = ", names[i], nullptr);
        AT_TOP({ text, "do not have" });
        IN_PROCESS("", { text, "do not have" });
    }
    AT_TOP({ "string.dump(process)", "dump" }, { "('').dump(process)", "dump" },
           { "local x = _G", "not defined" }, { "assert(getmetatable('') == false)" },
           { "setmetatable(_ENV, nil)", "cannot be changed" });
    /* No file can hold the byte with which bytecode begins, but a caller could. */
    sj_assert_contains(sj_registry_find("script")->language->declare("\033LuaT")->fault, "binary");
}

/* The limit for declaring is the lower, so this is where each kind of loop is tried. */
static void test_endless_declarations(void)
{
    AT_TOP(
        { "while true do end", WORK }, { "::again:: goto again", WORK },
        { "while true do pcall(" SPIN ") end", WORK },
        { "local function f() return f() end f()", WORK },
        { "local function f() pcall(f) pcall(f) end f()", "limit of 150 calls" },
        { "local function f(n) if n < 60 then pcall(f, n + 1) pcall(f, n + 1) end end f(1)", WORK },
        { "local x = setmetatable({}, {__index = " SPIN "}).a", WORK },
        { "tostring(setmetatable({}, {__tostring = " SPIN "}))", WORK },
        { "table.sort({3, 2, 1}, " SPIN ")", WORK }, { "('a'):gsub('a', " SPIN ")", WORK },
        { "('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40))", WORK },
        { "('a'):rep(999):match('.-.-.-.-.-b')", WORK },
        { "for _ in ('a'):rep(999):gmatch('a*a*a*a*b') do end", WORK },
        { "('('):rep(60000):gsub('%b()', '')", WORK }, { "(''):rep(1 << 60)", WORK },
        { "table.move({}, 1, 1 << 60, 2)", WORK },
        { "table.concat(setmetatable({}, {__index = rawlen}), '', 1, 1 << 60)", WORK },
        { "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
          "__len" },
        { "local t = {} for i = 60, 0, -1 do t[1 << i] = 1 end for _ = 1, 1e9 do next(t) end",
          WORK },
        { "local function f(...) return f(1, ...) end f()", "arguments" },
        { "assert(('key = 12'):match('(%w+)%s*=%s*(%d+)') == 'key')" });
}

static void test_endless_runs(void)
{
    IN_PROCESS("", { "while true do pcall(" SPIN ") end", WORK },
               { "while true do yield() end", WORK }, { "wait_until(" SPIN ")", WORK },
               { "while true do wait(1) end", "give the run an end" });
    AT_TOP({ "activity(function() return true end, function() end)", WORK });
}

static void test_memory(void)
{
    AT_TOP({ "local s = 'x' while true do s = s .. s end", "longer than" },
           { "local s = ('x'):rep(60000) pcall(function() return s .. s end)", "longer than" },
           { "pcall(string.rep, 'x', 1 << 40)", "longer than" },
           { "local function f() return 1 + f() end f()", "nested beyond" },
           { "local function f() return 1 + f() end pcall(f)", "nested beyond" });
    IN_PROCESS("local t, s = {}, ('x'):rep(60000) local function grow(i) t[i] = s .. i end",
               { "for i = 1, 1e9 do pcall(grow, i) wait(1) end", "256 MB" });
}

static void test_tests_only_look(void)
{
#define STATE                                                                                      \
    "local n, t, l, c = 0, {}, list(), counter 'c' local own = stream 'own' "                      \
    "local d, words = setting('d', {default = 1}), ('a b'):gmatch('%a') function process() end"
    try_cases(STATE, "",
              (Case[]){
                  { "function accepts() n = n + 1 end", LOOKS },
                  { "function accepts() g = 1 end", LOOKS },
                  { "function accepts() t[n] = 1 end", LOOKS },
                  { "function accepts() t[1] = 1 end", LOOKS },
                  { "function accepts(item) item.a = 1 end", LOOKS },
                  { "local function f() n = 1 end function accepts() return f() end", LOOKS },
                  { "function accepts() pcall(function() t.a = 1 end) return true end", LOOKS },
                  { "function accepts() pcall(table.insert, t, 1) return true end", LOOKS },
                  { "function accepts() rawset(t, 1, 1) end", LOOKS },
                  { "function accepts() setmetatable(t, t) end", LOOKS },
                  { "function accepts() table.sort(t) end", LOOKS },
                  { "function accepts() l:push(1) end", LOOKS },
                  { "function accepts() c:add() end", LOOKS },
                  { "function accepts() words() end", LOOKS },
                  { "function accepts(item) send(item) end", LOOKS },
                  { "function accepts() after(1, type) end", LOOKS },
                  { "function accepts() return math.random() end", LOOKS },
                  { "function accepts() return own.chance(1) end", LOOKS },
                  { "function accepts() return d() end", "live = true" },
                  { "function accepts(...) g = 1 end", LOOKS },
                  { "function accepts() local own = {t} own[1].a = 1 end", LOOKS },
                  { "function accepts() table.move({1}, 1, 1, 1, t) end", LOOKS },
                  { "function accepts() table.remove(t) end", LOOKS },
                  { "function accepts() setmetatable({}, {__newindex = t}).a = 1 end", LOOKS },
                  { "function accepts() if n > 0 then n = 0 end return true end" },
                  { "function accepts() local own, k = {a = 1}, 0 own[n] = 2 "
                    "local function f() own.b = 3 k = k + 1 end f() table.insert(own, 5) "
                    "table.insert(own, 4) table.sort(own) "
                    "return own.a + own[0] + own.b + own[1] + k == 11 end" },
                  { "activity(function() n = 1 end, type)", LOOKS },
                  { "function accepts() local sum = 0 for _, v in pairs{1, 2} do sum = sum + v end "
                    "return sum == 3 and c.value + #l == n end" },
                  {},
              });
}

#define UNTIL(test) { "wait_until(function() local t = time " test " end)", "exact time" }

/* Each of these would otherwise wait for ever, or go on at the wrong time. */
static void test_clock_misused(void)
{
    IN_PROCESS(
        "local five, l = 5, list()", UNTIL("return t == 5"), UNTIL("return t > 1 and t == 5"),
        UNTIL("return t > 1 and 5.5 ~= t"), UNTIL("return t > 1 and five == t"),
        UNTIL("return t > 1 and (function(a, b) return a == b end)(t + 1, 5)"),
        UNTIL("return item.age == 5"), UNTIL("return t > 1 and ({t})[1] == 5"),
        UNTIL("return math.max(t, 1) == 5"), UNTIL("return t > 1 and ({1, 2})[t]"),
        UNTIL("return t > 1 and {[t] = 1}"), UNTIL("return t > 1 and l[t]"),
        UNTIL("return t > 1 and tonumber(t)"), UNTIL("return t > 1 and type(t) == 'number'"),
        UNTIL("return t % 24 < 8"), UNTIL("return t > 1 and rawequal(t, 5)"),
        UNTIL("return math.floor(t) > 3"), UNTIL("return t * 2 > 3"), UNTIL("return t + t > 3"),
        UNTIL("return t .. ''"), UNTIL("return t > 1 and pcall(math.floor, t)"),
        { "wait_until(function() return pcall(function() for _ = 1, time do end end) end)",
          "number expected" });
}

static void test_stale_handles(void)
{
#define GONE "send(item) wait(1) for _ = 1, 2000 do local junk = {} end "
    IN_PROCESS("attribute 'a' local o, d = observation 'o', setting('d', {default = 'item.a'})",
               { GONE "item.a = 1", "has left" }, { GONE "send(item)", "has left" },
               { GONE "entered(item)", "has left" }, { GONE "d(item)", "has left" },
               { GONE "d()", "give it one" }, { GONE "o:record(1, item)", "has left" },
               { GONE "wait_until(function() return item.age > 9 end)", "has left" },
               { GONE "assert(item.number == 1 and not recall(item) and not reactivate(item))" },
               { "local e = after(0, type, 1) wait(0) wait(0) local f = after(0, type, 1) "
                 "assert(not cancel(e) and not reactivate(e) and cancel(f))" },
               { "send({number = 1})", "item expected" }, { "send(me())", "item expected" },
               { "cancel(item)", "strand expected" }, { "o.record(item, 1)", "result expected" },
               { "list().pop(o)", "list expected" }, { "release(d)", "\"pool\"" },
               { "setmetatable(item, {})", "table expected" },
               { "assert(not (getmetatable(item) or getmetatable(o) or getmetatable(me())))" });
}

static void test_mistakes(void)
{
    AT_TOP({ "  local function accepts() end", "take away local" },
           { "local x = 1 #x", "near '#'" });
    IN_PROCESS("attribute 'a'", { "item.a = false", "1 or 0" }, { "local n = #item.a", "length" },
               { "local n = 2 ^ true", "arithmetic" }, { "table.insert({}, 3, 1)", "bounds" },
               { "table.remove({}, 3)", "bounds" },
               { "('k'):rep(99):match('(%w+)%s*=%s*(%d+)')", "shorter text" });
    AT_TOP({ "if then", "near 'then'" }, { "local x = y", "'y' is not defined" },
           { "function on_arival() end", "did you mean 'on_arrival'" },
           { "setting('a', {defualt = 1})", "no option 'defualt'" },
           { "setting('a', {kind = 'time'})", "choose among" }, { "setting 'x'", "every block" },
           { "input 'in'", "already" }, { "level 'length'", "every script" },
           { "level 'a b'", "cannot be a name" }, { "local t = time", "only declares" },
           { "math.random()", "only declares" },
           { "setting('a', {kind = 'choice', choices = {'b'}, default = 'c'})", "among them" });
    IN_PROCESS("local c = counter 'c' attribute 'a'", { "time = 5", "cannot be set" },
               { "c.value = 5", "read-only" }, { "c:add(-1)", "only goes up" },
               { "item.age = 0", "cannot be set" }, { "item.b = 0", "declare attribute" },
               { "item.a = 0 / 0", "not a number" }, { "item.a = 'x' .. 'y'", "no text 'xy'" },
               { "wait(-1)", "negative" }, { "send(item, 'nowhere')", "no such output" },
               { "send(item) send(item)", "sent already" },
               { "send(item) wait(1) local a = item.a", "has left" },
               { "after(0, function() wait(1) end)", "only a process" },
               { "table.sort({1, 2}, function() wait(1) end)", "the library calls" },
               { "cancel(me())", "itself" }, { "seize('crew')", "\"pool\"" },
               { "level 'late'", "top level" }, { "error('12:30: late')", "12:30: late" },
               { "error({})", "a table" }, { "local x = nil + 1", "arithmetic" });
}

static void test_nothing_varies(void)
{
    IN_PROCESS(
        "",
        { "local seen = '' for k in pairs{z = 1, a = 1, [2.5] = 1, m = 1, 7, [-3] = 1} do "
          "seen = seen .. k .. ' ' end assert(seen == '-3 1 2.5 a m z ', seen)" },
        { "local t = {b = 1, a = 2, c = 3} assert(next(t) == 'a' and next(t, 'a') == 'b' and "
          "not next(t, 'c')) local n = 0 for k in pairs(t) do t.b = nil n = n + 1 end "
          "assert(n == 2)" },
        { "local other = new_item() local t = {[other] = 1, [item] = 1} "
          "assert(next(t) == item and tostring(other) == 'item 2')" },
        { "for _ in pairs{[{}] = 1} do end", "same in every run" },
        { "assert(tostring({}) .. tostring(type) .. ('%s'):format(list()) == "
          "'tablefunctionuserdata')" },
        { "('%5p'):format({})", "addresses" }, { "assert(('%%p'):format() == '%p')" },
        { "setmetatable({}, {__gc = type})", "__gc" },
        { "setmetatable({}, {__mode = 'k'})", "__mode" },
        { "local mt = {} local t = setmetatable({}, mt) mt.__mode = 'v' t[1] = {} "
          "for _ = 1, 2e4 do local junk = {} end assert(t[1] and getmetatable(t) == mt)" },
        { "local t = {} for i = 1, 500 do t[i] = {i * 7 % 5, i} end "
          "table.sort(t, function(a, b) return a[1] < b[1] end) for i = 2, 500 do "
          "local a, b = t[i - 1], t[i] assert(a[1] < b[1] or a[1] == b[1] and a[2] < b[2]) end" },
        { "math.randomseed(1)", "seed" });
}

static void test_length(void)
{
    IN_PROCESS(
        "",
        /* Where Lua puts 6 to 12 depends on where the texts were. */
        { "for n = 1, 64 do local t = {} for i = 1, n do t['k' .. i] = 1 end "
          "for i = 1, n, 2 do t['k' .. i] = nil end "
          "for i = 1, 12 do if i ~= 3 and i ~= 5 then t[i] = 1 end end "
          "assert(#t == 12 and rawlen(t) == 12) end" },
        { "local t = {1, nil, 3} assert(#t == 1 and select('#', table.unpack(t)) == 1 and "
          "table.concat(t) == '1') table.insert(t, 2) assert(#t == 3)" },
        { "local t = {} for i = 1, 70 do assert(#t == i - 1) t[#t + 1] = i end" },
        { "local t = {1, 2, 3} assert(-#t == -3 and 2^#t == 8 and #t*2 == 6 and 1 ..#t == '13' "
          "and not(#t ~= 3) and #setmetatable({}, {__len = function() return 7 end}) == 7)" },
        { "assert(#'#\\'#' + #\"'#\" + #[=[]=#]=] --[=[ ' ]=] + #{1, nil, 3} == 9) -- don't\n"
          "assert(#{1, nil, 3} == 1)" },
        { "local t = {1, 2, 3} table.insert(t, 1, 0) table.insert(t, 5, 4) "
          "assert(table.remove(t, 2) == 1 and table.remove(t) == 4 and not table.remove({})) "
          "table.move(t, 1, 3, 2) assert(table.concat(t, '', 2) == '023') table.move(t, 2, 4, 1) "
          "assert(table.concat(table.move(t, 1, 4, 1, {})) == '0233')" });
}

/* Each `next` counts as a few steps, but goes through all the places that the table once had. To be
 * quick, it begins with the grace used up. */
static void test_slow_steps(void)
{
    SjSandbox box;
    sj_sandbox_init(&box, 16);
    box.limit = 2000000;
    sj_sandbox_push_globals(&box, nullptr);
    int globals = luaL_ref(box.lua, LUA_REGISTRYINDEX);
    lua_State *thread = lua_newthread(box.lua);
    const char *text = "local t = {} for i = 1, 1e5 do t[i] = 1 end for i = 1, 1e5 do t[i] = nil "
                       "end\nreturn function() for _ = 1, 5000 do next(t) end end";
    g_assert_cmpint(sj_sandbox_load(&box, thread, "s", text, globals), ==, LUA_OK);
    box.stopwatch.used = SJ_STOPWATCH_GRACE;
    int status = sj_sandbox_resume(&box, thread, 0);
    g_assert_cmpint(status, ==, LUA_ERRRUN);
    SjScriptSpot spot;
    g_autofree char *fault = sj_sandbox_fault(&box, thread, status, &spot);
    sj_assert_contains(fault, "far longer");
    g_assert_cmpuint(spot.line, ==, 2);
    sj_sandbox_clear(&box);
}

static void test_locale(void)
{
    g_autofree char *command =
        g_strdup_printf("localedef -i de_DE -f ISO-8859-1 '%s'", sj_test_path("de"));
    g_spawn_command_line_sync(command, nullptr, nullptr, nullptr, nullptr);
    g_setenv("LOCPATH", sj_test_path(""), true);
    if (!setlocale(LC_ALL, "de")) {
        g_test_skip("a German locale needs the package 'locales'");
        return;
    }
    IN_PROCESS("", { "assert('B' < 'a' and 1.5 .. '' == '1.5' and not tonumber('1,5') and "
                     "('%.1f'):format(2) == '2.0' and ('\\228'):upper() == '\\228')" });
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    g_assert_nonnull(setlocale(LC_ALL, "C"));
}

static SjSummary *summary_with(const SjDocument *document, guint jobs)
{
    g_autoptr(SjExperiment) experiment = sj_experiment_new(document);
    sj_experiment_add(experiment, &(SjVariant){ .name = "" });
    sj_experiment_run(experiment, &(SjExperimentOptions){ .jobs = jobs });
    g_assert_false(sj_experiment_has_failed(experiment, 0));
    return sj_experiment_summarize(experiment, 0);
}

static void test_threads(void)
{
    g_autoptr(SjDocument) document =
        sj_test_document("<run end='50' replications='12'/>" SJ_TEST_THROUGH(
            "interval='exponential(1)'", "",
            "local t = shared_table 't' function process() t['k' .. math.random(99)] = "
            "math.random() "
            "for _, v in pairs(t) do wait(v * math.random()) end end"));
    g_autoptr(SjSummary) alone = summary_with(document, 1), together = summary_with(document, 4);
    sj_assert_same_summary(alone, together);
}

/* Whoever cancels a run does so between its slices. */
static void test_slices_stay_short(void)
{
    g_autoptr(SjProgram) program = sj_test_program(SJ_TEST_SCRIPT(
        "s", "", "function main() while true do for _ = 1, 1e6 do end wait(1) end end"));
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, 100000), ==, SJ_RUN_GOING);
    g_assert_cmpuint(sj_run_events(run), <=, 2);
}

/* A Lua that keeps its place elsewhere is like this one when it is looked for elsewhere. */
static void test_layout(void)
{
    for (gsize offset = 0; offset < 128; offset += 4)
        g_assert_cmpint(sj_lua_is_laid_out(offset), ==, offset == SJ_LUA_PLACE_IN_CALL);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/script-guards/nothing-outside", test_nothing_outside);
    g_test_add_func("/script-guards/endless-declarations", test_endless_declarations);
    g_test_add_func("/script-guards/endless-runs", test_endless_runs);
    g_test_add_func("/script-guards/layout", test_layout);
    g_test_add_func("/script-guards/memory", test_memory);
    g_test_add_func("/script-guards/tests-only-look", test_tests_only_look);
    g_test_add_func("/script-guards/clock-misused", test_clock_misused);
    g_test_add_func("/script-guards/stale-handles", test_stale_handles);
    g_test_add_func("/script-guards/length", test_length);
    g_test_add_func("/script-guards/slow-steps", test_slow_steps);
    g_test_add_func("/script-guards/mistakes", test_mistakes);
    g_test_add_func("/script-guards/nothing-varies", test_nothing_varies);
    g_test_add_func("/script-guards/locale", test_locale);
    g_test_add_func("/script-guards/threads", test_threads);
    g_test_add_func("/script-guards/slices-stay-short", test_slices_stay_short);
    return g_test_run();
}
