/* A stream of random bits (xoshiro256++), one for each draw written in a model. */
#pragma once

#include "base/likely.h"

#include <glib.h>

typedef struct {
    guint64 state[4];
} SjStream;

/* A key names a place in a model. Begin with 0 and mix in its parts, in order. */
guint64 sj_stream_key_text(guint64 key, const char *text);
guint64 sj_stream_key_number(guint64 key, guint64 number);

/* Streams that differ in seed, replication or key are independent. */
void sj_stream_init(SjStream *stream, guint64 seed, guint64 replication, guint64 key);

static inline guint64 sj_stream_rotate(guint64 bits, int count)
{
    return bits << count | bits >> (64 - count);
}

static inline guint64 sj_stream_bits(SjStream *stream)
{
    guint64 *s = stream->state;
    guint64 result = sj_stream_rotate(s[0] + s[3], 23) + s[0];
    guint64 shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = sj_stream_rotate(s[3], 45);
    return result;
}

/* In [0, 1), from the top 53 bits. */
static inline double sj_bits_to_unit(guint64 bits)
{
    return (double)(gint64)(bits >> 11) * 0x1p-53;
}

static inline double sj_stream_unit(SjStream *stream)
{
    return sj_bits_to_unit(sj_stream_bits(stream));
}
