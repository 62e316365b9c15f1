#include "model/block.h"
#include "model/edit.h"
#include "study/study.h"
#include "tests/support/audit.h"
#include "tests/support/player.h"
#include "tests/support/random-model.h"
#include "tests/support/support.h"

static SjProgram *steerable(const char *content)
{
    g_autoptr(SjDocument) document = sj_test_document(content);
    SjProgram *program = sj_compile_steerable(document);
    g_assert_nonnull(program);
    return program;
}

static void steer(SjProgram *program, double time, const char *address, double value)
{
    sj_program_log_input(program, (SjInput){ sj_time_from_units(time),
                                             sj_program_control(program, address), value });
}

static double result(SjProgram *program, const char *address)
{
    g_autoptr(SjSummary) summary = sj_replicate(program, nullptr);
    return sj_summary_estimate(summary, sj_test_result(program, address)).mean;
}

/* Nobody is served until 5.5; then the five who wait are, at once. */
static void test_capacity(void)
{
    g_autoptr(SjProgram) program =
        steerable("<run end='7'/><parameter name='shifts' value='0'/>"
                  "<parameter name='tellers' value='5 * shifts'/><slider x='0' y='0' "
                  "of='shifts'/>" SJ_TEST_STATION("interval='1'", "delay='1' capacity='tellers'"));
    g_assert_cmpfloat(result(program, "done.count"), ==, 0);
    g_assert_false(sj_program_was_steered(program));
    steer(program, 5.5, "shifts", 1);
    g_assert_cmpfloat(result(program, "done.count"), ==, 5);
    g_assert_cmpfloat(result(program, "done.flow_time.max"), ==, 5.5);
    g_assert_true(sj_program_was_steered(program));
}

/* The default capacity of 1 serves the first at 1; the next two start at 3.5. */
static void test_setting(void)
{
    g_autoptr(SjProgram) program =
        steerable("<run end='13.5'/><slider x='0' y='0' of='work.capacity'/>" SJ_TEST_STATION(
            "interval='1'", "delay='10'"));
    steer(program, 3.5, "work.capacity", 3);
    g_assert_cmpfloat(result(program, "done.count"), ==, 3);
}

/* The arrival that is due when the mean changes is the last: no draw was made ahead of it. */
static void test_draws(void)
{
    g_autoptr(SjProgram) program =
        steerable("<run end='1000' replications='20'/><parameter name='gap' value='1'/>"
                  "<slider x='0' y='0' of='gap'/>" SJ_TEST_STATION("interval='exponential(gap)'",
                                                                   "delay='0'"));
    g_autoptr(SjProgram) until =
        sj_test_program("<run end='50' replications='20'/>" SJ_TEST_STATION(
            "interval='exponential(1)'", "delay='0'"));
    steer(program, 50, "gap", 1e12);
    g_assert_cmpfloat_with_epsilon(result(program, "source.created"),
                                   result(until, "source.created") + 1, 1e-9);
}

static void test_gate_opens(void)
{
    g_autoptr(SjProgram) program = steerable(
        "<run end='3.75'/><parameter name='open' value='0'/><slider x='0' y='0' of='open'/>"
        "<block id='twice' type='equation' value='2 * open'/>"
        "<block id='source' type='create' interval='1'/><block id='done' type='exit'/>"
        "<block id='door' type='gate' open='twice > 1'/>"
        "<wire from='source' to='door'/><wire from='door' to='done'/>");
    steer(program, 3.5, "open", 1);
    g_assert_cmpfloat(result(program, "done.count"), ==, 3);
}

/* One item is served for ever; of those who wait outside, the line takes 2 at 4.5. */
static void test_queue_and_pool(void)
{
    g_autoptr(SjProgram) program = steerable(
        "<run end='4.75'/><slider x='0' y='0' of='line.capacity'/><slider x='0' y='0' "
        "of='staff.capacity'/>"
        "<block id='source' type='create' interval='1'/><block id='staff' type='pool'/>"
        "<block id='line' type='queue' capacity='0'><need pool='staff'/></block>"
        "<block id='work' type='activity' delay='99' capacity='9'/><block id='done' type='exit'/>"
        "<wire from='source' to='line'/><wire from='line' to='work'/><wire from='work' "
        "to='done'/>");
    steer(program, 4.5, "line.capacity", 2);
    g_assert_cmpfloat(result(program, "line.length"), ==, 2);
    steer(program, 4.6, "staff.capacity", 3);
    g_assert_cmpfloat(result(program, "work.length"), ==, 3);
}

