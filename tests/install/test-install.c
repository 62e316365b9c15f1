/* Installs this build into a temporary folder, and uses that copy as its users would. */
#include "tests/cli/process.h"

#define SHARE "\"$ROOT/share\""
#define STADIUM SHARE "/sojourn/examples/turnstile/stadium.xml"

/* `plugin NAME EDIT` builds the example as NAME.so, after that edit by sed. */
static const char preamble[] =
    "export PATH=\"$ROOT/bin:$PATH\" XDG_DATA_HOME=\"$PWD/data\"\n"
    "export LD_LIBRARY_PATH=\"$ROOT/" SJ_LIBDIR "\"\n"
    "export PKG_CONFIG_PATH=\"$LD_LIBRARY_PATH/pkgconfig\"\n"
    "cc() { command " SJ_COMPILER " -Wall -Werror \"$@\"; }\n"
    "plugins=data/sojourn/plugins example=" SHARE "/sojourn/examples/turnstile\n"
    "plugin() {\n"
    "    mkdir -p $plugins; sed \"$2\" \"$example/turnstile.c\" > plugin.c\n"
    "    cc -shared -fPIC --embed-dir=\"$example\" plugin.c -o $plugins/$1.so "
    "$(pkg-config --cflags --libs sojourn-block)\n"
    "}\n";

/* Both streams of a script that must succeed. */
static const char *shell(const char *script)
{
    g_autofree char *whole = g_strconcat("exec 2>&1\n", preamble, script, nullptr);
    char *printed = sj_shell_output(whole);
    g_test_queue_free(printed);
    return printed;
}

static void assert_says(const char *script, const char *part)
{
    const char *printed = shell(script);
    sj_assert_contains(printed, part);
}

static bool lacks(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    if (!path)
        g_test_skip_printf("there is no %s", program);
    return !path;
}

static void install(void)
{
    if (g_getenv("ROOT"))
        return;
    g_autofree char *root = g_strconcat(g_get_user_state_dir(), SJ_PREFIX, nullptr);
    g_setenv("ROOT", root, true);
    /* Meson's log is what `ninja uninstall` goes by, so that of a true install is put back. */
    shell("cd '" SJ_BUILD "'; log=meson-logs/install-log.txt\n"
          "if [ -f $log ]; then mv $log $log.kept; trap 'mv $log.kept $log' EXIT\n"
          "else trap 'rm -f $log' EXIT; fi\n"
          "meson install --no-rebuild --quiet --destdir \"$XDG_STATE_HOME\"\n"
          "sed -i \"s|^prefix=.*|prefix=$ROOT|\" \"$PKG_CONFIG_PATH\"/*.pc");
}

static void test_manual(void)
{
    g_autofree char *page = sj_test_read(sj_test_source("docs/c-library.md"));
    g_autofree char *commands = sj_fenced(page, "sh");
    g_autofree char *shown = sj_fenced(page, "text");
    g_assert_cmpstr(shell(commands), ==, shown);

    /* A program's models may use plug-ins too. */
    assert_says("sed 's|<run|<parameter name=\"tellers\" value=\"1\"/>&|; s|12 h|1 min|; "
                "s|gap=\"4\"|gap=\"0\"|' " STADIUM " > m.xml; ./find-tellers m.xml",
                "3 tellers: 0.00 ± 0.00");
    assert_says("sojourn blocks turnstile", "How long it stays locked");
    assert_says("sojourn why " STADIUM " --set street.interval=1 --at 10",
                "'entry' has just let an item through");
    shell("echo '#include <sojourn.h>' | "
          "cc -std=c99 -pedantic -fsyntax-only $(pkg-config --cflags sojourn) -xc -");
}

static void test_missing_plugin(void)
{
    assert_says("! sojourn run " STADIUM, "there is no block type 'turnstile'; put the plug-in");
    shell("sojourn format " STADIUM " | cmp - " STADIUM);

    /* Neither the model's folder nor the present one is a place for code. */
    assert_says("plugin a ''; cp " STADIUM " m.xml; cp $plugins/a.so turnstile.so\n"
                "export HOME=\"$PWD/home\" XDG_DATA_HOME=data; ! sojourn check m.xml",
                "home/.local/share/sojourn/plugins");
}

static void test_refusals(void)
{
    const char *said =
        shell("plugin good ''; cp $plugins/good.so $plugins/twin.so; echo text > $plugins/text.so\n"
              "plugin old 's/^SJ_PLUGIN/#undef SJ_INTERFACE\\n#define SJ_INTERFACE \"0.0\"\\n&/'\n"
              "plugin clash 's/\"turnstile\"/\"queue\"/'\n"
              "plugin gone 's/^enum/double sj_gone(double);&/; s/sj_time_from_units/sj_gone/'\n"
              "echo 'int other;' | cc -shared -xc - -o $plugins/other.so\n"
              "sojourn test " STADIUM);
    sj_assert_contains(said, "old.so is refused: it was built for Sojourn 0.0, and this is "
                             "" SJ_VERSION " (");
    sj_assert_contains(said, "clash.so is refused: Sojourn has a type 'queue' already");
    sj_assert_contains(said, "good.so has a type 'turnstile' already");
    sj_assert_contains(said, "undefined symbol: sj_gone; build it again");
    sj_assert_contains(said, "other.so is refused: it has no SJ_PLUGIN");
    sj_assert_contains(said, "text.so is refused");
    sj_assert_contains(said, "1 passed");
    if (SJ_HAVE_GUI) {
        g_assert_cmpstr(shell("sojourn-gui --version 2>&1 | grep -o '[a-z]*.so is refused'"), ==,
                        shell("sojourn --version 2>&1 | grep -o '[a-z]*.so is refused'"));
    }
}

