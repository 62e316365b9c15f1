/* The scripts of random models: the starters, and some that use what those do not. */
#include "model/script.h"
#include "tests/support/random-settings.h"

static const char *const others[] = {
    "input 'in' output 'out'\n"
    "local open = setting('open', {kind = 'condition', default = true})\n"
    "local rest = setting('rest', {kind = 'duration', default = 1})\n"
    "function process(item)\n"
    "  local due = time + rest()\n"
    "  wait_until(function() return open() and time >= due end)\n"
    "  yield()\n"
    "end",

    "input 'in' input 'other' output 'out' output 'late'\n"
    "local sleepers = shared_list 'sleepers'\n"
    "function accepts(item, way) return way == 'in' or #sleepers < 2 or item.age > 3 end\n"
    "function process(item)\n"
    "  local partner = sleepers:pop()\n"
    "  if partner then reactivate(partner) return end\n"
    "  local own = me()\n"
    "  sleepers:push(own)\n"
    "  fork(function() wait(math.random(3)) sleepers:remove(own) send(item, 'late') end)\n"
    "  sleep()\n"
    "end",

    "input 'in' output 'out' output 'late'\n"
    "local crew = setting('crew', {kind = 'pool'})\n"
    "local most = setting('most', {kind = 'count', default = 3})\n"
    "local state, seen = shared_table 'state', list()\n"
    "function accepts() return inside() < most() end\n"
    "function process(item)\n"
    "  if item.number % 3 == 0 then seen:push(item) end\n"
    "  local has\n"
    "  fork(function() seize(crew) wait(1) seize(crew) has = true end)\n"
    "  wait_until(function() return has and not state.closed end)\n"
    "  release(crew)\n"
    "end\n"
    "function main()\n"
    "  seize(crew) wait(2) state.closed = true seize(crew) state.closed = false release(crew)\n"
    "  wait(7)\n"
    "  for _, item in ipairs(seen) do if recall(item) then send(item, 'late') end end\n"
    "end",

    "input 'in' output 'out'\n"
    "local open = setting('open', {kind = 'condition', default = true})\n"
    "local locks = shared_table 'locks'\n"
    "local function lock(k) wait_until(function() return not locks[k] end) locks[k] = true end\n"
    "function accepts() return inside() < 2 and open() end\n"
    "function process(item)\n"
    "  lock(item.number % 2) wait(1) lock(1 - item.number % 2)\n"
    "  locks[0], locks[1] = nil\n"
    "end\n"
    "function on_leave(item) if item.number % 5 == 0 then locks[0] = nil end end",
};

void sj_random_script(const SjRandomStyle *style, SjElement *block, bool has_pools)
{
    const SjStarter *starters = sj_block_type(block)->language->starters;
    guint n_starters = 0;
    while (starters[n_starters].name)
        n_starters++;
    const char *text;
    do {
        guint choice = sj_random_below(style, n_starters + G_N_ELEMENTS(others));
        text = choice < n_starters ? starters[choice].text : others[choice - n_starters];
    } while (!has_pools && strstr(text, "seize"));
    sj_element_append(block, sj_script_new(text));
}
