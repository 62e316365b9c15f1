/* Why needs are not met: who holds a pool's units, and who stands ahead in its line. */
#include "blocks/resources/pool.h"

constexpr int MOST_HOLDERS_NAMED = 3;

static const SjSetting *capacity_of(const SjPool *pool)
{
    return pool->node.plan->settings[0];
}

static void why_unmet(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply);

SjQuestion sj_need_question(const SjNeed *need)
{
    return (SjQuestion){ why_unmet, &need->pool->node, need };
}

static SjQuestion claim_question(const SjNeed *need)
{
    const SjClaim *claim = need->claim;
    return claim->claimant->question ? claim->claimant->question(claim) : sj_need_question(need);
}

static void say_holders(SjWords *words, const SjRun *run, const SjPool *pool)
{
    guint count = 0;
    for (const SjPoolHold *each = pool->holds; each; each = each->sibling) {
        const SjItem *item = each->hold.item;
        if (each->hold.units == 0 || count++ >= MOST_HOLDERS_NAMED)
            continue;
        sj_say(words, count == 1 ? " (held by " : ", ");
        if (item)
            sj_say(words, SJ_ITEM_FORMAT " in '%s'", item->number,
                   sj_item_holder(run, item)->plan->id);
        else if (each->taker && each->taker->plan->type->language)
            sj_say(words, "the script of '%s'", each->taker->plan->id);
        else
            sj_say(words, "a repair");
    }
    if (count > MOST_HOLDERS_NAMED)
        sj_say(words, " and %u more", count - MOST_HOLDERS_NAMED);
    if (count > 0)
        sj_say(words, ")");
}

static void say_shortage(SjWords *words, SjRun *run, const SjPool *pool, gint64 quantity)
{
    const char *id = pool->node.plan->id;
    gint64 available = sj_pool_available(pool);
    if (pool->capacity < quantity) {
        if (pool->capacity == 0)
            sj_say(words, "'%s' has no units", id);
        else
            sj_say(words,
                   "%" G_GINT64_FORMAT
                   " units of '%s' are needed and it has only %" G_GINT64_FORMAT,
                   quantity, id, pool->capacity);
        sj_say_setting(words, run, capacity_of(pool), nullptr);
        return;
    }
    if (available <= 0)
        sj_say(words, "'%s' has no free unit", id);
    else
        sj_say(words,
               "'%s' has only %" G_GINT64_FORMAT " of the %" G_GINT64_FORMAT " units needed free",
               id, available, quantity);
    say_holders(words, run, pool);
}

/* Those who do lead the line. */
static bool may_collect(const SjNeed *need)
{
    return need && need->place.stands.tier < SJ_TIER_PLAIN;
}

static bool is_collecting(const SjNeed *other, const SjNeed *need)
{
    return other->collected > 0 && (!need || other->claim != need->claim);
}

static gint64 count_waiting_units(SjInquiry *inquiry, const SjPool *pool, const SjNeed *need)
{
    gint64 units = 0;
    for (const SjPoolHold *each = pool->holds; each; each = each->sibling) {
        const SjHold *hold = &each->hold;
        if (hold->units > 0 && hold->item && sj_item_waits(inquiry, hold->item))
            units += hold->units;
    }
    for (const SjNeed *other = sj_first_need(&pool->line); may_collect(other);
         other = sj_next_need(other))
        units += is_collecting(other, need) ? other->collected : 0;
    return units;
}

/* Processes that have no item count as at work, but may be stuck too. Returns their units. */
static gint64 lead_to_processes(SjInquiry *inquiry, const SjPool *pool)
{
    gint64 units = 0;
    for (const SjPoolHold *each = pool->holds; each; each = each->sibling) {
        const SjHold *hold = &each->hold;
        if (hold->units > 0 && !hold->item && each->taker &&
            sj_lead_to_script(inquiry, each->taker, SJ_ASK_HOLD, hold, hold->units))
            units += hold->units;
    }
    return units;
}

/* The cause is the pool's own work, unless at least as many of its units are held by items that
 * wait, or that work would not free enough. `need` is nullptr for a sender that is in no line. */
static void explain_shortage(SjInquiry *inquiry, SjRun *run, const SjPool *pool, const SjNeed *need,
                             gint64 quantity, SjReply *reply)
{
    gint64 waiting = count_waiting_units(inquiry, pool, need), at_work = pool->taken - waiting;
    bool is_too_small = pool->capacity < quantity;
    bool work_will_do = pool->capacity - waiting >= quantity;
    SjTelling telling = !is_too_small && (waiting >= at_work || !work_will_do) ? SJ_TOLD : SJ_ASIDE;
    reply->cause = pool->capacity == 0 ? SJ_CAUSE_OFF
                   : is_too_small      ? SJ_CAUSE_TOO_SMALL
                   : work_will_do      ? SJ_CAUSE_BUSY
                                       : SJ_CAUSE_NONE;
    gint64 bound = sj_capacity_bound(inquiry, capacity_of(pool), pool->most_capacity);
    gint64 scripted = at_work > 0 ? lead_to_processes(inquiry, pool) : 0;
    reply->wanted = quantity - (bound - waiting - scripted);
    reply->hope = reply->wanted <= 0;
    if (!need) { /* it may need more than `quantity`, but not less */
        reply->hope |= at_work > scripted;
        reply->wanted = 1;
    }
    for (const SjPoolHold *each = waiting > 0 ? pool->holds : nullptr; each; each = each->sibling) {
        const SjHold *hold = &each->hold;
        if (hold->units > 0 && hold->item && sj_item_waits(inquiry, hold->item))
            sj_lead_to_holder(inquiry, hold->item, hold->units, telling);
    }
    for (const SjNeed *other = sj_first_need(&pool->line); may_collect(other);
         other = sj_next_need(other)) {
        if (is_collecting(other, need))
            sj_lead_weighing(inquiry, claim_question(other), other->collected, telling);
    }
    if (sj_words(inquiry))
        say_shortage(sj_words(inquiry), run, pool, quantity);
}

