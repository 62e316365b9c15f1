/* A list model of numbered rows that holds nothing but its length. Cells ask their owner for the
 * contents of the few rows on screen, so a list of any length costs the same, and can be refreshed
 * without losing its scroll position or selection. */
#pragma once

#include <gtk/gtk.h>

#define SJ_TYPE_ROWS (sj_rows_get_type())
G_DECLARE_FINAL_TYPE(SjRows, sj_rows, SJ, ROWS, GObject)

typedef struct {
    GtkWidget *(*make)(guint column);
    void (*fill)(GtkWidget *cell, guint row, guint column, gpointer owner);
} SjCells;

SjRows *sj_rows_new(const SjCells *cells, gpointer owner);

/* A new factory of the cells of one column. */
GtkListItemFactory *sj_rows_factory(SjRows *self, guint column);

/* Sets the length, and fills the cells on screen again. */
void sj_rows_update(SjRows *self, guint count);
/* The same, but a list that was short gets a screenful now and the rest over the next few frames.
 */
void sj_rows_grow_to(SjRows *self, guint count);
