/* The saved work of a run's replications. */
#include "ui/app/run/playback-private.h"

#include "ui/app/common/resume-notice.h"
#include "ui/app/common/widgets.h"
#include "ui/edition/edition.h"

void sj_playback_find_saved_work(SjPlayback *self, SjProgram *program)
{
    /* The first replication is always watched, and so never taken over. */
    if (sj_program_info(program)->replications < 2)
        return;
    const SjDocument *document = sj_workspace_document(self->workspace);
    g_autoptr(GArray) files = sj_data_files_stamp(sj_document_data_files(document), nullptr);
    if (!files)
        return;
    self->saved_work = sj_saved_work_new(document, "Run", sj_edition);
    sj_saved_work_include(self->saved_work, program, "", files);
}

static void show_news(SjResumeNotice *notice, gconstpointer unused, SjPlayback *self)
{
    sj_resume_notice_show(notice, self->saved_work);
}

static void forget_news(SjResumeNotice *notice)
{
    sj_resume_notice_show(notice, nullptr);
}

static void start_afresh(SjPlayback *self)
{
    g_clear_pointer(&self->player, sj_player_free);
    sj_saved_work_discard(self->saved_work);
    sj_playback_play(self);
}

GtkWidget *sj_playback_notice_new(SjPlayback *self)
{
    SjResumeNotice *notice = sj_resume_notice_new();
    SJ_FOLLOW(self, "snapshot", show_news, notice);
    SJ_FOLLOW(self, "program", forget_news, notice);
    SJ_FOLLOW(notice, "afresh", start_afresh, self);
    return GTK_WIDGET(notice);
}