static void test_read_at_start(void)
{
    g_autoptr(SjProgram) program =
        steerable("<run end='10 * days'/><parameter name='days' value='1'/>"
                  "<parameter name='size' value='3'/><parameter name='most' value='size'/>"
                  "<slider x='0' y='0' of='days'/><slider x='0' y='0' of='size'/><slider x='0' "
                  "y='0' of='source.first'/>"
                  "<slider x='0' y='0' of='gone'/>" SJ_TEST_STATION(
                      "interval='1' limit='most' first='0'", "delay='size'"));
    g_assert_false(sj_program_control(program, "days")->is_followed);
    g_assert_cmpstr(sj_program_control(program, "days")->fixed_in, ==, "run.end");
    g_assert_true(sj_program_control(program, "size")->is_followed);
    g_assert_cmpstr(sj_program_control(program, "size")->fixed_in, ==, "source.limit");
    g_assert_cmpstr(sj_program_control(program, "source.first")->fixed_in, ==, "source.first");
    g_assert_false(sj_program_control(program, "gone")->is_followed);
}

/* As a whole duration the normal is drawn again while negative; within an `if` it would not be. */
static void test_folding(void)
{
    g_autoptr(SjProgram) program =
        steerable("<run end='100'/><parameter name='rule' value='1'/><slider x='0' y='0' "
                  "of='rule'/>" SJ_TEST_STATION("interval='1'",
                                                "delay='if(rule, normal(0, 0.1), uniform(0, 1))'"));
    g_assert_cmpstr(sj_program_control(program, "rule")->fixed_in, ==, "work.delay");
    g_assert_cmpfloat(result(program, "done.count"), ==, 99);
}

static void test_within_uses(void)
{
    g_autoptr(SjProgram) program = steerable(
        "<run end='7'/><parameter name='staff' value='0'/><slider x='0' y='0' of='staff'/>"
        "<definition name='desk'><parameter name='places' value='1'/>"
        "<block id='in' type='inlet'/><block id='done' type='exit'/>"
        "<block id='work' type='activity' delay='1' capacity='places'/>"
        "<wire from='in' to='work'/><wire from='work' to='done'/></definition>"
        "<block id='source' type='create' interval='1'/>"
        "<block id='front' type='desk' places='staff'/><wire from='source' to='front'/>");
    steer(program, 5.5, "staff", 5);
    g_assert_cmpfloat(result(program, "front.done.count"), ==, 5);
}

static SjSnapshot *await(SjPlayer *player, SjPlayerState state, double from)
{
    for (;; g_usleep(200)) {
        g_autoptr(SjSnapshot) snapshot = sj_player_take_snapshot(player);
        if (snapshot && snapshot->state == state && snapshot->time >= sj_time_from_units(from))
            return g_steal_pointer(&snapshot);
    }
}

static void test_player(void)
{
    const char *model =
        "<run end='300' replications='4'/><slider x='0' y='0' of='work.capacity'/>" SJ_TEST_MM1;
    g_autoptr(SjProgram) program = steerable(model);
    g_autoptr(SjProgram) plain = sj_test_program(model);
    g_autoptr(SjPlayer) player = sj_player_new_steerable(plain, program);
    const SjControl *control = sj_program_control(program, "work.capacity");
    for (int i = 0; i < 20; i++)
        sj_test_step(player);
    g_autoptr(SjSnapshot) paused = await(player, SJ_PLAYER_PAUSED, 1);
    g_assert_true(sj_player_steer(player, control, 2));
    g_assert_true(sj_player_steer(player, control, 0));
    sj_player_set_speed(player, INFINITY);
    sj_player_play(player);
    g_autoptr(SjSnapshot) last = await(player, SJ_PLAYER_ENDED, 0);
    g_assert_false(sj_player_steer(player, control, 1));

    g_autoptr(GArray) inputs = sj_program_inputs(program);
    g_assert_cmpuint(inputs->len, ==, 1);
    g_assert_cmpint(g_array_index(inputs, SjInput, 0).time, ==, paused->time + 1);
    for (guint replication = 1; replication <= 4; replication++)
        g_assert_cmpfloat(
            sj_summary_value(last->summary, sj_test_result(program, "done.count"), replication), <,
            50);
    g_autoptr(SjSummary) replay = sj_replicate(program, nullptr);
    sj_assert_same_summary(last->summary, replay);
}

