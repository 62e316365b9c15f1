/* The registry's block types by family, with a search field. Rows are dragged onto a canvas.
 *
 * Signals:
 *     "type-activated" (SjPalette *, const SjBlockType *type)    a click on a row, or Enter
 *
 * gtk_widget_grab_focus() puts the focus in the search field. */
#pragma once

#include "model/block-type.h"

#include <gtk/gtk.h>

#define SJ_TYPE_PALETTE (sj_palette_get_type())
G_DECLARE_FINAL_TYPE(SjPalette, sj_palette, SJ, PALETTE, GtkWidget)

/* Lists these first; see sj_diagram_own_types(). */
void sj_palette_set_own_types(SjPalette *self, const GPtrArray *types);

/* The row of a type, or nullptr if there is none or the search hides it. */
GtkWidget *sj_palette_get_row(SjPalette *self, const char *type_name);
