fuzz_lib = static_library('test-fuzz', 'fuzz.c', dependencies: sojourn_dep)
# Only libFuzzer calls these, but every build compiles them.
mutator_lib = static_library('test-mutator', 'mutator.c', dependencies: sojourn_dep)
script_mutator_lib = static_library('test-script-mutator', 'script-mutator.c',
  dependencies: [sojourn_dep, lua])

foreach name, mutator : {'model': mutator_lib, 'expression': [], 'table': [], 'paste': mutator_lib,
    'script': script_mutator_lib}
  harness = 'fuzz-' + name
  if get_option('fuzz')
    executable(harness, harness + '.c', '../support/audit-waits.c', c_args: support_args,
      link_args: '-fsanitize=fuzzer', link_whole: [fuzz_lib, mutator], dependencies: sojourn_dep)
  else
    program = executable(harness, harness + '.c', 'replay.c',
      c_args: '-DSJ_HARNESS="@0@"'.format(name), link_with: fuzz_lib, dependencies: support_dep,
      override_options: unoptimised)
    test(harness, program, suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 300)
  endif
endforeach
