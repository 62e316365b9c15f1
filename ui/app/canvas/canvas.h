/* The widget in which a model is drawn, edited and animated.
 *
 * Signals:
 *     "selection-changed" (SjCanvas *)
 *     "block-activated"   (SjCanvas *, SjElement *block)    a double click, or Enter; or a box
 *     "item-clicked"      (SjCanvas *, guint block, guint64 item)    after the selection has
 * changed The item is 0 for a click elsewhere on a block, which may be SJ_NO_BLOCK. "box-pointer"
 * gboolean (SjCanvas *, const SjBoxEvent *) A handler returns true if it takes the event, and the
 * canvas is drawn again. If it takes a press, the box is not moved and gets the drag, during which
 * it may edit the document. "entered"           (SjCanvas *)    it shows another diagram or use
 *     "content-changed"   (SjCanvas *)    it has caught up with such an edit
 * Properties:
 *     "zoom"  a double; 1 is life size
 *
 * It scrolls by itself, so it needs no GtkScrolledWindow. While it has the focus it handles the
 * keys that docs/drawing.md lists. */
#pragma once

#include "study/player/player.h"
#include "study/readings.h"
#include "ui/paint/box.h"

#include <gtk/gtk.h>

#define SJ_TYPE_CANVAS (sj_canvas_get_type())
G_DECLARE_FINAL_TYPE(SjCanvas, sj_canvas, SJ, CANVAS, GtkWidget)

typedef enum {
    SJ_BOX_HOVER,
    SJ_BOX_LEAVE,
    SJ_BOX_PRESS,
    SJ_BOX_DRAG,
    SJ_BOX_RELEASE,
    SJ_BOX_CANCEL
} SjBoxPhase;

typedef struct {
    SjBoxPhase phase;
    SjBox *box;
    SjPoint point; /* in the diagram's coordinates */
} SjBoxEvent;

/* The canvas borrows the document and listens to it: set another, or nullptr, before freeing it.
 * This clears the selection, the diagnostics and the program, and brings the model into view.
 * Listeners that were added before hear of an edit while the canvas still shows what was. */
void sj_canvas_set_document(SjCanvas *self, SjDocument *document);

/* Marks the faults on their blocks and wires. They must be of the document as it is now; the canvas
 * copies what it needs. nullptr clears them. */
void sj_canvas_set_diagnostics(SjCanvas *self, const SjDiagnostics *diagnostics);

/* The program whose snapshots will be shown; the canvas keeps a reference. nullptr ends the
 * animation and clears what it showed. */
void sj_canvas_set_program(SjCanvas *self, SjProgram *program);

/* Call it with each snapshot of that program's player. The canvas copies what it needs. */
void sj_canvas_show_snapshot(SjCanvas *self, const SjSnapshot *snapshot);

void sj_canvas_mark_item(SjCanvas *self, guint64 item); /* rings its dot in a paused run; or 0 */

/* Lights who waits for whom (SjWaitArrow) until the program changes; it keeps a reference. */
void sj_canvas_light_waits(SjCanvas *self, GArray *arrows);

/* Shows live results, of which the canvas keeps a reference. nullptr clears them. */
void sj_canvas_set_readings(SjCanvas *self, SjReadings *readings, gboolean are_stale);

/* Likewise a profile, which takes their place. */
void sj_canvas_set_heat(SjCanvas *self, SjProfile *profile, SjWorkMeasure measure);

/* The selected blocks, wires and boxes, in the order of the file. The array is valid until the
 * selection or the document changes. */
SjElement *const *sj_canvas_get_selection(SjCanvas *self, guint *count);
SjElement *sj_canvas_get_selected_block(SjCanvas *self); /* if it alone is selected; else nullptr */
SjElement *sj_canvas_get_selected_box(SjCanvas *self);   /* likewise */
void sj_canvas_set_selection(SjCanvas *self, SjElement *const *elements, guint count);
char *sj_canvas_describe_selection(SjCanvas *self); /* as a screen reader is told; free it */
void sj_canvas_select_all(SjCanvas *self);
void sj_canvas_delete_selection(SjCanvas *self);

double sj_canvas_get_zoom(SjCanvas *self);
void sj_canvas_set_zoom(SjCanvas *self, double zoom); /* about the middle of the view */
void sj_canvas_zoom_in(SjCanvas *self);
void sj_canvas_zoom_out(SjCanvas *self);
void sj_canvas_zoom_reset(SjCanvas *self);
void sj_canvas_zoom_to_fit(SjCanvas *self);

/* It shows the model's diagram, or the definition of a use that was entered, as that use runs. */
SjElement *sj_canvas_get_diagram(SjCanvas *self);
SjElement *const *sj_canvas_get_entered(SjCanvas *self, guint *count); /* outermost first */
const char *sj_canvas_get_path(SjCanvas *self);                        /* "clinic.ward2.", or "" */
gboolean sj_canvas_enter_selected(SjCanvas *self); /* false unless one use is selected */
void sj_canvas_leave(SjCanvas *self, guint depth); /* all but that many */

/* Shows the diagram that holds `element`, in the uses with which `address` begins if they lead
 * there. Either may be nullptr. */
void sj_canvas_go_to(SjCanvas *self, const char *address, const SjElement *element);

/* Selects a block or a wire, and scrolls to it if it is out of view. */
void sj_canvas_reveal(SjCanvas *self, SjElement *element);

/* Adds a block at a free spot in view, and selects it. */
SjElement *sj_canvas_add_block(SjCanvas *self, const SjBlockType *type);

/* Pastes and selects a clipping's parts, which spends it. */
void sj_canvas_add_clipping(SjCanvas *self, const char *title, SjDocument *clipping);

/* Adds a new element as a box, where the context menu was or else at a free spot, which it
 * shows, and selects it. `size` may be nullptr. */
SjElement *sj_canvas_add_box(SjCanvas *self, SjElement *element, const SjBoxKind *kind,
                             const SjPoint *size);
const SjScene *sj_canvas_get_scene(SjCanvas *self);
SjBoxPlace sj_canvas_place_for(SjCanvas *self, const SjBoxKind *kind,
                               const SjPoint *size); /* there */
void sj_canvas_add_note(SjCanvas *self);
void sj_canvas_add_frame(SjCanvas *self); /* around the selection, if there is one */

/* Where a block's centre, or its connector or wired setting (if `connector` is not nullptr), is in
 * the widget's coordinates. false if there is none such. */
gboolean sj_canvas_locate(SjCanvas *self, const char *block, const char *connector, double *x,
                          double *y);