static bool has_choices(const SjNeed *need)
{
    return need->instead ||
           (need + 1 < need->claim->needs + need->claim->n_needs && need[1].instead);
}

/* With what the rows above it are sure to take from the same pool. */
static SjNeed with_earlier_rows(const SjNeed *need)
{
    SjNeed all = *need;
    for (const SjNeed *other = need->claim->needs; other < need; other++) {
        if (other->pool == need->pool && !has_choices(other)) {
            all.quantity += other->quantity;
            all.collected += other->collected;
        }
    }
    return all;
}

static bool is_short(const SjNeed *need)
{
    SjNeed all = with_earlier_rows(need);
    return need->quantity > need->collected &&
           all.quantity - all.collected > sj_pool_available(need->pool);
}

static void why_unmet(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjNeed *need = question->subject;
    const char *id = need->pool->node.plan->id;
    SjWords *words = sj_words(inquiry);
    if (is_short(need)) {
        explain_shortage(inquiry, run, need->pool, need, with_earlier_rows(need).quantity, reply);
        return;
    }
    const SjNeed *first = sj_need_barred_by(need);
    if (!first) {
        *reply = (SjReply){ .cause = SJ_CAUSE_MOVING, .hope = true };
        if (words)
            sj_say(words, "'%s' is about to hand out units", id);
        return;
    }
    sj_lead(inquiry, sj_need_question(first), SJ_TOLD);
    sj_lead(inquiry, claim_question(first), SJ_ASIDE);
    reply->hope = need->pool->victims;
    if (words && first->claim->owner)
        sj_say(words, "'%s' lets none pass the first in its line, who waits in '%s'", id,
               first->claim->owner->plan->id);
    else if (words)
        sj_say(words, "'%s' lets none pass the first in its line", id);
}

static const SjNeed *end_of_choices(const SjNeed *first)
{
    const SjNeed *end = first + 1;
    while (end < first->claim->needs + first->claim->n_needs && end->instead)
        end++;
    return end;
}

static void why_no_choice(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                          SjReply *reply)
{
    const SjNeed *first = question->subject, *end = end_of_choices(first);
    SjWords *words = sj_words(inquiry);
    for (const SjNeed *need = first; need < end; need++) {
        sj_lead(inquiry, sj_need_question(need), SJ_TOLD);
        if (words)
            sj_say(words, "%s'%s'", need == first ? "its need cannot be met by " : " or ",
                   need->pool->node.plan->id);
    }
}

gint64 sj_lead_to_needs(SjInquiry *inquiry, const SjClaim *claim)
{
    gint64 count = 0;
    for (const SjNeed *first = claim->needs; first < claim->needs + claim->n_needs;) {
        const SjNeed *end = end_of_choices(first);
        bool is_unmet = true;
        for (const SjNeed *need = first; need < end; need++)
            is_unmet = is_unmet && (is_short(need) || sj_need_barred_by(need));
        if (is_unmet) {
            SjQuestion why = sj_need_question(first);
            why.answer = end > first + 1 ? why_no_choice : why.answer;
            sj_lead(inquiry, why, SJ_TOLD);
            count++;
        }
        first = end;
    }
    return count;
}

/* One answer serves all the displaced items that lack as many units. */
static void why_short(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    explain_shortage(inquiry, run, (SjPool *)question->node, &(SjNeed){},
                     (gint64)GPOINTER_TO_SIZE(question->subject), reply);
}

void sj_lead_to_lost_units(SjInquiry *inquiry, SjRun *run, const SjItem *item)
{
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        SjPool *pool = (SjPool *)sj_run_node(run, &run->program->plans[block]);
        if (pool->node.behaviour->explain != sj_pool_explain || !pool->victims)
            continue;
        for (const SjRequest *each = g_hash_table_lookup(pool->requests, item); each;
             each = each->next) {
            const SjNeed *need = &each->need;
            SjQuestion shared = { why_short, &pool->node, GSIZE_TO_POINTER((gsize)need->quantity) };
            sj_lead(inquiry,
                    need->collected == 0 && is_short(need) ? shared : sj_need_question(need),
                    SJ_TOLD);
        }
    }
}

/* A sender that waits for `changes` waits for `room` too, or is its queue's refused candidate. */
void sj_pool_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjPool *pool = (SjPool *)question->node;
    gint64 available = sj_pool_available(pool);
    if (question->topic == SJ_ASK_VALUE) {
        if (available <= 0)
            explain_shortage(inquiry, run, pool, nullptr, 1, reply);
        reply->hope |= available > 0 || !capacity_of(pool)->is_constant;
    } else if (question->topic != SJ_ASK_REFUSAL || question->subject != &pool->node.room) {
        return;
    } else if (available <= 0) {
        explain_shortage(inquiry, run, pool, nullptr, 1, reply);
    } else {
        SjWords *words = sj_words(inquiry);
        gsize length = words ? words->text->len : 0;
        explain_shortage(inquiry, run, pool, nullptr, available + 1, reply);
        reply->hope |= pool->line.count > 0;
        if (words) {
            g_string_truncate(words->text, length);
            sj_say(words,
                   "'%s' cannot give it the units that it needs, with %" G_GINT64_FORMAT " free",
                   pool->node.plan->id, available);
            say_holders(words, run, pool);
        }
    }
}
