fuzz_lib = static_library('test-fuzz', 'fuzz.c', dependencies: sojourn_dep)
# Only libFuzzer calls it, but every build compiles it.
mutator_lib = static_library('test-mutator', 'mutator.c', dependencies: sojourn_dep)

foreach name, reads_models : {'model': true, 'expression': false, 'table': false, 'paste': true,
    'script': false}
  harness = 'fuzz-' + name
  if get_option('fuzz')
    executable(harness, harness + '.c', c_args: support_args, link_args: '-fsanitize=fuzzer',
      link_whole: reads_models ? [fuzz_lib, mutator_lib] : fuzz_lib, dependencies: sojourn_dep)
  else
    program = executable(harness, harness + '.c', 'replay.c',
      c_args: '-DSJ_HARNESS="@0@"'.format(name), link_with: fuzz_lib, dependencies: support_dep,
      override_options: unoptimised)
    test(harness, program, suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 300)
  endif
endforeach
