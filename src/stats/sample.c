#include "stats/sample.h"

#include "base/likely.h"

#include <math.h>
#include <string.h>

/* A number's sign and exponent choose a page, and the first bits of its mantissa a bucket there. */
enum { PAGE_BITS = 12, BUCKET_BITS = 11, N_PAGES = 1 << PAGE_BITS, N_BUCKETS = 1 << BUCKET_BITS };

typedef struct {
    gint64 count;
    double min;
    double max;
} Bucket;

typedef struct {
    gint64 count;
    Bucket buckets[N_BUCKETS];
} Page;

struct SjSample {
    gint64 count;
    double *values; /* in no order; nullptr once there are pages */
    gint64 room;
    Page **pages;
};

SjSample *sj_sample_new(void)
{
    return g_new0(SjSample, 1);
}

void sj_sample_free(SjSample *sample)
{
    for (guint i = 0; sample->pages && i < N_PAGES; i++)
        g_free(sample->pages[i]);
    g_free(sample->pages);
    g_free(sample->values);
    g_free(sample);
}

static void add_to_bucket(SjSample *sample, double value)
{
    guint64 bits;
    memcpy(&bits, &value, sizeof bits);
    bits = bits >> 63 ? ~bits : bits | G_GUINT64_CONSTANT(1) << 63; /* now in the numbers' order */

    Page **page = &sample->pages[bits >> (64 - PAGE_BITS)];
    if (SJ_UNLIKELY(!*page))
        *page = g_new0(Page, 1);
    (*page)->count++;
    Bucket *bucket = &(*page)->buckets[(bits >> (64 - PAGE_BITS - BUCKET_BITS)) % N_BUCKETS];
    if (bucket->count++ == 0)
        bucket->min = bucket->max = value;
    bucket->min = MIN(bucket->min, value);
    bucket->max = MAX(bucket->max, value);
}

void sj_sample_add(SjSample *sample, double value)
{
    if (SJ_UNLIKELY(sample->count == SJ_SAMPLE_MOST_EXACT)) {
        sample->pages = g_new0(Page *, N_PAGES);
        for (gint64 i = 0; i < sample->count; i++)
            add_to_bucket(sample, sample->values[i]);
        g_clear_pointer(&sample->values, g_free);
    }
    if (sample->pages) {
        add_to_bucket(sample, value);
    } else {
        if (sample->count == sample->room) {
            sample->room = CLAMP(2 * sample->room, 32, SJ_SAMPLE_MOST_EXACT);
            sample->values = g_renew(double, sample->values, (gsize)sample->room);
        }
        sample->values[sample->count] = value;
    }
    sample->count++;
}

/* Puts the `rank`th least in its place, with none less after it. The pivots are scattered because
 * waits that rise and then fall defeat the usual middle of three. */
static double select_in_place(double *values, gint64 count, gint64 rank)
{
    guint64 scatter = 0;
    for (gint64 low = 0, high = count - 1; low < high;) {
        scatter = scatter * G_GUINT64_CONSTANT(6364136223846793005) + 0x9e3779b97f4a7c15;
        double pivot = values[low + (gint64)(scatter >> 33) % (high - low + 1)];
        gint64 left = low, right = high;
        while (left <= right) {
            while (values[left] < pivot)
                left++;
            while (values[right] > pivot)
                right--;
            if (left <= right) {
                double swapped = values[left];
                values[left++] = values[right];
                values[right--] = swapped;
            }
        }
        if (right < rank)
            low = left;
        if (rank < left)
            high = right;
    }
    return values[rank];
}

static double between(double low, double high, double part)
{
    return low == high ? low : low * (1 - part) + high * part;
}

static double from_buckets(const SjSample *sample, gint64 rank)
{
    Page *const *page = sample->pages;
    for (; !*page || rank >= (*page)->count; page++)
        rank -= *page ? (*page)->count : 0;
    const Bucket *bucket = (*page)->buckets;
    for (; rank >= bucket->count; bucket++)
        rank -= bucket->count;
    return between(bucket->min, bucket->max, (double)rank / (double)MAX(bucket->count - 1, 1));
}

double sj_sample_percentile(SjSample *sample, double percent)
{
    if (sample->count == 0)
        return NAN;
    double place = (double)(sample->count - 1) * percent / 100;
    gint64 rank = (gint64)place;
    double low = sample->pages ? from_buckets(sample, rank)
                               : select_in_place(sample->values, sample->count, rank);
    if ((double)rank == place)
        return low;
    double high = sample->pages
                      ? from_buckets(sample, rank + 1)
                      : select_in_place(sample->values + rank + 1, sample->count - rank - 1, 0);
    return between(low, high, place - (double)rank);
}
