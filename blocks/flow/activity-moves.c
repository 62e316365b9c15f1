/* How items enter a plain activity, and leave any. */
#include "blocks/flow/activity.h"
#include "blocks/flow/line.h"

/* Always a constant, so that each shape has handlers of its own that test for nothing else. */
typedef enum { ONE_PLACE, SEVERAL_PLACES, WORK } Shape;

static Shape shape_of(const SjActivity *activity)
{
    return activity->work ? WORK : activity->capacity == 1 ? ONE_PLACE : SEVERAL_PLACES;
}

[[gnu::always_inline]] static inline void begin(SjActivity *activity, SjRun *run, SjItem *item,
                                                Shape shape, bool is_woken)
{
    SjTime delay = sj_duration_next(&activity->delay, run, &activity->node, item);
    SjTime due = sj_time_after(sj_now(run), delay);
    if (shape == ONE_PLACE)
        activity->only = item;
    else
        sj_calendar_add(&activity->calendar, due, item);
    if (is_woken)
        sj_post_again(run, shape == ONE_PLACE ? due : sj_calendar_next(&activity->calendar));
    else if (shape == ONE_PLACE || due < run->executive.time_array[activity->node.slot])
        sj_post(run, &activity->node, 0, due);
}

[[gnu::always_inline]] static inline int admit(SjNode *node, SjRun *run, SjItem *item, Shape shape)
{
    SjActivity *activity = (SjActivity *)node;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    node->room.room--;
    sj_headcount_add(&activity->length, sj_now(run), 1);
    sj_headcount_add(&activity->working, sj_now(run), 1);
    begin(activity, run, item, shape, false);
    return SJ_NEEDS;
}

int sj_activity_wants_for_one(SjNode *node, SjRun *run, SjItem *item)
{
    return admit(node, run, item, ONE_PLACE);
}

int sj_activity_wants(SjNode *node, SjRun *run, SjItem *item)
{
    return admit(node, run, item, SEVERAL_PLACES);
}

/* The item's place stays filled until vacate(). */
[[gnu::always_inline]] static inline bool send(SjActivity *activity, SjRun *run, SjItem *item)
{
    SjTime stay = sj_now(run) - item->entered;
    const SjValue *attributes = sj_attributes_before_try(&activity->stay, item);
    if (!sj_try(run, &activity->node, 0, item))
        return false;
    activity->node.left++;
    sj_observe(&activity->stay, (double)stay, attributes);
    return true;
}

[[gnu::always_inline]] static inline void vacate(SjActivity *activity, SjRun *run,
                                                 gconstpointer item, Shape shape)
{
    sj_headcount_add(&activity->length, sj_now(run), -1);
    if (shape == WORK)
        sj_work_vacate(activity->work, run, item);
    else
        activity->node.room.room++;
}

static bool send_blocked(SjNode *node, SjRun *run, guint output, SjItem *item)
{
    SjActivity *activity = (SjActivity *)node;
    if (!send(activity, run, item))
        return false;
    if (activity->feeder)
        sj_queue_stand_by(activity->feeder, run);
    vacate(activity, run, item, shape_of(activity));
    sj_headcount_add(&activity->blocked, sj_now(run), -1);
    sj_wait_list_wake(run, &node->room);
    return true;
}

[[gnu::always_inline]] static inline SjItem *take_finished(SjActivity *activity, SjRun *run,
                                                           Shape shape)
{
    if (shape == WORK)
        return sj_work_finish(activity->work, run);
    if (shape == ONE_PLACE)
        return g_steal_pointer(&activity->only);
    SjItem *item = sj_calendar_take(&activity->calendar);
    sj_post_again(run, sj_calendar_next(&activity->calendar));
    return item;
}

/* With a feeder neither block is seen, so the counts can wait until it is known whether the next
 * item takes the place at once. */
