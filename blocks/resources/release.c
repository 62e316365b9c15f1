#include "blocks/resources/pool.h"

enum { POOL, QUANTITY };

typedef struct {
    SjNode node;
    SjPool *pool;
    const SjSetting *quantity;
} Release;

static void start(SjNode *node, SjRun *run)
{
    Release *release = (Release *)node;
    release->pool = (SjPool *)sj_run_node(run, node->plan->settings[POOL]->block);
    release->quantity = node->plan->settings[QUANTITY];
}

static G_GNUC_NO_INLINE int wants(SjNode *node, SjRun *run, SjItem *item)
{
    Release *release = (Release *)node;
    gint64 held = sj_pool_held_by(release->pool, run, item);
    gint64 units =
        release->quantity ? sj_count(sj_decide(run, node, release->quantity, item)) : held;
    if (SJ_UNLIKELY(units > held)) {
        sj_run_fail(run, node, release->quantity, "bad-value",
                    "item %" G_GUINT64_FORMAT " holds %" G_GINT64_FORMAT
                    " of '%s', which is fewer than it is to release",
                    item->number, held, release->pool->node.plan->id);
    } else if (units > 0) {
        sj_pool_stage_release(release->pool, run, item, units);
    }
    return 0;
}

static G_GNUC_NO_INLINE int release_and_hand_on(SjNode *node, SjRun *run, SjItem *item)
{
    sj_pool_release_now(((Release *)node)->pool, run, item);
    return sj_move_hand_straight_on(run, node, 0, item);
}

static int wants_before_direct(SjNode *node, SjRun *run, SjItem *item)
{
    if (SJ_UNLIKELY(run->move.journaled))
        return wants(node, run, item);
    return item->side ? release_and_hand_on(node, run, item)
                      : sj_move_hand_straight_on(run, node, 0, item);
}

SjPool *sj_release_sure_pool(const SjNode *node)
{
    return node->wants == wants_before_direct ? ((const Release *)node)->pool : nullptr;
}

/* Where the item may reach a need in the same move, its release must stay in the journal. */
static void tune(SjNode *node, SjRun *run)
{
    const Release *release = (Release *)node;
    if (!release->quantity && sj_pool_is_plain(release->pool) && node->quick &&
        sj_tune_next(run, node, 0)->direct && sj_tune_as_sure(run, node, 1)) {
        node->wants = wants_before_direct;
        node->calm = node->quick->calm;
    }
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    sj_outline_pass(plan, outline);
    sj_outline_use(outline, plan, SJ_UNITS_RELEASE, plan->settings[POOL], 0);
}

static const SjBehaviour behaviour = {
    .size = sizeof(Release),
    .outline = outline,
    .start = start,
    .tune = tune,
    .wants = wants,
};

static const SjSettingSpec settings[] = {
    [POOL] = { "pool", "Pool", SJ_KIND_BLOCK, SJ_SETTING_REQUIRED | SJ_SETTING_KEY, nullptr,
               "Whose units go back.", .block_type = "pool" },
    [QUANTITY] = { "quantity", "Quantity", SJ_KIND_COUNT, SJ_SETTING_ITEM, nullptr,
                   "Without it, all that the item holds, which may be none.", .unit = "units" },
    {},
};

const SjBlockType sj_release_type = {
    .name = "release",
    .title = "Release",
    .family = SJ_FAMILY_RESOURCES,
    .role = SJ_PASSING,
    .summary = "Gives units back to a pool",
    .help = "Gives back units that the item took by a queue's need. If the move is refused, it "
            "keeps them.",
    .keywords = "free return resource",
    .settings = settings,
    .connectors = sj_through_connectors,
    .results = sj_flow_results,
    .behaviour = &behaviour,
};
