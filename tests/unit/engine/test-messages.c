/* Pins what the blocks say to each other, and the Executive's three arrays as they do. */
#include "engine/run.h"
#include "tests/support/support.h"

typedef struct {
    SjProgram *program;
    SjRun *run;
    GString *log;
} Watch;

static const char *name_of(const Watch *watch, guint block)
{
    return block == SJ_NO_BLOCK ? "clock" : sj_program_block_id(watch->program, block);
}

static void log_array(const Watch *watch, GArray *postings, bool with_times)
{
    g_string_append(watch->log, " [");
    for (guint i = 0; i < postings->len; i++) {
        SjPosting posting = g_array_index(postings, SjPosting, i);
        g_string_append_printf(watch->log, "%s%s", i ? " " : "", name_of(watch, posting.block));
        if (with_times && posting.time == SJ_NEVER)
            g_string_append(watch->log, "@never");
        else if (with_times)
            g_string_append_printf(watch->log, "@%.0f", sj_time_to_units(posting.time));
    }
    g_string_append_c(watch->log, ']');
    g_array_unref(postings);
}

static GArray *next_times(const SjRun *run)
{
    GArray *postings = sj_run_time_array(run);
    for (guint i = postings->len; i-- > 0;) {
        if (g_array_index(postings, SjPosting, i).time > sj_run_time(run))
            g_array_remove_index(postings, i);
    }
    return postings;
}

/* A wake or a pull is followed by the Time Array, Next Times and Current Events. */
static void on_message(const SjMessage *message, gpointer data)
{
    Watch *watch = data;
    g_string_append(watch->log, sj_message_name(message->kind));
    if (message->item)
        g_string_append_printf(watch->log, " %" G_GUINT64_FORMAT, message->item);
    if (message->kind != SJ_MESSAGE_WAKE)
        g_string_append_printf(watch->log, " %s", name_of(watch, message->from));
    g_string_append_printf(watch->log, " %s", name_of(watch, message->to));
    if (message->kind == SJ_MESSAGE_WAKE || message->kind == SJ_MESSAGE_PULL) {
        log_array(watch, sj_run_time_array(watch->run), true);
        log_array(watch, next_times(watch->run), false);
        log_array(watch, sj_run_current_events(watch->run), false);
    }
    g_string_append_c(watch->log, '\n');
}

static void watch_begin(Watch *watch, const char *content)
{
    watch->program = sj_test_program(content);
    watch->run = sj_run_new(watch->program, 1);
    watch->log = g_string_new(nullptr);
    sj_run_observe(watch->run, &(SjObserver){ .message = on_message, .data = watch });
}

static void watch_end(Watch *watch)
{
    g_string_free(watch->log, true);
    sj_run_free(watch->run);
    sj_program_unref(watch->program);
}

static void assert_step(Watch *watch, const char *expected)
{
    sj_run_step(watch->run, G_MAXUINT64);
    g_assert_cmpstr(watch->log->str, ==, expected);
    g_string_truncate(watch->log, 0);
}

static void test_push_refusal_and_pull(void)
{
    Watch watch;
    watch_begin(&watch, SJ_TEST_STATION("interval='2' first='0' limit='3'", "delay='4'"));

    /* A push, straight through the empty queue. */
    assert_step(&watch, "wake source [work@never source@0] [source] []\n"
                        "wants 1 source line\n"
                        "wants 1 line work\n"
                        "needs 1 line work\n"
                        "needs 1 source line\n"
                        "taken 1 source line\n"
                        "taken 1 line work\n");
    /* A refusal: the queue keeps the item. */
    assert_step(&watch, "wake source [work@4 source@2] [source] []\n"
                        "wants 2 source line\n"
                        "wants 2 line work\n"
                        "rejects 2 line work\n"
                        "needs 2 source line\n"
                        "taken 2 source line\n");
    /* A tie. The activity ranks first, and its pull comes before the create wakes. */
    assert_step(&watch, "wake work [work@4 source@4] [work source] []\n"
                        "wants 1 work done\n"
                        "needs 1 work done\n"
                        "taken 1 work done\n"
                        "pull work line [work@never source@4] [source] [work]\n"
                        "wants 2 line work\n"
                        "needs 2 line work\n"
                        "taken 2 line work\n");
    assert_step(&watch, "wake source [work@8 source@4] [source] []\n"
                        "wants 3 source line\n"
                        "wants 3 line work\n"
                        "rejects 3 line work\n"
                        "needs 3 source line\n"
                        "taken 3 source line\n");
    watch_end(&watch);
}

static void test_changed(void)
{
    Watch watch;
    watch_begin(&watch, "<block id='source' type='create' interval='1' limit='1'/>"
                        "<block id='door' type='gate'/><block id='done' type='exit'/>"
                        "<block id='late' type='equation' value='time >= 5'/>"
                        "<wire from='source' to='door'/><wire from='door' to='done'/>"
                        "<wire from='late.value' to='door.open'/>");
    assert_step(&watch, "wake source [clock@5 source@1] [source] []\n"
                        "wants 1 source door\n"
                        "rejects 1 source door\n");
    assert_step(&watch, "wake clock [clock@5 source@never] [clock] []\n"
                        "changed late door\n"
                        "pull door source [clock@never source@never] [] [door]\n"
                        "wants 1 source door\n"
                        "wants 1 door done\n"
                        "needs 1 door done\n"
                        "needs 1 source door\n"
                        "taken 1 source door\n"
                        "taken 1 door done\n");
    watch_end(&watch);
}

static void test_parts_are_not_seen(void)
{
    Watch watch;
    watch_begin(&watch, "<block id='source' type='create' interval='1' limit='1'/>"
                        "<block id='desk' type='workstation' delay='2' patience='9'/>"
                        "<block id='done' type='exit'/><wire from='source' to='desk'/>"
                        "<wire from='desk' to='done'/><wire from='desk.reneged' to='done'/>");
    /* It has one slot at the rank of work, and one at the rank of timeouts. */
    assert_step(&watch, "wake source [desk@never desk@never source@1] [source] []\n"
                        "wants 1 source desk\nneeds 1 source desk\ntaken 1 source desk\n");
    assert_step(&watch, "wake desk [desk@3 desk@never source@never] [desk] []\n"
                        "wants 1 desk done\nneeds 1 desk done\ntaken 1 desk done\n");
    watch_end(&watch);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/messages/push-refusal-and-pull", test_push_refusal_and_pull);
    g_test_add_func("/messages/changed", test_changed);
    g_test_add_func("/messages/parts-are-not-seen", test_parts_are_not_seen);
    return g_test_run();
}
