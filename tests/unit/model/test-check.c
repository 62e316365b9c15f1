#include "fixture.h"

#define FORK(settings, rows) "<block id='f' type='fork-out' " settings ">" rows "</block>"
#define MARK(target)                                                                               \
    "<block id='m' type='mark'><assign to='" target "'/></block><wire from='m' to='m'/>"

static void test_sound_models(void)
{
    const char *models[] = {
        "",
        "<!-- c --><note>n</note><run end='8 h' check='each-event'/>",
        LINE("x='1' y='-2.5' label='L' stream='q' check='each-event' key=' ' order=''"),
        LINE("order='key'") VARIABLE "<wire from='v' to='s.key'/>",
        LINE("") "<wire from='s.length' to='s.room'/><wire from='s.full' to='z.in'/>",
        LINE("") "<wire from='model.items' to='s.room'/>",
        LINE("") "<parameter name='p' value='1'/><wire from='p' to='s.room'/>",
        LINE("") VARIABLE "<wire from='v.value' to='s.patience'/><wire from='s.gone' to='z'/>",
        FORK("by='test' check='on-change'", "<branch/>") "<wire from='f.out1' to='f'/>",
        VARIABLE MARK("v"),
        MARK("item.größe"),
        "<expect result='a' value='none'/><expect exits=''/><expect exits=' 2@4.5  1@6'/>",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(models); i++) {
        g_autoptr(SjDocument) document = model_of(models[i]);
        g_autofree char *mistakes = mistakes_in(document);
        g_assert_cmpstr(mistakes, ==, "");
    }
}