static void test_player_untouched(void)
{
    const char *model =
        "<run end='30' replications='3'/><slider x='0' y='0' of='a.capacity'/>" SJ_TEST_DEADLOCK;
    g_autoptr(SjProgram) program = steerable(model);
    g_autoptr(SjProgram) plain = sj_test_program(model);
    g_autoptr(SjPlayer) player = sj_player_new_steerable(plain, program);
    sj_player_set_speed(player, INFINITY);
    sj_player_play(player);
    g_autoptr(SjSnapshot) last = await(player, SJ_PLAYER_ENDED, 0);
    g_autoptr(SjSummary) expected = sj_replicate(plain, nullptr);
    g_assert_true(sj_summary_program(last->summary) == plain);
    sj_assert_same_summary(last->summary, expected);
}

static void add_slider(SjDocument *document, const char *name, const char *setting)
{
    g_autofree char *address = g_strjoin(".", name, setting, nullptr);
    SjElement *slider = sj_element_new("slider");
    sj_element_set(slider, "of", address);
    sj_element_set(slider, "x", "0");
    sj_element_set(slider, "y", "0");
    sj_edit_insert(document, sj_document_root(document), G_MAXUINT, slider);
}

/* Puts sliders on the parameters and on a share of all settings, and leaves them alone. */
static void assert_untouched(SjDocument *document, GRand *random, const char *name)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_autoptr(SjProgram) plain = sj_compile(document, diagnostics);
    const SjElement *root = sj_document_root(document);
    for (guint i = 0, count = root->n_children; i < count; i++) {
        const SjElement *part = root->children[i];
        const SjBlockType *type = sj_element_is(part, "block") ? sj_block_type(part) : nullptr;
        if (sj_element_is(part, "parameter"))
            add_slider(document, sj_element_name(part), nullptr);
        for (const SjSettingSpec *spec = type ? type->settings : nullptr; spec && spec->name;
             spec++)
            if (g_rand_boolean(random))
                add_slider(document, sj_block_id(part), spec->name);
    }
    add_slider(document, "nothing", nullptr);
    g_autoptr(SjProgram) steered = sj_compile_steerable(document);
    if (!steered)
        g_error("%s cannot be steered", name);
    g_autoptr(SjRun) first = sj_run_new(plain, 1);
    g_autoptr(SjRun) second = sj_run_new(steered, 1);
    if (sj_run_advance(first, SJ_NEVER, 300000) != SJ_RUN_ENDED)
        return;
    g_assert_cmpint(sj_run_advance(second, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
    g_autofree char *difference = sj_audit_compare(first, second);
    /* Whether a hold-up is a deadlock is harder to say where a slider might end it. */
    if (difference && sj_run_diagnostics(first)->len == sj_run_diagnostics(second)->len)
        g_error("%s: %s", name, difference);
}

static void test_untouched(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_autoptr(GPtrArray) paths = sj_test_find("models", "*.xml");
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(SjDocument) document = sj_document_load(paths->pdata[i], diagnostics);
        assert_untouched(document, random, paths->pdata[i]);
    }
    for (guint32 seed = 1; seed <= 200; seed++) {
        g_autofree char *text = sj_random_model(seed);
        g_autoptr(SjDocument) document = sj_document_parse(text, strlen(text), diagnostics);
        assert_untouched(document, random, text);
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/steering/capacity", test_capacity);
    g_test_add_func("/steering/setting", test_setting);
    g_test_add_func("/steering/draws", test_draws);
    g_test_add_func("/steering/gate-opens", test_gate_opens);
    g_test_add_func("/steering/read-at-start", test_read_at_start);
    g_test_add_func("/steering/queue-and-pool", test_queue_and_pool);
    g_test_add_func("/steering/folding", test_folding);
    g_test_add_func("/steering/within-uses", test_within_uses);
    g_test_add_func("/steering/player", test_player);
    g_test_add_func("/steering/player-untouched", test_player_untouched);
    g_test_add_func("/steering/untouched", test_untouched);
    return g_test_run();
}