[[gnu::always_inline]] static inline void finish(SjNode *node, SjRun *run, Shape shape, bool is_fed)
{
    SjActivity *activity = (SjActivity *)node;
    SjItem *item = take_finished(activity, run, shape);
    if (shape == WORK && !item)
        return;
    if (!is_fed) {
        if (shape != WORK)
            sj_headcount_add(&activity->working, sj_now(run), -1);
        sj_show(run, node);
    }

    bool has_left = send(activity, run, item);
    if (is_fed && SJ_LIKELY(has_left) && sj_queue_can_hand_over(activity->feeder, run)) {
        if (SJ_UNLIKELY(node->room.awake) && !activity->feeder->items.first->next)
            sj_waiter_forget(run, &activity->feeder->waiter);
        item = sj_queue_hand_over(activity->feeder, run);
        sj_move_count_in(run, node, item);
        begin(activity, run, item, shape, true);
        return;
    }
    if (is_fed)
        sj_headcount_add(&activity->working, sj_now(run), -1);
    if (SJ_LIKELY(has_left)) {
        if (is_fed && SJ_UNLIKELY(activity->feeder->items.first))
            sj_queue_stand_by(activity->feeder, run);
        vacate(activity, run, item, shape);
        sj_wait_list_wake_last(run, &node->room);
    } else {
        sj_headcount_add(&activity->blocked, sj_now(run), 1);
        sj_outbox_keep(&activity->outbox, run, item, 0, send_blocked);
    }
}

G_GNUC_NO_INLINE void sj_activity_wake(SjNode *node, SjRun *run, guint slot)
{
    finish(node, run, shape_of((SjActivity *)node), false);
}

static G_GNUC_NO_INLINE void wake_several(SjNode *node, SjRun *run, guint slot)
{
    finish(node, run, SEVERAL_PLACES, false);
}

static G_GNUC_NO_INLINE void wake_one_fed(SjNode *node, SjRun *run, guint slot)
{
    finish(node, run, ONE_PLACE, true);
}

static G_GNUC_NO_INLINE void wake_several_fed(SjNode *node, SjRun *run, guint slot)
{
    finish(node, run, SEVERAL_PLACES, true);
}

/* nullptr if it would have to be searched for. */
[[gnu::always_inline]] static inline SjItem *next_to_finish(const SjActivity *activity, Shape shape)
{
    const SjCalendar *calendar = &activity->calendar;
    if (shape == ONE_PLACE)
        return activity->only;
    return calendar->first != calendar->last ? calendar->first->thing : nullptr;
}

/* Takes that item. The block has yet to be posted again. */
[[gnu::always_inline]] static inline void take_next(SjActivity *activity, Shape shape)
{
    if (shape == ONE_PLACE)
        activity->only = nullptr;
    else
        sj_calendar_take(&activity->calendar);
}

/* Counts out an item that will be handed to a calm block. */
[[gnu::always_inline]] static inline void see_off(SjActivity *activity, SjRun *run, SjItem *item)
{
    activity->node.left++;
    sj_observe(&activity->stay, (double)(sj_now(run) - item->entered), item->attributes);
}

/* Before a calm block, where no sender waits but the feeder. */
[[gnu::always_inline]] static inline void finish_calmly(SjNode *node, SjRun *run, Shape shape,
                                                        bool is_fed, SjWake otherwise)
{
    SjActivity *activity = (SjActivity *)node;
    SjItem *item = next_to_finish(activity, shape);
    SjItem *next = is_fed ? activity->feeder->items.first : nullptr;
    if (SJ_UNLIKELY((shape != ONE_PLACE && !item) || item->side || node->room.awake ||
                    node->room.asleep || (next && sj_item_has_extra(next)))) {
        otherwise(node, run, 0);
        return;
    }
    take_next(activity, shape);
    if (next) {
        sj_queue_hand_over(activity->feeder, run);
        sj_move_count_in(run, node, next);
        begin(activity, run, next, shape, true);
    } else {
        if (shape != ONE_PLACE)
            sj_post_again(run, sj_calendar_next(&activity->calendar));
        sj_headcount_add(&activity->working, sj_now(run), -1);
        vacate(activity, run, item, shape);
    }
    see_off(activity, run, item);
    node->quick->wants(node->quick, run, item);
}

