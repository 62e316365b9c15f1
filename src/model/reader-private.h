/* What the two halves of the reader of model files share. */
#pragma once

#include "model/document.h"
#include "model/intake.h"

#include <libxml/parser.h>
#include <stdio.h>

constexpr int NAME_CACHE_SIZE = 256;

/* libxml2 describes an attribute by five pointers. */
enum { LOCAL_NAME, PREFIX, URI, VALUE, VALUE_END, ATTRIBUTE_FIELDS };

typedef struct {
    FILE *file; /* or else: */
    const char *bytes;
    gsize size, consumed;
    SjIntake intake;

    xmlParserCtxt *parser;
    SjDiagnostics *diagnostics;
    bool failed;

    SjDocument *document;
    SjElement *open;
    guint depth;
    bool has_padding; /* spaces around a value of the latest element */
    GString *text;    /* since the last tag */
    struct {
        const xmlChar *parsed;
        const char *interned;
    } names[NAME_CACHE_SIZE];
} Reader;

guint sj_reader_line(const Reader *reader);
/* Reports the first fault. The parser stops when it next asks for input. */
void sj_reader_fail(Reader *reader, guint line, const char *code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void sj_reader_refuse_attributes(Reader *reader);

/* reader-elements.c */
void sj_reader_handle_elements(xmlSAXHandler *handler);
