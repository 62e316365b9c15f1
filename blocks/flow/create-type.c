#include "blocks/flow/create.h"

static const SjChoice modes[] = {
    { "timed", "At their own times" },
    { "on-demand", "Whenever one can be taken" },
    {},
};

static const SjChoice when_blocked[] = { { "wait", "Wait here" }, { "lose", "Are lost" }, {} };

static const SjSettingSpec settings[] = {
    [MODE] = { "mode", "Items arrive", SJ_KIND_CHOICE, 0, "timed",
               "On demand, an item comes into being whenever the next block can take one.",
               .choices = modes },
    [INTERVAL] = { "interval", "Time between arrivals", SJ_KIND_DURATION, SJ_SETTING_KEY, nullptr,
                   "Such as 5, or exponential(5) for random arrivals 5 apart on average.",
                   "mode=timed", "exponential(2)" },
    [FIRST] = { "first", "First arrival", SJ_KIND_DURATION, SJ_SETTING_ONCE | SJ_SETTING_ADVANCED,
                nullptr, "When the first comes; without it, after one interval.", "interval" },
    [DATA_FILE] = { "file", "File of arrivals", SJ_KIND_FILE, SJ_SETTING_KEY, nullptr,
                    "Instead of an interval: a CSV or TSV file with a row for each arrival.",
                    "mode=timed" },
    [TIME_COLUMN] = { "time-column", "Column of times", SJ_KIND_TEXT, 0, nullptr,
                      "Its header, if that is not time. The other columns become attributes.",
                      "file" },
    [PER] = { "per", "Rates are for every", SJ_KIND_DURATION, SJ_SETTING_ONCE, "1",
              "Write 1 h for rates by the hour, whatever the model's time unit.", "<rate>" },
    [PERIOD] = { "period", "Rates repeat every", SJ_KIND_DURATION, SJ_SETTING_ONCE, nullptr,
                 "Such as 24 h. Without it, the last rate stands for good.", "<rate>" },
    [ORIGIN] = SJ_ORIGIN_SETTING,
    [RATE_FILE] = { "rate-file", "File of rates", SJ_KIND_FILE, SJ_SETTING_ADVANCED, nullptr,
                    "Instead of rows of rates: a CSV file with the columns from and value.",
                    "mode=timed" },
    [QUANTITY] = { "quantity", "Items in each arrival", SJ_KIND_COUNT, SJ_SETTING_ADVANCED, "1",
                   "How many come together.", "mode=timed", .unit = "items" },
    [LIMIT] = { "limit", "Limit", SJ_KIND_COUNT, SJ_SETTING_ONCE, "unlimited",
                "No more are made after this many.", .unit = "items" },
    [WHEN_BLOCKED] = { "when-blocked", "Refused items", SJ_KIND_CHOICE, SJ_SETTING_ADVANCED, "wait",
                       "Arrivals go on while refused items wait, first in first out.", "mode=timed",
                       .choices = when_blocked },
    SJ_TIE_SETTING(nullptr),
    {},
};

static const SjSettingSpec row_columns[] = {
    { "time", "Time", SJ_KIND_TIME_CELL, SJ_SETTING_REQUIRED, nullptr, "When it arrives.",
      .suggestion = "0" },
    {},
};

static const SjTableSpec tables[] = {
    [ROWS] = { "row", "Listed arrivals", "Instead of an interval: one row for each arrival.",
               row_columns, "mode=timed", "Becomes an attribute of the item.", .file = "file",
               .header = "time-column" },
    [RATES] = { "rate", "Arrival rates",
                "Instead of an interval: random arrivals at a rate that changes; 0 before the "
                "first row.",
                sj_rate_columns, "mode=timed", .file = "rate-file", .allows_earlier = true },
    {},
};

static const SjConnectorSpec connectors[] = { { "out", SJ_ITEM_OUTPUT, "New items leave here." },
                                              {} };

static const SjResultSpec results[] = {
    { "created", "Created", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items made, those lost included.",
      offsetof(SjCreate, created), .headline = true },
    { "lost", "Lost", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that were refused and given up.",
      offsetof(SjCreate, lost) },
    { "length", "Waiting inside", SJ_LEVEL, SJ_MEASURE_ITEMS,
      "Items that were refused and wait here.", offsetof(SjCreate, length), .is_headcount = true },
    {},
};

const SjBlockType sj_create_type = {
    .name = "create",
    .title = "Create",
    .family = SJ_FAMILY_FLOW,
    .role = SJ_RESIDENCE,
    .summary = "Items arrive",
    .help = "Brings items into the model: at intervals, at listed times, at random with a rate "
            "that changes, or whenever the next block "
            "can take one. Items are numbered from 1 in the order they are made.",
    .keywords = "source arrivals generate customers start",
    .settings = settings,
    .tables = tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &sj_create_behaviour,
};
