#include "ui/app/inspector/field-private.h"

#include "model/check.h"
#include "model/commands-forms.h"
#include "model/definition.h"
#include "ui/app/common/clone-menu.h"
#include "ui/app/common/widgets.h"
#include "ui/app/inspector/choices.h"
#include "ui/app/inspector/pickers.h"

G_DEFINE_FINAL_TYPE(SjField, sj_field, GTK_TYPE_BOX)

SjDocument *sj_field_document(SjField *self)
{
    return sj_workspace_document(self->workspace);
}

SjElement *sj_field_element(SjField *self)
{
    if (self->is_run)
        return sj_element_child(sj_workspace_root(self->workspace), "run", 0);
    if (self->element && !sj_document_contains(sj_field_document(self), self->element))
        self->element = nullptr;
    return self->element;
}

static const char *stored_text(SjField *self)
{
    const SjElement *element = sj_field_element(self);
    const char *text = element ? sj_element_get(element, self->spec.name) : nullptr;
    return text ? text : "";
}

const char *sj_setting_unit(const SjSettingSpec *spec, const SjDocument *document)
{
    return !spec->unit && (spec->kind == SJ_KIND_DURATION || spec->kind == SJ_KIND_TIME_CELL)
               ? sj_time_unit_plural(sj_document_time_unit(document))
               : spec->unit;
}

static void underline(SjField *self, const SjDiagnostic *problem)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    if (problem && problem->place.length > 0) {
        PangoAttribute *line = pango_attr_underline_new(PANGO_UNDERLINE_ERROR);
        line->start_index = problem->place.start;
        line->end_index = problem->place.start + problem->place.length;
        pango_attr_list_insert(attributes, line);
    }
    gtk_entry_set_attributes(GTK_ENTRY(self->input), attributes);
}

static void show_problem(SjField *self, const SjDiagnostic *problem)
{
    sj_label_show(self->message, problem ? problem->message : nullptr);
    sj_widget_mark(self->message, problem);
    sj_widget_mark(self->input, problem);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->input), GTK_ACCESSIBLE_STATE_INVALID,
                                problem && problem->severity == SJ_ERROR
                                    ? GTK_ACCESSIBLE_INVALID_TRUE
                                    : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
    if (GTK_IS_ENTRY(self->input))
        underline(self, problem);
}

/* The name that has been typed but not yet given, or nullptr. */
static char *pending_name(SjField *self)
{
    if (!self->is_name || !sj_field_element(self))
        return nullptr;
    g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->input)));
    return g_str_equal(g_strstrip(typed), self->known) ? nullptr : g_steal_pointer(&typed);
}

static void show_verdict(SjField *self)
{
    g_autofree char *name = pending_name(self);
    g_autofree char *refusal =
        name ? sj_command_rename_refusal(sj_field_document(self), self->element, name) : nullptr;
    if (refusal)
        show_problem(self, &(SjDiagnostic){ .severity = SJ_ERROR, .message = refusal });
    else if (self->is_name || sj_workspace_diagnostics(self->workspace))
        show_problem(
            self, sj_workspace_problem(self->workspace, sj_field_element(self), self->spec.name));
}

static void follow_document(SjField *self)
{
    if (self->busy || (!self->is_run && !sj_field_element(self)))
        return;
    self->busy = true;
    const char *text = stored_text(self);
    if (GTK_IS_DROP_DOWN(self->input))
        sj_choices_show(self->input, &self->spec,
                        self->is_run ? sj_workspace_root(self->workspace)
                                     : sj_element_diagram(self->element),
                        text);
    else if (g_strcmp0(text, self->known) != 0)
        sj_entry_replace(self->input, text);
    g_free(self->known);
    self->known = g_strdup(text);
    self->busy = false;

    if (self->unit)
        sj_label_show(self->unit, sj_setting_unit(&self->spec, sj_field_document(self)));
    const SjElement *wire = sj_field_wire(self);
    gtk_widget_set_visible(self->input_row, !wire);
    if (self->wire_row) {
        gtk_widget_set_visible(self->wire_row, wire != nullptr);
        sj_label_show(self->wire_source, wire ? sj_element_get(wire, "from") : nullptr);
    }
}

static void store(SjField *self, const char *text)
{
    /* The edit may rebuild the table that holds this field. */
    g_object_ref(self);
    self->busy = true;
    if (self->is_run)
        sj_command_set_run(sj_field_document(self), self->spec.name, text);
    else if (sj_field_element(self))
        sj_command_set(sj_field_document(self), self->element, self->spec.name, text);
    self->busy = false;
    g_free(self->known);
    self->known = g_strdup(stored_text(self));
    g_object_unref(self);
}

static void on_input(SjField *self)
{
    if (self->busy)
        return;
    if (self->is_name)
        show_verdict(self);
    else if (GTK_IS_DROP_DOWN(self->input))
        store(self, sj_choices_chosen(self->input));
    else
        store(self, gtk_editable_get_text(GTK_EDITABLE(self->input)));
}

static void commit_name(SjField *self)
{
    g_autofree char *name = pending_name(self);
    /* A name that is refused stays in the field, with the reason beside it. */
    if (name)
        (void)sj_command_rename(sj_field_document(self), self->element, name, nullptr);
}

static void make_entry(SjField *self)
{
    /* Undo is the model's, but a name that is still being typed is not in the model. */
    self->input = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", self->spec.fallback,
                               "enable-undo", self->is_name, "width-chars", 6, "max-width-chars", 6,
                               "truncate-multiline", true, nullptr);
    SJ_FOLLOW(self->input, "changed", on_input, self);
    sj_field_offer_names(self);
    if (!self->is_name)
        return;
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_widget_add_controller(self->input, focus);
    SJ_FOLLOW(focus, "leave", commit_name, self);
    SJ_FOLLOW(self->input, "activate", commit_name, self);
    SJ_FOLLOW(self->workspace, "flush", commit_name, self);
}

