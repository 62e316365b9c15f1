#include "random/ziggurat.h"

#include <math.h>

constexpr int LAYERS = 256;

/* Where the tails begin, such that 256 layers of equal area end exactly at the peak. */
constexpr double EXPONENTIAL_TAIL = 7.69711747013104972;
constexpr double NORMAL_TAIL = 3.6541528853610088;

SjZiggurat sj_exponential_layers;
static double exponential_heights[LAYERS + 1];
static double normal_edges[LAYERS + 1];
static double normal_heights[LAYERS + 1];

static double exponential_density(double x)
{
    return exp(-x);
}

static double exponential_edge(double height)
{
    return -log(height);
}

static double normal_density(double x)
{
    return exp(-0.5 * x * x);
}

static double normal_edge(double height)
{
    return sqrt(-2 * log(height));
}

/* Layer 0 is the bottom rectangle, widened to have the tail's area as well. */
static void stack_layers(double *edges, double *heights, double tail, double tail_area,
                         double (*density)(double), double (*edge)(double))
{
    edges[1] = tail;
    heights[1] = density(tail);
    double area = tail * heights[1] + tail_area;
    edges[0] = area / heights[1];
    for (guint layer = 2; layer < LAYERS; layer++) {
        heights[layer] = heights[layer - 1] + area / edges[layer - 1];
        edges[layer] = edge(heights[layer]);
    }
    heights[LAYERS] = 1;
}

static gpointer fill_tables(gpointer unused)
{
    double edges[LAYERS + 1] = {};
    stack_layers(edges, exponential_heights, EXPONENTIAL_TAIL, exp(-EXPONENTIAL_TAIL),
                 exponential_density, exponential_edge);
    for (guint layer = 0; layer < LAYERS; layer++) {
        sj_exponential_layers.steps[layer] = edges[layer] * 0x1p-53;
        sj_exponential_layers.cores[layer] = (gint64)(edges[layer + 1] / edges[layer] * 0x1p53);
    }
    stack_layers(normal_edges, normal_heights, NORMAL_TAIL,
                 sqrt(G_PI / 2) * erfc(NORMAL_TAIL / G_SQRT2), normal_density, normal_edge);
    return nullptr;
}

void sj_ziggurat_prepare(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, fill_tables, nullptr);
}

static double height_in_layer(SjStream *stream, const double *heights, guint layer)
{
    return heights[layer] + sj_stream_unit(stream) * (heights[layer + 1] - heights[layer]);
}

double sj_exponential_outside_core(SjStream *stream, guint64 bits)
{
    guint layer = (guint8)bits;
    double x;
    sj_exponential_in_core(bits, &x);
    if (layer == 0)
        return EXPONENTIAL_TAIL + sj_standard_exponential(stream);
    if (height_in_layer(stream, exponential_heights, layer) < exponential_density(x))
        return x;
    return sj_standard_exponential(stream);
}

static double normal_tail(SjStream *stream)
{
    for (;;) {
        double excess = sj_standard_exponential(stream) / NORMAL_TAIL;
        if (2 * sj_standard_exponential(stream) > excess * excess)
            return NORMAL_TAIL + excess;
    }
}

double sj_standard_normal(SjStream *stream)
{
    for (;;) {
        guint64 bits = sj_stream_bits(stream);
        guint layer = bits & 255;
        double sign = 1 - (double)(int)(bits >> 7 & 2);
        double x = sj_bits_to_unit(bits) * normal_edges[layer];
        if (SJ_LIKELY(x < normal_edges[layer + 1]))
            return sign * x;
        if (layer == 0)
            return sign * normal_tail(stream);
        if (height_in_layer(stream, normal_heights, layer) < normal_density(x))
            return sign * x;
    }
}
