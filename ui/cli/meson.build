module_folder = get_option('prefix') / get_option('libdir') / 'sojourn'
mpi = dependency('mpi', language: 'c', required: get_option('mpi'), include_type: 'system')
mpi_module = []
if mpi.found()
  mpi_module = shared_module('sojourn-mpi', 'mpi-transport.c', name_prefix: '', c_args: strict_args,
    include_directories: core_include, dependencies: [glib, mpi],
    install: true, install_dir: module_folder)
endif

cli_lib = static_library('sojourn-cli', 'interrupt.c',
  'command-fit.c', 'report-fit.c',
  'call.c', 'command-export.c', 'destination.c', 'memory.c', 'messages.c', 'output.c', 'table.c', 'terminal.c',
  'command-report.c', 'overrides.c', 'progress.c', 'launcher.c', 'venue.c',
  c_args: [strict_args, '-DSJ_MODULE_FOLDER="@0@"'.format(module_folder)],
  link_with: edition_lib, dependencies: [sojourn_dep, dependency('dl')])

commands_lib = static_library('sojourn-commands', 'commands.c',
  'command-blocks.c', 'command-check.c', 'command-debug.c', 'command-format.c', 'command-run.c',
  'command-schema.c', 'command-test.c', 'export-handover.c', 'items.c',
  'command-scenarios.c', 'report-scenarios.c', 'tidy-file.c',
  'debug-views.c', 'debug-ways.c',
  'command-profile.c', 'command-ties.c', 'command-trace.c', 'command-why.c',
  'command-optimise.c', 'command-planning.c', 'precision.c',
  'report-json.c', 'report-table.c',
  c_args: strict_args, link_with: cli_lib, dependencies: sojourn_dep)

sojourn_cli = executable('sojourn', 'main.c', c_args: strict_args, link_with: commands_lib,
  dependencies: host_dep, install: true)

if have_gui
  sojourn_export = executable('sojourn-export', 'export-fit.c', 'export-main.c',
    'export-report.c',
    c_args: strict_args, link_with: cli_lib, dependencies: [paint_dep, host_dep], install: true)
endif

subdir('manual')