static void add_input_row(SjField *self)
{
    if (self->spec.kind == SJ_KIND_CHOICE || self->spec.kind == SJ_KIND_BLOCK) {
        self->input = sj_choices_new();
        SJ_FOLLOW(self->input, "notify::selected", on_input, self);
    } else {
        make_entry(self);
    }
    gtk_widget_set_hexpand(self->input, true);
    sj_widget_set_label(self->input, self->spec.title);
    if (self->spec.help)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->input),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->spec.help, -1);

    self->input_row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(self->input_row, "linked");
    gtk_box_append(GTK_BOX(self->input_row), self->input);
    if (self->spec.kind == SJ_KIND_TARGET)
        gtk_box_append(GTK_BOX(self->input_row),
                       sj_target_picker_new(self->input, self->workspace));
    else if (self->spec.kind == SJ_KIND_FILE)
        gtk_box_append(GTK_BOX(self->input_row), sj_file_picker_new(self->input, self->workspace));
    gtk_box_append(GTK_BOX(self), self->input_row);
}

static gboolean names_element(const SjElement *element, const char *setting)
{
    if (sj_element_is(element, "parameter") || sj_element_is(element, "result") ||
        sj_element_is(element, "definition"))
        return g_str_equal(setting, "name");
    return sj_element_is(element, "block") && g_str_equal(setting, "id");
}

static SjField *field_new(SjWorkspace *workspace, SjElement *element, const SjSettingSpec *spec)
{
    SjField *self =
        g_object_new(SJ_TYPE_FIELD, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, nullptr);
    self->workspace = g_object_ref(workspace);
    self->element = element;
    self->spec = *spec;
    self->is_run = !element;
    self->is_name = element && names_element(element, spec->name);
    self->message = g_object_ref_sink(sj_label_paragraph_new(nullptr, "caption problem"));
    add_input_row(self);
    if (GTK_IS_ENTRY(self->input))
        sj_clone_menu_attach(self->input, workspace, element, spec->name);
    if (element && sj_element_is(element, "block") && SJ_KIND_IS_EXPRESSION(spec->kind))
        sj_field_add_wire_row(self);
    SJ_FOLLOW(workspace,
              sj_element_is_presentation(element) || (spec->flags & SJ_SETTING_PRESENTATION)
                  ? "changed"
                  : "edited",
              follow_document, self);
    SJ_FOLLOW(workspace, "checked", show_verdict, self);
    follow_document(self);
    show_verdict(self);
    return self;
}

GtkWidget *sj_field_new(SjWorkspace *workspace, SjElement *element, const SjSettingSpec *spec)
{
    SjField *self = field_new(workspace, element, spec);
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *title = sj_label_line_new(spec->title, "field-title");
    self->unit =
        sj_label_line_new(sj_setting_unit(spec, sj_field_document(self)), "caption dim-label");
    gtk_widget_set_hexpand(title, true);
    gtk_widget_set_valign(self->unit, GTK_ALIGN_END);
    gtk_box_append(GTK_BOX(heading), title);
    gtk_box_append(GTK_BOX(heading), self->unit);
    if (self->wire_row)
        sj_field_add_connector_button(self, heading);
    sj_field_offer_draws(self, true);
    gtk_box_prepend(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), self->message);
    gtk_box_append(GTK_BOX(self), sj_label_paragraph_new(spec->help, "caption dim-label"));
    return GTK_WIDGET(self);
}

GtkWidget *sj_field_new_cell(SjWorkspace *workspace, SjElement *element, const SjSettingSpec *spec,
                             GtkWidget **message)
{
    SjField *self = field_new(workspace, element, spec);
    gtk_widget_set_tooltip_text(self->input, spec->help);
    if (GTK_IS_ENTRY(self->input))
        gtk_editable_set_width_chars(GTK_EDITABLE(self->input), !sj_field_is_for_optimiser(self) ? 3
                                                                : sj_element_is(element, "decision")
                                                                    ? 8
                                                                    : 18);
    sj_field_offer_draws(self, false);
    *message = self->message;
    return GTK_WIDGET(self);
}

SjField *sj_field_find(GtkWidget *root, const SjElement *element, const char *setting)
{
    if (SJ_IS_FIELD(root)) {
        SjField *self = SJ_FIELD(root);
        return sj_field_element(self) == element && g_strcmp0(self->spec.name, setting) == 0
                   ? self
                   : nullptr;
    }
    SjField *found = nullptr;
    for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = sj_field_find(child, element, setting);
    return found;
}

GtkWidget *sj_field_input(SjField *self)
{
    return self->input;
}

void sj_field_reveal(SjField *self)
{
    GtkWidget *fold = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_REVEALER);
    if (fold)
        gtk_revealer_set_reveal_child(GTK_REVEALER(fold), true);
    gtk_widget_set_visible(GTK_WIDGET(self), true);
    if (gtk_widget_get_visible(self->input_row))
        gtk_widget_grab_focus(self->input);
    else
        gtk_widget_grab_focus(gtk_widget_get_last_child(self->wire_row));
    sj_widget_scroll_to(GTK_WIDGET(self));
}

static void sj_field_finalize(GObject *object)
{
    SjField *self = SJ_FIELD(object);
    g_free(self->known);
    g_object_unref(self->message);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sj_field_parent_class)->finalize(object);
}

static void sj_field_class_init(SjFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sj_field_finalize;
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_v, GDK_ALT_MASK,
                                 sj_field_on_connector_key, nullptr);
}

static void sj_field_init(SjField *self)
{
}
