support_args = ['-DSJ_SOURCE_ROOT="@0@"'.format(meson.project_source_root())]
support_lib = static_library('test-support',
  'abroad.c', 'scripts.c', 'support.c', 'audit-books.c', 'audit-fleet.c', 'audit-results.c', 'audit-tanks.c', 'audit-waits.c', 'random-model.c', 'random-scripts.c', 'random-settings.c',
  c_args: support_args, dependencies: sojourn_dep)

# Every build compiles it, but only the thread sanitizer's links it.
locks_lib = static_library('test-glib-locks', 'glib-locks.c', dependencies: glib)
locks_dep = []
if get_option('b_sanitize') == 'thread'
  wraps = []
  foreach name : ['mutex_lock', 'mutex_trylock', 'mutex_unlock', 'cond_wait', 'cond_wait_until',
                  'once_impl', 'async_queue_push', 'async_queue_timeout_pop', 'bytes_unref',
                  'thread_pool_new', 'thread_pool_push', 'thread_pool_free',
                  'atomic_rc_box_release', 'atomic_rc_box_release_full', 'atomic_ref_count_dec']
    wraps += '-Wl,--wrap=g_' + name
  endforeach
  locks_dep = declare_dependency(link_whole: locks_lib, link_args: wraps)
endif

support_dep = declare_dependency(link_with: support_lib, compile_args: support_args,
  # There are many test programs, and this linker takes a third of the time over each.
  link_args: cc.get_supported_link_arguments('-fuse-ld=mold'),
  dependencies: [sojourn_dep, locks_dep])
