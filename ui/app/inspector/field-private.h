/* What the parts of SjField share. */
#pragma once

#include "ui/app/inspector/field.h"

struct _SjField {
    GtkBox parent_instance;
    SjWorkspace *workspace;
    SjElement *element; /* nullptr for <run>, and once it has left the document */
    SjSettingSpec spec;
    gboolean is_run;
    gboolean is_name;
    char *known;   /* the document's text as of the latest look */
    gboolean busy; /* copying text one way, which must not echo back */
    GtkWidget *input;
    GtkWidget *input_row;
    GtkWidget *wire_row; /* in place of the input while a wire feeds the setting */
    GtkWidget *wire_source;
    GtkWidget *connector; /* the button that shows one on the block, or nullptr */
    GtkWidget *unit;
    GtkWidget *message;
};

SjDocument *sj_field_document(SjField *self);
SjElement *sj_field_element(SjField *self);

/* field-wire.c */
const SjElement *sj_field_wire(SjField *self);
void sj_field_add_wire_row(SjField *self);
void sj_field_add_connector_button(SjField *self, GtkWidget *heading);
gboolean sj_field_on_connector_key(GtkWidget *field, GVariant *unused, gpointer data);

/* field-aids.c */
bool sj_field_is_for_optimiser(SjField *self);
void sj_field_offer_names(SjField *self);
void sj_field_offer_draws(SjField *self, gboolean has_icon);