static void wake_several_calmly(SjNode *node, SjRun *run, guint slot)
{
    finish_calmly(node, run, SEVERAL_PLACES, false, wake_several);
}

static void wake_one_fed_calmly(SjNode *node, SjRun *run, guint slot)
{
    finish_calmly(node, run, ONE_PLACE, true, wake_one_fed);
}

static void wake_several_fed_calmly(SjNode *node, SjRun *run, guint slot)
{
    finish_calmly(node, run, SEVERAL_PLACES, true, wake_several_fed);
}

/* The item that has finished holds just the units for which the next in the line waits. If its move
 * leaves nothing else to see to, the pool would grant them next; so they change hands from here. */
static G_GNUC_NO_INLINE void finish_and_hand_over(SjActivity *activity, SjRun *run)
{
    Shape shape = shape_of(activity);
    SjNode *node = &activity->node;
    SjItem *item = take_finished(activity, run, shape);
    guint32 side = sj_item_take_side(item);
    send(activity, run, item); /* its way is sure */
    if (SJ_LIKELY(sj_run_is_quiet(run))) {
        item = sj_line_hand_over(activity->line, run, side);
        sj_move_count_in(run, node, item);
        begin(activity, run, item, shape, true);
        return;
    }
    sj_pool_take_back_first(run, side);
    sj_headcount_add(&activity->working, sj_now(run), -1);
    vacate(activity, run, item, shape);
}

/* The same before a calm block, where the move is known to leave nothing to see to. */
[[gnu::always_inline]] static inline void hand_over_calmly(SjActivity *activity, SjRun *run,
                                                           SjItem *item, Shape shape)
{
    SjNode *node = &activity->node;
    take_next(activity, shape);
    SjItem *next = sj_line_hand_over(activity->line, run, sj_item_take_side(item));
    sj_move_count_in(run, node, next);
    begin(activity, run, next, shape, true);
    see_off(activity, run, item);
    node->quick->wants(node->quick, run, item);
}

[[gnu::always_inline]] static inline void finish_in_line(SjNode *node, SjRun *run, Shape shape,
                                                         SjWake otherwise)
{
    SjActivity *activity = (SjActivity *)node;
    SjItem *item = next_to_finish(activity, shape);
    if (!item || !sj_line_can_hand_over(activity->line, run, item))
        otherwise(node, run, 0);
    else if (node->quick->calm)
        hand_over_calmly(activity, run, item, shape);
    else
        finish_and_hand_over(activity, run);
}

static void wake_one_in_line(SjNode *node, SjRun *run, guint slot)
{
    finish_in_line(node, run, ONE_PLACE, sj_activity_wake);
}

static void wake_several_in_line(SjNode *node, SjRun *run, guint slot)
{
    finish_in_line(node, run, SEVERAL_PLACES, wake_several);
}

void sj_activity_tune(SjNode *node, SjRun *run)
{
    SjActivity *activity = (SjActivity *)node;
    node->direct = !activity->work;
    node->sure = node->direct && activity->capacity == SJ_UNLIMITED;
    node->calm = sj_activity_draws_alone(node);
    if (activity->feeder)
        sj_queue_stand_by(activity->feeder, run);
    activity->feeder = nullptr;
    activity->line = nullptr;
}

SjWake sj_activity_tune_wake(const SjNode *node, const SjRun *run)
{
    const SjActivity *activity = (const SjActivity *)node;
    bool is_one = shape_of(activity) == ONE_PLACE, is_calm = sj_leads_to_calm(node);
    if (activity->line)
        return is_one ? wake_one_in_line : wake_several_in_line;
    if (activity->feeder && is_calm)
        return is_one ? wake_one_fed_calmly : wake_several_fed_calmly;
    if (activity->feeder)
        return is_one ? wake_one_fed : wake_several_fed;
    if (shape_of(activity) == SEVERAL_PLACES)
        return is_calm ? wake_several_calmly : wake_several;
    return sj_activity_wake;
}
