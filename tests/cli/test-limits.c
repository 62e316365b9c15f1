/* Each limit of docs/limits.md, passed under a cap on memory and processor time. */
#include "tests/cli/process.h"

/* The address sanitizer reserves terabytes, so there it is only the message that is tested. */
#ifdef __SANITIZE_ADDRESS__
constexpr bool CAN_CAP = false;
#else
constexpr bool CAN_CAP = true;
#endif

/* Each thread's own heap would take 64 MB of the cap before it held anything. */
#define CAPS "export MALLOC_ARENA_MAX=1; ulimit -t 10; ulimit -S -v 250000; "
#define ERROR_STATUS 1

static void assert_refusal(const char *script, const char *part)
{
    g_autofree char *capped = g_strconcat(CAN_CAP ? CAPS : "", script, nullptr);
    g_auto(SjEnding) ending = sj_shell(capped);
    g_autofree char *said = g_strconcat(ending.out, ending.err, nullptr);
    sj_assert_contains(said, part);
    g_assert_cmpint(ending.status, ==, ERROR_STATUS);
}

/* A model is `head`, `count` times `part` with the number in place of each @ and the next number in
 * place of each $, and `tail`. */
typedef struct {
    const char *name;
    const char *head, *part;
    guint count;
    const char *tail;
    const char *refusal;
} Excess;

#define EQUATION "<block id='e' type='equation' value='"
#define TRIPLING_HEAD "<definition name='d0'><block id='a' type='constant' value='1'/></definition>"
#define TRIPLING                                                                                   \
    "<definition name='d$'><block id='a' type='d@'/><block id='b' type='d@'/>"                     \
    "<block id='c' type='d@'/></definition>"

static const Excess excesses[] = {
    { "nesting", "", "<a>", 100000, "", "nested deeper than the limit of 100 [limit]" },
    { "xml-attributes", "<a", " a@=''", 100000, "/>", "limit of 1000 attributes [limit]" },
    { "parentheses", EQUATION, "(", 100000, "'/>", "256" },
    { "calls", EQUATION, "abs(", 100000, "'/>", "256" },
    { "powers", EQUATION, "2^", 100000, "2'/>", "256" },
    { "equations", "<block id='e0' type='variable' initial='1'/>",
      "<block id='e$' type='equation' value='abs(abs(abs(abs(abs(e@)))))'/>", 6000, "",
      "more than 25000 deep" },
    { "hierarchy-depth", "<definition name='d0'/>",
      "<definition name='d$'><block id='a' type='d@'/></definition>", 2000,
      "<block id='a' type='d2000'/>", "at most 32 deep" },
    { "expansion", TRIPLING_HEAD, TRIPLING, 30, "<block id='a' type='d30'/>",
      "more than 5000000 blocks" },
    { "item-attributes", "<block id='s' type='set'>", "<assign to='item.a@' value='1'/>", 10001,
      "</block>", "at most 10000 attributes" },
    { "arrivals", SJ_TEST_STATION("interval='1' quantity='1e9'", "delay='1'"), "", 0, "",
      "more than 50000000 items" },
    { "results", SJ_TEST_MM1, "", 0, "", "limit of 250000000 values" },
};

static void test_excess(gconstpointer data)
{
    const Excess *excess = data;
    g_autoptr(GString) text = g_string_new("<run end='10' replications='100000000'/>");
    if (!g_str_equal(excess->name, "results"))
        g_string_assign(text, "<run end='10'/>");
    g_string_append(text, excess->head);
    for (guint i = 0; i < excess->count; i++) {
        for (const char *at = excess->part; *at; at++) {
            if (*at == '@' || *at == '$')
                g_string_append_printf(text, "%u", i + (*at == '$'));
            else
                g_string_append_c(text, *at);
        }
    }
    sj_write_model(g_string_append(text, excess->tail)->str);
    assert_refusal("sojourn run model.xml", excess->refusal);
}

static void test_large_files(void)
{
    assert_refusal("truncate -s 1025M model.xml; sojourn run model.xml", "limit of 1024 MB");
    sj_write_model("<run end='1'/><block id='s' type='sample' file='data.csv'/>");
    assert_refusal("truncate -s 257M data.csv; sojourn run model.xml", "at most 256 MB");
    assert_refusal("seq -s, 20000 > data.csv; sojourn run model.xml", "at most 10000 columns");
}

static void test_scenarios(void)
{
    sj_write_model("<run end='1'/><parameter name='p' value='1'/>");
    assert_refusal("sojourn scenarios model.xml --vary 'p=1 to 10001'", "at most 10000 scenarios");
    assert_refusal(
        "{ echo \"<model format='1'><run end='1'/>\"; seq -f \"<scenario name='s%g'/>\" 10001; "
        "echo '</model>'; } > model.xml; sojourn scenarios model.xml",
        "at most 10000 scenarios");
}

static void test_data_fills_memory(void)
{
    sj_write_model("<run end='1'/><block id='s' type='sample' file='data.csv'/>");
    assert_refusal("truncate -s 200M data.csv; sojourn run model.xml",
                   "limit of 70% of the memory");
    assert_refusal("{ echo value; seq 3000000; } > data.csv; sojourn run model.xml",
                   "limit of 70% of the memory");
    assert_refusal("{ echo value; yes 1 | head -n 5000001; } > data.csv; ulimit -S -v 1000000; "
                   "sojourn run model.xml",
                   "at most 5000000 rows");
}

