#include "ui/app/common/resume-notice.h"

#include "ui/app/common/widgets.h"

struct _SjResumeNotice {
    GtkBox parent_instance;
    GtkWidget *text, *afresh;
    SjSavedWorkNews news;
    bool is_dismissed;
};

G_DEFINE_FINAL_TYPE(SjResumeNotice, sj_resume_notice, GTK_TYPE_BOX)

static guint afresh_signal;

static char *describe(SjSavedWorkNews news)
{
    GString *text = g_string_new(nullptr);
    g_autofree char *count = sj_count_text(news.taken_over, "replication");
    if (news.taken_over > 0)
        g_string_printf(text, "Took over %s from a run that did not finish. ", count);
    if (news.is_outdated)
        g_string_append(text, "The saved work of an unfinished run was of another version of the "
                              "model, its data or Sojourn, so this run started afresh. ");
    if (news.saving == SJ_SAVING_ELSEWHERE)
        g_string_append(text, "Another window has the same study, so this one is not being saved.");
    if (news.saving == SJ_SAVING_NO_ROOM)
        g_string_append(text, "There is no room to save more of this study, which goes on.");
    return g_strchomp(g_string_free(text, false));
}

void sj_resume_notice_show(SjResumeNotice *self, SjSavedWork *work)
{
    SjSavedWorkNews news = sj_saved_work_news(work);
    self->is_dismissed &= work && news.saving == self->news.saving;
    self->news = news;
    g_autofree char *text = describe(news);
    sj_label_show(self->text, text);
    gtk_widget_set_visible(self->afresh, news.taken_over > 0);
    gtk_widget_set_visible(GTK_WIDGET(self), *text && !self->is_dismissed);
}

static void dismiss(SjResumeNotice *self)
{
    self->is_dismissed = true;
    gtk_widget_set_visible(GTK_WIDGET(self), false);
}

static void ask_for_afresh(SjResumeNotice *self)
{
    g_signal_emit(self, afresh_signal, 0);
}

SjResumeNotice *sj_resume_notice_new(void)
{
    return g_object_new(SJ_TYPE_RESUME_NOTICE, "spacing", 6, "visible", false, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_STATUS, nullptr);
}

static void sj_resume_notice_class_init(SjResumeNoticeClass *class)
{
    afresh_signal = g_signal_new("afresh", SJ_TYPE_RESUME_NOTICE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);
}

static void sj_resume_notice_init(SjResumeNotice *self)
{
    GtkWidget *close = sj_icon_button_new("window-close-symbolic", "Dismiss");
    self->text = sj_label_paragraph_new(nullptr, "body");
    self->afresh = g_object_new(GTK_TYPE_BUTTON, "label", "Start Afresh", "tooltip-text",
                                "Discard the saved work, and run every replication again", nullptr);
    gtk_widget_set_hexpand(self->text, true);
    gtk_widget_add_css_class(GTK_WIDGET(self), "resume-notice");
    gtk_box_append(GTK_BOX(self), self->text);
    /* Directly beside a label that wraps, their two baselines give GTK heights that disagree. */
    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, nullptr);
    gtk_box_append(buttons, self->afresh);
    gtk_box_append(buttons, close);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(buttons));
    SJ_FOLLOW(self->afresh, "clicked", ask_for_afresh, self);
    SJ_FOLLOW(close, "clicked", dismiss, self);
}
