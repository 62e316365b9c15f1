/* A setting that a wire may feed. */
#include "ui/app/inspector/field-private.h"

#include "model/check.h"
#include "model/commands-forms.h"
#include "model/definition.h"
#include "ui/app/common/widgets.h"

const SjElement *sj_field_wire(SjField *self)
{
    const SjElement *element = sj_field_element(self);
    return element && sj_element_is(element, "block")
               ? sj_block_setting_wire(element, self->spec.name)
               : nullptr;
}

static void remove_wire(SjField *self)
{
    SjElement *wire = (SjElement *)(guintptr)sj_field_wire(self);
    sj_command_delete(sj_field_document(self), &wire, 1);
    gtk_widget_grab_focus(self->input);
}

void sj_field_add_wire_row(SjField *self)
{
    self->wire_row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    self->wire_source = sj_label_line_new(nullptr, "heading");
    GtkWidget *button = sj_icon_button_new("edit-delete-symbolic", "Remove the Wire");
    gtk_widget_add_css_class(self->wire_row, "wired");
    gtk_widget_set_hexpand(self->wire_source, true);
    gtk_box_append(GTK_BOX(self->wire_row), gtk_label_new("Wired from"));
    gtk_box_append(GTK_BOX(self->wire_row), self->wire_source);
    gtk_box_append(GTK_BOX(self->wire_row), button);
    gtk_box_append(GTK_BOX(self), self->wire_row);
    SJ_FOLLOW(button, "clicked", remove_wire, self);
}

static void follow_connector(SjField *self)
{
    gboolean is_wired = sj_field_wire(self) != nullptr;
    gboolean shows =
        sj_field_element(self) && sj_block_shows_connector(self->element, self->spec.name);
    g_object_set(self->connector, "active", is_wired || shows, "sensitive", !is_wired, nullptr);
}

static void toggle_connector(SjField *self)
{
    if (self->connector && sj_field_element(self))
        sj_command_show_connector(sj_field_document(self), self->element, self->spec.name,
                                  !sj_block_shows_connector(self->element, self->spec.name));
}

gboolean sj_field_on_connector_key(GtkWidget *field, GVariant *unused, gpointer data)
{
    toggle_connector(SJ_FIELD(field));
    return true;
}

/* It has a key of its own, so that Tab goes from field to field. */
void sj_field_add_connector_button(SjField *self, GtkWidget *heading)
{
    self->connector = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "sj-connector-symbolic",
                                   "has-frame", false, "focusable", false, "tooltip-text",
                                   "Show a Value Connector (Alt+V)", nullptr);
    gtk_widget_add_css_class(self->connector, "connector");
    sj_widget_set_label(self->connector, "Show a Value Connector");
    gtk_box_append(GTK_BOX(heading), self->connector);
    SJ_FOLLOW(self->connector, "clicked", toggle_connector, self);
    SJ_FOLLOW(self->workspace, "changed", follow_connector, self);
    follow_connector(self);
}
