/* What helps to fill a field: completion, and the picker of distributions. */
#include "ui/app/inspector/field-private.h"

#include "model/commands-forms.h"
#include "model/definition.h"
#include "model/optim.h"
#include "study/fit/fit-edit.h"
#include "ui/app/inspector/completer.h"
#include "ui/app/inspector/draw-picker.h"

bool sj_field_is_for_optimiser(SjField *self)
{
    return !self->is_run && sj_field_element(self) &&
           sj_optim_is_address(sj_element_setting(self->element, self->spec.name));
}

static SjCompletions *complete(gpointer field, const char *text, guint cursor)
{
    SjField *self = field;
    const SjElement *element =
        self->is_run ? sj_workspace_root(self->workspace) : sj_field_element(self);
    if (sj_field_is_for_optimiser(self) && sj_element_is(element, "decision"))
        return sj_complete_override(sj_workspace_root(self->workspace), text);
    if (sj_field_is_for_optimiser(self))
        return sj_complete_result(sj_workspace_root(self->workspace), text, cursor);
    return element ? sj_complete(element, &self->spec, text, cursor) : nullptr;
}

static SjDrawContext draw_context(gpointer field)
{
    SjField *self = field;
    gboolean takes_rates = sj_field_element(self) && sj_block_takes_rates(self->element) &&
                           g_str_equal(self->spec.name, "interval");
    return (SjDrawContext){ sj_field_element(self) ? sj_element_diagram(self->element) : nullptr,
                            sj_document_time_unit(sj_field_document(self)),
                            self->spec.kind == SJ_KIND_DURATION,
                            { self->workspace, self->input, self->spec.kind,
                              takes_rates ? self->element : nullptr } };
}

void sj_field_offer_draws(SjField *self, gboolean has_icon)
{
    if (self->element && sj_setting_may_draw(self->element, &self->spec))
        sj_draw_picker_attach(self->input, GTK_WIDGET(self), has_icon, draw_context);
}

void sj_field_offer_names(SjField *self)
{
    if (SJ_KIND_IS_EXPRESSION(self->spec.kind) || self->spec.kind == SJ_KIND_TARGET ||
        sj_field_is_for_optimiser(self))
        sj_completer_attach(self->input, GTK_WIDGET(self), complete);
}