static void test_doctype(void)
{
    sj_test_write("model.xml",
                  "<!DOCTYPE model [<!ENTITY a 'text'>]><model format='1' name='&a;'/>");
    assert_refusal("sojourn run model.xml", "cannot have a DOCTYPE");
}

static void test_writes_nothing(void)
{
    sj_write_model("<run end='100' replications='4'/>" SJ_TEST_MM1);
    g_free(sj_shell_output("export HOME=$PWD TMPDIR=$PWD; unset XDG_CONFIG_HOME XDG_DATA_HOME "
                           "XDG_STATE_HOME XDG_CACHE_HOME; sojourn check model.xml; "
                           "sojourn run model.xml"));
    sj_assert_files("model.xml\n");
}

static void test_model_fills_memory(void)
{
    assert_refusal("{ echo '<model>'; yes '<a/>' | head -n 9000000; } 2>/dev/null | "
                   "sojourn run /dev/stdin",
                   "limit of 70% of the memory");
}

static void test_expansion_fills_memory(void)
{
    test_excess(&(Excess){ "", TRIPLING_HEAD, TRIPLING, 12, "<block id='a' type='d12'/>",
                           "blocks need about" });
}

/* What follows the source, in which items pile up for ever at `pile`. */
typedef struct {
    const char *name;
    const char *blocks;
} Pile;

#define SERVED                                                                                     \
    "<block id='work' type='activity' delay='1e6'/><wire from='pile' to='work'/>"                  \
    "<wire from='work' to='done'/>"
#define FIRST "<wire from='source' to='pile'/>"
#define LAST "<wire from='pile' to='done'/>"

static const Pile piles[] = {
    { "queue", "<block id='pile' type='queue'/>" FIRST SERVED },
    { "at-once", "<block id='pile' type='create' interval='1' first='0' quantity='4e7'/>"
                 "<wire from='source' to='done'/>" SERVED },
    { "keyed", "<block id='pile' type='queue' order='key' key='uniform(0, 1)' patience='1e8'/>"
               "<wire from='pile.reneged' to='done'/>" FIRST SERVED },
    { "blocked", "<block id='pile' type='activity' delay='1' capacity='unlimited'/>" FIRST SERVED },
    { "needs", "<block id='staff' type='pool' capacity='unlimited' preempt='lowest-priority'/>"
               "<block id='pile' type='workstation' delay='1e8' capacity='unlimited'>"
               "<need pool='staff'/></block>" FIRST LAST },
    { "batches", "<block id='box' type='batch' size='100'/><block id='pile' type='queue'/>"
                 "<wire from='source' to='box'/><wire from='box' to='pile'/>" SERVED },
    { "unmatched", "<block id='pile' type='batch' size='2' match='item.number'/>" FIRST LAST },
    { "belt", "<block id='pile' type='conveyor' length='1e8' speed='1' size='1'/>" FIRST LAST },
};

static void test_pile(gconstpointer data)
{
    const Pile *pile = data;
    g_autofree char *model = g_strconcat(
        "<run end='1e8' replications='20'/><block id='source' type='create' interval='1'/>"
        "<block id='done' type='exit'/>",
        pile->blocks, nullptr);
    sj_write_model(model);
    assert_refusal("sojourn run model.xml --jobs 4", "pile: at time");
}

/* Four at once would not fit. */
static void test_large_runs_take_turns(void)
{
    sj_write_model(
        "<run end='9e5' replications='4'/>" SJ_TEST_STATION("interval='1'", "delay='1e6'"));
    g_autofree char *capped =
        sj_shell_output(CAPS "ulimit -S -v 500000; sojourn run model.xml --jobs 4 --json");
    g_autofree char *alone = sj_shell_output("sojourn run model.xml --jobs 1 --json");
    g_assert_cmpstr(capped, ==, alone);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    for (const Excess *each = excesses; each < excesses + G_N_ELEMENTS(excesses); each++) {
        g_autofree char *path = g_strconcat("/limits/", each->name, nullptr);
        g_test_add_data_func(path, each, test_excess);
    }
    g_test_add_func("/limits/large-files", test_large_files);
    g_test_add_func("/limits/scenarios", test_scenarios);
    g_test_add_func("/limits/doctype", test_doctype);
    g_test_add_func("/limits/writes-nothing", test_writes_nothing);
    if (CAN_CAP) {
        g_test_add_func("/limits/memory/model", test_model_fills_memory);
        g_test_add_func("/limits/memory/data", test_data_fills_memory);
        g_test_add_func("/limits/memory/expansion", test_expansion_fills_memory);
        g_test_add_func("/limits/memory/turns", test_large_runs_take_turns);
    }
    for (const Pile *each = piles; CAN_CAP && each < piles + G_N_ELEMENTS(piles); each++) {
        g_autofree char *path = g_strconcat("/limits/memory/", each->name, nullptr);
        g_test_add_data_func(path, each, test_pile);
    }
    return g_test_run();
}
