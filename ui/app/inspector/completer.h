/* A list of the names that could follow, which drops from an entry as an expression is typed.
 * Up and Down choose, Tab or Enter takes, Escape closes, and Ctrl+Space opens it. */
#pragma once

#include <gtk/gtk.h>

#include "engine/compile/completion.h"

/* May give nullptr. */
typedef SjCompletions *(*SjCompleteFunction)(gpointer host, const char *text, guint cursor);

/* `host` is a box that holds the entry, and comes to own the list. */
void sj_completer_attach(GtkWidget *entry, GtkWidget *host, SjCompleteFunction complete);