#define RESUME                                                                                     \
    "sojourn run " STADIUM " --replications 3 --journal j --json | grep entry.locked.mean"

static void test_journal(void)
{
    const char *first = shell("plugin a ''; " RESUME);
    assert_says(RESUME, first);
    assert_says("plugin a 's/(run), gap)/(run), gap \\/ 2)/'; ! " RESUME,
                "a plug-in that the model uses has changed");
    g_assert_cmpstr(shell("rm j; " RESUME), !=, first);
}

static void test_pictogram(void)
{
    g_assert_cmpstr(shell("plugin a ''; sojourn export " STADIUM " --output own.svg\n"
                          "plugin a 's/, pictogram }/, nullptr }/; s/^static const char/"
                          "[[maybe_unused]] &/'\n"
                          "sojourn export " STADIUM " --output plain.svg\n"
                          "! cmp -s own.svg plain.svg"),
                    ==, "");
    assert_says("plugin a 's/^#embed.*/60, 0/'; sojourn export " STADIUM " --output bad.svg\n"
                "cmp bad.svg plain.svg",
                "the pictogram of 'turnstile' is not SVG");
}

static void test_files(void)
{
    assert_says("sojourn test " SHARE "/sojourn/models/bank.xml", "1 passed");
    shell("sojourn schema | cmp - " SHARE "/sojourn/sojourn.rng\n"
          "cd " SHARE "/doc/sojourn; ls README.md COPYING docs/images/window.png");
    /* Every link of the manual leads somewhere. */
    shell("cd " SHARE "/doc/sojourn/docs; ls $(grep -ohP '\\]\\(\\K[^:#)]+(?=[#)])' *.md)");
    g_assert_cmpstr(shell("find " SHARE " -type f -perm /111"), ==, "");

    const char *said =
        shell("cp \"$ROOT/bin/sojourn\" .; ! ./sojourn report m.xml --output r.html");
    sj_assert_contains(said, "'report' has to draw, and there is no ");
}

static void test_man_pages(void)
{
    if (lacks("man"))
        return;
    g_assert_cmpstr(shell("export MANPATH=" SHARE "/man LC_ALL=C.UTF-8 MANWIDTH=100\n"
                          "for page in \"$MANPATH\"/man1/*.1; do\n"
                          "    name=$(basename \"$page\" .1); man --warnings $name > $name.txt\n"
                          "done"),
                    ==, "");
    const char *page = shell("cat sojourn.txt");
    sj_assert_contains(page, "--set NAME=VALUE\n");
    sj_assert_contains(page, "sojourn run bank.xml --set tellers=4 --set 'run.end=40 h'\n");
    sj_assert_contains(page, "sojourn schema\n");
}

static void test_completion(void)
{
    static const char *const cases[][2] = {
        { "sc", "scenarios schema\n" },     { "run --rep", "--replications\n" },
        { "run m", "m.xml more\n" },        { "run m.xml --allow-folder m", "more\n" },
        { "run m.xml --seed m", "\n" },     { "fit m", "m.csv m.xml more\n" },
        { "run --items = m.c", "m.csv\n" }, { "blocks sel", "select-in select-out\n" },
    };
    sj_test_write("complete", "source \"$ROOT/share/bash-completion/completions/sojourn\"\n"
                              "COMP_WORDS=(sojourn \"$@\") COMP_CWORD=$#\n"
                              "_sojourn sojourn \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                              "printf '%s\\n' \"${COMPREPLY[@]}\" | sort | xargs\n");
    shell("touch m.xml m.csv; mkdir more");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *script = g_strconcat("bash complete ", cases[i][0], nullptr);
        g_assert_cmpstr(shell(script), ==, cases[i][1]);
    }
    if (!lacks("zsh"))
        shell("zsh -n " SHARE "/zsh/site-functions/_sojourn");
}

static void test_desktop(void)
{
    if (lacks("desktop-file-validate") || lacks("appstreamcli") || lacks("gio"))
        return;
    g_assert_cmpstr(shell("desktop-file-validate " SHARE "/applications/*"), ==, "");
    shell("appstreamcli validate --no-net " SHARE "/metainfo/*\n"
          "ls " SHARE "/icons/hicolor/scalable/apps/"
          "$(sed -n s/^Icon=//p " SHARE "/applications/*).svg");
    g_assert_cmpstr(shell("mkdir data; cp -r " SHARE "/mime data; update-mime-database data/mime\n"
                          "printf '<?xml version=\"1.0\"?>\\n<model/>' > other.xml\n"
                          "gio info -a standard::content-type " STADIUM " other.xml |\n"
                          "    grep -o 'application/.*'"),
                    ==, "application/x-sojourn-model+xml\napplication/xml\n");
}

static void run_installed(gconstpointer data)
{
    install();
    (*(const GTestFunc *)data)();
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        GTestFunc test;
        bool draws;
    } tests[] = {
        { "/install/manual", test_manual },
        { "/install/missing-plugin", test_missing_plugin },
        { "/install/refusals", test_refusals },
        { "/install/journal", test_journal },
        { "/install/pictogram", test_pictogram, true },
        { "/install/files", test_files },
        { "/install/man-pages", test_man_pages },
        { "/install/completion", test_completion },
        { "/install/desktop", test_desktop, true },
    };
    sj_test_init(&argc, &argv);
    g_unsetenv("ROOT");
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++) {
        if (SJ_HAVE_GUI || !tests[i].draws)
            g_test_add_data_func(tests[i].path, &tests[i].test, run_installed);
    }
    return g_test_run();
}
