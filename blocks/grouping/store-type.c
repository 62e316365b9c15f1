/* What users see of a store: its settings, connectors and results. */
#include "blocks/grouping/store.h"

static const SjChoice orders[] = {
    [SJ_STORE_FIFO] = { "fifo", "The oldest first" },
    [SJ_STORE_LIFO] = { "lifo", "The newest first" },
    [SJ_STORE_BY_KEY] = { "key", "Lowest key first" },
    {},
};

static const SjSettingSpec settings[] = {
    [SJ_STORE_CAPACITY] = { "capacity", "Capacity", SJ_KIND_COUNT, SJ_SETTING_ONCE | SJ_SETTING_KEY,
                            "unlimited", "How many can be inside.", .unit = "items" },
    [SJ_STORE_MATCH] = { "match", "Shelve by", SJ_KIND_VALUE, SJ_SETTING_ITEM, nullptr,
                         "A value, such as item.product, by which orders can ask for items." },
    [SJ_STORE_ORDER] = { "order", "Orders take", SJ_KIND_CHOICE, 0, "fifo",
                         "Which of the items that suit an order go to it.", .choices = orders },
    [SJ_STORE_KEY] = { "key", "Key", SJ_KIND_NUMBER, SJ_SETTING_REQUIRED | SJ_SETTING_ITEM, nullptr,
                       "Worked out on entry, such as item.expires; of equals, the oldest goes "
                       "first.",
                       "order=key", "item.number" },
    {},
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items come in here, and sleep." },
    { "out", SJ_ITEM_OUTPUT, "Items leave here in the order they were ordered." },
    { "stock", SJ_VALUE_OUTPUT, "The items that can be ordered." },
    {},
};

static const SjResultSpec results[] = {
    SJ_FLOW_RESULTS,
    { "orders", "Orders", SJ_COUNTER, SJ_MEASURE_PLAIN, "Orders that were placed.",
      offsetof(SjStore, orders) },
    { "filled", "Filled at once", SJ_COUNTER, SJ_MEASURE_PLAIN,
      "Orders that got all that they asked for from stock.", offsetof(SjStore, filled) },
    { "ordered", "Items ordered", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that orders asked for.",
      offsetof(SjStore, ordered) },
    { "dropped", "Items dropped", SJ_COUNTER, SJ_MEASURE_ITEMS,
      "Items that orders asked for and went without.", offsetof(SjStore, dropped) },
    { "stock", "Stock", SJ_LEVEL, SJ_MEASURE_ITEMS, "Items asleep.", offsetof(SjStore, stock),
      .headline = true },
    { "back_orders", "Back orders", SJ_LEVEL, SJ_MEASURE_ITEMS, "Items that are owed to orders.",
      offsetof(SjStore, owed), .headline = true },
    SJ_LENGTH_RESULT("The stock, and items that have been ordered and have yet to leave.", false),
    { "wait", "Time in stock", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "From an item's entry until it is ordered.", offsetof(SjStore, wait) },
    { "back_order_wait", "Time on back order", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "Of the orders that were not filled at once, until their last item came.",
      offsetof(SjStore, back_order_wait) },
    SJ_BLOCKED_RESULT,
    { "fill_rate", "Fill rate", SJ_FIGURE, SJ_MEASURE_SHARE,
      "The share of the items ordered that came from stock at once.", .headline = true },
    {},
};

const SjBlockType sj_store_type = {
    .name = "store",
    .title = "Store",
    .family = SJ_FAMILY_GROUPING,
    .role = SJ_RESIDENCE,
    .summary = "Items sleep until they are ordered",
    .help = "Holds items until another item, passing an order block, asks for them: stock in a "
            "warehouse, jobs that wait to be picked, taxis at a rank. An arriving item goes to the "
            "oldest back order that it suits, if there is one.",
    .keywords = "inventory stock warehouse order list dormant hold signal kanban",
    .settings = settings,
    .tables = sj_report_tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &sj_store_behaviour,
};
