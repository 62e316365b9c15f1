/* A bar that says what has become of a study's saved work. Its signal "afresh" asks for the study
 * to be started again without it. */
#pragma once

#include <adwaita.h>

#include "study/saved-work.h"

#define SJ_TYPE_RESUME_NOTICE (sj_resume_notice_get_type())
G_DECLARE_FINAL_TYPE(SjResumeNotice, sj_resume_notice, SJ, RESUME_NOTICE, GtkBox)

SjResumeNotice *sj_resume_notice_new(void);

/* Call it whenever the study has news, and with nullptr when there is no study. */
void sj_resume_notice_show(SjResumeNotice *self, SjSavedWork *work);
