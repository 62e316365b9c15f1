#include "blocks/routing/select-in.h"

static const SjChoice ways[] = {
    [BY_PRIORITY] = { "priority", "Priority" },
    [BY_TURN] = { "turn", "Each in turn, if it has an item" },
    [BY_CHANCE] = { "chance", "Chance" },
    [BY_STRICT_TURN] = { "strict-turn", "Each in turn, waiting for it" },
    [BY_VALUE] = { "value", "Input number" },
    {},
};

static const SjSettingSpec settings[] = {
    [BY] = { "by", "Choose by", SJ_KIND_CHOICE, SJ_SETTING_KEY, "priority",
             "Which input goes next when items wait at several.", .choices = ways },
    [VALUE] = { "value", "Open input", SJ_KIND_COUNT, SJ_SETTING_REQUIRED | SJ_SETTING_LIVE,
                nullptr, "From 1, such as lights.value; 0 shuts them all.", "by=value", "1" },
    {},
};

static const SjSettingSpec columns[] = {
    [PRIORITY] = { "priority", "Priority", SJ_KIND_NUMBER, SJ_SETTING_LIVE, nullptr,
                   "The lowest number goes first; if empty, the number of the input. With "
                   "-line1.length, the longest line does.",
                   "by=priority" },
    [WEIGHT] = { "weight", "Weight", SJ_KIND_AMOUNT, SJ_SETTING_LIVE, "1",
                 "Its chance is its share of the weights of the inputs where items wait.",
                 "by=chance" },
    {},
};

static const SjTableSpec tables[] = {
    { "branch", "Branches",
      "One for each input. Unless priorities are given, they rank in this order.", columns,
      .least_rows = 1, .suggested_rows = 2 },
    {},
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items of this branch come in here.", .each_row = "branch" },
    { "out", SJ_ITEM_OUTPUT, "Items leave here." },
    {},
};

const SjBlockType sj_select_in_type = {
    .name = "select-in",
    .title = "Select in",
    .family = SJ_FAMILY_ROUTING,
    .role = SJ_PASSING,
    .summary = "Chooses which line goes next",
    .help = "Merges several flows, and says which input gets the room that appears beyond it; with "
            "plain wires, the item that has waited longest would. It never holds an item. By "
            "priority, turn or chance it passes over inputs that have no item that can move; by "
            "strict turn or by value only one input is open.",
    .keywords = "merge join combine priority alternate round robin zip",
    .settings = settings,
    .tables = tables,
    .connectors = connectors,
    .results = sj_flow_results,
    .behaviour = &sj_select_in_behaviour,
};
