gtk_x11 = dependency('gtk4-x11', required: false, include_type: 'system')
json_dep = dependency('json-glib-1.0', required: false, include_type: 'system')
can_drive = gtk_x11.found() and json_dep.found()
foreach tool : ['Xvfb', 'xdotool', 'dbus-run-session']
  can_drive = can_drive and find_program(tool, required: false).found()
endforeach
if not can_drive
  warning('The tests of the window are left out: they need Xvfb, xdotool, D-Bus and JSON-GLib')
  subdir_done()
endif

with_display = find_program('with-display')

# Of the main window as a whole; NAME is built from test-NAME.c.
window_tests = [
  'abroad',
  'charting',
  'dashboard',
  'desktop',
  'dialog',
  'examining',
  'files',
  'hierarchy',
  'forms',
  'debugging',
  'gestures',
  'optimising',
  'random-edits',
  'recovery',
  'resuming',
  'live',
  'moving',
  'running',
  'scenarios',
  'script',
  'sheet',
  'story',
  'waiting',
]

# Meson precompiles a header for each target, so one target compiles all the files here.
harness = ['clicks.c', 'harness.c', 'library-leaks.c']
sources = harness + ['app.c', 'bench-window.c', 'test-canvas.c', 'tutorial.c']
foreach name : window_tests
  sources += 'test-@0@.c'.format(name)
endforeach
compiled = static_library('gui-tests', sources, kwargs: precompiled, build_by_default: false,
  c_args: '-DSJ_PROGRAM="@0@"'.format(sojourn_cli.full_path()), override_options: unoptimised,
  dependencies: [app_dep, support_dep, gtk_x11, json_dep])

# These take the longest, so they start first.
test('canvas', with_display, suite: 'gui', env: test_env, protocol: 'tap', timeout: 300, priority: 1,
  args: executable('test-canvas', objects: compiled.extract_objects(harness, 'test-canvas.c'),
    dependencies: [canvas_dep, support_dep, gtk_x11]))

driver = compiled.extract_objects(harness, 'app.c')
driver_deps = [app_dep, support_dep, gtk_x11, json_dep]

foreach name : window_tests
  program = executable('test-' + name, dependencies: driver_deps,
    objects: [driver, compiled.extract_objects('test-@0@.c'.format(name))])
  test('window-' + name, with_display, args: program, depends: [sojourn_cli, sojourn_export],
    suite: 'gui', env: test_env, protocol: 'tap', timeout: 300, priority: 1)
endforeach

benchmark('window', with_display, suite: 'gui', env: {'SJ_SCREEN': '1600x900'}, timeout: 1800,
  args: executable('bench-window', dependencies: [driver_deps, cases_dep],
    objects: [driver, compiled.extract_objects('bench-window.c')]))

# For docs/images/retake-tutorial.
executable('tutorial', objects: [driver, compiled.extract_objects('tutorial.c')],
  dependencies: driver_deps)
