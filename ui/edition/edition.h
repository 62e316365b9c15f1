/* Tells apart the builds and machines whose replications might differ, which a version does not. */
#pragma once

/* A checksum of the compiled core and blocks, which the build writes. */
extern const char sj_build_digest[];

/* "0.1.0 (build 3f9a07c2b1e4, libraries 58d0c2b1)". Free it. */
char *sj_edition(void);
