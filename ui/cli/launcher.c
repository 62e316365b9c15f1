#include "ui/cli/launcher.h"

#include "model/plugins.h"
#include "ui/edition/edition.h"

#include <dlfcn.h>

static const char module_name[] = "sojourn-mpi.so";

/* Slurm's are those of a step: a batch script has SLURM_NTASKS too, but runs once. */
static const struct {
    const char *n_ranks, *rank;
} variables[] = {
    { "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK" },
    { "PMI_SIZE", "PMI_RANK" },
    { "SLURM_STEP_NUM_TASKS", "SLURM_PROCID" },
};

static int number_in(const char *variable)
{
    const char *text = g_getenv(variable);
    return text ? (int)MIN(g_ascii_strtoull(text, nullptr, 10), G_MAXINT) : 0;
}

SjLaunch sj_launch_detect(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(variables) && !number_in("SOJOURN_ALONE"); i++) {
        if (number_in(variables[i].n_ranks) > 0)
            return (SjLaunch){ number_in(variables[i].rank), number_in(variables[i].n_ranks) };
    }
    return (SjLaunch){ .n_ranks = 1 };
}

SjStatus sj_launch_refuse(const SjLaunch *launch, const char *reason)
{
    if (launch->rank == 0)
        return sj_fail("started as %d ranks, but %s; to run a separate copy on each, set "
                       "SOJOURN_ALONE=1",
                       launch->n_ranks, reason);
    /* The launcher ends all ranks when one fails, perhaps before rank 0 has spoken. */
    return SJ_STATUS_DONE;
}

/* It lies beside the program in a build folder, and among the libraries once installed. */
static char *find_module(void)
{
    g_autofree char *own = g_file_read_link("/proc/self/exe", nullptr);
    g_autofree char *folder = g_path_get_dirname(own ? own : "/");
    g_autofree char *beside = g_build_filename(folder, module_name, nullptr);
    return g_file_test(beside, G_FILE_TEST_EXISTS)
               ? g_steal_pointer(&beside)
               : g_build_filename(SJ_MODULE_FOLDER, module_name, nullptr);
}

static guint64 hash_command(const SjCall *call)
{
    g_autofree char *edition = sj_edition();
    g_autoptr(GString) words = g_string_new(edition);
    g_string_append_printf(words, "\n%s", call->command->name);
    for (guint i = 0; i < call->given->len; i++) {
        const SjGivenOption *given = &g_array_index(call->given, SjGivenOption, i);
        g_string_append_printf(words, "\n%s=%s", given->option->name, given->text);
    }
    for (guint i = 0; i < call->operands->len; i++)
        g_string_append_printf(words, "\n%s", (const char *)call->operands->pdata[i]);
    g_autofree char *plugins = sj_plugins_checksums();
    g_string_append(words, plugins);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, words->str, -1);
    digest[16] = '\0';
    return g_ascii_strtoull(digest, nullptr, 16);
}

char *sj_launch_join(SjLaunch *launch, const SjCall *call)
{
    g_autofree char *path = find_module();
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_strdup("this Sojourn was built without MPI (see the Meson option 'mpi')");
    /* MPI's own plug-ins look for its symbols. */
    void *module = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    const SjTransport *transport = module ? dlsym(module, SJ_TRANSPORT_SYMBOL) : nullptr;
    if (!transport)
        return g_strdup_printf("MPI cannot be loaded: %s", dlerror());

    int rank, n_ranks;
    transport->join(&rank, &n_ranks);
    const char *fault =
        n_ranks != launch->n_ranks ? "MPI does not join them (under Slurm, try srun --mpi=pmix)"
        : !transport->agree(hash_command(call))
            ? "they differ in their commands, builds of Sojourn, plug-ins or machines' libraries"
            : nullptr;
    if (fault) {
        transport->leave();
        return g_strdup(fault);
    }
    *launch = (SjLaunch){ rank, n_ranks, transport };
    return nullptr;
}
