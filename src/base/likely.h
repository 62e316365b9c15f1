/* Hints for the layout of the code that runs at every event. GLib's own pass their condition
 * through a variable, on which GCC 16 loses the hint. */
#pragma once

#define SJ_LIKELY(condition) __builtin_expect_with_probability(!!(condition), 1, 0.999)
#define SJ_UNLIKELY(condition) __builtin_expect_with_probability(!!(condition), 0, 0.999)
