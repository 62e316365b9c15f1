#include "ui/cli/terminal.h"

#include <unistd.h>

void sj_append_printable(GString *text, const char *bytes)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (sj_is_control(character))
            character = g_unichar_isspace(character) ? ' ' : 0xfffd;
        g_string_append_unichar(text, character);
    }
}

gsize sj_display_width(const char *text, gsize size)
{
    gsize width = 0;
    for (const char *at = text; at < text + size; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character < 0x80)
            width++;
        else if (!g_unichar_iszerowidth(character))
            width += g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}

bool sj_terminal_has_styles(FILE *stream)
{
    const char *no_color = g_getenv("NO_COLOR");
    const char *terminal = g_getenv("TERM");
    /* mpirun gives each rank a terminal, even if its own output goes to a file. */
    return isatty(fileno(stream)) && !g_getenv("OMPI_COMM_WORLD_SIZE") &&
           !(no_color && *no_color) && terminal && !g_str_equal(terminal, "dumb");
}