/* Each model has one mistake, which must give one message. */
static const char *const cases[][2] = {
    { "<blok/>", "<model> cannot hold <blok>; did you mean 'block'? [unknown-element]" },
    { "<sink/>", "write <block type=\"sink\">" },
    { "words", "cannot hold the text 'words'" },
    { "<note>a<b/></note>", "a note is plain text" },
    { "<run/><run/>", "only one <run>" },
    { "<run warm-up='1'/>", "run.warm-up: <run> has no setting 'warm-up'; did you mean 'warmup'?" },
    { "<run check='always'/>", "choose on-change or each-event" },
    { "<run><end/></run>", "write it as an attribute" },
    { "<parameter name='p'/>", "p.value: 'value' is missing" },
    { "<parameter value='1'/>", "a name is needed" },
    { "<parameter name='time' value='1'/>", "'time' has a meaning of its own" },
    { "<result name='and' value='1'/>", "'and' has a meaning of its own" },
    { "<block id='a&#10;b' type='sink'/>", "'a b' cannot be a name" },
    { VARIABLE "<result name='v' value='1'/>", "'v' already names a block on line 1" },
    { "<block id='z'/>", "z.type: the block has no type" },
    { "<block id='z' type='snik' a='1'><b/></block><wire from='z.x' to='z.y'/>",
      "z.type: there is no block type 'snik'; did you mean 'sink'? If not, a plug-in is missing "
      "[unknown-type]" },
    { "<block id='z' type='sink' check='on-change'/>", "has no setting 'check'" },
    { LINE("x='1,5'"), "s.x: '1,5' is not a position" },
    { LINE("rom='1'"), "s.rom: this store block has no setting 'rom'; did you mean 'room'?" },
    { LINE("lable='1'"), "did you mean 'label'?" },
    { LINE("check='each'"), "did you mean 'each-event'?" },
    { LINE("order='Key' key='1'"),
      "s.order: 'Key' is not one of the choices; did you mean 'key'?" },
    { LINE("key='1'"), "s.key: 'key' needs 'order' set to 'key'" },
    { LINE("order='key' key=' '"), "s.key: 'key' is missing" },
    { LINE("meter='z'"), "'z' is not a variable" },
    { LINE("meter='V'") VARIABLE, "there is no variable 'V'; did you mean 'v'?" },
    { LINE("patience='1'"), "s.gone: items have nowhere to go" },
    { LINE("") "<block id='b' type='source'/><wire from='b' to='z'/>",
      "or give a row in the table 'row' instead" },
    { LINE("") "<block id='b' type='source' every='1'><row time='1'/></block><wire from='b' "
               "to='z'/>",
      "'every' cannot go with a row in the table 'row'" },
    { LINE("") "<block id='b' type='source'><row time='1' a-b='1'/></block><wire from='b' to='z'/>",
      "'a-b' cannot name a column" },
    { FORK("", ""), "f.branch: the table 'branch' needs at least 1 row, but has 0" },
    { FORK("", "<branch weight='1'/>\n<branch/>") "<wire from='f.out1' to='f'/>"
                                                  "<wire from='f.out2' to='f'/>",
      "m:2: error: f.weight (branch 2): 'weight' is missing" },
    { FORK("by='turn'", "<branch/>") "<wire from='f.out1' to='f'/><wire from='f.out3' to='f'/>",
      "f.out3: 'out3' needs 3 rows in the table 'branch', which has 1" },
    { FORK("by='turn'", "<branch/>") "<wire from='f.out1' to='f'/><wire from='f' to='f'/>",
      "did you mean 'out1'?" },
    { MARK("rank"), "write item.rank for an attribute" },
    { MARK("item.age"), "cannot be assigned" },
    { MARK("v.value") VARIABLE, "cannot be assigned" },
    { LINE("") "<wire from='s.full'/>", "'to' is missing" },
    { LINE("") "<wire from='s.full' to='Z'/>", "there is no block 'Z'; did you mean 'z'?" },
    { LINE("") "<wire from='s.ful' to='z'/>", "s.ful: this store block has no output 'ful'; did" },
    { LINE("") "<wire from='s.gone' to='z'/>", "'gone' needs 'patience'" },
    { LINE("") "<wire from='s.in' to='z'/>", "'in' is an input" },
    { LINE("") "<wire from='s.full' to='a'/>", "this source block has no input" },
    { LINE("") "\n<wire from='a.out' to='z'/>",
      "m:2: error: a.out: an item output takes one wire" },
    { LINE("") "<wire from='s.wait' to='s.room'/>", "known only when a run ends" },
    { LINE("") "<wire from='s.full' to='s.room'/>", "must start at a value; use length" },
    { LINE("") VARIABLE "<wire from='v' to='s'/>", "must end at a setting; use room or patience" },
    { LINE("") VARIABLE "<wire from='v' to='s.order'/>", "'order' is not an expression" },
    { LINE("") VARIABLE "<wire from='v' to='s.key'/>", "'key' needs 'order' set to 'key'" },
    { LINE("room='2'") VARIABLE "<wire from='v' to='s.room'/>", "s.room: the setting has both" },
    { LINE("") VARIABLE "<wire from='v' to='s.room'/><wire from='s.length' to='s.room'/>",
      "has one from 'v' already" },
    { "<expect/>", "exactly one of" },
    { "<expect error='a' warning='b'/>", "exactly one of" },
    { "<expect result='a'/>", "'value' is missing" },
    { "<expect error='a' within='1'/>", "'within' needs 'result'" },
    { "<expect result='a' value='2,5'/>", "'2,5' cannot be expected" },
    { "<expect result='a' value='2' within='-1'/>", "not a tolerance" },
    { "<expect exits='1@2 3'/>", "'3' is not an exit" },
};

static void test_mistakes(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SjDocument) document = model_of(cases[i][0]);
        g_autofree char *mistakes = mistakes_in(document);
        g_test_message("%s", mistakes);
        sj_assert_contains(mistakes, cases[i][1]);
        g_assert_cmpstr(strchr(mistakes, '\n'), ==, "\n");
    }
}

static void test_missing_format(void)
{
    g_autoptr(SjDocument) document = parse("<model/>");
    g_autofree char *mistakes = mistakes_in(document);
    sj_assert_contains(mistakes, "m:1: error: format: the model does not state its format");
}

static void test_hints_are_capped(void)
{
    g_autoptr(GString) content = g_string_new(nullptr);
    for (int i = 0; i < 5000; i++)
        g_string_append_printf(
            content, "<block id='b%d' type='store'/><wire from='b%d' to='B%d'/>\n", i, i, i);
    g_autoptr(SjDocument) document = model_of(content->str);
    g_autofree char *mistakes = mistakes_in(document);
    sj_assert_contains(mistakes, "no block 'B0'; did you mean 'b0'?");
    sj_assert_contains(mistakes, "no block 'B4999'; add the block");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/check/sound", test_sound_models);
    g_test_add_func("/check/mistakes", test_mistakes);
    g_test_add_func("/check/missing-format", test_missing_format);
    g_test_add_func("/check/hints-are-capped", test_hints_are_capped);
    return g_test_run();
}
