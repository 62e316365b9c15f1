#include "ui/edition/edition.h"

#include <glib.h>
#include <lua.h>
#include <math.h>

constexpr int SAMPLES = 8192;

/* The C library's last bits depend on its version and on the processor. Lua is loaded at
 * the start too, so its release need not be the one that the build saw. */
static char *sample_libraries(void)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(checksum, (const guchar *)lua_ident, -1);
    for (int i = 1; i <= SAMPLES; i++) {
        double x = i / (SAMPLES + 0.7);
        double values[] = { log(x),      log1p(x),   exp(9 * x), expm1(x),     pow(x, 3 * x),
                            sin(99 * x), tan(3 * x), erfc(x),    tgamma(9 * x) };
        g_checksum_update(checksum, (const guchar *)values, sizeof values);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

char *sj_edition(void)
{
    static char *libraries;
    if (g_once_init_enter(&libraries))
        g_once_init_leave(&libraries, sample_libraries());
    return g_strdup_printf(SJ_VERSION " (build %.12s, libraries %.8s)", sj_build_digest, libraries);
}
